//! Reading and writing games. Every game has the plain formats here; some add their own.

mod annotations;
mod line;
mod plain;
pub mod portable;
mod prose;
mod saved;
mod write;

use std::io::{Cursor, Read};

use langkah_core::{Game, Message, Record, message};

pub use langkah_core::notation::{MOST_PARTS, too_long};
pub use line::{read_line, with_answer};
pub use plain::read_plain;
pub use saved::read_dead;
pub use write::{plain_formats, write_answer, write_bare_position};

/// The most bytes of text in one game.
pub const LONGEST_GAME: usize = 16 << 20;

/// Enough to get past any title lines to the first game.
const SNIFFED_BYTES: u64 = 64 << 10;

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
#[allow(clippy::large_enum_variant, reason = "nearly every item is a game")]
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
    /// One record, without its last line end.
    pub write: fn(&Record<G>) -> Result<String, Message>,
}

/// Lets `choose` see how a file begins before it picks a reader for the whole of it.
pub fn sniff<'a, G: Game>(
    mut bytes: Box<dyn Read + 'a>,
    choose: impl FnOnce(&[u8], Box<dyn Read + 'a>) -> Items<'a, G>,
) -> Items<'a, G> {
    let mut head = Vec::new();
    match bytes.by_ref().take(SNIFFED_BYTES).read_to_end(&mut head) {
        Ok(_) => choose(&head, Box::new(Cursor::new(head.clone()).chain(bytes))),
        Err(error) => {
            let failed = Entry::failed(message!("read-failed", reason = error.to_string()));
            Box::new(std::iter::once(Item::Game(failed)))
        }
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
