//! The tuned search works in whole numbers, so it searches the ranks of a tree's values.

use langkah_core::{Score, Seat};
use langkah_search::tuned::SearchHeuristics;

use crate::rules::{Position, TreeGame};

/// Scores a node by its value's rank, and an infinite leaf as a win.
#[derive(Clone, Copy, Debug)]
pub struct TreeHeuristics;

impl SearchHeuristics<TreeGame> for TreeHeuristics {
    fn evaluate(&self, _: &TreeGame, state: &Position) -> Score {
        Score::new(state.tree.rank(state.value(state.mover)))
    }

    fn final_score(&self, _: &TreeGame, state: &Position, seat: Seat, ply: usize) -> Score {
        match state.value(seat) {
            f64::INFINITY => Score::win_in(ply),
            f64::NEG_INFINITY => -Score::win_in(ply),
            value => Score::new(state.tree.rank(value)),
        }
    }

    fn value(&self, root: &Position, score: Score) -> f64 {
        root.tree.value_of(score.points())
    }
}
