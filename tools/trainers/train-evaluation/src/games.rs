//! What differs between the games.

use std::ops::Range;

use langkah_checkers::{Checkers, CheckersHeuristics};
use langkah_chess::{Chess, ChessHeuristics};
use langkah_core::{Cancel, Limits, Line, ZeroSum};
use langkah_othello::{Othello, OthelloHeuristics};
use langkah_runtime::HasEngine;
use langkah_search::network::HasNetwork;
use langkah_search::patterns::HasPatterns;
use langkah_search::tuned::SearchHeuristics;

use crate::play::share_of_win;

/// A game to learn. Its turns alternate.
pub trait Trainable: HasEngine {
    /// How many random plies a game opens with.
    const OPENING: Range<usize>;
    /// One later move in this many is random, so that the lines a search refutes are learned too.
    const RANDOM_MOVE_INTERVAL: usize;
    /// How much of a position's label is the next one's, rather than its own search's score.
    const LAMBDA: f32;
    /// The plies after which a game has no more to teach.
    const MAX_GAME_PLIES: usize;
    /// The lead, in the engine's value, at which a game is given up.
    const RESIGN_THRESHOLD: f64;
    /// Most openings that leave a larger lead than this are not played out.
    const UNEVEN: f64 = f64::INFINITY;

    /// The result that the engine's value stands for.
    fn expected(value: f64) -> f32;

    /// Best play to the end, where that is cheap to find.
    fn solve(
        &self,
        _heuristics: &Self::Heuristics,
        _state: &Self::State,
    ) -> Option<Line<Self::Move>> {
        None
    }

    /// Whether a database has the position, so that it needs no evaluation.
    fn is_known(&self, heuristics: &Self::Heuristics, state: &Self::State) -> bool {
        heuristics.probe(self, state, 0).is_some()
    }

    /// Whether the search would take the evaluation of a position with this best move.
    fn is_quiet(
        &self,
        heuristics: &Self::Heuristics,
        state: &Self::State,
        _best: Self::Move,
    ) -> bool {
        let mut noisy = Self::Moves::default();
        heuristics.list_noisy_moves(self, state, &mut noisy);
        noisy.is_empty()
    }
}

/// A game whose evaluation is a sum of patterns.
pub trait TrainablePatterns<const LANES: usize>: Trainable + HasPatterns<LANES> {
    /// The depth of the searches in the first rounds, and in the rest.
    const DEPTHS: [u32; 2];
    /// As [`TrainingHeuristics::margin`](crate::heuristics::TrainingHeuristics::margin).
    const MARGIN: Option<i32>;

    fn heuristics_with(weights: &'static [u8]) -> Self::Heuristics;

    /// About how many points an evaluation falls short of a result by.
    fn error(points: f32, result: f32) -> f32;
}

/// A result is the final margin, in the evaluation's tenths of a disc.
impl Trainable for Othello {
    const OPENING: Range<usize> = 2..14;
    const RANDOM_MOVE_INTERVAL: usize = 14;
    const LAMBDA: f32 = 0.7;
    const MAX_GAME_PLIES: usize = 120;
    const RESIGN_THRESHOLD: f64 = 64.0;

    fn expected(discs: f64) -> f32 {
        10.0 * discs as f32
    }

    fn solve(&self, heuristics: &OthelloHeuristics, state: &Self::State) -> Option<Line<u8>> {
        const MAX_EMPTIES: u32 = 11;
        (self.plies_left(state) <= 2 * MAX_EMPTIES)
            .then(|| {
                heuristics.solver(self).solve(
                    self,
                    state,
                    &Limits::default(),
                    1,
                    &Cancel::default(),
                )
            })
            .and_then(|attempt| attempt.result.ok())
    }
}

impl TrainablePatterns<48> for Othello {
    const DEPTHS: [u32; 2] = [2, 4];
    const MARGIN: Option<i32> = Some(60);

    fn heuristics_with(weights: &'static [u8]) -> OthelloHeuristics {
        OthelloHeuristics::new(weights)
    }

    fn error(points: f32, result: f32) -> f32 {
        result - points
    }
}

/// The lead, in the evaluation's two-hundredths of a man, that is worth 0.7 of a win.
const CHECKERS_SCALE: f32 = 130.0;

/// A result runs from -1 for a loss to 1 for a win.
impl Trainable for Checkers {
    const OPENING: Range<usize> = 3..10;
    const RANDOM_MOVE_INTERVAL: usize = 60;
    const LAMBDA: f32 = 0.85;
    const MAX_GAME_PLIES: usize = 110;
    const RESIGN_THRESHOLD: f64 = 260.0;
    const UNEVEN: f64 = 60.0;

    /// A sure win counts as four men, so that no weight is driven without end.
    fn expected(hundredths: f64) -> f32 {
        share_of_win(2.0 * hundredths.clamp(-400.0, 400.0) as f32, CHECKERS_SCALE)
    }
}

impl TrainablePatterns<32> for Checkers {
    const DEPTHS: [u32; 2] = [2, 3];
    const MARGIN: Option<i32> = None;

    fn heuristics_with(weights: &'static [u8]) -> CheckersHeuristics {
        CheckersHeuristics::new(weights)
    }

    fn error(points: f32, result: f32) -> f32 {
        CHECKERS_SCALE * (result - share_of_win(points, CHECKERS_SCALE))
    }
}

/// A result runs from -1 for a loss to 1 for a win.
impl Trainable for Chess {
    const OPENING: Range<usize> = 5..11;
    const RANDOM_MOVE_INTERVAL: usize = 100;
    const LAMBDA: f32 = 0.85;
    const MAX_GAME_PLIES: usize = 170;
    const RESIGN_THRESHOLD: f64 = 1100.0;
    const UNEVEN: f64 = 250.0;

    /// A sure win counts as fifteen pawns, so that no weight is driven without end.
    fn expected(centipawns: f64) -> f32 {
        share_of_win(centipawns.clamp(-1500.0, 1500.0) as f32, Self::SCALE as f32)
    }

    /// Nearly every position has some capture to try, so only a best one counts as a fight.
    fn is_quiet(&self, _: &ChessHeuristics, state: &Self::State, best: Self::Move) -> bool {
        let tactics = ChessHeuristics::TACTICS;
        !(tactics.in_check)(self, state) && (tactics.gain)(state, best) == 0
    }
}
