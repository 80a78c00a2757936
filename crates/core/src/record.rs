//! A recorded game, whatever format it came in.

use crate::Game;

/// A game as it was played. Its moves are legal from its start.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    /// The rules it was played under, which win over the options given by the user.
    pub game: G,
    /// Names and values, in the file's order, with PGN's names where PGN has one.
    pub headers: Vec<(String, String)>,
    /// Where play began.
    pub start: G::State,
    /// The moves, passes included.
    pub moves: Vec<Played<G::Move>>,
    /// The seed of the dice and the agents, for a game played here.
    pub seed: Option<u64>,
    /// The agent in each seat, for a game played here.
    pub players: Vec<String>,
    /// The exact result of the last position, where the file gives it.
    pub answer: Option<Answer<G::Move>>,
}

/// A move in a record.
#[derive(Clone, Debug, PartialEq)]
pub struct Played<M> {
    /// The move.
    pub choice: M,
    /// The player's own estimate of the position.
    pub value: Option<f64>,
    /// The time that the player took.
    pub seconds: Option<f64>,
}

/// What a test suite says of a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer<M> {
    /// The exact score for the side to move.
    pub value: f64,
    /// The exact scores of as many moves as the file lists.
    pub moves: Vec<(M, f64)>,
}

impl<M> From<M> for Played<M> {
    fn from(choice: M) -> Self {
        Self { choice, value: None, seconds: None }
    }
}

impl<G: Game> Record<G> {
    /// A game with no moves yet.
    pub fn new(game: &G, start: G::State) -> Self {
        Self {
            game: game.clone(),
            headers: Vec::new(),
            start,
            moves: Vec::new(),
            seed: None,
            players: Vec::new(),
            answer: None,
        }
    }

    /// The bare moves.
    pub fn line(&self) -> Vec<G::Move> {
        self.moves.iter().map(|played| played.choice).collect()
    }

    /// The last position.
    pub fn end(&self) -> G::State {
        self.game.play_line(&self.start, &self.line())
    }

    /// The value of a header.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}
