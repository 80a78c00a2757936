//! Positions, moves and the board, as text and as a picture.

use cozy_chess::{Move, Piece, Square};
use langkah_core::board::{Board, Cell, Look};
use langkah_core::notation::grid;
use langkah_core::{Game, Message, Notation, Seat, Turn, message};
use langkah_runtime::capabilities::{Portable, pgn_words};

use crate::rules::{Chess, NULL_MOVE, Position, seat_of};
use crate::{fen, san};

/// What a word names that is written as a move and fits none, or several.
const NO_MOVE: Move = Move { from: Square::H8, to: Square::H8, promotion: None };

impl Chess {
    /// Reads a FEN that a GUI has sent. Rights that are impossible are dropped, with a note.
    #[doc(hidden)]
    pub fn read_gui_position(&self, text: &str) -> Result<(Position, Option<Message>), Message> {
        fen::read_leniently(Some(self.is_960), text)?.whole()
    }
}

impl Notation for Chess {
    fn write_position(&self, state: &Position) -> String {
        fen::write(state)
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        match fen::read(self, text)? {
            (state, "") => Ok(state),
            (_, rest) => Err(message!("fen-left-over", text = rest)),
        }
    }

    /// Chess960 has no usual start, so a record always gives its own.
    fn is_initial_state(&self, state: &Position, _: u64) -> bool {
        !self.is_960 && fen::write(state) == fen::write(&self.initial_state(0))
    }

    /// A date has two slashes, and a board many more.
    fn is_meant_as_position(&self, line: &str) -> bool {
        let first = fen::without_preamble(line).split(' ').next().unwrap_or_default();
        first == "startpos" || first.matches('/').count() > 2 && !first.contains("//")
    }

    fn write_move(&self, state: &Position, choice: Move) -> String {
        san::write_uci(&state.board, choice, self.is_960)
    }

    fn display_move(&self, state: &Position, choice: Move) -> String {
        san::write(&state.board, choice)
    }

    fn read_move(&self, state: &Position, word: &str) -> Option<Move> {
        Some(match san::read(&state.board, word)?[..] {
            [only] => only,
            _ => NO_MOVE,
        })
    }

    fn objection(&self, state: &Position, word: &str) -> Option<Message> {
        let meant = san::read(&state.board, word).filter(|meant| meant.len() > 1)?;
        let moves: Vec<_> =
            meant.into_iter().map(|choice| self.display_move(state, choice)).collect();
        Some(message!("ambiguous-move", word = word, moves = moves.join(" ")))
    }

    fn tolerates(&self, state: &Position, choice: Move, _: bool) -> bool {
        choice == NULL_MOVE && state.board.checkers().is_empty() && self.turn(state) != Turn::Over
    }

    fn bare_list(&self, list: String) -> String {
        // Brackets would otherwise be dropped as a variation.
        let promoted = |list: String, piece| {
            list.replace(&format!("8({piece})"), &format!("8={piece}"))
                .replace(&format!("1({piece})"), &format!("1={piece}"))
        };
        let list = if list.contains('(') { "QRBN".chars().fold(list, promoted) } else { list };
        pgn_words::bare_list(Self::DIALECT, &list)
    }

    fn moves_may_be_numbers(&self, _: &Self::State) -> bool {
        false
    }

    fn seat_name(&self, seat: Seat) -> Message {
        if seat == Seat::FIRST { message!("seat-white") } else { message!("seat-black") }
    }

    fn ending(&self, end: &Position) -> Option<Message> {
        Some(end.ending())
    }

    fn board(&self, state: &Position) -> Board {
        let (board, place) = (&state.board, |square: Square| square.flip_rank() as usize);
        let draw = |square: Square| {
            let Some((piece, colour)) = board.piece_on(square).zip(board.color_on(square)) else {
                return Cell::empty(None);
            };
            let in_check = (piece, colour) == (Piece::King, board.side_to_move())
                && !board.checkers().is_empty();
            Cell::piece(seat_of(colour), fen::letter(piece, colour), false).marked_if(in_check)
        };
        let describe = |&choice: &Move| {
            (
                self.write_move(state, choice),
                vec![place(choice.from), place(san::target(board, choice, self.is_960))],
            )
        };
        let ranks = grid::numbers(8).into_iter().rev().collect();
        Board::grid(
            Look::Chessmen,
            grid::letters(8),
            ranks,
            Square::ALL.map(Square::flip_rank).map(draw).into(),
        )
        .with_routes(self.moves(state).iter().map(describe).collect(), Seat::FIRST)
    }
}
