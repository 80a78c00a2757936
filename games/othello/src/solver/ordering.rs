//! Which move to try first. What counts is the size of the proof: a good move that leaves few
//! replies beats a better one that leaves many.

use arrayvec::ArrayVec;
use langkah_core::cpu::SetBits;

use super::Discs;
use crate::bits::{CORNERS, count};
use crate::evaluation::{DISC, anchored, evaluate, openings};
use crate::kernel::Kernel;

/// With fewer empty squares, moves are ranked without the evaluation.
const FEWEST_FOR_EVALUATION: i32 = 12;
/// A guess cannot be interrupted, so it is kept to about a millisecond.
const DEEPEST_GUESS: i32 = 5;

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
pub fn rank(kernel: impl Kernel, children: &mut [Child], empties: i32) -> u64 {
    let mut scout = Scout { kernel, nodes: 0 };
    for child in children {
        let Child { discs, replies, .. } = *child;
        let freedom = count(replies) + count(replies & CORNERS);
        child.cost = if empties < FEWEST_FOR_EVALUATION {
            8 * freedom + openings(discs.theirs, discs.empty()) - 2 * anchored(discs.theirs)
        } else {
            2 * DISC * freedom + scout.guess(discs, (empties - FEWEST_FOR_EVALUATION) / 3)
        };
    }
    scout.nodes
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

/// A shallow search with the evaluation.
pub struct Scout<K> {
    pub kernel: K,
    pub nodes: u64,
}

impl<K: Kernel> Scout<K> {
    /// The score after `depth` plies, in the evaluation's points.
    #[inline(always)]
    pub fn guess(&mut self, discs: Discs, depth: i32) -> i32 {
        self.look_ahead(discs, depth.min(DEEPEST_GUESS), -65 * DISC, 65 * DISC)
    }

    #[inline(always)]
    fn look_ahead(&mut self, discs: Discs, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let kernel = self.kernel;
        kernel.call(
            #[inline(always)]
            || {
                self.nodes += 1;
                let moves = discs.moves(kernel);
                if depth == 0 {
                    return evaluate(kernel, discs.own, discs.theirs, moves);
                }
                if moves == 0 {
                    return match discs.pass().moves(kernel) {
                        0 => DISC * discs.final_margin(),
                        _ => -self.look_ahead(discs.pass(), depth, -beta, -alpha),
                    };
                }
                for square in SetBits(moves & CORNERS).chain(SetBits(moves & !CORNERS)) {
                    let child = discs.play(square, discs.flips(kernel, square));
                    alpha = alpha.max(-self.look_ahead(child, depth - 1, -beta, -alpha));
                    if alpha >= beta {
                        break;
                    }
                }
                alpha
            },
        )
    }
}
