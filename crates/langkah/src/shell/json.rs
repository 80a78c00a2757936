//! The API in JSON: one object in, one object out.

use std::io::Cursor;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use langkah_core::{Message, fault, message};
use langkah_i18n::Language;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::quota::Quota;
use crate::{Api, Error, MatchRequest, Setup, Source};

/// For a reply that grows with the file in the request.
const MAX_REPLY_MEGABYTES: usize = 256;

/// The names that `command` takes.
pub const COMMANDS: &[&str] = &[
    "games",
    "agents",
    "show",
    "arrange",
    "best",
    "why",
    "analyse",
    "solve",
    "suite",
    "perft",
    "records",
    "detect",
    "open",
    "study",
    "save",
    "play",
    "match",
    "experiment",
    "bench",
    "maze_generate",
    "maze_solve",
    "maze_scenarios",
    "maze_open",
    "maze_play",
    "maze_explain",
    "explain",
    "compare",
    "flow",
    "draw",
    "review",
    "exercise",
    "mark",
    "check",
    "grade",
    "train",
];

/// How far some long work has come.
#[derive(Serialize, JsonSchema)]
pub(super) struct Progress {
    /// The parts that are done.
    done: u64,
    /// All the parts.
    total: u64,
}

/// A misspelt key is refused, since ignoring it would answer another question than was asked.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ShowRequest {
    #[serde(flatten)]
    setup: Setup,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct MazeOpenRequest {
    #[serde(flatten)]
    marks: crate::maze::Marks,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NoRequest {}

impl Api {
    /// Answers a request written as a JSON object, with a JSON object on one line.
    ///
    /// `command` names a method, and the other keys are its request's fields. `lang` sets the
    /// language, and `id` is copied to the reply. A file comes as `text` or `base64`. A failure is
    /// `{"error": {"kind": …, "message": …}}`.
    ///
    /// ```
    /// let reply = langkah::Api::new().json(r#"{"command":"perft","game":"othello","depth":3}"#);
    /// assert!(reply.starts_with(r#"{"leaves":56,"#));
    /// ```
    pub fn json(&self, request: &str) -> String {
        let mut call = Call { api: self.clone(), fields: Map::new(), progress: &|_| {} };
        let parsed = call.read(request);
        let id = call.fields.remove("id");
        let command = parsed.and_then(|()| call.take::<String>("command"));
        let answer = command.and_then(|command| call.answer(&command.unwrap_or_default()));
        let mut reply = answer.unwrap_or_else(|error| json!({ "error": error }).to_string());
        if let Some(id) = id.filter(|_| reply.ends_with('}')) {
            reply.insert_str(reply.len() - 1, &format!(r#","id":{id}"#));
        }
        reply
    }
}

/// Answers one command. `progress` is given, in JSON, how long work is getting on.
pub fn call(
    api: &Api,
    command: &str,
    request: &str,
    progress: &(dyn Fn(String) + Sync),
) -> Result<String, Error> {
    let mut call = Call { api: api.clone(), fields: Map::new(), progress };
    call.read(request)?;
    let reply = call.answer(command)?;
    let most =
        call.api.most(Quota::REPLY_MEGABYTES).filter(|megabytes| reply.len() > megabytes << 20);
    most.map_or(Ok(reply), |megabytes| {
        Err(call.refuse(&message!("reply-too-long", megabytes = megabytes)))
    })
}

/// As [`call`], for only the commands that a game in play needs. The others are then left out of
/// the program, which is how the static site has a small engine to begin with.
pub fn call_for_play(api: &Api, command: &str, request: &str) -> Result<String, Error> {
    let mut call = Call { api: api.clone(), fields: Map::new(), progress: &|_| {} };
    call.read(request)?;
    call.take::<Language>("lang")?;
    call.answer_for_play(command)
}

/// Straight to text: a large trace would take many times its size as a `Value`.
fn written(reply: impl Serialize) -> String {
    serde_json::to_string(&reply).expect("a reply has only strings for keys")
}

struct Call<'a> {
    api: Api,
    /// The keys of the request that have not been used yet.
    fields: Map<String, Value>,
    progress: &'a (dyn Fn(String) + Sync),
}

impl Call<'_> {
    fn read(&mut self, request: &str) -> Result<(), Error> {
        self.fields = serde_json::from_str(request).map_err(|error| self.malformed(error))?;
        if let Ok(Some(language)) =
            Option::deserialize(self.fields.get("lang").unwrap_or(&Value::Null))
        {
            self.api.language = language;
        }
        Ok(())
    }

    fn answer_for_play(&mut self, command: &str) -> Result<String, Error> {
        let api = self.api.clone();
        Ok(match command {
            "games" => self.request().map(|NoRequest {}| written(api.games()))?,
            "agents" => written(api.agents(&self.request()?)?),
            "show" => written(api.show(&self.request::<ShowRequest>()?.setup)?),
            "best" => written(api.best(&self.request()?)?),
            "play" => written(api.play(&self.request()?)?),
            _ => {
                let names = COMMANDS.join(", ");
                return Err(self.refuse(&message!(
                    "unknown-command",
                    name = command,
                    names = names
                )));
            }
        })
    }

    fn answer(&mut self, command: &str) -> Result<String, Error> {
        // Not every command goes through `Api::run`.
        fault::catch(|| self.dispatch(command)).unwrap_or_else(|problem| Err(self.refuse(&problem)))
    }

    fn dispatch(&mut self, command: &str) -> Result<String, Error> {
        self.take::<Language>("lang")?;
        let (api, progress) = (self.api.clone(), self.progress);
        let count = |done: usize, total: usize| {
            progress(written(Progress { done: done as u64, total: total as u64 }))
        };
        Ok(match command {
            "solve" => written(api.solve(&self.request()?)?),
            "check" => written(api.check(&self.request()?)?),
            "grade" => written(api.grade(&self.request()?)?),
            "train" => written(api.train(&self.request()?)?),
            "perft" => written(api.perft(&self.request()?)?),
            "save" => written(api.save(&self.request()?)?),
            "arrange" => written(api.arrange(&self.request()?)?),
            "analyse" => {
                written(api.analyse(&self.request()?, |so_far| progress(written(so_far)))?)
            }
            "experiment" => {
                let log = self.take::<String>("log")?;
                written(api.experiment(&self.request()?, log.as_deref(), |so_far| {
                    progress(written(so_far))
                })?)
            }
            "match" => {
                let (request, done) = (self.request::<MatchRequest>()?, AtomicU64::new(0));
                let total = request.game_count();
                written(api.play_match(&request, || {
                    let done = done.fetch_add(1, Ordering::Relaxed) + 1;
                    if done % total.div_ceil(100) == 0 {
                        progress(written(Progress { done, total }));
                    }
                })?)
            }
            "bench" => written(self.request().and_then(|NoRequest {}| api.bench())?),
            "open" => {
                let source = self.source()?;
                written(api.open(&self.request()?, source)?)
            }
            "detect" => {
                let bytes = self.bytes()?;
                written(api.detect(&self.request()?, &bytes)?)
            }
            "study" => {
                let source = self.source_if_given()?;
                written(api.study(&self.request()?, source)?)
            }
            "records" => {
                let source = self.source()?;
                gather(&api, "games", |each| api.records(&self.request()?, source, each))?
            }
            "suite" => {
                let source = self.source()?;
                gather(&api, "positions", |each| api.suite(&self.request()?, source, each))?
            }
            "why" => written(api.why(&self.request()?)?),
            "explain" => written(api.explain(&self.request()?)?),
            "compare" => written(api.compare(&self.request()?, count)?),
            "flow" => written(api.flow(&self.request()?)?),
            "draw" => written(api.draw(&self.request()?)?),
            "exercise" => written(api.exercise(&self.request()?)?),
            "review" => {
                let source = self.source_if_given()?;
                written(api.review(&self.request()?, source, count)?)
            }
            "mark" => {
                let source = self.source_if_given()?;
                written(api.mark(&self.request()?, source)?)
            }
            "maze_explain" => {
                let source = self.source()?;
                written(api.maze_explain(&self.request()?, source)?)
            }
            "maze_generate" => written(api.maze_generate(&self.request()?)?),
            "maze_play" => written(api.maze_play(&self.request()?)?),
            "maze_open" => {
                let source = self.source()?;
                written(api.maze_open(self.request::<MazeOpenRequest>()?.marks, source)?)
            }
            "maze_solve" => {
                let source = self.source()?;
                written(api.maze_solve(&self.request()?, source)?)
            }
            "maze_scenarios" => {
                let (maze, text) =
                    (self.source()?, self.take::<String>("scenarios")?.unwrap_or_default());
                let scenarios = Source::new(text.as_bytes());
                gather(&api, "routes", |each| {
                    api.maze_scenarios(&self.request()?, maze, scenarios, each)
                })?
            }
            _ => self.answer_for_play(command)?,
        })
    }

    fn refuse(&self, problem: &Message) -> Error {
        Error::new(problem, self.api.language)
    }

    fn malformed(&self, reason: impl ToString) -> Error {
        self.refuse(&message!("bad-request", reason = reason.to_string()))
    }

    fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Error> {
        let value = self.fields.remove(key).unwrap_or_default();
        serde_json::from_value(value).map_err(|error| self.malformed(format!("{key}: {error}")))
    }

    fn request<T: DeserializeOwned>(&mut self) -> Result<T, Error> {
        serde_json::from_value(std::mem::take(&mut self.fields).into())
            .map_err(|error| self.malformed(error))
    }

    fn source_if_given(&mut self) -> Result<Option<Source<'static>>, Error> {
        let is_given = ["text", "base64"].iter().any(|&key| self.fields.contains_key(key));
        is_given.then(|| self.source()).transpose()
    }

    fn source(&mut self) -> Result<Source<'static>, Error> {
        Ok(Source::new(Cursor::new(self.bytes()?)))
    }

    fn bytes(&mut self) -> Result<Vec<u8>, Error> {
        Ok(match (self.take::<String>("text")?, self.take::<String>("base64")?) {
            (Some(text), None) => text.into_bytes(),
            (None, Some(encoded)) => BASE64_STANDARD
                .decode(encoded)
                .map_err(|error| self.malformed(format!("base64: {error}")))?,
            _ => return Err(self.refuse(&message!("request-needs-file"))),
        })
    }
}

/// The summary of a command that streams, with all its lines under `key`.
fn gather<L: Serialize, S: Serialize>(
    api: &Api,
    key: &str,
    run: impl FnOnce(&mut dyn FnMut(L) -> ControlFlow<()>) -> Result<S, Error>,
) -> Result<String, Error> {
    let megabytes = api.most(Quota::REPLY_MEGABYTES).unwrap_or(MAX_REPLY_MEGABYTES);
    let (mut reply, mut is_too_long) = (String::new(), false);
    let summary = written(run(&mut |line| {
        let line = written(line);
        is_too_long |= reply.len() + line.len() > megabytes << 20;
        if is_too_long {
            return ControlFlow::Break(());
        }
        reply.extend((!reply.is_empty()).then_some(','));
        reply.push_str(&line);
        ControlFlow::Continue(())
    })?);
    if is_too_long {
        let problem = message!("reply-too-long", megabytes = megabytes);
        return Err(Error::new(&problem, api.language));
    }
    let open = summary.strip_suffix('}').expect("a summary is an object");
    reply.insert_str(0, &format!(r#"{open},"{key}":["#));
    Ok(reply + "]}")
}
