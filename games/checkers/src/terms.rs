//! The named terms of evaluation, and greedy's criteria.

use langkah_core::{Game, Seat, Terms, Working};
use langkah_search::textbook::{Criteria, Rating};
use langkah_search::tuned::SearchHeuristics;

use crate::board::{HOME_ROWS, Move, coordinates, count};
use crate::evaluation::CheckersHeuristics;
use crate::moves::Reach;
use crate::rules::{Checkers, Endless, Position};

/// Squares 10, 11, 14, 15, 18, 19, 22 and 23.
const CENTRE: u32 = 0x0066_6600;

impl Terms for Checkers {
    const TERMS: &'static [&'static str] =
        &["material", "men", "kings", "advance", "centre", "back-row", "mobility", "engine"];

    #[inline(always)]
    fn term(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        self.count_for(index, state, seat) - self.count_for(index, state, seat.opponent())
    }

    fn working(&self, index: usize, state: &Position, seat: Seat) -> Option<Working> {
        (Self::TERMS[index] != "engine")
            .then(|| Working::of_counts(seat, |seat| self.count_for(index, state, seat)))
    }
}

impl Checkers {
    #[inline(always)]
    fn count_for(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        let board = &state.board;
        let (pieces, kings) = (board.pieces(seat), board.pieces(seat) & board.kings);
        match index {
            0 => f64::from(count(pieces)) + 0.5 * f64::from(count(kings)),
            1 => count(pieces ^ kings).into(),
            2 => count(kings).into(),
            3 => board.advance(seat).into(),
            4 => count(pieces & CENTRE).into(),
            5 => count((pieces ^ kings) & HOME_ROWS[seat.index()]).into(),
            6 => Reach::of(&board.for_seat(seat)).count_steps().into(),
            _ if seat == board.mover => {
                let heuristics = CheckersHeuristics::default();
                heuristics.value(state, heuristics.evaluate(self, state))
            }
            _ => 0.0,
        }
    }
}

impl Criteria for Checkers {
    const CRITERIA: &'static [(&'static str, Rating<Self>)] =
        &[("captures", captures), ("safety", safety), ("advance", row_reached)];
}

/// The pieces taken, and a half for a crowning.
fn captures(_: &Checkers, Position { board, .. }: &Position, choice: Move) -> f64 {
    let crowns =
        board.kings >> choice.from & 1 == 0 && board.play(choice).kings >> choice.to & 1 == 1;
    f64::from(count(choice.captured)) + 0.5 * f64::from(crowns)
}

/// The most pieces that a reply can take, as a loss.
fn safety(game: &Checkers, state: &Position, choice: Move) -> f64 {
    let replies = Endless(*game).moves(&state.board.play(choice));
    f64::from(-replies.iter().map(|reply| count(reply.captured)).max().unwrap_or(0))
}

/// The row that a man reaches, its own first row being 1. A king has nowhere to advance to.
fn row_reached(_: &Checkers, Position { board, .. }: &Position, choice: Move) -> f64 {
    let (row, _) = coordinates(choice.to.into());
    match board.mover {
        _ if board.kings >> choice.from & 1 == 1 => 0.0,
        Seat::FIRST => f64::from(row + 1),
        _ => f64::from(8 - row),
    }
}
