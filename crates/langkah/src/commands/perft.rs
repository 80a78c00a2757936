//! Counting the leaves of the game tree, which tests a move generator.

use langkah_core::{Limits, Message, Meter, Notation};
use langkah_runtime::DynGame;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::{Api, Error, Setup};

/// Asks for a count of leaves.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PerftRequest {
    /// The game so far.
    #[serde(flatten)]
    pub setup: Setup,
    /// The plies to count at.
    pub depth: u32,
    /// Also count under each first move.
    #[serde(default)]
    pub divide: bool,
}

impl PerftRequest {
    /// For the total alone.
    pub fn new(setup: Setup, depth: u32) -> Self {
        Self { setup, depth, divide: false }
    }
}

/// A count of leaves.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PerftReply {
    /// The lines of exactly the depth. A pass is a ply; a finished game counts nothing deeper.
    pub leaves: u64,
    /// The time taken.
    pub seconds: f64,
    /// The count under each first move, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub divide: Option<Vec<Branch>>,
}

/// The leaves under one first move.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Branch {
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// Its leaves.
    pub leaves: u64,
}

impl Api {
    /// Counts leaves, with one thread, no table and no draw rules. A count that would take hours is refused.
    pub fn perft(&self, request: &PerftRequest) -> Result<PerftReply, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game))
    }
}

impl PerftRequest {
    pub(crate) fn answer(&self, api: &Api, game: &DynGame) -> Result<PerftReply, Message> {
        let record = self.setup.replay_as_seen(api, game)?;
        let (game, state, started) = (&record.game, record.end(), Instant::now());
        let mut meter = Meter::start(&Limits::default(), &api.cancel);
        let counts =
            if self.depth == 0 { Vec::new() } else { game.perft(&state, self.depth, &mut meter)? };
        let describe =
            |(choice, leaves)| Branch { choice: game.write_move(&state, choice), leaves };
        let branches: Vec<_> = counts.into_iter().map(describe).collect();
        let leaves =
            if self.depth == 0 { 1 } else { branches.iter().map(|branch| branch.leaves).sum() };
        Ok(PerftReply {
            leaves,
            seconds: started.elapsed().as_secs_f64(),
            divide: self.divide.then_some(branches),
        })
    }
}
