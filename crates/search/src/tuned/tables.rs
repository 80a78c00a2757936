//! What a search learns, and may leave for the next search of the same game.

use std::sync::Mutex;

use langkah_core::{Halt, Hashed};

use super::SearchHeuristics;
use super::ordering::MoveOrdering;
use super::selective::HistoryTables;
use super::table::TranspositionTable;
use crate::network::Accumulator;

/// The transposition table and the history tables. It serves one game and one set of heuristics.
pub struct SearchTables {
    pub(super) table: TranspositionTable,
    /// Each thread's own.
    pub(super) thread_data: Vec<Mutex<ThreadData>>,
}

/// What a thread keeps to itself.
pub(super) struct ThreadData {
    pub ordering: MoveOrdering,
    pub leaf_table: TranspositionTable,
    pub history: HistoryTables,
    pub accumulator: Accumulator,
}

impl SearchTables {
    /// A small one, whose table grows with the search.
    pub fn new() -> Result<Self, Halt> {
        Ok(Self { table: TranspositionTable::new()?, thread_data: Vec::new() })
    }

    /// One whose table takes its full size at once.
    pub fn with_bytes(bytes: usize) -> Result<Self, Halt> {
        Ok(Self { table: TranspositionTable::with_bytes(bytes)?, thread_data: Vec::new() })
    }

    /// The memory that they take, near enough.
    pub fn bytes(&self) -> usize {
        /// A thread's table of leaves and its histories.
        const EACH_THREAD: usize = 4 << 20;
        self.table.bytes() + self.thread_data.len() * EACH_THREAD
    }

    /// Makes ready for a new search.
    pub(super) fn new_search<G: Hashed, U: SearchHeuristics<G>>(
        &mut self,
        threads: usize,
    ) -> Result<(), Halt> {
        self.table.next_generation();
        self.thread_data.truncate(threads);
        while self.thread_data.len() < threads {
            self.thread_data.push(Mutex::new(ThreadData {
                ordering: MoveOrdering::new(G::MOVE_KEYS),
                leaf_table: TranspositionTable::new()?,
                history: match U::HAS_TACTICS {
                    true => HistoryTables::new(G::MOVE_KEYS, U::TACTICS.piece_to_count),
                    false => HistoryTables::default(),
                },
                accumulator: Accumulator::default(),
            }));
        }
        Ok(())
    }
}
