//! The loop over a node's moves.

use langkah_core::{Halt, Hashed, MoveList, Score, ZeroSum};

use super::Outlook;
use super::depth::Singularity;
use super::lessons::HistoryTables;
use super::picker::{Picker, Stage};
use super::pruning::Verdict;
use crate::tuned::SearchHeuristics;
use crate::tuned::node::{Task, Worker};

/// A move at its turn to be searched.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate<M> {
    pub choice: M,
    pub stage: Stage,
    /// How many moves were searched before it.
    pub tried: usize,
    /// What the history tables think of it, if it is of the quiet stage.
    pub merit: i32,
    /// It plainly forces an answer.
    pub threatens: bool,
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// The score, and the best move if any beat `alpha`.
    #[inline(always)]
    pub(super) fn search_picked_moves(
        &mut self,
        state: &G::State,
        outlook: &Outlook,
        mut task: Task,
    ) -> Result<(Score, Option<G::Move>), Halt> {
        let mut picker = Picker::new(outlook.favourite(), self.ranks.len());
        let (mut best, mut best_move, mut failed) = (-Score::INFINITE, None, G::Moves::default());
        while let Some((choice, stage)) = self.pick(&mut picker, state, task) {
            if self.key(state, choice) == self.frame(task.ply).excluded {
                continue;
            }
            let candidate = self.candidate(state, choice, stage, failed.len(), task);
            // Until some move is known to avoid a loss, any move may be the only one that does.
            let verdict = if best.is_loss() {
                Verdict::Search
            } else {
                self.judge(state, candidate, outlook, task)
            };
            if verdict != Verdict::Search {
                picker.skips_quiet |= verdict == Verdict::SkipAllQuiet;
                continue;
            }
            let extension = match self.singularity(state, candidate, outlook, task)? {
                Singularity::Plies(plies) => plies,
                Singularity::OthersCut(score) => return Ok((score, Some(choice))),
            };
            let score = self.search_candidate(state, candidate, outlook, extension, task)?;
            best = best.max(score);
            if score > task.alpha {
                best_move = Some(choice);
                if score >= task.beta {
                    self.learn_from_cut(state, choice, &failed, task);
                    break;
                }
                task.alpha = score;
                self.variations.promote(task.ply, choice);
            }
            failed.push(choice);
        }
        self.ranks.truncate(picker.base);
        // No move was searched only if the one legal move was left out.
        Ok((if best == -Score::INFINITE { task.alpha } else { best }, best_move))
    }

    #[inline(always)]
    fn candidate(
        &self,
        state: &G::State,
        choice: G::Move,
        stage: Stage,
        tried: usize,
        task: Task,
    ) -> Candidate<G::Move> {
        let merit = match stage {
            Stage::Quiet => {
                self.notes.lessons.quiet_merit(self.setting(task), self.trait_of(state, choice))
            }
            _ => 0,
        };
        let threatens = stage != Stage::Winning && (U::TACTICS.threatens)(state, choice);
        Candidate { choice, stage, tried, merit, threatens }
    }

    #[inline(always)]
    fn search_candidate(
        &mut self,
        state: &G::State,
        candidate: Candidate<G::Move>,
        outlook: &Outlook,
        extension: i32,
        task: Task,
    ) -> Result<Score, Halt> {
        let reduction = self.late_reduction(candidate, outlook.improving, task);
        let expects_cut = reduction > 0 || task.is_principal() || !self.frame(task.ply).expects_cut;
        self.step_down(task.ply, Some((U::TACTICS.piece_to)(state, candidate.choice)), expects_cut);
        self.frame_mut(task.ply + 1).double_extensions += u32::from(extension > 1);
        let task = Task { depth: task.depth.saturating_add_signed(extension), ..task };
        self.try_move(state, candidate.choice, task, candidate.tried == 0, reduction)
    }

    /// Searches a move of the root that comes after `tried` others which are not lines to report.
    pub(in crate::tuned) fn search_root_move(
        &mut self,
        root: &G::State,
        choice: G::Move,
        tried: usize,
        task: Task,
    ) -> Result<Score, Halt> {
        let stage =
            if (U::TACTICS.gain)(root, choice) == 0 { Stage::Quiet } else { Stage::Winning };
        let outlook = Outlook { improving: true, ..self.size_up(root, None, task) };
        let candidate = self.candidate(root, choice, stage, tried, task);
        self.search_candidate(root, candidate, &outlook, 0, task)
    }

    /// The move that cut gains in the history tables, and those that failed before it lose.
    #[inline(always)]
    fn learn_from_cut(&mut self, state: &G::State, cut: G::Move, failed: &[G::Move], task: Task) {
        let (setting, step) = (self.setting(task), HistoryTables::step(task.depth));
        let is_quiet = |choice| (U::TACTICS.gain)(state, choice) == 0;
        if is_quiet(cut) {
            self.frame_mut(task.ply).killer = self.key(state, cut);
        }
        for (choice, step) in failed.iter().map(|&choice| (choice, -step)).chain([(cut, step)]) {
            let of_move = self.trait_of(state, choice);
            if !is_quiet(choice) {
                self.notes.lessons.learn_noisy(of_move, step);
            } else if is_quiet(cut) {
                self.notes.lessons.learn_quiet(setting, of_move, step);
            }
        }
    }
}
