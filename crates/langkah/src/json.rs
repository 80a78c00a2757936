//! The API in JSON: one object in, one object out.

use std::io::Cursor;
use std::ops::ControlFlow;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use langkah_core::{Language, Message, message};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{Api, Error, Setup, Source};

const COMMANDS: &str = "games, agents, show, best, solve, suite, perft, records, open, save, play, match, bench, \
    maze_generate, maze_solve, maze_scenarios, maze_open, maze_play, maze_explain, explain, compare, flow, review, \
    exercise, mark";

/// A misspelt key is refused, since ignoring it would answer another question than was asked.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShowRequest {
    #[serde(flatten)]
    setup: Setup,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MazeOpenRequest {
    #[serde(flatten)]
    marks: crate::maze::Marks,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NoRequest {}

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
        let mut call = Call { api: self.clone(), fields: Map::new() };
        let parsed = serde_json::from_str(request).map(|fields| call.fields = fields);
        let id = call.fields.remove("id");
        let answer = parsed.map_err(|error| call.malformed(error)).and_then(|()| call.answer());
        let mut reply = answer.unwrap_or_else(|error| json!({ "error": error }));
        if let Some(id) = id {
            reply["id"] = id;
        }
        reply.to_string()
    }
}

struct Call {
    api: Api,
    /// The keys of the request that have not been used yet.
    fields: Map<String, Value>,
}

impl Call {
    fn answer(&mut self) -> Result<Value, Error> {
        if let Some(language) = self.take::<Language>("lang")? {
            self.api.language = language;
        }
        let (api, command) =
            (self.api.clone(), self.take::<String>("command")?.unwrap_or_default());
        Ok(match command.as_str() {
            "games" => self.request().map(|NoRequest {}| json!(api.games()))?,
            "agents" => json!(api.agents(&self.request()?)?),
            "show" => json!(api.show(&self.request::<ShowRequest>()?.setup)?),
            "best" => json!(api.best(&self.request()?)?),
            "solve" => json!(api.solve(&self.request()?)?),
            "perft" => json!(api.perft(&self.request()?)?),
            "save" => json!(api.save(&self.request()?)?),
            "play" => json!(api.play(&self.request()?)?),
            "match" => json!(api.play_match(&self.request()?, || {})?),
            "bench" => json!(self.request().and_then(|NoRequest {}| api.bench())?),
            "open" => {
                let source = self.source()?;
                json!(api.open(&self.request()?, source)?)
            }
            "records" => {
                let source = self.source()?;
                gather("games", |each| api.records(&self.request()?, source, each))?
            }
            "suite" => {
                let source = self.source()?;
                gather("positions", |each| api.suite(&self.request()?, source, each))?
            }
            "explain" => json!(api.explain(&self.request()?)?),
            "compare" => json!(api.compare(&self.request()?, |_, _| {})?),
            "flow" => json!(api.flow(&self.request()?)?),
            "exercise" => json!(api.exercise(&self.request()?)?),
            "review" => {
                let source = self.source_if_given()?;
                json!(api.review(&self.request()?, source, |_, _| {})?)
            }
            "mark" => {
                let source = self.source_if_given()?;
                json!(api.mark(&self.request()?, source)?)
            }
            "maze_explain" => {
                let source = self.source()?;
                json!(api.maze_explain(&self.request()?, source)?)
            }
            "maze_generate" => json!(api.maze_generate(&self.request()?)?),
            "maze_play" => json!(api.maze_play(&self.request()?)?),
            "maze_open" => {
                let source = self.source()?;
                json!(api.maze_open(self.request::<MazeOpenRequest>()?.marks, source)?)
            }
            "maze_solve" => {
                let source = self.source()?;
                json!(api.maze_solve(&self.request()?, source)?)
            }
            "maze_scenarios" => {
                let (maze, text) =
                    (self.source()?, self.take::<String>("scenarios")?.unwrap_or_default());
                let scenarios = Source::new(text.as_bytes());
                gather("routes", |each| {
                    api.maze_scenarios(&self.request()?, maze, scenarios, each)
                })?
            }
            _ => {
                return Err(self.refuse(&message!(
                    "unknown-command",
                    name = command,
                    names = COMMANDS
                )));
            }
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
        let bytes = match (self.take::<String>("text")?, self.take::<String>("base64")?) {
            (Some(text), None) => text.into_bytes(),
            (None, Some(encoded)) => BASE64_STANDARD
                .decode(encoded)
                .map_err(|error| self.malformed(format!("base64: {error}")))?,
            _ => return Err(self.refuse(&message!("request-needs-file"))),
        };
        Ok(Source::new(Cursor::new(bytes)))
    }
}

/// The summary of a command that streams, with all its lines under `key`.
fn gather<L: Serialize, S: Serialize>(
    key: &str,
    run: impl FnOnce(&mut dyn FnMut(L) -> ControlFlow<()>) -> Result<S, Error>,
) -> Result<Value, Error> {
    let mut lines = Vec::new();
    let mut reply = json!(run(&mut |line| {
        lines.push(line);
        ControlFlow::Continue(())
    })?);
    reply[key] = json!(lines);
    Ok(reply)
}
