//! Reading and writing games. Every game has the plain formats here; some add their own.

mod line;
mod plain;
mod prose;
mod saved;
mod write;

use std::io::Read;

use langkah_core::{Game, Message, Record};

pub use line::read_line;
pub use plain::read_plain;
pub use write::{plain_formats, write_answer};

/// A file to read games from.
pub struct Source<'a> {
    /// Its contents.
    pub bytes: Box<dyn Read + 'a>,
    /// Gives the contents of a file of this name beside it, for formats that come in sets.
    pub companion: &'a dyn Fn(&str) -> Option<Vec<u8>>,
}

/// What a reader finds, in the file's order. It reads no further than it is asked to.
pub type Items<'a, G> = Box<dyn Iterator<Item = Item<G>> + 'a>;

/// One thing found in a file.
#[derive(Clone, Debug)]
pub enum Item<G: Game> {
    /// A game, good or bad.
    Game(Entry<G>),
    /// Something that was passed over.
    Note(Message),
}

/// One game of a file. A bad one keeps what came before its fault.
#[derive(Clone, Debug)]
pub struct Entry<G: Game> {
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

/// A way to write a record.
pub struct Format<G: Game> {
    /// The name that users type.
    pub name: &'static str,
    /// The ending of its files' names, which users may type instead.
    pub extension: &'static str,
    /// One record as one line, without the line end.
    pub write: fn(&Record<G>) -> Result<String, Message>,
}
