//! The search of the last three squares, where trying each is cheaper than finding the moves.

use langkah_core::cpu::SetBits;

use super::shallow::in_odd_quadrants;
use super::{Discs, Search};
use crate::bits::count;
use crate::kernel::Kernel;
use crate::kernel::lines::{self, last_flips};

/// Below every score: the mover has no move.
const NO_MOVE: i32 = -99;

/// The score for `own`, who has just moved and left one square.
#[inline(always)]
fn last_one(own: u64, square: u32) -> i32 {
    let lead = 2 * count(own) - 63;
    let lost = last_flips(!own, square);
    if lost > 0 {
        return lead - lost - 1;
    }
    let won = last_flips(own, square);
    lead + won + std::hint::select_unpredictable((won > 0) | (lead > 0), 1, -1)
}

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn last_three(&mut self, discs: Discs, threshold: i32) -> i32 {
        let empty = discs.empty();
        let first = in_odd_quadrants(empty).trailing_zeros();
        let mut others = SetBits(empty ^ 1 << first);
        let squares = [first, others.next().unwrap_or(0), others.next().unwrap_or(0)];
        self.nodes += 1;
        let (mut discs, mut threshold, mut sign) = (discs, threshold, 1);
        loop {
            let [first, second, third] = squares;
            let mut best = NO_MOVE;
            for [square, one, other] in
                [[first, second, third], [second, first, third], [third, first, second]]
            {
                let flips = lines::flips(discs.own, discs.theirs, square);
                if flips != 0 {
                    best = best.max(-self.last_two(
                        discs.play(square, flips),
                        [one, other],
                        -threshold - 1,
                    ));
                    if best > threshold {
                        break;
                    }
                }
            }
            match (best, sign) {
                (NO_MOVE, 1) => (discs, threshold, sign) = (discs.pass(), -threshold - 1, -1),
                (NO_MOVE, _) => return -discs.final_margin(),
                _ => return sign * best,
            }
        }
    }

    #[inline(always)]
    fn last_two(&mut self, discs: Discs, squares: [u32; 2], threshold: i32) -> i32 {
        self.nodes += 1;
        match self.best_of_two(discs, squares, threshold) {
            NO_MOVE => match self.best_of_two(discs.pass(), squares, -threshold - 1) {
                NO_MOVE => discs.final_margin(),
                score => -score,
            },
            score => score,
        }
    }

    #[inline(always)]
    fn best_of_two(&mut self, discs: Discs, [first, second]: [u32; 2], threshold: i32) -> i32 {
        let mut best = NO_MOVE;
        for [square, last] in [[first, second], [second, first]] {
            let flips = lines::flips(discs.own, discs.theirs, square);
            if flips != 0 {
                self.nodes += 1;
                best = best.max(last_one(discs.own | flips | 1 << square, last));
                if best > threshold {
                    break;
                }
            }
        }
        best
    }
}
