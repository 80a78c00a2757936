//! The named terms of the textbook searches, and the greedy criteria.

use langkah_core::cpu::SetBits;
use langkah_core::{Seat, Terms};
use langkah_search::textbook::{Criteria, Rating};
use langkah_search::tuned::SearchHeuristics;

use crate::bits::{self, CORNERS, count, potential_mobility};
use crate::evaluation::{DISC, OthelloHeuristics};
use crate::kernel::{Kernel, with_kernel};
use crate::rules::{Othello, PASS, Position};

/// A square's distance from the nearest edge, and then along that edge to the nearest corner.
const fn distances(square: usize) -> (usize, usize) {
    const FROM_EDGE: [usize; 8] = [0, 1, 2, 3, 3, 2, 1, 0];
    let (across, down) = (FROM_EDGE[square % 8], FROM_EDGE[square / 8]);
    if across < down { (across, down) } else { (down, across) }
}

/// Corners are safe, edges nearly so, and the ring inside the edge gives them away.
const fn square_weight(square: usize) -> i32 {
    match distances(square) {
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
            let first = square_weight(8 * row + discs.trailing_zeros() as usize);
            weights[row][discs] = weights[row][discs & (discs - 1)] + first as i16;
        }
        index += 1;
    }
    weights
};

fn weighted_squares(discs: u64) -> i32 {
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

    fn term(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        let Position { own, theirs, legal, .. } = *state;
        let empty = state.empty();
        let for_mover = match index {
            0 => (weighted_squares(own) - weighted_squares(theirs)).into(),
            1 => (count(own) - count(theirs)).into(),
            2 => (count(legal) - count(with_kernel!(self.cpu, |kernel| kernel.moves(theirs, own))))
                .into(),
            3 => (count(own & CORNERS) - count(theirs & CORNERS)).into(),
            4 => (potential_mobility(theirs, empty) - potential_mobility(own, empty)).into(),
            5 => (count(bits::stable(own, !empty)) - count(bits::stable(theirs, !empty))).into(),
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

    /// Every empty square, and the pass when it is the only move.
    fn candidates(&self, state: &Position) -> Vec<u8> {
        SetBits(state.empty())
            .map(|square| square as u8)
            .chain((state.legal == 0).then_some(PASS))
            .collect()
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
fn nearness_to_edge(_: &Othello, _: &Position, choice: u8) -> f64 {
    if choice == PASS {
        return 0.0;
    }
    let (from_edge, from_corner) = distances(choice.into());
    f64::from(-((10 * from_edge + from_corner) as i32)) / 10.0
}
