//! The search that labels the positions.

use langkah_core::{Game, Score, Seat};
use langkah_search::tuned::{ProbCut, Quiescence, SearchHeuristics};

/// The engine's heuristics with ProbCut margins of their own. The engine's pruning is made for deep
/// searches, and can be tuned without changing what is learned.
#[derive(Clone)]
pub struct TrainingHeuristics<U> {
    pub heuristics: U,
    /// The points by which an evaluation is trusted to hold for one ply, if it is.
    pub margin: Option<i32>,
}

impl<G: Game, U: SearchHeuristics<G>> SearchHeuristics<G> for TrainingHeuristics<U> {
    #[inline(always)]
    fn evaluate(&self, game: &G, state: &G::State) -> Score {
        self.heuristics.evaluate(game, state)
    }

    #[inline(always)]
    fn final_score(&self, game: &G, state: &G::State, seat: Seat, ply: usize) -> Score {
        self.heuristics.final_score(game, state, seat, ply)
    }

    fn value(&self, root: &G::State, score: Score) -> f64 {
        self.heuristics.value(root, score)
    }

    #[inline(always)]
    fn list_moves(&self, game: &G, state: &G::State, moves: &mut G::Moves) {
        self.heuristics.list_moves(game, state, moves);
    }

    #[inline(always)]
    fn list_noisy_moves(&self, game: &G, state: &G::State, moves: &mut G::Moves) -> Quiescence {
        self.heuristics.list_noisy_moves(game, state, moves)
    }

    #[inline(always)]
    fn probcut(&self, _: &G, _: &G::State, depth: u32) -> Option<ProbCut> {
        let static_margin = self.margin? * (4 + depth as i32) / 5;
        Some(ProbCut { static_margin, depth: 0, margin: 0 })
    }

    /// Only threats at the horizon, which would otherwise be left for the evaluation to judge.
    #[inline(always)]
    fn extends(&self, game: &G, state: &G::State, depth: u32) -> bool {
        depth == 0 && self.heuristics.extends(game, state, depth)
    }

    #[inline(always)]
    fn probe(&self, game: &G, state: &G::State, ply: usize) -> Option<Score> {
        self.heuristics.probe(game, state, ply)
    }
}
