//! The state machine of a game in play.

use langkah_core::Message;
use langkah_lab::flow::{Flow, flow};
use langkah_runtime::DynGame;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::files::{Files, read_formats};
use crate::shell::quota::Quota;
use crate::{Api, Error, PlayRequest, Setup};

/// Asks for a game's state machine.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FlowRequest {
    /// The game. With a position, moves or players, its present phase is marked.
    #[serde(flatten)]
    pub setup: Setup,
    /// As in [`PlayRequest`].
    #[serde(default)]
    pub players: Vec<String>,
    /// Draws the machine that every game runs on, and not the game's own.
    #[serde(default)]
    pub general: bool,
    /// Any of `text`, `svg`, `png`, `dot`, `tikz`, `html`, `csv` and `markdown`.
    #[serde(default, alias = "format", deserialize_with = "read_formats")]
    pub formats: Vec<String>,
    /// Leaves the caption out of a figure.
    #[serde(default)]
    pub no_caption: bool,
}

impl FlowRequest {
    /// For the machine as data.
    pub fn new(setup: Setup) -> Self {
        Self { setup, players: Vec::new(), general: false, formats: Vec::new(), no_caption: false }
    }
}

/// A game's state machine.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FlowReply {
    /// Its states and transitions.
    #[serde(flatten)]
    pub flow: Flow,
    /// In the formats that were asked for.
    #[serde(skip_serializing_if = "Files::is_empty")]
    pub files: Files,
}

impl Api {
    /// Gives a game's own machine, and the part of the table behind [`play`](Self::play) that it can reach.
    pub fn flow(&self, request: &FlowRequest) -> Result<FlowReply, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game))
    }
}

impl FlowRequest {
    pub(crate) fn answer(&self, api: &Api, game: &DynGame) -> Result<FlowReply, Message> {
        let FlowRequest { setup, players, general, formats, no_caption } = self;
        api.admit(Quota::FORMATS, formats.len())?;
        let is_in_play = setup.position.is_some() || !setup.moves.is_empty() || !players.is_empty();
        let look = PlayRequest { players: players.clone(), ..PlayRequest::new(setup.clone()) };
        let (record, played) =
            (setup.replay(api, game)?, is_in_play.then(|| look.answer(api, game)).transpose()?);
        let end = record.end();
        let flow = flow(
            &record.game,
            &record.start,
            played.map(|reply| (reply.phase, &end)),
            api.language,
        );
        let flow = if *general { flow.with_general_machine() } else { flow };
        Ok(FlowReply { files: Files::of_figures(&flow, formats, *no_caption)?, flow })
    }
}
