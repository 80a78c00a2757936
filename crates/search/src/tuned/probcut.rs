//! Multi-ProbCut: a search is left out where a cheaper look makes its answer all but certain.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::node::{Task, Worker};
use super::{ProbCut, SearchHeuristics};

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// The bound that the evaluation alone foretells. A forced result is never foretold.
    #[inline(always)]
    pub fn glance(evaluation: Score, task: Task, probcut: ProbCut) -> Option<Score> {
        if task.beta.plies_to_end().is_some() || task.alpha.plies_to_end().is_some() {
            None
        } else if evaluation.points() - probcut.static_margin >= task.beta.points() {
            Some(task.beta)
        } else {
            (evaluation.points() + probcut.static_margin <= task.alpha.points())
                .then_some(task.alpha)
        }
    }

    /// The likely answer to a null-window question, if there is one.
    #[inline(always)]
    pub fn foretell(
        &mut self,
        state: &G::State,
        task: Task,
        probcut: ProbCut,
    ) -> Result<Option<Score>, Halt> {
        let evaluation = self.heuristics.evaluate(self.game, state);
        let glanced = Self::glance(evaluation, task, probcut);
        if glanced.is_some() || probcut.depth == 0 || task.beta.plies_to_end().is_some() {
            return Ok(glanced);
        }
        // Only the side of the window that the evaluation is on is worth a search.
        let above = evaluation >= task.beta;
        let alpha =
            Score::new(task.alpha.points() + if above { probcut.margin } else { -probcut.margin });
        let shallow = Task { depth: probcut.depth, alpha, beta: alpha.next(), ..task };
        let agrees = (self.descend(state, shallow)? > alpha) == above;
        Ok(agrees.then_some(if above { task.beta } else { task.alpha }))
    }
}
