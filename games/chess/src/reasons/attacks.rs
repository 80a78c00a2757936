//! Who attacks what, and what can be won by taking it.

use cozy_chess::{BitBoard, Board, Color, Move, Piece, Square, get_king_moves, get_pawn_attacks};

use crate::features::reach;
use crate::plain::PLAIN_VALUES;
use crate::see::{attackers, gain, piece_on, see_at_least, takes};

/// A piece's value, with the king above all.
pub fn rank_of(board: &Board, square: Square) -> i32 {
    match piece_on(board, square) {
        Piece::King => i32::MAX,
        piece => PLAIN_VALUES[piece as usize],
    }
}

/// The other side's pieces that the piece on a square attacks.
pub fn targets(board: &Board, square: Square, colour: Color) -> BitBoard {
    board.colors(!colour)
        & match piece_on(board, square) {
            Piece::Pawn => get_pawn_attacks(square, colour),
            Piece::King => get_king_moves(square),
            piece => reach(piece, square, board.occupied()),
        }
}

/// The pieces of one side that bear on a square, once the piece on `without` has left.
pub fn guards(board: &Board, square: Square, colour: Color, without: Square) -> BitBoard {
    attackers(board, square, board.occupied() & !without.bitboard()) & board.colors(colour)
}

/// What a capture wins once the exchange on its square is over, in whole pawns' worth.
pub fn exchange_gain(board: &Board, choice: Move) -> i32 {
    let mut amounts = (100..=gain(board, choice)).rev().step_by(100);
    amounts.find(|&least| see_at_least(board, choice, least)).unwrap_or(0)
}

pub fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|of_piece| {
        moves.extend(of_piece);
        false
    });
    moves
}

/// The capture that wins most for the side to move, and how much, if any wins.
pub fn best_capture(board: &Board) -> Option<(Move, i32)> {
    let captures = legal_moves(board).into_iter().filter(|&choice| takes(board, choice));
    captures
        .map(|choice| (choice, exchange_gain(board, choice)))
        .filter(|&(_, worth)| worth > 0)
        .max_by_key(|&(_, worth)| worth)
}

pub fn after(board: &Board, choice: Move) -> Board {
    let mut next = board.clone();
    next.play_unchecked(choice);
    next
}
