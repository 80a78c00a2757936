//! What a reader of a file is given, and what it finds.

use std::io::Read;

use langkah_core::{Game, Message, Notation, message};

use super::Record;
use crate::DynGame;

/// The most bytes of text in one game.
pub const MAX_GAME_BYTES: usize = 16 << 20;

/// A file to read games from.
pub struct Source<'a> {
    /// Its contents.
    pub bytes: Box<dyn Read + 'a>,
    /// Gives the contents of a file of this name beside it, for formats that come in sets.
    pub companion: &'a dyn Fn(&str) -> Option<Vec<u8>>,
}

/// What a reader finds, in the file's order. It reads no further than it is asked to.
pub type Items<'a, G = DynGame> = Box<dyn Iterator<Item = Item<G>> + 'a>;

/// One thing found in a file.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every item is a game")]
pub enum Item<G: Game = DynGame> {
    /// A game, good or bad.
    Game(Entry<G>),
    /// Something that was passed over.
    Note(Message),
}

/// One game of a file. A bad one keeps what came before its fault.
#[derive(Clone, Debug)]
pub struct Entry<G: Game = DynGame> {
    /// The line on which it begins, in a text file.
    pub line: Option<usize>,
    /// As much as could be read.
    pub record: Option<Record<G>>,
    /// What is wrong with it.
    pub error: Option<Message>,
}

impl<G: Game> Entry<G> {
    /// A record, and how the reading of it ended.
    pub fn new(record: Record<G>, ending: Result<(), Message>) -> Self {
        Self { line: None, record: Some(record), error: ending.err() }
    }

    /// A game with no moves, at the position that the whole of `text` gives.
    pub fn of_position(game: &G, text: &str) -> Self
    where
        G: Notation,
    {
        game.read_position(text)
            .map_or_else(Self::failed, |state| Self::new(Record::new(game, state), Ok(())))
    }

    /// A game of which nothing could be read.
    pub fn failed(error: Message) -> Self {
        Self { line: None, record: None, error: Some(error) }
    }

    /// The record, if nothing is wrong with it.
    pub fn into_record(self) -> Result<Record<G>, Message> {
        match (self.record, self.error) {
            (Some(record), None) => Ok(record),
            (_, error) => Err(error.expect("an entry with no record has an error")),
        }
    }

    /// The entry as the item that begins on this line.
    pub fn at(self, line: usize) -> Item<G> {
        Item::Game(Self { line: Some(line), ..self })
    }
}

/// A problem, with the line of the file that it is on.
pub fn on_line(line: usize, problem: Message) -> Message {
    message!("on-line", line = line, problem = problem)
}

/// The first game among a reader's items.
pub fn first_game<G: Game>(mut items: Items<G>) -> Option<Entry<G>> {
    items.find_map(|item| match item {
        Item::Game(entry) => Some(entry),
        Item::Note(_) => None,
    })
}
