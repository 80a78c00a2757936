//! The loop over a node's moves.

use langkah_core::{Halt, Hashed, MoveList, Score, ZeroSum};

use super::NodeInfo;
use super::depth::Singular;
use super::history::HistoryTables;
use super::picker::{MovePicker, Stage};
use super::pruning::Pruning;
use crate::tuned::SearchHeuristics;
use crate::tuned::node::{NodeArgs, Worker};

/// A move at its turn to be searched.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate<M> {
    pub choice: M,
    pub stage: Stage,
    /// How many moves were searched before it.
    pub tried: usize,
    /// What the history tables think of it, if it is of the quiet stage.
    pub history_score: i32,
    /// It plainly forces an answer.
    pub gives_check: bool,
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// The score, and the best move if any beat `alpha`.
    #[inline(always)]
    pub(super) fn search_picked_moves(
        &mut self,
        state: &G::State,
        info: &NodeInfo,
        mut args: NodeArgs,
    ) -> Result<(Score, Option<G::Move>), Halt> {
        let mut picker = MovePicker::new(info.tt_move(), self.ranks.len());
        let (mut best, mut best_move, mut failed) = (-Score::INFINITE, None, G::Moves::default());
        while let Some((choice, stage)) = self.pick(&mut picker, state, args) {
            if self.key(state, choice) == self.stack_at(args.ply).excluded {
                continue;
            }
            let candidate = self.candidate(state, choice, stage, failed.len(), args);
            // Until some move is known to avoid a loss, any move may be the only one that does.
            let pruning = if best.is_loss() {
                Pruning::Search
            } else {
                self.prune_move(state, candidate, info, args)
            };
            if pruning != Pruning::Search {
                picker.skips_quiet |= pruning == Pruning::SkipAllQuiet;
                continue;
            }
            let extension = match self.singular_extension(state, candidate, info, args)? {
                Singular::Plies(plies) => plies,
                Singular::MultiCut(score) => return Ok((score, Some(choice))),
            };
            let score = self.search_candidate(state, candidate, info, extension, args)?;
            best = best.max(score);
            if score > args.alpha {
                best_move = Some(choice);
                if score >= args.beta {
                    self.update_histories(state, choice, &failed, args);
                    break;
                }
                args.alpha = score;
                self.pv_table.update(args.ply, choice);
            }
            failed.push(choice);
        }
        self.ranks.truncate(picker.base);
        // No move was searched only if the one legal move was left out.
        Ok((if best == -Score::INFINITE { args.alpha } else { best }, best_move))
    }

    #[inline(always)]
    fn candidate(
        &self,
        state: &G::State,
        choice: G::Move,
        stage: Stage,
        tried: usize,
        args: NodeArgs,
    ) -> Candidate<G::Move> {
        let history_score = match stage {
            Stage::Quiet => self
                .thread_data
                .history
                .quiet_history(self.history_context(args), self.move_keys(state, choice)),
            _ => 0,
        };
        let gives_check = stage != Stage::GoodCapture && (U::TACTICS.gives_check)(state, choice);
        Candidate { choice, stage, tried, history_score, gives_check }
    }

    #[inline(always)]
    fn search_candidate(
        &mut self,
        state: &G::State,
        candidate: Candidate<G::Move>,
        info: &NodeInfo,
        extension: i32,
        args: NodeArgs,
    ) -> Result<Score, Halt> {
        let reduction = self.late_move_reduction(candidate, info.improving, args);
        let cut_node = reduction > 0 || args.is_pv() || !self.stack_at(args.ply).cut_node;
        self.step_down(args.ply, Some((U::TACTICS.piece_to)(state, candidate.choice)), cut_node);
        self.stack_at_mut(args.ply + 1).double_extensions += u32::from(extension > 1);
        let args = NodeArgs { depth: args.depth.saturating_add_signed(extension), ..args };
        self.pvs_move(state, candidate.choice, args, candidate.tried == 0, reduction)
    }

    /// Searches a move of the root that comes after `tried` others which are not lines to report.
    pub(in crate::tuned) fn search_root_move(
        &mut self,
        root: &G::State,
        choice: G::Move,
        tried: usize,
        args: NodeArgs,
    ) -> Result<Score, Halt> {
        let stage =
            if (U::TACTICS.gain)(root, choice) == 0 { Stage::Quiet } else { Stage::GoodCapture };
        let info = NodeInfo { improving: true, ..self.node_info(root, None, args) };
        let candidate = self.candidate(root, choice, stage, tried, args);
        self.search_candidate(root, candidate, &info, 0, args)
    }

    /// The move that cut gains in the history tables, and those that failed before it lose.
    #[inline(always)]
    fn update_histories(
        &mut self,
        state: &G::State,
        cut: G::Move,
        failed: &[G::Move],
        args: NodeArgs,
    ) {
        let (context, bonus) = (self.history_context(args), HistoryTables::bonus(args.depth));
        let is_quiet = |choice| (U::TACTICS.gain)(state, choice) == 0;
        if is_quiet(cut) {
            self.stack_at_mut(args.ply).killer = self.key(state, cut);
        }
        for (choice, bonus) in failed.iter().map(|&choice| (choice, -bonus)).chain([(cut, bonus)]) {
            let keys = self.move_keys(state, choice);
            if !is_quiet(choice) {
                self.thread_data.history.update_capture(keys, bonus);
            } else if is_quiet(cut) {
                self.thread_data.history.update_quiet(context, keys, bonus);
            }
        }
    }
}
