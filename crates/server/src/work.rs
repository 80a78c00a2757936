//! One request of the API: reading it, running it on a thread of its own, and sending its answer.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use langkah::{Cancel, shell};
use langkah_core::message;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio::time::{Instant, timeout, timeout_at};

use crate::Server;
use crate::queues::SMALL_BYTES;
use crate::refusal::{Refusal, language};

pub const JSON: &str = "application/json";
pub const LINES: &str = "application/x-ndjson";

const MAX_BODY_BYTES: usize = 2 << 20;
const BODY_TIME: Duration = Duration::from_secs(20);
/// The longest wait for the next part of a body.
const BODY_PAUSE: Duration = Duration::from_secs(5);
/// Progress that a slow client has not read yet. Any more is dropped.
const BACKLOG: usize = 64;

enum Update {
    Progress(String),
    Answer(Result<Reply, Refusal>),
}

/// A reply, which keeps its room until the client has read it or has gone.
struct Reply {
    text: String,
    _reservation: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Reply {
    fn as_ref(&self) -> &[u8] {
        self.text.as_bytes()
    }
}

/// A search that is running. It stops when this is dropped, as it is when the client leaves.
struct Search {
    updates: mpsc::Receiver<Update>,
    cancel: Cancel,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

pub async fn answer(
    State(server): State<Arc<Server>>,
    Path(command): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refusal> {
    if !shell::COMMANDS.contains(&command.as_str()) {
        let problem =
            message!("unknown-command", name = command, names = shell::COMMANDS.join(", "));
        return Err(Refusal::new(StatusCode::NOT_FOUND, &problem, &headers));
    }
    let accepted = headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    let is_streamed = accepted.is_some_and(|accepted| accepted.contains(LINES));
    let (request, reservation) = read(&server, &headers, body).await?;
    let mut search = start(&server, command, request, headers, reservation).await?;
    if is_streamed {
        let lines = stream::unfold(search, |mut search| async {
            let line = match search.updates.recv().await? {
                Update::Progress(progress) => format!(r#"{{"progress":{progress}}}"#).into(),
                Update::Answer(answer) => {
                    answer.map_or_else(|refusal| refusal.body.into(), Bytes::from_owner)
                }
            };
            Some((stream::iter([line, "\n".into()].map(Ok::<Bytes, Infallible>)), search))
        });
        return Ok(
            ([(header::CONTENT_TYPE, LINES)], Body::from_stream(lines.flatten())).into_response()
        );
    }
    while let Some(update) = search.updates.recv().await {
        if let Update::Answer(answer) = update {
            return Ok(([(header::CONTENT_TYPE, JSON)], Bytes::from_owner(answer?)).into_response());
        }
    }
    Ok(StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

fn busy(headers: &HeaderMap) -> Refusal {
    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, &message!("server-busy"), headers)
}

/// The request's text, and the room that is kept for it. Only what has arrived takes room.
async fn read(
    server: &Server,
    headers: &HeaderMap,
    body: Body,
) -> Result<(String, OwnedSemaphorePermit), Refusal> {
    let too_large = || {
        let problem = message!("server-body-too-large", megabytes = MAX_BODY_BYTES >> 20);
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, &problem, headers)
    };
    let too_slow =
        || Refusal::new(StatusCode::REQUEST_TIMEOUT, &message!("server-body-too-slow"), headers);
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    let reserve = |bytes| server.queues.bodies.reserve(bytes).ok_or_else(|| busy(headers));
    let (mut parts, deadline) = (body.into_data_stream(), Instant::now() + BODY_TIME);
    let (mut bytes, mut reservation) = (Vec::new(), reserve(0)?);
    while let Some(part) = timeout_at(deadline.min(Instant::now() + BODY_PAUSE), parts.next())
        .await
        .map_err(|_| too_slow())?
    {
        bytes.extend_from_slice(&part.map_err(|_| too_slow())?);
        if bytes.len() > MAX_BODY_BYTES {
            return Err(too_large());
        }
        reservation.merge(reserve(bytes.len() - reservation.num_permits())?);
    }
    let request = String::from_utf8_lossy(&bytes).into_owned();
    Ok((if request.trim().is_empty() { "{}".to_owned() } else { request }, reservation))
}

async fn start(
    server: &Arc<Server>,
    command: String,
    request: String,
    headers: HeaderMap,
    reservation: OwnedSemaphorePermit,
) -> Result<Search, Refusal> {
    let large = match request.len() > SMALL_BYTES {
        true => Some(server.queues.large.enter().await.ok_or_else(|| busy(&headers))?),
        false => None,
    };
    let queue = server.queues.of(&command, &request);
    let permit = queue.enter().await.ok_or_else(|| busy(&headers))?;
    let time_limit = queue.time_limit.min(server.settings.time_limit);
    let (cancel, (sender, updates)) = (Cancel::default(), mpsc::channel(BACKLOG));
    let api = server.api.clone().with_language(language(&headers)).with_cancel(cancel.clone());
    let (progress_sender, stop) = (sender.clone(), cancel.clone());
    let mut work = tokio::task::spawn_blocking(move || {
        // The permit is held for as long as the thread is, whether or not the client has stayed.
        let _held = (permit, large, reservation);
        shell::call(&api, &command, &request, &|progress| {
            _ = progress_sender.try_send(Update::Progress(progress))
        })
    });
    let server = server.clone();
    tokio::spawn(async move {
        let ending = match timeout(time_limit, &mut work).await {
            Ok(ending) => ending,
            Err(_) => {
                stop.cancel();
                work.await
            }
        };
        let answer = match ending {
            Ok(Err(error)) if error.kind() == langkah::ErrorKind::Cancelled => {
                let problem = message!("server-time-limit", time = format!("{time_limit:?}"));
                Err(Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, &problem, &headers))
            }
            Ok(Err(error)) => Err(error.into()),
            Ok(Ok(mut text)) => {
                text.shrink_to_fit();
                let reservation =
                    server.queues.replies.reserve(text.len()).ok_or_else(|| busy(&headers));
                reservation.map(|_reservation| Reply { text, _reservation })
            }
            Err(_) => Err(Refusal::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                &message!("server-fault"),
                &headers,
            )),
        };
        _ = sender.send(Update::Answer(answer)).await;
    });
    Ok(Search { updates, cancel })
}
