//! Results that a game knows without a search, such as those of an endgame table.

use langkah_core::{Game, Outcome, Seat};
use langkah_runtime::{DynGame, DynState};

use crate::judge::Scored;
use crate::root_search::Valuation;

/// A search that gives the winner less than this may have seen a repetition, which a table ignores.
const AGREEING_SHARE: f64 = 0.75;

/// What a line's first move is known to be worth to `mover`, from 0 to 1, if its score agrees.
pub fn known_share(game: &DynGame, state: &DynState, mover: Seat, line: &Scored) -> Option<f64> {
    let (own, choice) = (game.detectors()?, line.moves[0]);
    let Valuation { value, share, .. } =
        line.valuation.filter(|found| !found.is_share && game.is_legal(state, choice))?;
    match own.known_outcome(&game.play(state, choice), mover)? {
        Outcome::Win => (share > AGREEING_SHARE).then_some(1.0),
        Outcome::Loss => (share < 1.0 - AGREEING_SHARE).then_some(0.0),
        Outcome::Draw => (value == 0.0).then_some(0.5),
        Outcome::Value(_) => None,
    }
}
