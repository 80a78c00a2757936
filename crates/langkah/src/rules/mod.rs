//! The short way to add a game for two: one trait, which is adapted to [`Game`](crate::game::Game).

mod adapter;

use std::fmt::Display;
use std::hash::Hash;

pub(crate) use adapter::entry;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Seat 1.
    First,
    /// Seat 2.
    Second,
}

impl Player {
    /// The other side.
    pub fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 or 1, to index an array.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// The rules of a game for two, with no chance and nothing hidden. Turns need not alternate.
///
/// The traits in [`game`](crate::game) take more writing, but are faster and suit more games.
///
/// Every line of play must end, since a Monte Carlo search and a match play to the end. If a
/// position can come again, count the moves in it.
pub trait Rules: Send + Sync + 'static {
    /// All that the rules need to know, including whose turn it is. Positions with the same hash
    /// are taken to be the same. It prints as one line.
    type Position: Hash + Display + Send + Sync + 'static;

    /// It prints as one word of letters, digits and dashes, which is how it is typed.
    type Move: Display + Send + Sync + 'static;

    /// What requests call the game. It hides a built-in game of the same name.
    fn name(&self) -> &str;

    /// The opening position.
    fn start(&self) -> Self::Position;

    /// Who is to move, or would be if the game were not over.
    fn mover(&self, position: &Self::Position) -> Player;

    /// The legal moves, the likeliest first. The game is over when there are none, so a pass must
    /// be a move. More than 1,024 cause a panic.
    fn moves(&self, position: &Self::Position) -> Vec<Self::Move>;

    /// The position after a legal move.
    fn play(&self, position: &Self::Position, choice: &Self::Move) -> Self::Position;

    /// Who has won a game that is over; `None` for a draw.
    fn winner(&self, end: &Self::Position) -> Option<Player>;

    /// A guess at how far [`Player::First`] is ahead, where 1 is the least lead that matters.
    /// Without one, a search sees only the wins and losses within its depth.
    fn evaluate(&self, _position: &Self::Position) -> i32 {
        0
    }

    /// The position that prints as `text`, if there is one. Without this, a request can reach a
    /// position only by its moves.
    fn read(&self, _text: &str) -> Option<Self::Position> {
        None
    }

    /// The board for figures, as rows of short labels. An empty label leaves a gap.
    fn picture(&self, position: &Self::Position) -> Vec<Vec<String>> {
        vec![vec![position.to_string()]]
    }
}
