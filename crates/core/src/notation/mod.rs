//! Positions and moves as text.

pub mod grid;
mod moves;
mod numbering;

pub use moves::{MoveReader, write_line};
pub use numbering::move_words;

use crate::board::Board;
use crate::{Game, Message, Seat};

/// A game's positions and moves can be read, written and drawn. Readers are handed text that
/// has been through [`clean`](crate::text::clean).
pub trait Notation: Game {
    /// The position's text: a snapshot, without its history.
    fn write_position(&self, state: &Self::State) -> String;

    /// Reads a position, refusing one that the rules do not allow.
    fn read_position(&self, text: &str) -> Result<Self::State, Message>;

    /// For a position laid out over several lines of a file: how much of it (rows, brackets) is
    /// still open after `line`, given how much was before. A position begins and ends at 0.
    fn still_open(&self, line: &str, open: usize) -> usize;

    /// A warning about a position that can be played from but could not arise.
    fn oddity(&self, _state: &Self::State) -> Option<Message> {
        None
    }

    /// The text of a legal move.
    fn write_move(&self, state: &Self::State, choice: Self::Move) -> String;

    /// The move that one word names, legal or not.
    fn read_move(&self, state: &Self::State, word: &str) -> Option<Self::Move>;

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

    /// What to draw.
    fn board(&self, state: &Self::State) -> Board;
}
