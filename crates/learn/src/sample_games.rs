//! Some random games, kept in a checkpoint to tell whether the rules have been edited since.

use langkah_core::{Game, Notation, Random, Seat, Stream, Turn};
use langkah_runtime::{DynGame, DynState};
use serde::{Deserialize, Serialize};

const GAMES: u64 = 8;

/// The moves are text, since a game may list them in another order in each process.
#[derive(Serialize, Deserialize)]
pub struct SampleGame {
    seed: u64,
    /// Each with the number of moves that were legal.
    moves: Vec<(String, usize)>,
    payoffs: Vec<f64>,
}

fn payoffs(game: &DynGame, end: &DynState) -> Vec<f64> {
    Seat::all(game.seats()).map(|seat| game.payoff(end, seat)).collect()
}

impl SampleGame {
    /// None for a compiled game, whose name and options say what its rules are.
    pub fn all_of(game: &DynGame) -> Vec<Self> {
        let count = if game.info().interpreter.is_some() { GAMES } else { 0 };
        (0..count).map(|seed| Self::play(game, seed)).collect()
    }

    fn play(game: &DynGame, seed: u64) -> Self {
        let (mut state, mut moves) = (game.initial_state(seed), Vec::new());
        let mut random = Random::new(seed, Stream::Training);
        while game.turn(&state) != Turn::Over {
            let choice = game.random_move(&state, &mut random);
            moves.push((game.write_move(&state, choice), game.count_moves(&state)));
            game.advance(&mut state, choice);
        }
        Self { seed, moves, payoffs: payoffs(game, &state) }
    }

    /// Whether it is still a game by these rules, with the same result.
    pub fn fits(&self, game: &DynGame) -> bool {
        let end =
            self.moves.iter().try_fold(game.initial_state(self.seed), |state, (text, count)| {
                let legal = (game.turn(&state) != Turn::Over).then(|| game.moves(&state))?;
                let choice =
                    legal.iter().find(|&&choice| game.write_move(&state, choice) == *text)?;
                (legal.len() == *count).then(|| game.play(&state, *choice))
            });
        end.is_some_and(|end| game.turn(&end) == Turn::Over && payoffs(game, &end) == self.payoffs)
    }
}
