//! The history tables: what one thread has learnt of moves.

use langkah_core::Seat;

use crate::tuned::ordering::{HISTORY_LIMIT, apply_bonus};

/// The values of [`Tactics::exposure`](super::Tactics::exposure).
const EXPOSURES: usize = 4;

/// A move as the tables know it.
#[derive(Clone, Copy, Debug)]
pub struct MoveKeys {
    pub key: u16,
    pub piece_to: usize,
    pub exposure: usize,
}

/// Where a move is played: by whom, and after which two moves, by their `piece_to`.
#[derive(Clone, Copy, Debug)]
pub struct HistoryContext {
    pub seat: Seat,
    pub after: [Option<usize>; 2],
}

/// Empty in a search that is not selective.
#[derive(Debug, Default)]
pub struct HistoryTables {
    piece_to_count: usize,
    /// Butterfly history: for each move key, seat and exposure, how often a quiet move has cut
    /// rather than failed.
    butterfly: Vec<[[i16; EXPOSURES]; 2]>,
    /// Continuation history: the same for a `piece_to` that follows another, by one ply or by two.
    continuation: Vec<i16>,
    /// Capture history: the same for the `piece_to` of each move that gains.
    capture: Vec<[i16; EXPOSURES]>,
}

impl HistoryTables {
    pub fn new(move_keys: usize, piece_to_count: usize) -> Self {
        Self {
            piece_to_count,
            butterfly: vec![[[0; EXPOSURES]; 2]; move_keys],
            continuation: vec![0; piece_to_count * piece_to_count],
            capture: vec![[0; EXPOSURES]; piece_to_count],
        }
    }

    /// Within three times [`HISTORY_LIMIT`] of 0.
    #[inline(always)]
    pub fn quiet_history(&self, context: HistoryContext, keys: MoveKeys) -> i32 {
        let continuation_score = |earlier: Option<usize>| {
            earlier.map_or(0, |row| {
                i32::from(self.continuation[row * self.piece_to_count + keys.piece_to])
            })
        };
        let butterfly = self.butterfly[usize::from(keys.key)][context.seat.index() & 1];
        i32::from(butterfly[keys.exposure % EXPOSURES])
            + continuation_score(context.after[0])
            + continuation_score(context.after[1])
    }

    #[inline(always)]
    pub fn capture_history(&self, keys: MoveKeys) -> i32 {
        self.capture[keys.piece_to][keys.exposure % EXPOSURES].into()
    }

    /// The history bonus of a cutoff. A deeper search is the better evidence.
    #[inline(always)]
    pub fn bonus(depth: u32) -> i32 {
        (250 * depth as i32 - 150).min(HISTORY_LIMIT / 8)
    }

    #[inline(always)]
    pub fn update_quiet(&mut self, context: HistoryContext, keys: MoveKeys, bonus: i32) {
        let butterfly = &mut self.butterfly[usize::from(keys.key)][context.seat.index() & 1];
        apply_bonus(&mut butterfly[keys.exposure % EXPOSURES], bonus);
        for row in context.after.into_iter().flatten() {
            apply_bonus(&mut self.continuation[row * self.piece_to_count + keys.piece_to], bonus);
        }
    }

    #[inline(always)]
    pub fn update_capture(&mut self, keys: MoveKeys, bonus: i32) {
        apply_bonus(&mut self.capture[keys.piece_to][keys.exposure % EXPOSURES], bonus);
    }
}
