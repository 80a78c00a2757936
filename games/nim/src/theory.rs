//! Bouton's theory of the nim-sum, and all that uses it: the terms, the engine and the solver.

use langkah_core::{Cancel, Game, Limits, Line, Score, Seat, Terms, Turn};
use langkah_search::exact::{Attempt, Solver};
use langkah_search::textbook::{Criteria, Rating};
use langkah_search::tuned::SearchHeuristics;

use crate::rules::{Nim, Position};

/// The engine's value of a position that the theory calls won.
pub const WON: i32 = 60;

impl Position {
    pub fn nim_sum(&self) -> u8 {
        self.sizes.iter().fold(0, |sum, size| sum ^ size)
    }

    pub fn has_only_singles(&self) -> bool {
        self.sizes.iter().all(|&size| size <= 1)
    }
}

impl Nim {
    /// Whether the seat to move wins with best play. Misère differs only once no pile has two objects.
    pub fn is_won(&self, state: &Position) -> bool {
        (state.nim_sum() != 0) != (self.misere && state.has_only_singles())
    }

    fn sign(&self, state: &Position) -> i32 {
        if self.is_won(state) { 1 } else { -1 }
    }
}

impl Terms for Nim {
    const TERMS: &'static [&'static str] = &["nim-sum", "piles"];

    fn term(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        let is_odd = state.sizes.iter().filter(|&&size| size > 0).count() % 2 == 1;
        let favours_mover = if index == 0 { self.is_won(state) } else { is_odd != self.misere };
        if favours_mover == (seat == state.mover) { 1.0 } else { -1.0 }
    }
}

impl Criteria for Nim {
    const CRITERIA: &'static [(&'static str, Rating<Self>)] = &[
        ("most", |_, _, choice| choice.taken.into()),
        ("largest-pile", |_, state, choice| state.sizes[usize::from(choice.pile)].into()),
    ];
}

/// Knows every position's result without a search.
#[derive(Clone, Copy, Debug)]
pub struct Theory;

impl SearchHeuristics<Nim> for Theory {
    fn evaluate(&self, game: &Nim, state: &Position) -> Score {
        Score::new(WON * game.sign(state))
    }

    fn evaluate_naively(&self, _: &Nim, _: &Position) -> Option<Score> {
        Some(Score::DRAW)
    }
}

impl Solver<Nim> for Theory {
    fn effort(&self, _: &Nim, state: &Position) -> f64 {
        state.objects().into()
    }

    /// The loser takes one from the largest pile, which leaves the most room for a mistake.
    fn solve(
        &mut self,
        game: &Nim,
        root: &Position,
        _: &Limits,
        _: usize,
        _: &Cancel,
    ) -> Attempt<<Nim as Game>::Move> {
        let (mut state, mut moves) = (*root, Vec::new());
        while game.turn(&state) != Turn::Over {
            let legal = game.moves(&state).into_iter();
            let winning = legal.clone().find(|&choice| !game.is_won(&game.play(&state, choice)));
            let slowest = || legal.rev().max_by_key(|choice| state.sizes[usize::from(choice.pile)]);
            let Some(choice) = winning.or_else(slowest) else { break };
            moves.push(choice);
            game.advance(&mut state, choice);
        }
        let (nodes, decided_in) = (moves.len() as u64 + 1, Some(moves.len() as u32));
        Attempt {
            result: Ok(Line { moves, value: Some(game.sign(root).into()), decided_in }),
            nodes,
        }
    }

    fn final_value(&self, game: &Nim, state: &Position) -> f64 {
        game.sign(state).into()
    }
}
