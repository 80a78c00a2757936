//! The engine's levels: the lower ones look less far, and misjudge what they see.

use langkah_core::{Hashed, Score, Seat, mix};
use langkah_search::tuned::{Guide, Tension};

/// The level that has no handicap.
pub const STRONGEST: u64 = 10;

/// For each level below the strongest: its depth, and its largest error in small advantages.
const HANDICAPS: [(u32, i32); STRONGEST as usize - 1] =
    [(1, 16), (2, 12), (2, 8), (3, 6), (4, 4), (5, 3), (6, 2), (8, 1), (10, 0)];

/// The lowest level that looks for threats beyond its depth.
const FIRST_TACTICAL: u64 = 4;

/// A guide as a level sees through it.
#[derive(Clone, Debug)]
pub struct Levelled<U> {
    guide: U,
    largest_error: i32,
    tactical: bool,
    /// Chooses the errors. They follow from the position, so the table stays consistent.
    pub seed: u64,
}

impl<U> Levelled<U> {
    /// The guide for a level from 1 to 10, and the level's depth if it has one.
    pub fn new(guide: U, level: u64, small_advantage: i32) -> (Self, Option<u32>) {
        let handicap = HANDICAPS.get(level as usize - 1);
        let largest_error = handicap.map_or(0, |&(_, error)| error * small_advantage);
        (
            Self { guide, largest_error, tactical: level >= FIRST_TACTICAL, seed: 0 },
            handicap.map(|&(depth, _)| depth),
        )
    }
}

impl<G: Hashed, U: Guide<G>> Guide<G> for Levelled<U> {
    #[inline(always)]
    fn evaluate(&self, game: &G, state: &G::State) -> Score {
        let score = self.guide.evaluate(game, state);
        if self.largest_error == 0 {
            return score;
        }
        let draw = mix(game.hash(state) ^ self.seed) % (2 * self.largest_error as u64 + 1);
        Score::new(score.points() + draw as i32 - self.largest_error)
    }

    #[inline(always)]
    fn final_score(&self, game: &G, state: &G::State, seat: Seat, ply: usize) -> Score {
        self.guide.final_score(game, state, seat, ply)
    }

    fn value(&self, root: &G::State, score: Score) -> f64 {
        self.guide.value(root, score)
    }

    #[inline(always)]
    fn list_moves(&self, game: &G, state: &G::State, moves: &mut G::Moves) {
        if self.tactical {
            self.guide.list_moves(game, state, moves)
        } else {
            game.list_moves(state, moves)
        }
    }

    fn is_selective(&self, game: &G) -> bool {
        self.tactical && self.guide.is_selective(game)
    }

    #[inline(always)]
    fn promise(&self, game: &G, state: &G::State, choice: G::Move, depth: u32) -> i16 {
        self.guide.promise(game, state, choice, depth)
    }

    #[inline(always)]
    fn list_noisy_moves(&self, game: &G, state: &G::State, moves: &mut G::Moves) -> Tension {
        if self.tactical {
            self.guide.list_noisy_moves(game, state, moves)
        } else {
            Tension::MayStand
        }
    }
}
