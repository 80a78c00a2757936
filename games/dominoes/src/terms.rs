//! The named terms of evaluation, greedy's criteria, and the hand that divide and conquer divides.

use langkah_core::{Game, Seat, Terms};
use langkah_search::textbook::{Criteria, HasHand, Rating};

use crate::position::Position;
use crate::rules::Dominoes;
use crate::tile::{self, DOUBLES, Move, SHOWING};

/// What an unseen tile counts for.
const MEAN_PIPS: u32 = 6;

impl Terms for Dominoes {
    const TERMS: &'static [&'static str] = &["pips", "tiles", "fits"];

    /// The mean of the seat's side, less that of the others; with the sign that makes more better.
    fn term(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        let of = |seat: Seat| match index {
            0 => -f64::from(
                tile::pips(state.table.hand(seat))
                    + MEAN_PIPS * u32::from(state.unseen[seat.index()]),
            ),
            1 => -f64::from(state.hand_size(seat)),
            _ => (state.table.hand(seat) & state.table.ends.fitting()).count_ones().into(),
        };
        let mean = |allied: bool| {
            let seats = state.seats().filter(|&other| self.are_allies(other, seat) == allied);
            seats.clone().map(of).sum::<f64>() / seats.count() as f64
        };
        mean(true) - mean(false)
    }
}

impl Criteria for Dominoes {
    const CRITERIA: &'static [(&'static str, Rating<Self>)] = &[
        ("pips", |_, _, choice| choice.pips().into()),
        ("doubles", |_, _, choice| f64::from(choice.bit() & DOUBLES != 0)),
        ("suit", suit),
    ];

    /// The whole hand, so that feasibility has something to rule out.
    fn candidates(&self, state: &Position) -> Vec<Move> {
        let legal = self.moves(state);
        let ways = |tile: Move| {
            let fitting: Vec<_> =
                legal.iter().copied().filter(|choice| choice.bit() == tile.bit()).collect();
            if fitting.is_empty() { vec![tile] } else { fitting }
        };
        state.hand(state.table.mover).flat_map(ways).chain(self.forced_pass(state)).collect()
    }
}

/// The hand's other tiles that have the number left open.
fn suit(_: &Dominoes, state: &Position, choice: Move) -> f64 {
    let others = state.table.hand(state.table.mover) & !choice.bit();
    if choice.bit() == 0 { 0.0 } else { (others & SHOWING[1 << choice.leaves]).count_ones().into() }
}

impl HasHand for Dominoes {
    fn hand(&self, state: &Position) -> Vec<Move> {
        state.hand(state.table.mover).collect()
    }

    fn fit(&self, state: &Position, tile: Move) -> Option<Move> {
        self.moves(state).into_iter().find(|choice| choice.bit() == tile.bit())
    }

    fn weight(&self, choice: Move) -> f64 {
        choice.pips().into()
    }
}
