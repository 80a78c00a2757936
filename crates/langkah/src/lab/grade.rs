//! Marks for a student's own search.

use langkah_core::{Message, message};
use langkah_lab::student::{Algorithm, Attempt, Failure, Grader, Grading};
use langkah_runtime::Spec;
use langkah_runtime::exploration::Exploration;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::files::{Files, read_formats};
use crate::shell::{callbacks, programs};
use crate::{Api, Error, games};

/// Asks for the marks of a search.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GradeRequest {
    /// `minimax`, `alphabeta` or `expectimax`.
    pub algorithm: String,
    /// A bot that was named when the server was started, or a Python function.
    pub agent: String,
    /// For alpha-beta: `equal` if it must cut at α = β, or `strict` if it must not. `None` allows both.
    pub prune: Option<String>,
    /// The name for the heading of the feedback.
    pub student: Option<String>,
    /// Chooses the positions.
    #[serde(default)]
    pub seed: u64,
    /// Any of `text`, `html`, `markdown` and `docx`.
    #[serde(default, alias = "format", deserialize_with = "read_formats")]
    pub formats: Vec<String>,
}

impl GradeRequest {
    /// Asks whether an agent is this algorithm.
    pub fn new(algorithm: impl Into<String>, agent: impl Into<String>) -> Self {
        Self {
            algorithm: algorithm.into(),
            agent: agent.into(),
            prune: None,
            student: None,
            seed: 0,
            formats: Vec::new(),
        }
    }

    fn answer(&self, api: &Api) -> Result<GradeReply, Message> {
        api.check_formats::<Grading>(&self.formats)?;
        let (algorithm, spec) =
            (Algorithm::named(&self.algorithm, self.prune.as_deref())?, Spec::parse(&self.agent)?);
        let (trees, games) = games::for_grading(algorithm == Algorithm::Expectimax)?;
        let grader = Grader {
            algorithm,
            trees: &trees,
            games: &games,
            seed: self.seed,
            cancel: &api.cancel,
            language: api.language,
        };
        let mut grading = if let Some(callbacks) =
            api.callbacks.as_ref().filter(|own| own.has(spec.name()))
        {
            let gave_up = || {
                Box::new(Failure {
                    kind: "crash",
                    reason: message!("halt-cancelled"),
                    advice: Message::text(""),
                    stderr: String::new(),
                })
            };
            grader.grade(&mut |exploration| {
                callbacks::search(&**callbacks, spec.name(), exploration).ok_or_else(gave_up)
            })?
        } else {
            let mut program =
                api.program(&trees, &spec).ok_or_else(|| message!("grade-needs-program"))??;
            program.validate()?;
            grader.grade(&mut |exploration: Exploration| -> Attempt {
                let root = exploration.root().clone();
                let answer =
                    programs::begin(&mut *program, &exploration.game, (&root, exploration.seat), 0)
                        .and_then(|()| program.answer(&root, exploration, &[], None));
                answer.map(|answer| (answer.choice, answer.exploration)).map_err(|fault| {
                    Box::new(Failure {
                        kind: fault.cause.name(),
                        reason: fault.reason(),
                        advice: fault.advice(),
                        stderr: program.terminate().1,
                    })
                })
            })?
        };
        grading.student.clone_from(&self.student);
        Ok(GradeReply { files: Files::of(&grading, &self.formats)?, grading })
    }
}

/// The marks, and the feedback.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GradeReply {
    /// The marks.
    #[serde(flatten)]
    pub grading: Grading,
    /// In the formats that were asked for.
    #[serde(skip_serializing_if = "Files::is_empty")]
    pub files: Files,
}

impl Api {
    /// Runs a search on typed-in trees and real games, and checks its moves, its values and the nodes that it visits.
    pub fn grade(&self, request: &GradeRequest) -> Result<GradeReply, Error> {
        request.answer(self).map_err(|problem| self.refuse(problem))
    }
}
