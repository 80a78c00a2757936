//! What the tuned search is told: the evaluation, and which captures are worth following.

use cozy_chess::{
    BitBoard, Board, Move, Piece, Rank, get_bishop_moves, get_king_moves, get_knight_moves,
    get_pawn_attacks, get_rook_moves,
};
use langkah_core::{Game, Score};
use langkah_search::tuned::{Guide, Tension};

use crate::evaluation::{PLAIN_VALUES, evaluate};
use crate::rules::{Chess, Endless, Moves, Position, en_passant};
use crate::san::victim;

/// Tries first the captures that win most, and plays out exchanges and checks before it evaluates.
#[derive(Clone, Copy, Debug)]
pub struct CaptureGuide;

#[inline(always)]
fn worth(piece: Option<Piece>) -> i32 {
    piece.map_or(0, |piece| PLAIN_VALUES[piece as usize])
}

/// What a move gains at once.
#[inline(always)]
pub(crate) fn gain(board: &Board, choice: Move) -> i32 {
    worth(victim(board, choice))
        + choice.promotion.map_or(0, |piece| worth(Some(piece)) - worth(Some(Piece::Pawn)))
}

/// The dearest victim first, and then the cheapest taker.
#[inline(always)]
fn urgency(board: &Board, choice: Move) -> i16 {
    (gain(board, choice) - board.piece_on(choice.from).map_or(0, |piece| piece as i32)) as i16
}

/// Whether the piece takes something cheaper than itself, and can be taken back.
#[inline(always)]
fn loses_material(board: &Board, choice: Move) -> bool {
    let (mover, to) = (board.side_to_move(), choice.to);
    if worth(board.piece_on(choice.from)) <= gain(board, choice) {
        return false;
    }
    let (blockers, queens) =
        (board.occupied() ^ choice.from.bitboard(), board.pieces(Piece::Queen));
    let defenders = get_pawn_attacks(to, mover) & board.pieces(Piece::Pawn)
        | get_knight_moves(to) & board.pieces(Piece::Knight)
        | get_bishop_moves(to, blockers) & (board.pieces(Piece::Bishop) | queens)
        | get_rook_moves(to, blockers) & (board.pieces(Piece::Rook) | queens)
        | get_king_moves(to) & board.pieces(Piece::King);
    !defenders.is_disjoint(board.colors(!mover))
}

/// The squares on which a pawn takes or promotes.
#[inline(always)]
fn pawn_targets(board: &Board) -> BitBoard {
    let passed = en_passant(board).map_or(BitBoard::EMPTY, |square| square.bitboard());
    passed | Rank::First.bitboard() | Rank::Eighth.bitboard()
}

#[inline(always)]
fn list_captures(board: &Board, moves: &mut Moves) {
    let (enemies, of_pawns) = (board.colors(!board.side_to_move()), pawn_targets(board));
    board.generate_moves(|mut of_piece| {
        of_piece.to &= if of_piece.piece == Piece::Pawn { enemies | of_pawns } else { enemies };
        for choice in of_piece {
            if choice.promotion.is_none_or(|piece| piece == Piece::Queen)
                && !loses_material(board, choice)
            {
                moves.push(choice);
            }
        }
        false
    });
}

impl Guide<Chess> for CaptureGuide {
    #[inline(always)]
    fn evaluate(&self, _: &Chess, state: &Position) -> Score {
        Score::new(evaluate(&state.board))
    }

    #[inline(always)]
    fn list_moves(&self, _: &Chess, Position { board, .. }: &Position, moves: &mut Moves) {
        Endless.list_moves(board, moves);
        let (enemies, mut captures) = (board.colors(!board.side_to_move()), 0);
        for index in 0..moves.len() {
            if enemies.has(moves[index].to) && !loses_material(board, moves[index]) {
                moves.swap(index, captures);
                captures += 1;
            }
        }
        sort_by_urgency(board, &mut moves[..captures]);
    }

    #[inline(always)]
    fn promise(&self, _: &Chess, Position { board, .. }: &Position, choice: Move, _: u32) -> i16 {
        if gain(board, choice) == 0 || loses_material(board, choice) {
            0
        } else {
            urgency(board, choice)
        }
    }

    #[inline(always)]
    fn list_noisy_moves(&self, game: &Chess, state: &Position, moves: &mut Moves) -> Tension {
        if !state.board.checkers().is_empty() {
            self.list_moves(game, state, moves);
            return Tension::MustMove;
        }
        list_captures(&state.board, moves);
        sort_by_urgency(&state.board, moves);
        Tension::MayStand
    }
}

/// An insertion sort: the lists are short, and equal moves keep an order that no compiler changes.
#[inline(always)]
fn sort_by_urgency(board: &Board, moves: &mut [Move]) {
    for mut place in 1..moves.len() {
        let own = urgency(board, moves[place]);
        while place > 0 && urgency(board, moves[place - 1]) < own {
            moves.swap(place - 1, place);
            place -= 1;
        }
    }
}
