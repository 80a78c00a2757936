//! Positions and moves as text.

pub mod grid;
mod moves;
mod numbering;

pub use moves::{MoveReader, display_line, write_line};
pub use numbering::{MAX_PARTS, move_words, too_long};

use crate::board::Board;
use crate::{Game, Message, Seat, message};

/// A game's positions and moves can be read, written and drawn. Readers are handed text that
/// is trimmed, with look-alike characters replaced by the plain ones.
pub trait Notation: Game {
    /// The position as one line of text, without its history.
    fn write_position(&self, state: &Self::State) -> String;

    /// Reads a position, refusing one that the rules do not allow.
    fn read_position(&self, text: &str) -> Result<Self::State, Message>;

    /// Whether a line is meant as a position, right or wrong, where its form shows that.
    #[doc(hidden)]
    fn is_meant_as_position(&self, _line: &str) -> bool {
        false
    }

    /// For a position laid out over several lines of a file: how much of it (rows, brackets) is
    /// still open after `line`, given how much was before. A position begins and ends at 0.
    #[doc(hidden)]
    fn still_open(&self, _line: &str, _open: usize) -> usize {
        0
    }

    /// A warning about a position that can be played from but could not arise.
    #[doc(hidden)]
    fn position_warning(&self, _state: &Self::State) -> Option<Message> {
        None
    }

    /// The text of a legal move: one word of letters, digits and dashes.
    fn write_move(&self, state: &Self::State, choice: Self::Move) -> String;

    /// The text of a legal move for people, where they write it otherwise than programs do.
    fn display_move(&self, state: &Self::State, choice: Self::Move) -> String {
        self.write_move(state, choice)
    }

    /// The move that one word names, legal or not. By default it is the legal move that is written
    /// so. Case is ignored only where it does not tell two moves apart.
    fn read_move(&self, state: &Self::State, word: &str) -> Option<Self::Move> {
        let moves = self.moves(state);
        let texts = || moves.iter().map(|&choice| (choice, self.write_move(state, choice)));
        let exact = texts().find(|(_, text)| text == word);
        Some(exact.or_else(|| texts().find(|(_, text)| text.eq_ignore_ascii_case(word)))?.0)
    }

    /// Whether a bare number in a list may be a move, and not the number of one.
    #[doc(hidden)]
    fn moves_may_be_numbers(&self, _state: &Self::State) -> bool {
        true
    }

    /// Why a word names no legal move, where there is more to say than that it does not.
    #[doc(hidden)]
    fn objection(&self, _state: &Self::State, _word: &str) -> Option<Message> {
        None
    }

    /// Whether a move that is not legal is followed all the same: in any list of moves, or only
    /// in one that is `recorded`.
    #[doc(hidden)]
    fn tolerates(&self, _state: &Self::State, _choice: Self::Move, _recorded: bool) -> bool {
        false
    }

    /// A list of moves without what the game's books print among them, such as a result.
    #[doc(hidden)]
    fn bare_list(&self, list: String) -> String {
        list
    }

    /// The moves in a word, for games whose moves may be run together.
    #[doc(hidden)]
    fn split_word<'a>(&self, word: &'a str) -> Vec<&'a str> {
        vec![word]
    }

    /// What the players call a seat.
    fn seat_name(&self, seat: Seat) -> Message {
        message!("seat-numbered", number = seat.number())
    }

    /// Each seat's running count, in games that keep one.
    fn tally(&self, _state: &Self::State) -> Option<Vec<u32>> {
        None
    }

    /// How a finished game ended, where the board does not make that plain.
    fn ending(&self, _end: &Self::State) -> Option<Message> {
        None
    }

    /// What to draw. By default it is one box with the position's text.
    fn board(&self, state: &Self::State) -> Board {
        Board::labels(vec![vec![self.write_position(state)]])
    }

    /// Every legal move that a word could name, in a game whose records may leave that open.
    #[doc(hidden)]
    fn readings(&self, _state: &Self::State, _word: &str) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Whether `state` is the opening position of the game with this seed.
    #[doc(hidden)]
    fn is_initial_state(&self, state: &Self::State, seed: u64) -> bool {
        self.write_position(state) == self.write_position(&self.initial_state(seed))
    }
}
