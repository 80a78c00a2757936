//! A recorded game, whatever format it came in.

mod answer;
mod convert;
mod items;
mod numbering;
mod verdict;

pub use answer::{with_answer, write_answer};
pub use items::{Entry, Item, Items, MAX_GAME_BYTES, Source, first_game, on_line};
pub use langkah_core::notation::{MAX_PARTS, too_long};
use langkah_core::{Game, Message, Notation};
pub use numbering::Numbering;

use crate::{DynGame, DynState};

/// Variations within variations may go this deep, which bounds every recursion over a record.
pub const MAX_VARIATION_DEPTH: usize = 100;

/// A game as it was played. Each move is legal, or is one that the game
/// [tolerates](Notation::tolerates), or [plays on](Game::played_on) past an ending.
#[derive(Clone, Debug)]
pub struct Record<G: Game = DynGame> {
    /// The rules it was played under, which win over the options given by the user.
    pub game: G,
    /// Names and values, in the file's order, with PGN's names where PGN has one.
    pub headers: Vec<(String, String)>,
    /// Where play began.
    pub start: G::State,
    /// What is said of the start.
    pub opening: Annotation<G::Move>,
    /// The moves of the main line, passes included.
    pub moves: Vec<Played<G::Move>>,
    /// The stones that were agreed to be dead, in a game that has been counted.
    pub dead: Option<Vec<G::Move>>,
    /// In a game that has been counted, a result that stands in the place of the count.
    pub result: Option<String>,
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
    /// It is a pass that the file leaves out, by giving one side two moves running.
    pub implied: bool,
    /// The player's own estimate of the position.
    pub value: Option<f64>,
    /// The time that the player took.
    pub seconds: Option<f64>,
    /// What is said of the move, and of the position after it.
    pub annotation: Annotation<M>,
}

/// What a record says at one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotation<M> {
    /// Free text.
    pub comments: Vec<String>,
    /// PGN's numbered glyphs: 1 is `!`, 2 is `?`, and so on.
    pub glyphs: Vec<u8>,
    /// SGF's other properties, such as marks and clocks, with their values as SGF writes them.
    pub properties: Vec<(String, Vec<String>)>,
    /// The other ways to go on from this position.
    pub variations: Vec<Variation<M>>,
}

/// A line of play with its annotations.
#[derive(Clone, Debug, PartialEq)]
pub struct Variation<M> {
    /// What is said before its first move.
    pub opening: Annotation<M>,
    /// Its moves.
    pub moves: Vec<Played<M>>,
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
        Self { choice, implied: false, value: None, seconds: None, annotation: Annotation::EMPTY }
    }
}

impl<M> Annotation<M> {
    /// Nothing said.
    pub const EMPTY: Self = Self {
        comments: Vec::new(),
        glyphs: Vec::new(),
        properties: Vec::new(),
        variations: Vec::new(),
    };

    /// Whether it holds anything besides variations.
    pub fn has_remarks(&self) -> bool {
        !(self.comments.is_empty() && self.glyphs.is_empty() && self.properties.is_empty())
    }
}

impl<M> Variation<M> {
    /// No moves yet.
    pub const EMPTY: Self = Self { opening: Annotation::EMPTY, moves: Vec::new() };

    /// The annotation of the position after `plies` moves.
    pub fn annotation_mut(&mut self, plies: usize) -> Option<&mut Annotation<M>> {
        match plies.checked_sub(1) {
            Some(index) => self.moves.get_mut(index).map(|played| &mut played.annotation),
            None => Some(&mut self.opening),
        }
    }

    /// The annotation of the last position.
    pub fn last_annotation(&mut self) -> &mut Annotation<M> {
        self.moves.last_mut().map_or(&mut self.opening, |played| &mut played.annotation)
    }
}

impl<G: Game> Record<G> {
    /// A game with no moves yet.
    pub fn new(game: &G, start: G::State) -> Self {
        Self::of_line(game, start, Variation::EMPTY)
    }

    /// A game with this main line.
    pub fn of_line(game: &G, start: G::State, line: Variation<G::Move>) -> Self {
        Self {
            game: game.fitted_to(&start),
            headers: Vec::new(),
            start,
            opening: line.opening,
            moves: line.moves,
            dead: None,
            result: None,
            seed: None,
            players: Vec::new(),
            answer: None,
        }
    }

    /// The bare moves.
    pub fn line(&self) -> Vec<G::Move> {
        self.moves.iter().map(|played| played.choice).collect()
    }

    /// The position after the last move, with no stones taken for dead.
    pub fn last_position(&self) -> G::State {
        self.game.play_line(&self.start, &self.line())
    }

    /// Goes back to the position after `plies` moves, if there are more.
    pub fn truncate(&mut self, plies: usize) {
        if plies < self.moves.len() {
            self.moves.truncate(plies);
            (self.dead, self.result, self.answer) = (None, None, None);
        }
    }

    /// The value of a header, whatever the case of its name.
    pub fn header(&self, name: &str) -> Option<&str> {
        header(&self.headers, name)
    }

    /// Gives a header this value, in the place of any that it had.
    pub fn set_header(&mut self, name: &str, value: String) {
        self.headers.retain(|(key, _)| !key.eq_ignore_ascii_case(name));
        self.headers.push((name.to_owned(), value));
    }
}

impl Record {
    /// The last position, counted with its dead stones.
    pub fn end(&self) -> DynState {
        self.counted(self.last_position())
    }

    /// The text of each move, and the [`end`](Self::end), from one pass through the game.
    pub fn moves_and_end(&self) -> (Vec<String>, DynState) {
        let mut state = self.start.clone();
        let write = |played: &Played<_>| {
            let word = self.game.write_move(&state, played.choice);
            self.game.advance(&mut state, played.choice);
            word
        };
        (self.moves.iter().map(write).collect(), self.counted(state))
    }

    /// The last position, `end`, with the record's dead stones and its result.
    pub fn counted(&self, end: DynState) -> DynState {
        let Some(dead) = &self.dead else { return end };
        let end = self.game.with_dead(end, dead);
        match &self.result {
            Some(result) => self.game.with_result(end, result),
            None => end,
        }
    }
}

/// Writes the last position and nothing else, as other programs expect it.
pub fn write_bare_position<G: Notation>(record: &Record<G>) -> Result<String, Message> {
    Ok(record.game.write_position(&record.last_position()))
}

/// The value of a header, whatever the case of its name.
pub fn header<'a>(headers: &'a [(String, String)], name: &str) -> Option<&'a str> {
    headers.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}
