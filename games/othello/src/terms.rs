//! The named terms of the textbook searches, and the greedy criteria.

use langkah_core::cpu::SetBits;
use langkah_core::{Notation, Seat, Terms, Working};
use langkah_search::textbook::{Criteria, Rating};
use langkah_search::tuned::SearchHeuristics;

use crate::bits::{self, count, potential_mobility};
use crate::evaluation::{DISC, OthelloHeuristics};
use crate::kernel::{Kernel, with_kernel};
use crate::rules::{Othello, PASS, Position};
use crate::size::Size;

/// Corners are safe, edges nearly so, and the ring inside the edge gives them away.
const fn square_weight(size: Size, square: usize) -> i32 {
    match size.distances(square) {
        (0, 0) => 40,
        (0, 1) => -8,
        (0, 2) => 6,
        (0, _) => 4,
        (1, 1) => -18,
        (1, _) => -2,
        (2, 2) => 2,
        _ => 1,
    }
}

/// For each row, the weight of every pattern of discs on it.
static ROW_WEIGHTS: [[i16; 256]; 8] = {
    let mut weights = [[0; 256]; 8];
    let mut index: usize = 0;
    while index < 8 * 256 {
        let (row, discs) = (index / 256, index % 256);
        if discs > 0 {
            let first = square_weight(Size::FULL, 8 * row + discs.trailing_zeros() as usize);
            weights[row][discs] = weights[row][discs & (discs - 1)] + first as i16;
        }
        index += 1;
    }
    weights
};

fn weighted_squares(size: Size, discs: u64) -> i32 {
    if !size.is_full() {
        return SetBits(discs).map(|square| square_weight(size, square as usize)).sum();
    }
    discs
        .to_le_bytes()
        .into_iter()
        .zip(&ROW_WEIGHTS)
        .map(|(row, weights)| i32::from(weights[usize::from(row)]))
        .sum()
}

impl Terms for Othello {
    const TERMS: &'static [&'static str] =
        &["squares", "discs", "mobility", "corners", "frontier", "stable", "engine"];

    const WEIGHTED_TERM: Option<usize> = Some(0);

    fn cell_weights(&self) -> Vec<f64> {
        (0..self.size.cells())
            .map(|place| square_weight(self.size, self.size.square(place)).into())
            .collect()
    }

    fn held_cells(&self, state: &Position, seat: Seat) -> impl Iterator<Item = usize> {
        SetBits(state.sides(seat).0).map(|square| self.size.place(square as usize))
    }

    fn working(&self, index: usize, state: &Position, seat: Seat) -> Option<Working> {
        let counted = |seat| {
            let (own, theirs) = state.sides(seat);
            let squares = match index {
                1 => own,
                2 => with_kernel!(self.cpu, |kernel| kernel.moves(own, theirs)) & self.size.squares,
                3 => own & self.size.corners,
                4 => bits::around(theirs) & self.empty(state),
                _ => self.size.stable(own, theirs),
            };
            SetBits(squares).map(|square| self.write_move(state, square as u8)).collect()
        };
        match index {
            0 => Some(Working::of_weights(self, &self.cell_weights(), state, seat)),
            1 => Some(Working::of_counts(seat, |seat| count(state.sides(seat).0).into())),
            2..=5 => Some(Working::of_items(seat, counted)),
            _ => None,
        }
    }

    fn term(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        let (Position { own, theirs, legal, .. }, size) = (*state, self.size);
        let empty = self.empty(state);
        let for_mover = match index {
            0 => (weighted_squares(size, own) - weighted_squares(size, theirs)).into(),
            1 => (count(own) - count(theirs)).into(),
            2 => {
                let replies = with_kernel!(self.cpu, |kernel| kernel.moves(theirs, own));
                (count(legal) - count(replies & size.squares)).into()
            }
            3 => (count(own & size.corners) - count(theirs & size.corners)).into(),
            4 => (potential_mobility(theirs, empty) - potential_mobility(own, empty)).into(),
            5 => (count(size.stable(own, theirs)) - count(size.stable(theirs, own))).into(),
            _ => {
                f64::from(OthelloHeuristics::default().evaluate(self, state).points())
                    / f64::from(DISC)
            }
        };
        if seat == state.mover { for_mover } else { -for_mover }
    }
}

impl Criteria for Othello {
    const CRITERIA: &'static [(&'static str, Rating<Self>)] =
        &[("discs", discs_flipped), ("edge", nearness_to_edge)];

    /// For `edge`, the distance from the edge.
    fn measure(criterion: usize, rating: f64) -> f64 {
        if criterion == 1 { rating.trunc().abs() } else { rating }
    }
}

fn discs_flipped(game: &Othello, state: &Position, choice: u8) -> f64 {
    if choice == PASS {
        return 0.0;
    }
    count(with_kernel!(game.cpu, |kernel| kernel.flips(state.own, state.theirs, choice.into())))
        .into()
}

/// Minus the distance from the edge, with the distance from the corner as its tenths.
fn nearness_to_edge(game: &Othello, _: &Position, choice: u8) -> f64 {
    if choice == PASS {
        return 0.0;
    }
    let (from_edge, from_corner) = game.size.distances(choice.into());
    f64::from(-((10 * from_edge + from_corner) as i32)) / 10.0
}
