//! What the engine knows. The weights are set by judgement, in hundredths of a man.

use langkah_core::cpu::SetBits;
use langkah_core::{Score, Seat};
use langkah_search::tuned::{Guide, Tension};

use crate::board::{Board, HOME_ROWS, Move, coordinates};
use crate::moves::Moves;
use crate::{Checkers, Position};

pub const MAN: i32 = 100;
const KING: i32 = 135;

/// Squares 10, 11, 14, 15, 18, 19, 22 and 23.
pub const CENTRE: u32 = 0x0066_6600;
const EDGES: u32 = 0xf818_181f;
/// With this few pieces on the board, the first row needs no guard and the kings go hunting.
const ENDING_PIECES: i32 = 10;

#[inline(always)]
pub fn count(squares: u32) -> i32 {
    squares.count_ones() as i32
}

/// The rows that a seat's men have come from its first row, in all.
#[inline(always)]
pub fn advance(board: &Board, seat: Seat) -> i32 {
    let men = board.pieces(seat) & !board.kings;
    let down =
        count(men & 0xf0f0_f0f0) + 2 * count(men & 0xff00_ff00) + 4 * count(men & 0xffff_0000);
    if seat == Seat::FIRST { down } else { 7 * count(men) - down }
}

#[inline(always)]
fn material(board: &Board, seat: Seat) -> i32 {
    MAN * count(board.pieces(seat)) + (KING - MAN) * count(board.pieces(seat) & board.kings)
}

#[inline(always)]
fn placement(board: &Board, seat: Seat, pieces: i32) -> i32 {
    let own = board.pieces(seat);
    let (men, kings) = (own & !board.kings, own & board.kings);
    let enemy_men = count(board.pieces(seat.opponent()) & !board.kings);
    // The first row is worth holding while there are men to keep from it.
    let guard = 2 * enemy_men.min(6) * count(men & HOME_ROWS[seat.index()]).min(3);
    let hurry = if pieces <= ENDING_PIECES { 3 } else { 0 };
    guard + hurry * advance(board, seat) + 5 * count(own & CENTRE) - 6 * count(kings & EDGES)
}

/// How far a seat's kings are from their nearest prey, in all.
fn remoteness(board: &Board, hunter: Seat) -> i32 {
    let nearest = |king| {
        let (row, column) = coordinates(king);
        let prey = SetBits(board.pieces(hunter.opponent()).into()).map(coordinates);
        prey.map(|(other_row, other_column)| {
            row.abs_diff(other_row).max(column.abs_diff(other_column))
        })
        .min()
        .unwrap_or(0)
    };
    SetBits((board.pieces(hunter) & board.kings).into()).map(nearest).sum::<u32>() as i32
}

/// The worth of a position to the seat to move.
#[inline(always)]
pub fn evaluate(board: &Board) -> i32 {
    let (own, other, pieces) = (board.mover, board.mover.opponent(), count(!board.empty()));
    let lead = material(board, own) - material(board, other);
    // The fewer the pieces, the more a lead is worth, so the side that is ahead exchanges.
    let mut worth = lead + 3 * lead / pieces.max(3) + placement(board, own, pieces)
        - placement(board, other, pieces);
    if pieces <= ENDING_PIECES && lead.abs() >= MAN / 2 {
        worth -= lead.signum() * 4 * remoteness(board, if lead > 0 { own } else { other });
    }
    worth
}

/// Plays out every exchange before it evaluates.
#[derive(Clone, Copy, Debug)]
pub struct MaterialGuide;

impl Guide<Checkers> for MaterialGuide {
    #[inline(always)]
    fn evaluate(&self, _: &Checkers, state: &Position) -> Score {
        Score::new(evaluate(&state.board))
    }

    #[inline(always)]
    fn list_moves(&self, game: &Checkers, state: &Position, moves: &mut Moves) {
        state.reach.list(&state.board, game.must_capture, moves);
    }

    #[inline(always)]
    fn promise(&self, _: &Checkers, _: &Position, choice: Move, _: u32) -> i16 {
        count(choice.captured) as i16
    }

    #[inline(always)]
    fn list_noisy_moves(&self, game: &Checkers, state: &Position, moves: &mut Moves) -> Tension {
        let reach = &state.reach;
        if reach.jumpers() == 0 {
            return Tension::MayStand;
        }
        reach.list_captures(&state.board, moves);
        if game.must_capture { Tension::MustMove } else { Tension::MayStand }
    }
}
