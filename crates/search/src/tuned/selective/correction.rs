//! Correction history: the evaluation is shifted by the errors that searches have found in similar
//! positions.

use langkah_core::Seat;

use crate::tuned::ordering::{HISTORY_LIMIT, apply_bonus};

const ENTRIES: usize = 1 << 13;
/// An entry at its limit shifts the evaluation by this many hundredths of the unit.
const LARGEST_SHIFT: i32 = 56;

/// The ways in which positions are similar: by their pawns, by each side's other pieces, and by the
/// last two moves. 0 stands for a way that the game does not have.
pub type CorrectionKeys = [u64; 4];

/// For each way, key and seat, how far searches have come out above the evaluation.
#[derive(Debug, Default)]
pub struct Corrections(Vec<[[i16; 2]; 4]>);

impl Corrections {
    pub fn new() -> Self {
        Self(vec![[[0; 2]; 4]; ENTRIES])
    }

    /// The points to add, where `unit` is the game's.
    #[inline(always)]
    pub fn shift(&self, seat: Seat, keys: CorrectionKeys, unit: i32) -> i32 {
        let mut sum = 0;
        for (way, key) in keys.into_iter().enumerate() {
            sum += i32::from(self.0[key as usize % ENTRIES][way][seat.index() & 1]);
        }
        sum * LARGEST_SHIFT / 100 * unit / HISTORY_LIMIT
    }

    /// Learns from the `error`, in hundredths of the unit, that is left after the shift.
    #[inline(always)]
    pub fn update(&mut self, seat: Seat, keys: CorrectionKeys, error: i32, depth: u32) {
        let bonus = (3 * error * depth as i32).clamp(-HISTORY_LIMIT / 4, HISTORY_LIMIT / 4);
        for (way, key) in keys.into_iter().enumerate().filter(|&(_, key)| key != 0) {
            apply_bonus(&mut self.0[key as usize % ENTRIES][way][seat.index() & 1], bonus);
        }
    }
}
