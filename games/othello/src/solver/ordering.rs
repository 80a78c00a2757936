//! Move ordering, fastest first. What counts is the size of the proof: a good move that leaves few
//! replies beats a better one that leaves many.

use arrayvec::ArrayVec;
use langkah_core::cpu::SetBits;

use super::Discs;
use super::midgame::MidgameSearch;
use crate::bits::{CORNERS, EDGES, count, potential_mobility, stable_edge_discs};
use crate::evaluation::DISC;
use crate::kernel::Kernel;

/// With fewer empty squares, moves are ranked without the evaluation.
const MIN_EMPTIES_FOR_EVALUATION: i32 = 11;

#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub discs: Discs,
    pub replies: u64,
    /// The lowest is tried first.
    cost: i32,
    pub square: u8,
}

#[inline(always)]
pub fn list_children(
    kernel: impl Kernel,
    discs: Discs,
    moves: u64,
    children: &mut ArrayVec<Child, 64>,
) {
    for square in SetBits(moves) {
        let discs = discs.play(square, discs.flips(kernel, square));
        children.push(Child { discs, replies: discs.moves(kernel), cost: 0, square: square as u8 });
    }
}

/// Gives each child its cost, and the number of positions visited to do so.
#[inline(always)]
pub fn rank(
    mut midgame: MidgameSearch<impl Kernel>,
    children: &mut [Child],
    empties: i32,
    threshold: i32,
) -> u64 {
    for child in children {
        let Child { discs, replies, .. } = *child;
        let mobility = count(replies) + count(replies & CORNERS);
        child.cost = if empties < MIN_EMPTIES_FOR_EVALUATION {
            8 * mobility + potential_mobility(discs.theirs, discs.empty())
                - 2 * stable_edge_discs(discs.theirs)
        } else {
            let score = midgame.score(discs, (empties - 13).max(0) / 3);
            // Once a move is likely to cut, a still better score counts for little.
            let shortfall = score + DISC * (threshold | 1);
            let risk = shortfall / 4
                + (shortfall + 12 * DISC).max(0) / 2
                + (shortfall + 2 * DISC).max(0) * 2 / 3;
            risk + 2 * DISC * mobility + 4 * potential_mobility(discs.theirs, discs.empty())
                - 4 * potential_mobility(discs.own, discs.empty())
                - DISC * count(discs.theirs & CORNERS)
                - DISC / 2 * count(discs.theirs & EDGES)
        };
    }
    midgame.nodes
}

/// One step of a selection sort: most nodes cut at their first move.
#[inline(always)]
pub fn bring_best_forward(children: &mut [Child]) {
    let mut best = i64::MAX;
    for (index, child) in children.iter().enumerate() {
        best = best.min(i64::from(child.cost) << 8 | index as i64);
    }
    children.swap(0, usize::from(best as u8));
}
