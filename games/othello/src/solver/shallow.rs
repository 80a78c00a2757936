//! The search of the last few squares, where nearly all nodes are and each must cost little.

use langkah_core::cpu::SetBits;

use super::{Discs, Search};
use crate::bits::{CORNERS, count};
use crate::kernel::Kernel;

/// Parity: the empty squares of the quadrants that have an odd number of them. Playing there first
/// tends to win the quadrant's last move.
#[inline(always)]
fn in_odd_quadrants(empty: u64) -> u64 {
    const QUADRANT: u64 = 0x0F0F_0F0F;
    const FIRST_SQUARES: u64 = 0x0000_0011_0000_0011;
    let mut parity = empty;
    for distance in [1, 2, 8, 16] {
        parity ^= parity >> distance;
    }
    empty & ((parity & FIRST_SQUARES) * QUADRANT)
}

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn near_end(
        &mut self,
        discs: Discs,
        moves: u64,
        empties: i32,
        threshold: i32,
    ) -> i32 {
        self.kernel.call(
            #[inline(always)]
            || self.shallow(discs, moves, empties, threshold),
        )
    }

    #[inline(always)]
    fn shallow(&mut self, discs: Discs, moves: u64, empties: i32, threshold: i32) -> i32 {
        self.thread.meter.add(1);
        if let Some(most) = Self::stability_bound(discs, empties, threshold) {
            return most;
        }
        if moves == 0 {
            return match discs.pass().moves(self.kernel) {
                0 => discs.final_margin(),
                replies => -self.near_end(discs.pass(), replies, empties, -threshold - 1),
            };
        }
        let odd = in_odd_quadrants(discs.empty());
        let (mut best, mut waiting) = (i32::MIN, moves);
        while waiting != 0 && best <= threshold {
            let prefer = |squares: u64, wanted: u64| {
                if squares & wanted != 0 { squares & wanted } else { squares }
            };
            let square = prefer(prefer(waiting, odd), CORNERS).trailing_zeros();
            waiting ^= 1 << square;
            let child = discs.play(square, discs.flips(self.kernel, square));
            best = best.max(-match empties {
                4 => self.last_three(child, -threshold - 1),
                _ => self.near_end(child, child.moves(self.kernel), empties - 1, -threshold - 1),
            });
        }
        best
    }

    /// From here on, trying each empty square is cheaper than finding the moves.
    #[inline(always)]
    fn last_three(&mut self, discs: Discs, threshold: i32) -> i32 {
        let empty = discs.empty();
        let first = in_odd_quadrants(empty).trailing_zeros();
        let mut others = SetBits(empty ^ 1 << first);
        let (second, third) = (others.next().unwrap_or(0), others.next().unwrap_or(0));
        self.either_side(
            discs,
            threshold,
            #[inline(always)]
            |search, discs, threshold| {
                let mut best = i32::MIN;
                for [square, one, other] in
                    [[first, second, third], [second, first, third], [third, first, second]]
                {
                    let flips = discs.flips(search.kernel, square);
                    if flips != 0 {
                        best = best.max(-search.last_two(
                            discs.play(square, flips),
                            one,
                            other,
                            -threshold - 1,
                        ));
                        if best > threshold {
                            break;
                        }
                    }
                }
                best
            },
        )
    }

    #[inline(always)]
    fn last_two(&mut self, discs: Discs, first: u32, second: u32, threshold: i32) -> i32 {
        self.either_side(
            discs,
            threshold,
            #[inline(always)]
            |search, discs, threshold| {
                let mut best = i32::MIN;
                for [square, last] in [[first, second], [second, first]] {
                    let flips = discs.flips(search.kernel, square);
                    if flips != 0 {
                        best = best.max(-search.last_one(discs.play(square, flips), last));
                        if best > threshold {
                            break;
                        }
                    }
                }
                best
            },
        )
    }

    /// Runs `try_moves`, which gives `i32::MIN` for no move, for the mover and then after a pass.
    #[inline(always)]
    fn either_side(
        &mut self,
        discs: Discs,
        threshold: i32,
        try_moves: impl Fn(&mut Self, Discs, i32) -> i32,
    ) -> i32 {
        self.thread.meter.add(1);
        match try_moves(self, discs, threshold) {
            i32::MIN => match try_moves(self, discs.pass(), -threshold - 1) {
                i32::MIN => discs.final_margin(),
                score => -score,
            },
            score => score,
        }
    }

    #[inline(always)]
    fn last_one(&mut self, discs: Discs, square: u32) -> i32 {
        self.thread.meter.add(1);
        let lead = 2 * count(discs.own) - 63;
        match count(discs.flips(self.kernel, square)) {
            0 => match count(discs.pass().flips(self.kernel, square)) {
                0 => lead + lead.signum(),
                lost => lead - 2 * lost - 1,
            },
            won => lead + 2 * won + 1,
        }
    }
}
