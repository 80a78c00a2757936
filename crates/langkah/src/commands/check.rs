//! Whether a game keeps the rules that every game must.

use langkah_lab::conformance;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Api, Error};

/// Asks for the checks of a game.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CheckRequest {
    /// Its name, with any options.
    pub game: String,
    /// Chooses the random games.
    #[serde(default)]
    pub seed: u64,
}

impl CheckRequest {
    /// Asks about this game.
    pub fn new(game: impl Into<String>) -> Self {
        Self { game: game.into(), seed: 0 }
    }
}

/// What the checks found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CheckReply {
    /// Whether there was no fault.
    pub ok: bool,
    /// The random games that were played.
    pub games: u64,
    /// Their positions.
    pub positions: u64,
    /// The first fault, in words.
    pub problem: Option<String>,
    /// The moves from the start after which it showed.
    pub moves: Vec<String>,
    /// The seed of that game, which decides its deal.
    pub seed: Option<u64>,
    /// What limits the game, though it can be played.
    pub warnings: Vec<String>,
}

impl Api {
    /// Plays random games, and checks the rules at each position.
    pub fn check(&self, request: &CheckRequest) -> Result<CheckReply, Error> {
        let found =
            self.run(&request.game, |game| conformance::check(game, request.seed, &self.cancel))?;
        Ok(CheckReply {
            ok: found.problem.is_none(),
            games: found.games,
            positions: found.positions,
            problem: found.problem.as_ref().map(|problem| self.say(&problem.text)),
            seed: found.problem.as_ref().map(|problem| problem.seed),
            moves: found.problem.map(|problem| problem.moves).unwrap_or_default(),
            warnings: self.say_all(found.warnings),
        })
    }
}
