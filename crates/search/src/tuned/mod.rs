//! The search that the engines share: iterative deepening over a principal-variation search (PVS),
//! with a shared transposition table, killer and history ordering, and quiescence. A game's
//! heuristics may also have it prune by ProbCut, extend forcing moves and probe an endgame
//! database. A game that gives [`Tactics`] gets a selective search of each node instead.
//!
//! With one thread and no time limit it repeats exactly.

mod deepening;
mod full_width;
mod heuristics;
mod horizon;
mod node;
mod ordering;
mod probcut;
mod quickest;
mod root;
mod selective;
mod table;
mod tables;

pub use heuristics::{ProbCut, Quiescence, SearchHeuristics};
pub use selective::Tactics;
pub use tables::{Gauges, SearchTables};

use langkah_core::Limits;

use crate::textbook::Ties;

/// No search goes deeper than this, quiescence included.
pub const MAX_DEPTH: u32 = 250;

/// The tuned search, led by a game's [`SearchHeuristics`].
#[derive(Clone, Debug)]
pub struct Tuned<U> {
    /// What the search knows about the game.
    pub heuristics: U,
    /// At a limit the last depth gives the answer.
    pub limits: Limits,
    /// The threads that share the table.
    pub threads: usize,
    /// How many best lines to find, each with its exact value.
    pub lines: usize,
    /// The most bytes for the table. It grows to this as the search does.
    pub memory: usize,
    /// Which to play of the listed moves that are equal.
    pub ties: Ties,
    /// See [`Decision::non_exhaustive`](langkah_core::Decision::non_exhaustive).
    #[doc(hidden)]
    pub non_exhaustive: (),
}

impl<U> Tuned<U> {
    /// One thread, one line.
    pub fn new(heuristics: U, limits: Limits) -> Self {
        Self {
            heuristics,
            limits,
            threads: 1,
            lines: 1,
            memory: 64 << 20,
            ties: Ties::First,
            non_exhaustive: (),
        }
    }
}
