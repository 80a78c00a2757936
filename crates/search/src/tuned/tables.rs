//! What a search learns, and may leave for the next search of the same game.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use langkah_core::{Halt, Hashed};

use super::SearchHeuristics;
use super::ordering::MoveOrdering;
use super::selective::{Corrections, HistoryTables};
use super::table::TranspositionTable;
use crate::network::Accumulator;

/// The transposition table and the history tables. It serves one game and one set of heuristics.
pub struct SearchTables {
    pub(super) table: TranspositionTable,
    /// Each thread's own.
    pub(super) thread_data: Vec<Mutex<ThreadData>>,
    pub(super) gauges: Arc<Gauges>,
}

/// Figures about the search in progress, which its observer can read.
#[derive(Debug, Default)]
pub struct Gauges {
    deepest_ply: AtomicUsize,
    permille_full: AtomicUsize,
}

impl Gauges {
    /// The length of the longest line that was searched.
    pub fn deepest_ply(&self) -> usize {
        self.deepest_ply.load(Ordering::Relaxed)
    }

    /// The thousandths of the table that this search has filled.
    pub fn permille_full(&self) -> usize {
        self.permille_full.load(Ordering::Relaxed)
    }

    pub(super) fn note_ply(&self, ply: usize) {
        self.deepest_ply.fetch_max(ply, Ordering::Relaxed);
    }

    /// Sampling the table is not free, so it is done only for someone who holds the gauges.
    pub(super) fn note_table(self: &Arc<Self>, table: &TranspositionTable) {
        if Arc::strong_count(self) > 1 {
            self.permille_full.store(table.permille_full(), Ordering::Relaxed);
        }
    }
}

/// What a thread keeps to itself.
pub(super) struct ThreadData {
    pub ordering: MoveOrdering,
    pub leaf_table: TranspositionTable,
    pub history: HistoryTables,
    pub corrections: Corrections,
    pub accumulator: Accumulator,
}

impl SearchTables {
    /// A small one, whose table grows with the search.
    pub fn new() -> Result<Self, Halt> {
        Ok(Self {
            table: TranspositionTable::new()?,
            thread_data: Vec::new(),
            gauges: Arc::default(),
        })
    }

    /// One whose table takes its full size at once.
    pub fn with_bytes(bytes: usize) -> Result<Self, Halt> {
        Ok(Self {
            table: TranspositionTable::with_bytes(bytes)?,
            thread_data: Vec::new(),
            gauges: Arc::default(),
        })
    }

    /// Empties the first `bytes` of the table. That makes the system hand the memory over now, and
    /// not page by page during a search.
    pub fn prefault(&self, bytes: usize) {
        self.table.clear(bytes);
    }

    /// The gauges of the searches that use these tables.
    pub fn gauges(&self) -> Arc<Gauges> {
        self.gauges.clone()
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
        self.gauges.deepest_ply.store(0, Ordering::Relaxed);
        self.thread_data.truncate(threads);
        while self.thread_data.len() < threads {
            self.thread_data.push(Mutex::new(ThreadData {
                ordering: MoveOrdering::new(G::MOVE_KEYS),
                leaf_table: TranspositionTable::new()?,
                history: match U::HAS_TACTICS {
                    true => HistoryTables::new(G::MOVE_KEYS, U::TACTICS.piece_to_count),
                    false => HistoryTables::default(),
                },
                corrections: if U::HAS_TACTICS {
                    Corrections::new()
                } else {
                    Corrections::default()
                },
                accumulator: Accumulator::default(),
            }));
        }
        Ok(())
    }
}
