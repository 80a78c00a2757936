//! A random game, and plain minimax written out on its own as the oracle.

use arrayvec::ArrayVec;
use langkah_core::{
    Agent, Context, Decision, Game, Hashed, Random, Seat, Silent, Stream, Turn, ZeroSum, mix,
};
use proptest::prelude::*;

/// Levels of a few positions each, so that transpositions abound. Moves, movers, early ends and
/// results all follow from the seed, and a seat often moves twice running.
#[derive(Clone, Copy, Debug)]
pub struct RandomGame {
    pub seed: u64,
    pub levels: u32,
    pub width: u64,
    /// Whether a move may skip a level, so that one position is met at several plies.
    pub leaps: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub level: u32,
    pub place: u64,
}

pub const ROOT: Position = Position { level: 0, place: 0 };

pub fn random_games(leaps: impl Strategy<Value = bool>) -> impl Strategy<Value = RandomGame> {
    (any::<u64>(), 1..9_u32, 2..40_u64, leaps).prop_map(|(seed, levels, width, leaps)| RandomGame {
        seed,
        levels,
        width,
        leaps,
    })
}

impl RandomGame {
    pub fn draw(&self, state: &Position, purpose: u64) -> u64 {
        mix(self.hash(state) ^ purpose)
    }

    /// An arbitrary evaluation with many ties.
    pub fn evaluate(&self, state: &Position, seat: Seat) -> f64 {
        let value = (self.draw(state, 1) % 13) as f64 - 6.0;
        if seat == Seat::FIRST { value } else { -value }
    }

    pub fn mover(&self, state: &Position) -> Seat {
        self.turn(state).seat().unwrap()
    }

    /// The value to `seat`, where `win` gives the worth of a win at each ply.
    pub fn minimax(
        &self,
        state: &Position,
        seat: Seat,
        ply: u32,
        depth: Option<u32>,
        win: fn(u32) -> f64,
    ) -> f64 {
        let Turn::Seat(mover) = self.turn(state) else {
            return match self.payoff(state, seat) {
                1.0 => win(ply),
                0.0 => -win(ply),
                _ => 0.0,
            };
        };
        if depth == Some(ply) {
            return self.evaluate(state, seat);
        }
        let values = self
            .moves(state)
            .into_iter()
            .map(|choice| self.minimax(&self.play(state, choice), seat, ply + 1, depth, win));
        values.reduce(if mover == seat { f64::max } else { f64::min }).unwrap()
    }

    /// The value of each move at the root, to its mover.
    pub fn move_values(&self, depth: Option<u32>, win: fn(u32) -> f64) -> Vec<f64> {
        self.moves(&ROOT)
            .iter()
            .map(|&choice| {
                self.minimax(&self.play(&ROOT, choice), self.mover(&ROOT), 1, depth, win)
            })
            .collect()
    }

    pub fn is_legal(&self, line: &[u8]) -> bool {
        (0..line.len())
            .all(|ply| self.moves(&self.play_line(&ROOT, &line[..ply])).contains(&line[ply]))
    }
}

impl Game for RandomGame {
    type State = Position;
    type Move = u8;
    type Moves = ArrayVec<u8, 4>;

    fn start(&self, _: &mut Random) -> Position {
        ROOT
    }

    fn turn(&self, state: &Position) -> Turn {
        if state.level >= self.levels || state.level > 0 && self.draw(state, 2).is_multiple_of(12) {
            return Turn::Over;
        }
        let out_of_turn = self.draw(state, 3).is_multiple_of(4);
        Turn::Seat(Seat::from_index((state.level as usize + usize::from(out_of_turn)) % 2))
    }

    fn list_moves(&self, state: &Position, moves: &mut Self::Moves) {
        if self.turn(state) != Turn::Over {
            moves.extend(0..=(1 + self.draw(state, 4) % 7) as u8 / 2);
        }
    }

    fn play(&self, state: &Position, choice: u8) -> Position {
        let draw = self.draw(state, 100 + u64::from(choice));
        Position {
            level: state.level + 1 + u32::from(self.leaps && draw >> 62 == 0),
            place: draw % self.width,
        }
    }

    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        let share = (self.draw(state, 5) % 3) as f64 / 2.0;
        if seat == Seat::FIRST { share } else { 1.0 - share }
    }
}

impl ZeroSum for RandomGame {
    fn plies_left(&self, state: &Position) -> u32 {
        self.levels.saturating_sub(state.level)
    }
}

impl Hashed for RandomGame {
    const MOVE_KEYS: usize = 4;

    fn hash(&self, state: &Position) -> u64 {
        mix(self.seed ^ mix(u64::from(state.level) << 40 | state.place))
    }

    fn move_key(&self, _: &Position, choice: u8) -> usize {
        choice.into()
    }
}

pub fn context(seed: u64) -> Context {
    Context::new(Random::new(seed, Stream::Agent(0)))
}

pub fn decide(game: &RandomGame, mut agent: impl Agent<RandomGame>) -> Decision<u8> {
    agent.choose(game, &ROOT, &mut context(game.seed), &mut Silent).unwrap()
}

pub fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::NEG_INFINITY, f64::max)
}
