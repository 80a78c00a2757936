//! The API over HTTP as an OpenAPI document, made from the types of its requests and replies.

use langkah_lab::analysis::Analysis;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::json::{MazeOpenRequest, NoRequest, Progress, ShowRequest};
use crate::arena::experiment::{ExperimentProgress, ExperimentReply};
use crate::commands::arrange::ArrangeRequest;
use crate::commands::detect::{DetectReply, DetectRequest};
use crate::lab::*;
use crate::study::{StudyReply, StudyRequest};
use crate::*;

const COMPONENTS: &str = "/components/schemas/";
/// A type that is both sent and received has two forms, so those of requests begin with this.
const REQUEST_PREFIX: &str = "Asked";

struct Document {
    requests: SchemaGenerator,
    replies: SchemaGenerator,
    paths: Map<String, Value>,
}

/// The keys that a command has beside those of its types.
#[derive(Default)]
struct Extras {
    takes: Map<String, Value>,
    gives: Option<(&'static str, Value)>,
    progress: Option<Value>,
}

impl Extras {
    fn taking(mut self, key: &str, description: &str) -> Self {
        self.takes.insert(key.to_owned(), json!({ "type": "string", "description": description }));
        self
    }

    fn file() -> Self {
        Self::default()
            .taking("text", "A file's contents.")
            .taking("base64", "Or else its bytes, in base 64.")
    }
}

impl Document {
    fn reply<T: JsonSchema>(&mut self) -> Value {
        self.replies.subschema_for::<T>().into()
    }

    fn lines<T: JsonSchema>(&mut self, key: &'static str, extras: Extras) -> Extras {
        Extras { gives: Some((key, self.reply::<Vec<T>>())), ..extras }
    }

    fn with_progress<T: JsonSchema>(&mut self, extras: Extras) -> Extras {
        Extras { progress: Some(self.reply::<T>()), ..extras }
    }

    fn add<Request: JsonSchema, Reply: JsonSchema>(&mut self, command: &str, extras: Extras) {
        let mut request = Request::json_schema(&mut self.requests).to_value();
        request["properties"]["lang"] = self.requests.subschema_for::<Language>().into();
        extras.takes.into_iter().for_each(|(key, value)| request["properties"][key] = value);
        request["additionalProperties"] = false.into();
        let mut reply = self.reply::<Reply>();
        if let Some((key, lines)) = extras.gives {
            reply = json!({ "allOf": [reply, object(key, lines)] });
        }
        let failure = object("error", self.reply::<Error>());
        let mut lines = vec![reply.clone(), failure.clone()];
        lines.extend(extras.progress.map(|progress| object("progress", progress)));
        let responses = json!({
            "200": {
                "description": "The reply. A client that accepts application/x-ndjson gets a line for each piece of progress, and then the reply or the error.",
                "content": {
                    "application/json": { "schema": reply },
                    "application/x-ndjson": { "schema": { "anyOf": lines } },
                },
            },
            "default": {
                "description": "400: bad input. 403: a foreign Host or Origin. 408, 413: the body is too slow or too large. 422: the search met a limit. 503: busy; see Retry-After.",
                "content": { "application/json": { "schema": failure } },
            },
        });
        let content = json!({ "application/json": { "schema": as_asked(request) } });
        let body = json!({ "required": true, "content": content });
        let post = json!({ "operationId": command, "requestBody": body, "responses": responses });
        self.paths.insert(format!("/api/{command}"), json!({ "post": post }));
    }
}

fn object(key: &str, value: Value) -> Value {
    json!({ "type": "object", "properties": { key: value }, "required": [key] })
}

/// Points a request's references at the requests' forms.
fn as_asked(mut schema: Value) -> Value {
    let rename = |inner: &mut Value| *inner = as_asked(inner.take());
    match &mut schema {
        Value::String(text) if text.starts_with('#') => {
            *text = text.replace(COMPONENTS, &format!("{COMPONENTS}{REQUEST_PREFIX}"));
        }
        Value::Array(items) => items.iter_mut().for_each(rename),
        Value::Object(keys) => keys.values_mut().for_each(rename),
        _ => {}
    }
    schema
}

/// The document, in OpenAPI 3.1.
pub fn schema() -> Value {
    let settings =
        SchemaSettings::draft2020_12().with(|usual| usual.definitions_path = COMPONENTS.into());
    let mut document = Document {
        requests: settings.clone().for_deserialize().into_generator(),
        replies: settings.for_serialize().into_generator(),
        paths: Map::new(),
    };
    let (plain, file) = (Extras::default, Extras::file);
    macro_rules! commands {
        ($($name:literal: $request:ty => $reply:ty, $extras:expr;)*) => {$(
            let extras = $extras;
            document.add::<$request, $reply>($name, extras);
        )*};
    }
    commands! {
        "games": NoRequest => GamesReply, plain();
        "agents": AgentsRequest => AgentsReply, plain();
        "show": ShowRequest => ShowReply, plain();
        "arrange": ArrangeRequest => ShowReply, plain();
        "best": BestRequest => BestReply, plain();
        "why": crate::lab::WhyRequest => crate::lab::Why, plain();
        "analyse": AnalyseRequest => Analysis, document.with_progress::<Analysis>(plain());
        "solve": SolveRequest => SolveReply, plain();
        "suite": SuiteRequest => SuiteSummary, document.lines::<SuiteLine>("positions", file());
        "perft": PerftRequest => PerftReply, plain();
        "records": RecordsRequest => RecordsSummary, document.lines::<RecordLine>("games", file());
        "detect": DetectRequest => DetectReply, file();
        "open": OpenRequest => OpenReply, file();
        "study": StudyRequest => StudyReply, file();
        "save": SaveRequest => SaveReply, plain();
        "play": PlayRequest => PlayReply, plain();
        "match": MatchRequest => MatchReply, document.with_progress::<Progress>(plain());
        "experiment": MatchRequest => ExperimentReply,
            document.with_progress::<ExperimentProgress>(plain().taking("log", "The games of an earlier run, from its progress. They are reported, and none is played."));
        "bench": NoRequest => BenchReply, plain();
        "maze_generate": maze::GenerateRequest => maze::GenerateReply, plain();
        "maze_solve": maze::RouteRequest => maze::RouteReply, file();
        "maze_scenarios": maze::RouteRequest => maze::ScenarioSummary,
            document.lines::<maze::ScenarioLine>("routes", file().taking("scenarios", "A `.scen` file."));
        "maze_open": MazeOpenRequest => maze::GameReply, file();
        "maze_play": maze::GameRequest => maze::GameReply, plain();
        "maze_explain": MazeExplainRequest => MazeExplainReply, file();
        "explain": ExplainRequest => ExplainReply, plain();
        "compare": CompareRequest => CompareReply, document.with_progress::<Progress>(plain());
        "flow": FlowRequest => FlowReply, plain();
        "draw": crate::lab::DrawRequest => crate::lab::DrawReply, plain();
        "review": ReviewRequest => ReviewReply, document.with_progress::<Progress>(file());
        "exercise": ExerciseRequest => ExerciseReply, plain();
        "mark": MarkRequest => MarkReply, file();
        "check": CheckRequest => CheckReply, plain();
        "grade": GradeRequest => GradeReply, plain();
        "train": learn::TrainRequest => learn::TrainReply, plain();
    }
    let mut schemas = document.replies.take_definitions(true);
    let asked = document.requests.take_definitions(true).into_iter();
    schemas
        .extend(asked.map(|(name, schema)| (format!("{REQUEST_PREFIX}{name}"), as_asked(schema))));
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Langkah",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "Later releases may add commands, keys and the values of enumerations.",
        },
        "paths": document.paths,
        "components": { "schemas": schemas },
    })
}
