//! Positions and moves as text.

pub mod grid;
mod moves;
mod numbering;

pub use moves::{MoveReader, display_line, write_line};
pub use numbering::{MOST_PARTS, move_words, too_long};

use crate::board::Board;
use crate::{Game, Message, Seat};

/// A game's positions and moves can be read, written and drawn. Readers are handed text that
/// has been through [`clean`](crate::text::clean).
pub trait Notation: Game {
    /// The position's text: a snapshot, without its history.
    fn write_position(&self, state: &Self::State) -> String;

    /// Reads a position, refusing one that the rules do not allow.
    fn read_position(&self, text: &str) -> Result<Self::State, Message>;

    /// Whether a line is meant as a position, right or wrong, where its form shows that.
    fn is_meant_as_position(&self, _line: &str) -> bool {
        false
    }

    /// For a position laid out over several lines of a file: how much of it (rows, brackets) is
    /// still open after `line`, given how much was before. A position begins and ends at 0.
    fn still_open(&self, line: &str, open: usize) -> usize;

    /// A warning about a position that can be played from but could not arise.
    fn position_warning(&self, _state: &Self::State) -> Option<Message> {
        None
    }

    /// The text of a legal move.
    fn write_move(&self, state: &Self::State, choice: Self::Move) -> String;

    /// The text of a legal move for people, where they write it otherwise than programs do.
    fn display_move(&self, state: &Self::State, choice: Self::Move) -> String {
        self.write_move(state, choice)
    }

    /// The move that one word names, legal or not.
    fn read_move(&self, state: &Self::State, word: &str) -> Option<Self::Move>;

    /// Whether a bare number in a list may be a move, and not the number of one.
    fn moves_may_be_numbers(&self, state: &Self::State) -> bool {
        self.read_move(state, "1").is_some()
    }

    /// Why a word names no legal move, where there is more to say than that it does not.
    fn objection(&self, _state: &Self::State, _word: &str) -> Option<Message> {
        None
    }

    /// Whether a move that is not legal is followed all the same: in any list of moves, or only
    /// in one that is `recorded`.
    fn tolerates(&self, _state: &Self::State, _choice: Self::Move, _recorded: bool) -> bool {
        false
    }

    /// A list of moves without what the game's books print among them, such as a result.
    fn bare_list(&self, list: String) -> String {
        list
    }

    /// The moves in a word, for games whose moves may be run together.
    fn split_word<'a>(&self, word: &'a str) -> Vec<&'a str> {
        vec![word]
    }

    /// What the players call a seat.
    fn seat_name(&self, seat: Seat) -> Message;

    /// Each seat's running count, in games that keep one.
    fn tally(&self, _state: &Self::State) -> Option<Vec<u32>> {
        None
    }

    /// How a finished game ended, where the board does not make that plain.
    fn ending(&self, _end: &Self::State) -> Option<Message> {
        None
    }

    /// What to draw.
    fn board(&self, state: &Self::State) -> Board;
}
