//! The search at the depth limit and past it, where there is no table.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::node::{Task, Worker};
use super::{MAX_DEPTH, Quiescence, SearchHeuristics};

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// A node whose children are all leaves. Evaluating them is cheaper than the table and a full
    /// ordering would be, so only the killer goes first.
    #[inline(always)]
    pub fn frontier(&mut self, state: &G::State, task: Task) -> Result<Score, Halt> {
        if let Some(probcut) = self.heuristics.probcut(self.game, state, 1)
            && let Some(score) =
                Self::glance(self.heuristics.evaluate(self.game, state), task, probcut)
        {
            return Ok(score);
        }
        let mut moves = G::Moves::default();
        self.heuristics.list_moves(self.game, state, &mut moves);
        let killer = self.notes.ordering.killer(task.ply);
        if let Some(index) = moves.iter().position(|&choice| self.key(state, choice) == killer) {
            moves.swap(0, index);
        }
        let mut best = -Score::INFINITE;
        for &choice in moves.iter() {
            // The depth is 1 already; saying so lets the compiler drop the deeper cases.
            best = best.max(self.enter(&self.game.play(state, choice), Task { depth: 1, ..task })?);
            if best >= task.beta {
                self.notes.ordering.reward(
                    task.seat,
                    task.ply,
                    self.key(state, choice),
                    task.depth,
                );
                break;
            }
        }
        Ok(best)
    }

    #[inline(always)]
    pub fn is_quiet(&self, state: &G::State, ply: usize) -> bool {
        let mut moves = G::Moves::default();
        self.heuristics.list_noisy_moves(self.game, state, &mut moves);
        moves.is_empty() || ply >= MAX_DEPTH as usize
    }

    /// Follows the noisy moves past the depth limit, so that no position is evaluated in the
    /// middle of a fight.
    #[inline(always)]
    pub fn quiesce(&mut self, state: &G::State, mut task: Task) -> Result<Score, Halt> {
        let principal = task.is_principal();
        let mut moves = G::Moves::default();
        let mut best = match self.heuristics.list_noisy_moves(self.game, state, &mut moves) {
            Quiescence::StandPat => self.heuristics.evaluate(self.game, state),
            Quiescence::MustMove => -Score::INFINITE,
        };
        for &choice in moves.iter() {
            if best >= task.beta {
                break;
            }
            task.alpha = task.alpha.max(best);
            let score = self.enter(&self.game.play(state, choice), task)?;
            if principal && task.alpha < score && score < task.beta {
                self.variations.promote(task.ply, choice);
            }
            best = best.max(score);
        }
        Ok(best)
    }
}
