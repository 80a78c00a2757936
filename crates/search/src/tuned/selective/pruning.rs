//! The nodes and the moves that are not searched at all.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::Outlook;
use super::moves::Candidate;
use super::picker::Stage;
use crate::tuned::SearchHeuristics;
use crate::tuned::node::{Task, Worker};

/// With more depth left than this, the evaluation is too poor a guide to prune by.
const DEEPEST_PRUNED: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Search,
    Skip,
    /// The quiet moves after this one promise still less.
    SkipAllQuiet,
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// The likely answer to a null-window question, if it can be had without trying the moves.
    #[inline(always)]
    pub(super) fn prune_node(
        &mut self,
        state: &G::State,
        outlook: &Outlook,
        task: Task,
    ) -> Result<Option<Score>, Halt> {
        let Some(evaluation) = outlook.evaluation else { return Ok(None) };
        if task.is_principal() || task.beta.plies_to_end().is_some() || self.is_thorough(task) {
            return Ok(None);
        }
        let (surplus, depth) = (evaluation.informed - task.beta.points(), task.depth as i32);
        // Reverse futility: so large a surplus is seldom lost in the plies that are left.
        let plies = depth - i32::from(outlook.improving);
        if depth <= DEEPEST_PRUNED && surplus >= U::TACTICS.margin(20 + 70 * plies) {
            return Ok(Some(Score::new(task.beta.points() + surplus / 2)));
        }
        if surplus >= 0 { self.try_pass(state, task) } else { Ok(None) }
    }

    /// One cheap iteration gives each move of the root its answers and a move after them. A quiet
    /// sacrifice that wins in two would otherwise be pruned for many depths.
    #[inline(always)]
    pub(super) fn is_thorough(&self, task: Task) -> bool {
        self.root_depth == 3 && task.ply <= 1
    }

    /// Null move: if the mover could pass and still cut, some real move will do as well.
    #[inline(always)]
    fn try_pass(&mut self, state: &G::State, task: Task) -> Result<Option<Score>, Halt> {
        if task.depth < 3 || self.frame_above(task.ply, 1).piece_to.is_none() {
            return Ok(None);
        }
        let Some(passed) = (U::TACTICS.pass)(self.game, state) else { return Ok(None) };
        // Bolder reductions than this overlook quiet sacrifices.
        let reduction = 2 + task.depth / 5;
        self.step_down(task.ply, None, !self.frame(task.ply).expects_cut);
        let score =
            self.enter(&passed, Task { depth: task.depth.saturating_sub(reduction), ..task })?;
        // A win that needs an illegal move is no proof.
        let bound = if score.plies_to_end().is_some() { task.beta } else { score };
        Ok((score >= task.beta).then_some(bound))
    }

    #[inline(always)]
    pub(super) fn judge(
        &self,
        state: &G::State,
        candidate: Candidate<G::Move>,
        outlook: &Outlook,
        task: Task,
    ) -> Verdict {
        let depth = task.depth as i32;
        // Only a full search can show a win that is quicker than one already found.
        if depth > DEEPEST_PRUNED || task.alpha.plies_to_end().is_some() && !task.alpha.is_loss() {
            return Verdict::Search;
        }
        let allowed_loss = match candidate.stage {
            Stage::Favourite | Stage::Winning => return Verdict::Search,
            // A sacrifice that forces an answer may be the start of a mate.
            _ if candidate.threatens && depth > 1 => return Verdict::Search,
            Stage::Quiet if self.is_futile(candidate, outlook, task) => {
                return Verdict::SkipAllQuiet;
            }
            Stage::Quiet => U::TACTICS.margin(25 * depth * depth),
            Stage::Losing => U::TACTICS.margin(110 * depth),
        };
        // Exchange pruning: there is too little depth left to win back what the move gives away.
        let is_sound = (U::TACTICS.see_at_least)(state, candidate.choice, -allowed_loss);
        if is_sound { Verdict::Search } else { Verdict::Skip }
    }

    #[inline(always)]
    fn is_futile(&self, candidate: Candidate<G::Move>, outlook: &Outlook, task: Task) -> bool {
        let Some(evaluation) = outlook.evaluation else { return false };
        let depth = task.depth as i32;
        // Late-move pruning: with good ordering, a cut comes early or not at all.
        let is_late =
            candidate.tried as i32 >= (4 + depth * depth) >> i32::from(!outlook.improving);
        // Futility: no quiet move makes up so large a deficit.
        let reach = evaluation.corrected + U::TACTICS.margin(80 + 70 * depth);
        (is_late || reach <= task.alpha.points()) && !candidate.threatens
    }
}
