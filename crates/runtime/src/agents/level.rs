//! The engine's levels: the lower ones look less far, add noise to the evaluation, and value what a
//! beginner does.

use langkah_core::{Hashed, Score, Seat, mix};
use langkah_search::network::Accumulator;
use langkah_search::tuned::{ProbCut, Quiescence, SearchHeuristics, Tactics};

/// The level that has no handicap.
pub const MAX_LEVEL: u64 = 10;

/// For each level below the strongest: its depth, its largest error in small advantages, and the
/// eighths of its judgement that are a beginner's.
const HANDICAPS: [(u32, i32, i32); MAX_LEVEL as usize - 1] = [
    (1, 16, 8),
    (2, 12, 7),
    (2, 8, 6),
    (3, 6, 5),
    (4, 4, 4),
    (5, 3, 2),
    (6, 2, 1),
    (8, 1, 0),
    (10, 0, 0),
];

/// The lowest level that looks for threats beyond its depth.
const FIRST_TACTICAL: u64 = 4;

/// The lowest level that knows the endings by heart, and spends its depth unevenly.
const FIRST_LEARNED: u64 = 8;

/// A game's heuristics, weakened to a level.
#[derive(Clone, Debug)]
pub struct Handicapped<U> {
    heuristics: U,
    max_error: i32,
    naive_eighths: i32,
    tactical: bool,
    learned: bool,
    /// Chooses the errors. They follow from the position, so the table stays consistent.
    pub seed: u64,
}

impl<U> Handicapped<U> {
    /// The heuristics for a level from 1 to 10, and the level's depth if it has one.
    pub fn new(heuristics: U, level: u64, small_advantage: i32) -> (Self, Option<u32>) {
        let handicap = HANDICAPS.get(level as usize - 1);
        let max_error = handicap.map_or(0, |&(_, error, _)| error * small_advantage);
        let naive_eighths = handicap.map_or(0, |&(.., eighths)| eighths);
        let (tactical, learned) = (level >= FIRST_TACTICAL, level >= FIRST_LEARNED);
        (
            Self { heuristics, max_error, naive_eighths, tactical, learned, seed: 0 },
            handicap.map(|&(depth, ..)| depth),
        )
    }

    /// Whether it adds noise to the evaluation.
    pub fn has_noise(&self) -> bool {
        self.max_error > 0
    }

    /// The same level with every move searched to the full depth, so that it misses no win.
    pub fn unpruned(self) -> Self {
        Self { learned: false, ..self }
    }

    /// The heuristics' `score`, with this level's errors.
    #[inline(always)]
    fn add_noise<G: Hashed>(&self, game: &G, state: &G::State, score: Score) -> Score
    where
        U: SearchHeuristics<G>,
    {
        if self.max_error == 0 {
            return score;
        }
        let naive = self.heuristics.evaluate_naively(game, state).unwrap_or(score);
        let points = score.points() + (naive.points() - score.points()) * self.naive_eighths / 8;
        let draw = mix(game.hash(state) ^ self.seed) % (2 * self.max_error as u64 + 1);
        Score::new(points + draw as i32 - self.max_error)
    }
}

impl<G: Hashed, U: SearchHeuristics<G>> SearchHeuristics<G> for Handicapped<U> {
    const HAS_TACTICS: bool = U::HAS_TACTICS;
    const TACTICS: Tactics<G> = U::TACTICS;

    #[inline(always)]
    fn evaluate(&self, game: &G, state: &G::State) -> Score {
        self.add_noise(game, state, self.heuristics.evaluate(game, state))
    }

    #[inline(always)]
    fn evaluate_incrementally(
        &self,
        game: &G,
        state: &G::State,
        accumulator: &mut Accumulator,
    ) -> Score {
        self.add_noise(
            game,
            state,
            self.heuristics.evaluate_incrementally(game, state, accumulator),
        )
    }

    #[inline(always)]
    fn uses_tactics(&self) -> bool {
        self.learned && self.heuristics.uses_tactics()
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
        if self.tactical {
            self.heuristics.list_moves(game, state, moves)
        } else {
            game.list_moves(state, moves)
        }
    }

    fn is_selective(&self, game: &G) -> bool {
        self.tactical && self.heuristics.is_selective(game)
    }

    #[inline(always)]
    fn move_score(&self, game: &G, state: &G::State, choice: G::Move, depth: u32) -> i16 {
        self.heuristics.move_score(game, state, choice, depth)
    }

    #[inline(always)]
    fn list_noisy_moves(&self, game: &G, state: &G::State, moves: &mut G::Moves) -> Quiescence {
        if self.tactical {
            self.heuristics.list_noisy_moves(game, state, moves)
        } else {
            Quiescence::StandPat
        }
    }

    #[inline(always)]
    fn probcut(&self, game: &G, state: &G::State, depth: u32) -> Option<ProbCut> {
        if self.learned { self.heuristics.probcut(game, state, depth) } else { None }
    }

    #[inline(always)]
    fn extends(&self, game: &G, state: &G::State, depth: u32) -> bool {
        self.learned && self.heuristics.extends(game, state, depth)
    }

    #[inline(always)]
    fn probe(&self, game: &G, state: &G::State, ply: usize) -> Option<Score> {
        if self.learned { self.heuristics.probe(game, state, ply) } else { None }
    }
}
