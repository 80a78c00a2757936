//! Searches side by side.

use crate::agents::Seating;
use langkah_core::Message;
use langkah_lab::compare::compare_on_puzzle;
use langkah_lab::compare::{Comparison, compare};
use langkah_lab::explain::puzzles::Kind;
use langkah_runtime::{DynGame, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::files::{Files, read_formats};
use crate::shell::quota::Quota;
use crate::{Api, Error, Setup};

/// Asks several agents about one position.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CompareRequest {
    /// The game so far.
    #[serde(flatten)]
    pub setup: Setup,
    /// The agents, with any options.
    pub agents: Vec<String>,
    /// Depths for each agent that takes one and has none, as in `1..8` or `2,4,6`.
    pub depths: Option<String>,
    /// Any of `text`, `csv`, `svg`, `png`, `tikz`, `html` and `markdown`.
    #[serde(default, alias = "format", deserialize_with = "read_formats")]
    pub formats: Vec<String>,
}

impl CompareRequest {
    /// Asks each agent once.
    pub fn new(setup: Setup, agents: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            setup,
            agents: agents.into_iter().map(Into::into).collect(),
            depths: None,
            formats: Vec::new(),
        }
    }
}

/// What each agent found, and at what cost.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CompareReply {
    /// A row for each search.
    #[serde(flatten)]
    pub comparison: Comparison,
    /// In the formats that were asked for.
    #[serde(skip_serializing_if = "Files::is_empty")]
    pub files: Files,
}

impl Api {
    /// Runs the searches one after another. `progress` is given how many are done, and of how many. A
    /// search that meets a limit gets a row with its error, and that agent goes no deeper.
    pub fn compare(
        &self,
        request: &CompareRequest,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<CompareReply, Error> {
        if let Some(kind) = self.puzzle(&request.setup.game) {
            return request.answer_for_puzzle(self, kind).map_err(|problem| self.refuse(problem));
        }
        self.run(&request.setup.game, |game| request.answer(self, game, &mut progress))
    }
}

impl CompareRequest {
    fn answer_for_puzzle(&self, api: &Api, kind: Kind) -> Result<CompareReply, Message> {
        api.check_formats::<Comparison>(&self.formats)?;
        api.admit(Quota::AGENTS, self.agents.len())?;
        let agents =
            self.agents.iter().map(|agent| Spec::parse(agent)).collect::<Result<Vec<_>, _>>()?;
        let comparison = compare_on_puzzle(
            kind,
            &api.puzzle_spec(&self.setup)?,
            &agents,
            &api.cancel,
            api.language,
        )?;
        Ok(CompareReply { files: Files::of(&comparison, &self.formats)?, comparison })
    }

    fn answer(
        &self,
        api: &Api,
        game: &DynGame,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<CompareReply, Message> {
        let CompareRequest { setup, agents, depths, formats } = self;
        api.check_formats::<Comparison>(formats)?;
        api.admit(Quota::AGENTS, agents.len())?;
        let record = setup.replay_for_mover(api, game)?;
        let agents =
            &agents.iter().map(|agent| Spec::parse(agent)).collect::<Result<Vec<_>, _>>()?;
        let comparison = api.with_agents(&record, Seating::OPEN_HANDS, |factory| {
            compare(
                factory,
                (&record.end(), record.moves.len()),
                agents,
                depths.as_deref(),
                api.language,
                progress,
            )
        })?;
        Ok(CompareReply { files: Files::of(&comparison, formats)?, comparison })
    }
}
