//! The search that the engines share: iterative deepening over a principal-variation search,
//! with a shared transposition table, killer and history ordering, and quiescence. A guide may
//! also have it prune by forecasts, extend forcing moves and consult a database.
//! One that knows its game's [`Tactics`] gets a selective search of each node instead.
//!
//! With one thread and no time limit it repeats exactly.

mod deepening;
mod forecast;
mod full_width;
mod guide;
mod horizon;
mod node;
mod notebook;
mod ordering;
mod root;
mod selective;
mod table;

pub use guide::{Forecast, Guide, Tension};
pub use notebook::Notebook;
pub use selective::Tactics;

use langkah_core::Limits;

use crate::textbook::Ties;

/// No search goes deeper than this, quiescence included.
pub const DEEPEST: u32 = 250;

/// The tuned search, led by a game's [`Guide`].
#[derive(Clone, Debug)]
pub struct Tuned<U> {
    /// What the search knows about the game.
    pub guide: U,
    /// At a limit the last depth gives the answer.
    pub limits: Limits,
    /// The threads that share the table.
    pub threads: usize,
    /// How many best lines to find, each with its exact value.
    pub lines: usize,
    /// The most bytes for the table. It grows to this as the search does.
    pub memory: usize,
    /// Which to play of the guide's moves that are equal.
    pub ties: Ties,
}

impl<U> Tuned<U> {
    /// One thread, one line.
    pub fn new(guide: U, limits: Limits) -> Self {
        Self { guide, limits, threads: 1, lines: 1, memory: 64 << 20, ties: Ties::First }
    }
}
