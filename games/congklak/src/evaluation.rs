//! The named terms, greedy's criteria, and what the engine knows.

use langkah_core::{Game, Score, Seat, Terms, Working};
use langkah_search::textbook::{Criteria, Rating};
use langkah_search::tuned::SearchHeuristics;

use crate::rules::{Congklak, Landing, Moves, Position};

/// The engine's points to a shell.
pub const SHELL: i32 = 100;

impl Congklak {
    fn count_for(&self, term: usize, state: &Position, seat: Seat) -> f64 {
        let holes = &state.holes[seat.index()][..self.holes];
        match term {
            0 => state.stores[seat.index()].into(),
            1 => state.on_side(seat).into(),
            _ => holes.iter().filter(|&&shells| shells > 0).count() as f64,
        }
    }
}

impl Terms for Congklak {
    const TERMS: &'static [&'static str] = &["store", "side", "mobility"];

    fn term(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        self.count_for(index, state, seat) - self.count_for(index, state, seat.opponent())
    }

    fn working(&self, index: usize, state: &Position, seat: Seat) -> Option<Working> {
        Some(Working::of_counts(seat, |seat| self.count_for(index, state, seat)))
    }
}

impl Criteria for Congklak {
    const CRITERIA: &'static [(&'static str, Rating<Self>)] = &[
        ("gain", |game, state, hole| {
            (game.play(state, hole).lead(state.mover) - state.lead(state.mover)).into()
        }),
        ("again", |game, state, hole| f64::from(game.outcome_of(state, hole).1 == Landing::Store)),
        ("captures", |game, state, hole| match game.outcome_of(state, hole).1 {
            Landing::Capture(_, taken) => taken.into(),
            _ => 0.0,
        }),
        ("fullest", |_, state, hole| state.holes[state.mover.index()][usize::from(hole)].into()),
    ];
}

/// Plays for the margin.
#[derive(Clone, Copy, Debug)]
pub struct CongklakHeuristics;

impl SearchHeuristics<Congklak> for CongklakHeuristics {
    /// The player to move will win some of the shells in play before the other can. So will the side
    /// that they lie on.
    fn evaluate(&self, _: &Congklak, state: &Position) -> Score {
        let [own, theirs] = [state.mover, state.mover.opponent()].map(|seat| state.on_side(seat));
        Score::new(SHELL * state.lead(state.mover) + 35 * own + 5 * theirs)
    }

    fn evaluate_naively(&self, _: &Congklak, state: &Position) -> Option<Score> {
        Some(Score::new(SHELL * state.lead(state.mover)))
    }

    fn final_score(&self, _: &Congklak, state: &Position, seat: Seat, _: usize) -> Score {
        Score::new(SHELL * state.lead(seat))
    }

    fn list_moves(&self, game: &Congklak, state: &Position, moves: &mut Moves) {
        game.list_moves(state, moves);
        moves.reverse();
    }

    fn move_score(&self, game: &Congklak, state: &Position, hole: u8, depth: u32) -> i16 {
        if depth < 3 { 0 } else { promise(state, &game.play(state, hole)) as i16 }
    }
}

/// Moving again comes first, and then the shells that a move wins.
pub fn promise(state: &Position, after: &Position) -> i32 {
    256 * i32::from(after.mover == state.mover) + after.lead(state.mover) - state.lead(state.mover)
}
