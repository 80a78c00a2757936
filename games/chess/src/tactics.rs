//! What the selective search is told of the moves.

use cozy_chess::{
    BitBoard, Color, File, Move, Piece, Rank, Square, get_king_moves, get_pawn_attacks,
};
use langkah_core::{Game, mix};
use langkah_search::tuned::Tactics;

use crate::features::{pawn_attacks, reach};
use crate::rules::{Chess, NULL_MOVE, Position};
use crate::see::{gain, piece_on, see_at_least};

pub const TACTICS: Tactics<Chess> = Tactics {
    unit: 100,
    list_moves: Chess::list_moves,
    piece_to_count: 2 * 6 * 64,
    piece_to,
    gain: gain_of,
    see_at_least: |state, choice, least| see_at_least(&state.board, choice, least),
    gives_check: checks_directly,
    in_check: |_, state| !state.board.checkers().is_empty(),
    null_move,
    pawn_key,
    piece_keys,
    threats,
    exposure,
    move_of_key: Some(move_of_key),
};

#[inline(always)]
fn gain_of(state: &Position, choice: Move) -> i32 {
    gain(&state.board, choice)
}

#[inline(always)]
fn piece_to(Position { board, .. }: &Position, choice: Move) -> usize {
    (6 * board.side_to_move() as usize + piece_on(board, choice.from) as usize) * 64
        + choice.to as usize
}

/// Discovered checks are too rare to be worth looking for.
#[inline(always)]
fn checks_directly(Position { board, .. }: &Position, choice: Move) -> bool {
    let mover = board.side_to_move();
    let attacks = match piece_on(board, choice.from) {
        Piece::Pawn => get_pawn_attacks(choice.to, mover),
        Piece::King => return false,
        piece => reach(piece, choice.to, board.occupied()),
    };
    !attacks.is_disjoint(board.colored_pieces(!mover, Piece::King))
}

/// With only pawns to move, zugzwang is common.
#[inline(always)]
fn null_move(game: &Chess, state: &Position) -> Option<Position> {
    let board = &state.board;
    let slow = board.pieces(Piece::Pawn) | board.pieces(Piece::King);
    (!board.colors(board.side_to_move()).is_subset(slow)).then(|| game.play(state, NULL_MOVE))
}

#[inline(always)]
fn pawn_key(Position { board, .. }: &Position) -> u64 {
    let own = board.colored_pieces(board.side_to_move(), Piece::Pawn);
    mix(mix(own.0) ^ board.pieces(Piece::Pawn).0)
}

#[inline(always)]
fn piece_keys(Position { board, .. }: &Position) -> [u64; 2] {
    let pieces = !board.pieces(Piece::Pawn);
    [mix((board.colors(Color::White) & pieces).0), mix((board.colors(Color::Black) & pieces).0)]
}

/// The squares that the opponent attacks.
#[inline(always)]
fn threats(Position { board, .. }: &Position) -> u64 {
    let opponent = !board.side_to_move();
    let mut attacked = pawn_attacks(board, opponent) | get_king_moves(board.king(opponent));
    let queens = board.colored_pieces(opponent, Piece::Queen);
    for (piece, others) in
        [(Piece::Knight, BitBoard::EMPTY), (Piece::Bishop, queens), (Piece::Rook, queens)]
    {
        for square in board.colored_pieces(opponent, piece) | others {
            attacked |= reach(piece, square, board.occupied());
        }
    }
    attacked.0
}

#[inline(always)]
fn exposure(threats: u64, Move { from, to, .. }: Move) -> usize {
    (2 * (threats >> from as u32 & 1) + (threats >> to as u32 & 1)) as usize
}

/// The inverse of `move_key`.
#[inline(always)]
fn move_of_key(Position { board, .. }: &Position, key: u16) -> Option<Move> {
    let (high, low) = (usize::from(key) / 64, usize::from(key) % 64);
    let choice = match Square::try_index(high) {
        Some(from) => Move { from, to: Square::index(low), promotion: None },
        None => {
            let square = |file, rank: Rank| {
                Square::new(File::index(file), rank.relative_to(board.side_to_move()))
            };
            let (from, to) = (square(low / 8, Rank::Seventh), square(low % 8, Rank::Eighth));
            Move { from, to, promotion: Some(Piece::try_index(high - 63)?) }
        }
    };
    board.is_legal(choice).then_some(choice)
}

#[cfg(test)]
mod tests {
    use langkah_core::Hashed;

    use super::*;

    #[test]
    fn exactly_the_legal_moves_are_found_by_their_keys() {
        for fen in [
            "r3k2r/1P4P1/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1",
            "r3k2r/8/8/8/1b6/8/1p1N2p1/R3K2R b KQkq - 0 1",
        ] {
            let state = Position::new(fen.parse().unwrap(), 0);
            let mut legal = Chess::STANDARD.moves(&state).to_vec();
            legal.sort_by_key(|&choice| Chess::STANDARD.move_key(&state, choice));
            // A promotion's squares without its piece are no move.
            let found: Vec<_> = (0..=u16::MAX).filter_map(|key| move_of_key(&state, key)).collect();
            assert_eq!(found, legal);
        }
    }
}
