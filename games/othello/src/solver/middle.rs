//! The search of the squares between the deep search and the shallow one. It orders its moves, but
//! by cheap means, and has a small table of its own.

use langkah_core::cpu::SetBits;

use super::shallow::in_odd_quadrants;
use super::table::Slot;
use super::{Discs, Search, deep};
use crate::bits::{CORNERS, EDGES, count, potential_mobility};
use crate::kernel::Kernel;

/// With fewer empty squares the shallow search takes over.
const MIN_EMPTIES: i32 = 6;
/// No position here has more moves.
const MAX_MOVES: usize = deep::MIN_EMPTIES as usize - 1;

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn middle_or_less(
        &mut self,
        discs: Discs,
        moves: u64,
        empties: i32,
        threshold: i32,
    ) -> i32 {
        if empties < MIN_EMPTIES {
            return self.near_end(discs, moves, empties, threshold);
        }
        self.kernel.call(
            #[inline(always)]
            move || self.middle(discs, moves, empties, threshold),
        )
    }

    #[inline(always)]
    fn middle(&mut self, discs: Discs, moves: u64, empties: i32, threshold: i32) -> i32 {
        // Read early, so that the wait for it overlaps other work.
        let hash = discs.hash();
        let known = std::hint::black_box(*self.near_end_table.slot(hash));
        if let Some(score) = self.enter(discs, moves, empties, threshold, Self::middle_or_less) {
            return score;
        }
        if (known.discs.own == discs.own) & (known.discs.theirs == discs.theirs) {
            if i32::from(known.low) > threshold {
                return known.low.into();
            }
            if i32::from(known.high) <= threshold {
                return known.high.into();
            }
        }
        let (mut children, mut ranks) = ([(0, 0); MAX_MOVES], [u32::MAX; MAX_MOVES]);
        let (odd, empty) = (in_odd_quadrants(discs.empty()), discs.empty());
        let mut lowest = u32::MAX;
        for (index, square) in (0..MAX_MOVES).zip(SetBits(moves)) {
            let flips = discs.flips(self.kernel, square);
            let child = discs.play(square, flips);
            let replies = child.moves(self.kernel);
            let lacks = |squares: u64| (!squares >> square & 1) as i32;
            // A reply more counts for most where there are few.
            let cost = 16 * (count(replies) + count(replies & CORNERS))
                + 24 * count(replies).min(2)
                + 6 * (lacks(odd) + lacks(CORNERS) + 2 * lacks(EDGES))
                + 4 * potential_mobility(child.theirs, empty ^ 1 << square);
            children[index] = (flips, replies);
            ranks[index] = (cost as u32) << 16 | square << 8 | index as u32;
            lowest = lowest.min(ranks[index]);
        }
        let mut best = i32::MIN;
        while lowest != u32::MAX {
            let [index, square, ..] = lowest.to_le_bytes();
            let (flips, replies) = children[usize::from(index)];
            let child = discs.play(square.into(), flips);
            best = best.max(-self.middle_or_less(child, replies, empties - 1, -threshold - 1));
            if best > threshold {
                break;
            }
            ranks[usize::from(index)] = u32::MAX;
            lowest = u32::MAX;
            for &rank in ranks.iter().take(count(moves) as usize) {
                lowest = lowest.min(rank);
            }
        }
        let (low, high) = if best > threshold { (best as i8, 64) } else { (-64, best as i8) };
        *self.near_end_table.slot(hash) = Slot { discs, low, high };
        best
    }
}
