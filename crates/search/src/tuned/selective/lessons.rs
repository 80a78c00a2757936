//! The history tables: what one thread has learnt of moves, and of the evaluation's errors.

use langkah_core::Seat;

use crate::tuned::ordering::{HISTORY_LIMIT, nudge};

const SKELETONS: usize = 1 << 13;
/// A correction is kept in this many parts to a point, so that small steps add up.
const CORRECTION_PARTS: i32 = 256;

/// A move as the tables know it.
#[derive(Clone, Copy, Debug)]
pub struct Trait {
    pub key: u16,
    pub piece_to: usize,
}

/// Where a move is played: by whom, and after which two gestures.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub seat: Seat,
    pub after: [Option<usize>; 2],
}

/// Empty in a search that is not selective.
#[derive(Debug, Default)]
pub struct HistoryTables {
    piece_to_count: usize,
    /// For each move key and seat, how often a quiet move has cut rather than failed.
    quiet: Vec<[i16; 2]>,
    /// The same for a gesture that follows another, by one ply or by two.
    sequels: Vec<i16>,
    /// The same for the gestures of the moves that gain.
    noisy: Vec<i16>,
    /// For each skeleton and seat, how far searches have come out above the evaluation.
    corrections: Vec<[i32; 2]>,
}

impl HistoryTables {
    pub fn new(move_keys: usize, piece_to_count: usize) -> Self {
        Self {
            piece_to_count,
            quiet: vec![[0; 2]; move_keys],
            sequels: vec![0; piece_to_count * piece_to_count],
            noisy: vec![0; piece_to_count],
            corrections: vec![[0; 2]; SKELETONS],
        }
    }

    /// Within three times [`HISTORY_LIMIT`] of 0.
    #[inline(always)]
    pub fn quiet_merit(&self, setting: Setting, of_move: Trait) -> i32 {
        let sequel = |earlier: Option<usize>| {
            earlier.map_or(0, |row| {
                i32::from(self.sequels[row * self.piece_to_count + of_move.piece_to])
            })
        };
        i32::from(self.quiet[usize::from(of_move.key)][setting.seat.index() & 1])
            + sequel(setting.after[0])
            + sequel(setting.after[1])
    }

    #[inline(always)]
    pub fn noisy_merit(&self, of_move: Trait) -> i32 {
        self.noisy[of_move.piece_to].into()
    }

    /// What a cut is worth as a lesson. A deeper search is the better witness.
    #[inline(always)]
    pub fn step(depth: u32) -> i32 {
        (250 * depth as i32 - 150).min(HISTORY_LIMIT / 8)
    }

    #[inline(always)]
    pub fn learn_quiet(&mut self, setting: Setting, of_move: Trait, step: i32) {
        nudge(&mut self.quiet[usize::from(of_move.key)][setting.seat.index() & 1], step);
        for row in setting.after.into_iter().flatten() {
            nudge(&mut self.sequels[row * self.piece_to_count + of_move.piece_to], step);
        }
    }

    #[inline(always)]
    pub fn learn_noisy(&mut self, of_move: Trait, step: i32) {
        nudge(&mut self.noisy[of_move.piece_to], step);
    }

    #[inline(always)]
    pub fn correction(&self, seat: Seat, pawn_key: u64) -> i32 {
        self.corrections[pawn_key as usize % SKELETONS][seat.index() & 1] / CORRECTION_PARTS
    }

    /// Moves a running mean towards the `error` that a search of this depth has found.
    #[inline(always)]
    pub fn learn_error(&mut self, seat: Seat, pawn_key: u64, error: i32, depth: u32) {
        let mean = &mut self.corrections[pawn_key as usize % SKELETONS][seat.index() & 1];
        *mean += (error * CORRECTION_PARTS - *mean) * (depth as i32 + 1).min(16) / 256;
    }
}
