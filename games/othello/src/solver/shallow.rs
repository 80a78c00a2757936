//! The search of four or five squares, where a node must cost little, so moves are ordered by their squares alone.

use super::{Discs, Search};
use crate::bits::{COLUMN_A, COLUMN_H, EDGES};
use crate::kernel::{Kernel, lines};

/// Parity: the empty squares of the quadrants that have an odd number of them. Playing there first
/// tends to win the quadrant's last move.
#[inline(always)]
pub(super) fn in_odd_quadrants(empty: u64) -> u64 {
    const QUADRANT: u64 = 0x0F0F_0F0F;
    const FIRST_SQUARES: u64 = 0x0000_0011_0000_0011;
    let mut parity = empty;
    for distance in [1, 2, 8, 16] {
        parity ^= parity >> distance;
    }
    empty & ((parity & FIRST_SQUARES) * QUADRANT)
}

/// The empty squares that touch no other. A move there opens no reply beside it.
#[inline(always)]
fn without_neighbours(empty: u64) -> u64 {
    let beside = (empty & !COLUMN_H) << 1 | (empty & !COLUMN_A) >> 1;
    empty & !(beside | (empty | beside) << 8 | (empty | beside) >> 8)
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
            move || self.shallow(discs, moves, empties, threshold),
        )
    }

    #[inline(always)]
    fn shallow(&mut self, discs: Discs, moves: u64, empties: i32, threshold: i32) -> i32 {
        if let Some(score) = self.enter(discs, moves, empties, threshold, Self::near_end) {
            return score;
        }
        let (odd, lone) = (in_odd_quadrants(discs.empty()), without_neighbours(discs.empty()));
        let (mut best, mut waiting) = (i32::MIN, moves);
        while waiting != 0 && best <= threshold {
            let prefer = |squares: u64, wanted: u64| {
                std::hint::select_unpredictable(squares & wanted != 0, squares & wanted, squares)
            };
            let square = prefer(prefer(prefer(waiting, lone), odd), EDGES).trailing_zeros();
            waiting ^= 1 << square;
            let child = discs.play(square, lines::flips(discs.own, discs.theirs, square));
            best = best.max(-match empties {
                4 => self.last_three(child, -threshold - 1),
                _ => self.near_end(child, child.moves(self.kernel), empties - 1, -threshold - 1),
            });
        }
        best
    }

    /// Counts a node, and gives its score if stability settles it or the mover must pass.
    #[inline(always)]
    pub(super) fn enter(
        &mut self,
        discs: Discs,
        moves: u64,
        empties: i32,
        threshold: i32,
        search: impl FnOnce(&mut Self, Discs, u64, i32, i32) -> i32,
    ) -> Option<i32> {
        self.nodes += 1;
        let most = Self::stability_bound(discs, empties, threshold);
        if most.is_some() || moves != 0 {
            return most;
        }
        Some(match discs.pass().moves(self.kernel) {
            0 => discs.final_margin(),
            replies => -search(self, discs.pass(), replies, empties, -threshold - 1),
        })
    }
}
