//! The named terms of evaluation, and greedy's criteria.

use cozy_chess::Color;
use langkah_core::{Seat, Terms};
use langkah_runtime::HasEngine;
use langkah_search::textbook::{Criteria, Rating};
use langkah_search::tuned::SearchHeuristics;

use crate::plain::{material, mobility, placement};
use crate::see::gain;
use crate::{Chess, Position};

impl Terms for Chess {
    const TERMS: &'static [&'static str] =
        &["material", "squares", "placement", "mobility", "engine"];

    #[inline(always)]
    fn term(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        let board = &state.board;
        let of = |colour: Color| match index {
            0 => material(board, colour),
            1 => material(board, colour) + placement(board, colour),
            2 => placement(board, colour),
            3 => mobility(board, colour),
            _ if colour == board.side_to_move() => self.heuristics().evaluate(self, state).points(),
            _ => 0,
        };
        let colour = Color::index(seat.index());
        (of(colour) - of(!colour)).into()
    }
}

impl Criteria for Chess {
    const CRITERIA: &'static [(&'static str, Rating<Self>)] =
        &[("captures", |_, state, choice| gain(&state.board, choice).into())];
}
