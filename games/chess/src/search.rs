//! The engine's search, for a caller that keeps the tables itself, as UCI does.

use cozy_chess::Move;
use langkah_core::{Context, Decision, Event, Halt};
use langkah_runtime::agents::Handicapped;
use langkah_search::tuned::{SearchTables, Tuned};

use crate::{Chess, ChessHeuristics, Position};

/// [`Tuned::choose_among`]. It is not generic, so the search is compiled only in this crate.
#[inline(never)]
pub fn search(
    tuned: &Tuned<Handicapped<ChessHeuristics>>,
    root: &Position,
    candidates: &[Move],
    tables: &mut SearchTables,
    context: &mut Context,
    mut observer: &mut dyn FnMut(Event<Position, Move>),
) -> Result<Decision<Move>, Halt> {
    tuned.choose_among(&Chess::STANDARD, root, candidates, tables, context, &mut observer)
}
