//! Multi-ProbCut: a search is left out where a cheaper look makes its answer all but certain.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::node::{NodeArgs, Worker};
use super::{ProbCut, SearchHeuristics};

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// The bound that the evaluation alone predicts. A forced result is never predicted.
    #[inline(always)]
    pub fn static_probcut(evaluation: Score, args: NodeArgs, probcut: ProbCut) -> Option<Score> {
        if args.beta.plies_to_end().is_some() || args.alpha.plies_to_end().is_some() {
            None
        } else if evaluation.points() - probcut.static_margin >= args.beta.points() {
            Some(args.beta)
        } else {
            (evaluation.points() + probcut.static_margin <= args.alpha.points())
                .then_some(args.alpha)
        }
    }

    /// The likely answer to a null-window question, if there is one.
    #[inline(always)]
    pub fn try_probcut(
        &mut self,
        state: &G::State,
        args: NodeArgs,
        probcut: ProbCut,
    ) -> Result<Option<Score>, Halt> {
        let evaluation = self.heuristics.evaluate(self.game, state);
        let static_bound = Self::static_probcut(evaluation, args, probcut);
        if static_bound.is_some() || probcut.depth == 0 || args.beta.plies_to_end().is_some() {
            return Ok(static_bound);
        }
        // Only the side of the window that the evaluation is on is worth a search.
        let above = evaluation >= args.beta;
        let alpha =
            Score::new(args.alpha.points() + if above { probcut.margin } else { -probcut.margin });
        let shallow = NodeArgs { depth: probcut.depth, alpha, beta: alpha.next(), ..args };
        let agrees = (self.full_width_node(state, shallow)? > alpha) == above;
        Ok(agrees.then_some(if above { args.beta } else { args.alpha }))
    }
}
