//! What a search learns, and may leave for the next search of the same game.

use std::sync::Mutex;

use langkah_core::{Halt, Hashed};

use super::SearchHeuristics;
use super::ordering::Ordering;
use super::selective::HistoryTables;
use super::table::Table;
use crate::network::Accumulator;

/// The transposition table and the history tables. It serves one game and one guide.
pub struct SearchTables {
    pub(super) table: Table,
    /// Each thread's own.
    pub(super) notes: Vec<Mutex<Notes>>,
}

/// What a thread keeps to itself.
pub(super) struct Notes {
    pub ordering: Ordering,
    pub leaf_table: Table,
    pub lessons: HistoryTables,
    pub accumulator: Accumulator,
}

impl SearchTables {
    /// A small one, whose table grows with the search.
    pub fn new() -> Result<Self, Halt> {
        Ok(Self { table: Table::new()?, notes: Vec::new() })
    }

    /// One whose table takes its full size at once.
    pub fn with_bytes(bytes: usize) -> Result<Self, Halt> {
        Ok(Self { table: Table::with_bytes(bytes)?, notes: Vec::new() })
    }

    /// The memory that they take, near enough.
    pub fn bytes(&self) -> usize {
        /// A thread's table of leaves and its histories.
        const EACH_THREAD: usize = 4 << 20;
        self.table.bytes() + self.notes.len() * EACH_THREAD
    }

    /// Makes ready for a new search.
    pub(super) fn new_search<G: Hashed, U: SearchHeuristics<G>>(
        &mut self,
        threads: usize,
    ) -> Result<(), Halt> {
        self.table.grow_older();
        self.notes.truncate(threads);
        while self.notes.len() < threads {
            self.notes.push(Mutex::new(Notes {
                ordering: Ordering::new(G::MOVE_KEYS),
                leaf_table: Table::new()?,
                lessons: match U::HAS_TACTICS {
                    true => HistoryTables::new(G::MOVE_KEYS, U::TACTICS.piece_to_count),
                    false => HistoryTables::default(),
                },
                accumulator: Accumulator::default(),
            }));
        }
        Ok(())
    }
}
