//! Another program that scores positions. The caller supplies it: nothing here starts a process.

use langkah_core::{Decision, Message};

use crate::DynMove;

/// An outside engine, as the judge of a move or of a review.
pub trait OutsideJudge {
    /// Its best line after `moves` from the start of its game, where a seat is to move. The value is in the game's
    /// own unit, or a share of the win if the decision counts simulations.
    fn analyse(&mut self, moves: &[DynMove]) -> Result<Decision<DynMove>, Message>;
}
