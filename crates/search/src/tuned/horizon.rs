//! The search at the depth limit and past it, where there is no table.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::node::{NodeArgs, Worker};
use super::{MAX_DEPTH, Quiescence, SearchHeuristics};

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// A node whose children are all leaves. Evaluating them is cheaper than the table and a full
    /// ordering would be, so only the killer goes first.
    #[inline(always)]
    pub fn frontier(&mut self, state: &G::State, args: NodeArgs) -> Result<Score, Halt> {
        if let Some(probcut) = self.heuristics.probcut(self.game, state, 1)
            && let Some(score) =
                Self::static_probcut(self.heuristics.evaluate(self.game, state), args, probcut)
        {
            return Ok(score);
        }
        let mut moves = G::Moves::default();
        self.heuristics.list_moves(self.game, state, &mut moves);
        let killer = self.thread_data.ordering.killer(args.ply);
        if let Some(index) = moves.iter().position(|&choice| self.key(state, choice) == killer) {
            moves.swap(0, index);
        }
        let mut best = -Score::INFINITE;
        for &choice in moves.iter() {
            // The depth is 1 already; saying so lets the compiler drop the deeper cases.
            best = best
                .max(self.enter(&self.game.play(state, choice), NodeArgs { depth: 1, ..args })?);
            if best >= args.beta {
                self.thread_data.ordering.record_cutoff(
                    args.seat,
                    args.ply,
                    self.key(state, choice),
                    args.depth,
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

    /// Quiescence search: follows the noisy moves past the depth limit, so that no position is
    /// evaluated in the middle of a fight.
    #[inline(always)]
    pub fn quiesce(&mut self, state: &G::State, mut args: NodeArgs) -> Result<Score, Halt> {
        let is_pv = args.is_pv();
        let mut moves = G::Moves::default();
        let mut best = match self.heuristics.list_noisy_moves(self.game, state, &mut moves) {
            Quiescence::StandPat => self.heuristics.evaluate(self.game, state),
            Quiescence::MustMove => -Score::INFINITE,
        };
        for &choice in moves.iter() {
            if best >= args.beta {
                break;
            }
            args.alpha = args.alpha.max(best);
            let score = self.enter(&self.game.play(state, choice), args)?;
            if is_pv && args.alpha < score && score < args.beta {
                self.pv_table.update(args.ply, choice);
            }
            best = best.max(score);
        }
        Ok(best)
    }
}
