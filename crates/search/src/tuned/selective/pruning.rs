//! The nodes and the moves that are not searched at all.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::NodeInfo;
use super::moves::Candidate;
use super::picker::Stage;
use crate::tuned::SearchHeuristics;
use crate::tuned::node::{NodeArgs, Worker};
use crate::tuned::ordering::HISTORY_LIMIT;

/// With more depth left than this, the evaluation is too unreliable to prune by.
const PRUNING_MAX_DEPTH: i32 = 8;
/// See [`Worker::is_thorough`].
const THOROUGH_DEPTH: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pruning {
    Search,
    Skip,
    /// The quiet moves after this one are worth still less.
    SkipAllQuiet,
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// The likely answer to a null-window question, if it can be had without trying the moves.
    #[inline(always)]
    pub(super) fn prune_node(
        &mut self,
        state: &G::State,
        info: &NodeInfo,
        args: NodeArgs,
    ) -> Result<Option<Score>, Halt> {
        let Some(evaluation) = info.evaluation else { return Ok(None) };
        if args.is_pv() || args.beta.plies_to_end().is_some() || self.is_thorough(args) {
            return Ok(None);
        }
        let (surplus, depth) = (evaluation.tt_adjusted - args.beta.points(), args.depth as i32);
        // Reverse futility pruning (RFP): so large a surplus is seldom lost in the plies that are
        // left.
        let plies = depth - i32::from(info.improving);
        if depth <= PRUNING_MAX_DEPTH && surplus >= U::TACTICS.margin(10 + 60 * plies) {
            return Ok(Some(Score::new(args.beta.points() + surplus / 2)));
        }
        // Razoring: only a capture could make up so large a deficit. It would hide the win that the
        // thorough depth looks for.
        let may_razor = depth <= 3 && self.root_depth > THOROUGH_DEPTH;
        if may_razor && -surplus > U::TACTICS.margin(250 * depth) {
            let score = self.selective_node(state, NodeArgs { depth: 0, ..args })?;
            return Ok((score <= args.alpha).then_some(score));
        }
        if surplus >= 0 { self.null_move_pruning(state, surplus, args) } else { Ok(None) }
    }

    /// One cheap iteration gives each move of the root its answers and a move after them. A quiet
    /// sacrifice that wins in two would otherwise be pruned for many depths.
    #[inline(always)]
    pub(super) fn is_thorough(&self, args: NodeArgs) -> bool {
        self.root_depth == THOROUGH_DEPTH && args.ply <= 1
    }

    /// Null move pruning (NMP): if the mover could pass and still cut, some real move will do as
    /// well.
    #[inline(always)]
    fn null_move_pruning(
        &mut self,
        state: &G::State,
        surplus: i32,
        args: NodeArgs,
    ) -> Result<Option<Score>, Halt> {
        if args.depth < 3 || self.stack_above(args.ply, 1).piece_to.is_none() {
            return Ok(None);
        }
        let Some(passed) = (U::TACTICS.null_move)(self.game, state) else { return Ok(None) };
        let reduction =
            3 + args.depth / 4 + (surplus / U::TACTICS.margin(200).max(1)).min(2) as u32;
        self.step_down(args.ply, None, !self.stack_at(args.ply).cut_node);
        let score =
            self.enter(&passed, NodeArgs { depth: args.depth.saturating_sub(reduction), ..args })?;
        // A win that needs an illegal move is no proof.
        let bound = if score.plies_to_end().is_some() { args.beta } else { score };
        Ok((score >= args.beta).then_some(bound))
    }

    #[inline(always)]
    pub(super) fn prune_move(
        &self,
        state: &G::State,
        candidate: Candidate<G::Move>,
        info: &NodeInfo,
        args: NodeArgs,
    ) -> Pruning {
        // The depth that the move would in fact get.
        let depth = (args.depth - candidate.reduction) as i32;
        // Only a full search can show a win that is quicker than one already found.
        if depth > PRUNING_MAX_DEPTH || args.alpha.plies_to_end().is_some() && !args.alpha.is_loss()
        {
            return Pruning::Search;
        }
        let allowed_loss = match candidate.stage {
            Stage::TtMove | Stage::GoodCapture => return Pruning::Search,
            // A sacrifice that forces an answer may be the start of a mate.
            _ if candidate.gives_check && args.depth > 1 => return Pruning::Search,
            Stage::Quiet if self.is_futile(candidate, info, depth, args) => {
                return Pruning::SkipAllQuiet;
            }
            Stage::Quiet => U::TACTICS.margin(20 * depth * depth),
            Stage::BadCapture => U::TACTICS.margin(90 * args.depth as i32),
        };
        // SEE pruning: there is too little depth left to win back what the move gives away.
        let is_sound = (U::TACTICS.see_at_least)(state, candidate.choice, -allowed_loss);
        if is_sound { Pruning::Search } else { Pruning::Skip }
    }

    #[inline(always)]
    fn is_futile(
        &self,
        candidate: Candidate<G::Move>,
        info: &NodeInfo,
        reduced: i32,
        args: NodeArgs,
    ) -> bool {
        let Some(evaluation) = info.evaluation else { return false };
        let depth = args.depth as i32;
        // Late move pruning (LMP): with good ordering, a cut comes early or not at all.
        let is_late = candidate.tried as i32 >= (4 + depth * depth) >> i32::from(!info.improving);
        // Futility pruning: no quiet move makes up so large a deficit.
        let reach = evaluation.corrected + U::TACTICS.margin(80 + 70 * reduced);
        // History pruning: the move has failed time and again.
        let has_failed = candidate.history_score < -HISTORY_LIMIT / 4 * depth;
        (is_late || has_failed || reach <= args.alpha.points()) && !candidate.gives_check
    }
}
