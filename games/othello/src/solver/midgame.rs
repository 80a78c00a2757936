//! Shallow searches with the evaluation, by which the solver orders its moves and prunes them.

use arrayvec::ArrayVec;
use langkah_core::cpu::SetBits;

use super::Discs;
use crate::bits::{CORNERS, count};
use crate::evaluation::{DISC, OthelloHeuristics};
use crate::kernel::Kernel;

/// These searches cannot be interrupted, so it is kept to about a millisecond.
const MAX_DEPTH: i32 = 6;

/// ProbCut's margins: for each selectivity from 1, the points by which a shallow search must miss
/// the threshold to be believed.
const MARGINS: [i32; 3] = [13 * DISC, 9 * DISC, 5 * DISC];

pub struct MidgameSearch<K> {
    pub kernel: K,
    pub heuristics: OthelloHeuristics,
    pub nodes: u64,
}

impl<K: Kernel> MidgameSearch<K> {
    /// The score after `depth` plies, in the evaluation's points.
    #[inline(always)]
    pub fn score(&mut self, discs: Discs, depth: i32) -> i32 {
        self.look_ahead(discs, depth.min(MAX_DEPTH), -65 * DISC, 65 * DISC)
    }

    /// The likely answer to "is the score above `threshold`?", as a bound, if there is one.
    #[inline(always)]
    pub fn probcut(
        &mut self,
        discs: Discs,
        moves: u64,
        threshold: i32,
        selectivity: u8,
    ) -> Option<i32> {
        // Scores are even, so the question is on which side of an odd number this one lies.
        let (between, margin) = (threshold | 1, MARGINS[usize::from(selectivity) - 1]);
        let lead = self.heuristics.evaluate_discs(self.kernel, discs.own, discs.theirs, moves)
            - DISC * between;
        let (above, bound) = (lead > 0, between + if lead > 0 { 1 } else { -1 });
        if bound.abs() > 64 || lead.abs() < margin / 2 {
            return None;
        }
        let depth = ((count(discs.empty()) - 8) / 3).min(MAX_DEPTH);
        let alpha = DISC * between + if above { margin } else { -margin };
        (lead.abs() > 2 * margin + 2 * DISC
            || (self.look_ahead(discs, depth, alpha, alpha + 1) > alpha) == above)
            .then_some(bound)
    }

    #[inline(always)]
    fn look_ahead(&mut self, discs: Discs, depth: i32, alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let kernel = self.kernel;
        let moves = discs.moves(kernel);
        if depth == 0 {
            return self.heuristics.evaluate_discs(kernel, discs.own, discs.theirs, moves);
        }
        kernel.call(
            #[inline(always)]
            || self.search(discs, moves, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn search(&mut self, discs: Discs, moves: u64, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let kernel = self.kernel;
        if moves == 0 {
            return match discs.pass().moves(kernel) {
                0 => DISC * discs.final_margin(),
                _ => -self.look_ahead(discs.pass(), depth, -beta, -alpha),
            };
        }
        let child = |square| discs.play(square, discs.flips(kernel, square));
        let mut ranked = ArrayVec::<i32, 64>::new();
        for square in SetBits(moves & CORNERS).chain(SetBits(moves & !CORNERS)) {
            let cost = if depth > 2 { self.look_ahead(child(square), 0, 0, 0) } else { 0 };
            ranked.push(cost << 8 | square as i32);
        }
        if depth > 2 {
            ranked.sort_unstable();
        }
        for &rank in &ranked {
            alpha = alpha.max(-self.look_ahead(child(rank as u32 & 63), depth - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}
