//! For a learner: each side sees the board from its own end. An action is a move's two squares, or a promotion.

use cozy_chess::{Color, File, Move, Piece, Rank, Square};
use langkah_core::{Hashed, Seat};
use langkah_runtime::capabilities::{Layout, Learnable};

use crate::rules::{Chess, Position};

impl Learnable for Chess {
    fn layout(&self) -> Layout {
        Layout::new([13, 8, 8], Self::MOVE_KEYS)
    }

    /// The last plane has each rook that may castle, and the square of a capture en passant.
    fn observe(&self, view: &Position, seat: Seat, planes: &mut [f32]) {
        let (board, own) = (&view.board, Color::index(seat.index()));
        let mut set = |plane: usize, square: Square| {
            planes[64 * plane + square.relative_to(!own) as usize] = 1.0
        };
        for (side, colour) in [own, !own].into_iter().enumerate() {
            for piece in Piece::ALL {
                board
                    .colored_pieces(colour, piece)
                    .iter()
                    .for_each(|square| set(6 * side + piece as usize, square));
            }
            let rights = board.castle_rights(colour);
            let rooks = [rights.short, rights.long].into_iter().flatten();
            rooks.for_each(|file| set(12, Square::new(file, Rank::First.relative_to(colour))));
        }
        let passed = |file: File| Square::new(file, Rank::Sixth.relative_to(board.side_to_move()));
        board.en_passant().into_iter().for_each(|file| set(12, passed(file)));
    }

    fn action(&self, view: &Position, choice: Move) -> usize {
        let [from, to] =
            [choice.from, choice.to].map(|square| square.relative_to(view.board.side_to_move()));
        self.move_key(view, Move { from, to, ..choice })
    }
}
