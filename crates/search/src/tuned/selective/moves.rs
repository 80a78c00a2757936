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
    /// How many moves came before it.
    pub tried: usize,
    /// What the history tables think of it, if it is of the quiet stage.
    pub history_score: i32,
    /// It plainly forces an answer.
    pub gives_check: bool,
    /// The plies by which it is searched less deep at first.
    pub reduction: u32,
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
        self.stack_at_mut(args.ply).threats = (U::TACTICS.threats)(state);
        let mut picker = MovePicker::new(info.tt_move(), self.ranks.len());
        // The moves that are pruned count too, so that late ones stay late.
        let mut picked = 0;
        let (mut best, mut best_move, mut failed) = (-Score::INFINITE, None, G::Moves::default());
        while let Some((choice, stage)) = self.pick(&mut picker, state, args) {
            if self.key(state, choice) == self.stack_at(args.ply).excluded {
                continue;
            }
            let candidate = self.candidate(state, (choice, stage), picked, info, args);
            picked += 1;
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
            let score = self.search_candidate(state, candidate, extension, args)?;
            best = best.max(score);
            if score > args.alpha {
                best_move = Some(choice);
                if score >= args.beta {
                    self.update_histories(state, choice, &failed, args);
                    self.stack_at_mut(args.ply).cutoffs += 1;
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
        (choice, stage): (G::Move, Stage),
        tried: usize,
        info: &NodeInfo,
        args: NodeArgs,
    ) -> Candidate<G::Move> {
        let history_score = match stage {
            Stage::Quiet => self
                .thread_data
                .history
                .quiet_history(self.history_context(args), self.move_keys(state, choice, args)),
            _ => 0,
        };
        let gives_check = stage != Stage::GoodCapture && (U::TACTICS.gives_check)(state, choice);
        let candidate =
            Candidate { choice, stage, tried, history_score, gives_check, reduction: 0 };
        Candidate { reduction: self.late_move_reduction(candidate, info, args), ..candidate }
    }

    #[inline(always)]
    fn search_candidate(
        &mut self,
        state: &G::State,
        candidate: Candidate<G::Move>,
        extension: i32,
        args: NodeArgs,
    ) -> Result<Score, Halt> {
        let Candidate { choice, reduction, .. } = candidate;
        let cut_node = match args.is_pv() {
            true => candidate.tried > 0,
            false => reduction > 0 || !self.stack_at(args.ply).cut_node,
        };
        let keys = self.move_keys(state, choice, args);
        self.step_down(args.ply, Some(keys.piece_to), cut_node);
        if (U::TACTICS.gain)(state, choice) == 0 {
            self.stack_at_mut(args.ply).quiet_move = Some((self.history_context(args), keys));
        }
        self.stack_at_mut(args.ply + 1).double_extensions += u32::from(extension > 1);
        let args = NodeArgs { depth: args.depth.saturating_add_signed(extension), ..args };
        self.pvs_move(state, choice, args, candidate.tried == 0, reduction)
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
        self.stack_at_mut(args.ply).threats = (U::TACTICS.threats)(root);
        let candidate = self.candidate(root, (choice, stage), tried, &info, args);
        self.search_candidate(root, candidate, 0, args)
    }

    /// A quiet move to which there was no answer gains in the history tables.
    #[inline(always)]
    pub(super) fn reward_last_move(&mut self, args: NodeArgs) {
        if let Some((context, keys)) = self.stack_above(args.ply, 1).quiet_move {
            self.thread_data.history.update_quiet(
                context,
                keys,
                HistoryTables::bonus(args.depth) / 2,
            );
        }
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
            let keys = self.move_keys(state, choice, args);
            if !is_quiet(choice) {
                self.thread_data.history.update_capture(keys, bonus);
            } else if is_quiet(cut) {
                self.thread_data.history.update_quiet(context, keys, bonus);
            }
        }
    }
}
