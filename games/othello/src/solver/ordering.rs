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

#[inline(always)]
pub fn rank(
    kernel: impl Kernel,
    children: &mut [Child],
    favourite: u8,
    empties: i32,
    _threshold: i32,
) {
    if children.len() == 1 {
        return;
    }
    for child in children {
        let Child { discs, replies, square, .. } = *child;
        let freedom = count(replies) + count(replies & CORNERS);
        child.cost = if square == favourite {
            i32::MIN
        } else if empties < FEWEST_FOR_EVALUATION {
            8 * freedom + openings(discs.theirs, discs.empty()) - 2 * anchored(discs.theirs)
        } else {
            2 * DISC * freedom + guess(kernel, discs, (empties - FEWEST_FOR_EVALUATION) / 3)
        };
    }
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

/// The evaluation's score after a search of `depth` plies, in its points.
#[inline(always)]
pub fn guess(kernel: impl Kernel, discs: Discs, depth: i32) -> i32 {
    look_ahead(kernel, discs, depth, -65 * DISC, 65 * DISC)
}

#[inline(always)]
fn look_ahead(kernel: impl Kernel, discs: Discs, depth: i32, mut alpha: i32, beta: i32) -> i32 {
    kernel.call(
        #[inline(always)]
        || {
            let moves = discs.moves(kernel);
            if depth == 0 {
                return evaluate(kernel, discs.own, discs.theirs, moves);
            }
            if moves == 0 {
                return match discs.pass().moves(kernel) {
                    0 => DISC * discs.final_margin(),
                    _ => -look_ahead(kernel, discs.pass(), depth, -beta, -alpha),
                };
            }
            for square in SetBits(moves & CORNERS).chain(SetBits(moves & !CORNERS)) {
                let child = discs.play(square, discs.flips(kernel, square));
                alpha = alpha.max(-look_ahead(kernel, child, depth - 1, -beta, -alpha));
                if alpha >= beta {
                    break;
                }
            }
            alpha
        },
    )
}
