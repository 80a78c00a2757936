//! The moves that get more depth than their siblings, and those that get less.

use langkah_core::{Bound, Halt, Hashed, Score, ZeroSum};

use super::NodeInfo;
use super::moves::Candidate;
use super::picker::Stage;
use crate::tuned::node::{NodeArgs, Worker};
use crate::tuned::ordering::{HISTORY_LIMIT, NO_MOVE};
use crate::tuned::{MAX_DEPTH, SearchHeuristics};

/// Reductions are added up in this many parts to a ply.
const PLY: i32 = 1024;

const SINGULAR_MIN_DEPTH: u32 = 6;
/// More on one path would let the search grow without end.
const MAX_DOUBLE_EXTENSIONS: u32 = 5;

/// How the table's move compares with the others.
pub(super) enum Singular {
    /// It gets so many plies more.
    Plies(i32),
    /// Another move cuts as well, so the node is not worth a full search (multi-cut).
    MultiCut(Score),
}

/// The binary logarithm in 64ths, by straight lines between the powers of two. Whole numbers
/// keep the search the same on every machine.
#[inline(always)]
fn logarithm(number: u32) -> i32 {
    let whole = number.ilog2();
    (64 * whole + (number << 6 >> whole) - 64) as i32
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// Internal iterative reduction (IIR): a node that should have a best move, but has none in the
    /// table, is badly ordered. It is searched a ply less now, and better next time.
    #[inline(always)]
    pub(super) fn needs_iir(&self, info: &NodeInfo, args: NodeArgs) -> bool {
        args.depth >= 4
            && info.tt_move() == NO_MOVE
            && (args.is_pv() || self.stack_at(args.ply).cut_node)
    }

    /// Late move reductions (LMR): the later a move comes, the less likely it is to be best.
    #[inline(always)]
    pub(super) fn late_move_reduction(
        &self,
        candidate: Candidate<G::Move>,
        info: &NodeInfo,
        args: NodeArgs,
    ) -> u32 {
        let is_pv = args.is_pv();
        if args.depth < 3 || candidate.tried <= usize::from(is_pv) || self.is_thorough(args) {
            return 0;
        }
        let lateness = logarithm(args.depth) * logarithm(candidate.tried as u32 + 1) / 22;
        let usual = match candidate.stage {
            Stage::TtMove | Stage::GoodCapture => return 0,
            Stage::Quiet => {
                lateness + PLY * 3 / 4 - candidate.history_score * 2 * PLY / HISTORY_LIMIT
            }
            Stage::BadCapture => lateness * 2 / 3,
        };
        let by_node = if is_pv { -PLY } else { PLY * i32::from(self.stack_at(args.ply).cut_node) };
        // Where one reply after another has cut, the next is likely to as well.
        let is_often_refuted = self.stack_at(args.ply + 1).cutoffs > 3;
        let parts = usual
            + by_node
            + PLY / 2 * i32::from(!info.improving)
            + PLY * 3 / 4 * i32::from(is_often_refuted)
            - PLY * i32::from(candidate.gives_check)
            - PLY * i32::from(info.was_pv && !is_pv);
        (parts / PLY).clamp(0, args.depth as i32 - 2) as u32
    }

    /// Singular extension: if every other move falls well short of the table's, the result hangs
    /// on that one move, which deserves a closer look.
    #[inline(always)]
    pub(super) fn singular_extension(
        &mut self,
        state: &G::State,
        candidate: Candidate<G::Move>,
        info: &NodeInfo,
        args: NodeArgs,
    ) -> Result<Singular, Halt> {
        let is_tested = candidate.stage == Stage::TtMove
            && args.depth >= SINGULAR_MIN_DEPTH
            && args.ply < 2 * self.root_depth as usize
            && args.ply + (args.depth as usize) < MAX_DEPTH as usize;
        let Some(expected) = Self::trusted_score(info, args).filter(|_| is_tested) else {
            return Ok(Singular::Plies(0));
        };
        let alpha =
            Score::new(expected.points() - U::TACTICS.margin(3 * args.depth as i32 / 2) - 1);
        self.stack_at_mut(args.ply).excluded = info.tt_move();
        let others = self.selective_node(
            state,
            NodeArgs { depth: args.depth / 2, alpha, beta: alpha.next(), ..args },
        )?;
        self.stack_at_mut(args.ply).excluded = NO_MOVE;
        let is_far_ahead = others.points() < alpha.points() - U::TACTICS.margin(16)
            && !args.is_pv()
            && self.stack_at(args.ply).double_extensions < MAX_DOUBLE_EXTENSIONS;
        Ok(if others <= alpha {
            Singular::Plies(1 + i32::from(is_far_ahead))
        } else if alpha >= args.beta {
            Singular::MultiCut(alpha)
        } else {
            Singular::Plies(-i32::from(expected >= args.beta || self.stack_at(args.ply).cut_node))
        })
    }

    /// What the table's move is worth at least, by a search of nearly this depth.
    #[inline(always)]
    fn trusted_score(info: &NodeInfo, args: NodeArgs) -> Option<Score> {
        let entry = info.tt_entry?;
        let score = Score::from_stored(entry.score, args.ply);
        let is_recent = u32::from(entry.depth) + 3 >= args.depth;
        (is_recent && entry.bound != Bound::Upper && score.plies_to_end().is_none())
            .then_some(score)
    }
}
