//! One request of the API: reading it, running it on a thread of its own, and sending its answer.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use langkah::{Cancel, shell};
use langkah_core::message;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use tokio::time::timeout;

use crate::Server;
use crate::refusal::{Refusal, language};

pub const JSON: &str = "application/json";
pub const LINES: &str = "application/x-ndjson";

const LARGEST_BODY: usize = 2 << 20;
const BODY_TIME: Duration = Duration::from_secs(20);
/// Progress that a slow client has not read yet. Any more is dropped.
const BACKLOG: usize = 64;

enum News {
    Progress(String),
    Answer(Result<String, Refusal>),
}

/// A search that is running. It stops when this is dropped, as it is when the client leaves.
struct Search {
    news: mpsc::Receiver<News>,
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
    let (request, room) = read(&server, &headers, body).await?;
    let mut search = start(&server, command, request, headers, room).await?;
    if is_streamed {
        let lines = stream::unfold(search, |mut search| async {
            let line = match search.news.recv().await? {
                News::Progress(progress) => format!(r#"{{"progress":{progress}}}"#),
                News::Answer(answer) => answer.unwrap_or_else(|refusal| refusal.body),
            };
            Some((Ok::<_, Infallible>(line + "\n"), search))
        });
        return Ok(([(header::CONTENT_TYPE, LINES)], Body::from_stream(lines)).into_response());
    }
    while let Some(news) = search.news.recv().await {
        if let News::Answer(answer) = news {
            return Ok(([(header::CONTENT_TYPE, JSON)], answer?).into_response());
        }
    }
    Ok(StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

fn busy(headers: &HeaderMap) -> Refusal {
    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, &message!("server-busy"), headers)
}

/// The request's text, and the room that is kept for it.
async fn read(
    server: &Server,
    headers: &HeaderMap,
    body: Body,
) -> Result<(String, OwnedSemaphorePermit), Refusal> {
    let too_large = || {
        let problem = message!("server-body-too-large", megabytes = LARGEST_BODY >> 20);
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, &problem, headers)
    };
    let size = body.size_hint().exact().map_or(LARGEST_BODY, |size| size as usize);
    if size > LARGEST_BODY {
        return Err(too_large());
    }
    let room = server.lanes.room_for(size).ok_or_else(|| busy(headers))?;
    let bytes = timeout(BODY_TIME, axum::body::to_bytes(body, size))
        .await
        .map_err(|_| {
            Refusal::new(StatusCode::REQUEST_TIMEOUT, &message!("server-body-too-slow"), headers)
        })?
        .map_err(|_| too_large())?;
    let request = String::from_utf8_lossy(&bytes).into_owned();
    Ok((if request.trim().is_empty() { "{}".to_owned() } else { request }, room))
}

async fn start(
    server: &Server,
    command: String,
    request: String,
    headers: HeaderMap,
    room: OwnedSemaphorePermit,
) -> Result<Search, Refusal> {
    let lane = server.lanes.of(&command, &request);
    let ticket = lane.enter().await.ok_or_else(|| busy(&headers))?;
    let time_limit = lane.time_limit.min(server.settings.time_limit);
    let (cancel, (sender, news)) = (Cancel::default(), mpsc::channel(BACKLOG));
    let api = server.api.clone().with_language(language(&headers)).with_cancel(cancel.clone());
    let (teller, stop) = (sender.clone(), cancel.clone());
    let mut work = tokio::task::spawn_blocking(move || {
        // The lane is taken for as long as the thread is, whether or not the client has stayed.
        let _held = (ticket, room);
        shell::call(&api, &command, &request, &|progress| {
            _ = teller.try_send(News::Progress(progress))
        })
    });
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
            Ok(answer) => answer.map_err(Refusal::from),
            Err(_) => Err(Refusal::new(
                StatusCode::INTERNAL_SERVER_ERROR,
                &message!("server-fault"),
                &headers,
            )),
        };
        _ = sender.send(News::Answer(answer)).await;
    });
    Ok(Search { news, cancel })
}
