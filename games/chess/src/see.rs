//! Static exchange evaluation (SEE): what a move wins once both sides have taken back on its
//! square, each with its cheapest piece first. Pins are not seen.

use cozy_chess::{
    BitBoard, Board, Color, Move, Piece, Square, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_rook_moves,
};

use crate::plain::PLAIN_VALUES;

/// The piece on a square, or a pawn if there is none. The board's own way branches on each kind
/// of piece, which the processor cannot foresee.
#[inline(always)]
pub fn piece_on(board: &Board, square: Square) -> Piece {
    let [_, knights, bishops, rooks, queens, kings] = Piece::ALL.map(|piece| board.pieces(piece));
    let bit = |squares: BitBoard| (squares.0 >> square as u32 & 1) as usize;
    let index = bit(knights | rooks | kings) + 2 * bit(bishops | rooks) + 4 * bit(queens | kings);
    Piece::index(index.min(Piece::King as usize))
}

#[inline(always)]
fn worth(piece: Piece) -> i32 {
    PLAIN_VALUES[piece as usize]
}

/// A pawn that changes file takes, even where it lands on an empty square.
#[inline(always)]
pub fn takes(board: &Board, choice: Move) -> bool {
    board.colors(!board.side_to_move()).has(choice.to)
        | board.pieces(Piece::Pawn).has(choice.from) & (choice.from.file() != choice.to.file())
}

/// What a move gains at once.
#[inline(always)]
pub fn gain(board: &Board, choice: Move) -> i32 {
    let promoted = choice.promotion.map_or(0, |piece| worth(piece) - worth(Piece::Pawn));
    if takes(board, choice) { promoted + worth(piece_on(board, choice.to)) } else { promoted }
}

/// The pieces of both sides, among those `left`, that attack a square.
#[inline(always)]
pub fn attackers(board: &Board, square: Square, left: BitBoard) -> BitBoard {
    let queens = board.pieces(Piece::Queen);
    let pawns = |colour: Color| {
        get_pawn_attacks(square, !colour) & board.colored_pieces(colour, Piece::Pawn)
    };
    left & (pawns(Color::White)
        | pawns(Color::Black)
        | get_knight_moves(square) & board.pieces(Piece::Knight)
        | get_bishop_moves(square, left) & (board.pieces(Piece::Bishop) | queens)
        | get_rook_moves(square, left) & (board.pieces(Piece::Rook) | queens)
        | get_king_moves(square) & board.pieces(Piece::King))
}

/// Whether the move comes out at least `least` ahead. Either side may stop taking.
#[inline(always)]
pub fn see_at_least(board: &Board, choice: Move, least: i32) -> bool {
    // The mover's lead over what it needs, if the exchange stopped here.
    let mut lead = gain(board, choice) - least;
    let mut at_stake = worth(choice.promotion.unwrap_or(piece_on(board, choice.from)));
    let (mover, mut left) = (board.side_to_move(), board.occupied() ^ choice.from.bitboard());
    let mut taker = !mover;
    loop {
        let lead_if_taken = lead + if taker == mover { at_stake } else { -at_stake };
        // A side that is content stops, and one that a capture would not content has failed.
        if (lead >= 0) == (taker == mover) || (lead_if_taken >= 0) == (lead >= 0) {
            return lead >= 0;
        }
        let all = attackers(board, choice.to, left);
        let cheapest = Piece::ALL.into_iter().find_map(|piece| {
            Some((piece, (all & board.colored_pieces(taker, piece)).next_square()?))
        });
        match cheapest {
            Some((piece, from))
                if piece != Piece::King || all.is_disjoint(board.colors(!taker)) =>
            {
                (lead, at_stake) = (lead_if_taken, worth(piece));
                (left, taker) = (left ^ from.bitboard(), !taker);
            }
            _ => return lead >= 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exchange_is_worth_what_it_comes_to_over_the_board() {
        for (fen, choice, expected) in [
            ("4k3/8/8/4p3/8/8/8/K3R3 w - - 0 1", "e1e5", 100),
            ("4k3/8/3p4/4p3/8/8/8/K3R3 w - - 0 1", "e1e5", -400),
            // The rook behind joins in, and Black's rook is lost for one.
            ("k3r3/8/8/4p3/8/8/4R3/K3R3 w - - 0 1", "e2e5", 100),
            // The king may not take a guarded piece.
            ("4k3/5p2/8/6N1/2B5/8/8/K7 w - - 0 1", "c4f7", 100),
            ("4k3/5p2/8/8/2B5/8/8/K7 w - - 0 1", "c4f7", -200),
            ("4k3/8/3p4/8/8/5N2/8/K7 w - - 0 1", "f3e5", -300),
            ("r3k3/1P6/8/8/8/8/8/7K w - - 0 1", "b7b8q", -100),
        ] {
            let (board, choice) = (fen.parse().unwrap(), choice.parse().unwrap());
            assert!(see_at_least(&board, choice, expected), "{fen}");
            assert!(!see_at_least(&board, choice, expected + 1), "{fen}");
        }
    }
}
