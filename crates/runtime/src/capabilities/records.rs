//! The file formats that are one game's own, such as SGF. The formats that games share are read
//! and written by the `records` crate, for every game at once.

use langkah_core::{Game, Message, Notation};

use crate::erased::Erased;
use crate::record::{Entry, Item, Items, Record, Source};
use crate::{DynMove, DynState, GameBuilder};

type ReadFile<G> = for<'a> fn(&'a G, &[u8], Source<'a>) -> Items<'a, G>;
type ReadLine<G> = fn(&G, &str) -> Option<Entry<G>>;
type Write<G> = fn(&Record<G>) -> Result<String, Message>;
type Approves<G> = fn(&Record<G>, <G as Game>::Move, usize) -> Option<bool>;
type Recognises = fn(&[u8]) -> bool;

pub(crate) struct OwnRecords<G: Game> {
    readers: Vec<(Recognises, ReadFile<G>)>,
    read_line: ReadLine<G>,
    writers: Vec<(&'static str, Write<G>)>,
    approves: Option<Approves<G>>,
}

impl<G: Game> Default for OwnRecords<G> {
    fn default() -> Self {
        Self { readers: Vec::new(), read_line: |_, _| None, writers: Vec::new(), approves: None }
    }
}

#[doc(hidden)]
impl<G: Notation> GameBuilder<G> {
    /// Adds a reader for the files that `recognises` knows by how they begin. It is given that
    /// beginning, and the whole file.
    pub fn reader(mut self, recognises: Recognises, read: ReadFile<G>) -> Self {
        self.0.records.readers.push((recognises, read));
        self
    }

    /// Reads the lines, or the texts given as positions, that have a form of the game's own.
    pub fn line_reader(mut self, read: ReadLine<G>) -> Self {
        self.0.records.read_line = read;
        self
    }

    /// Adds a format to write, whose name is also the ending of its files.
    pub fn writer(mut self, name: &'static str, write: Write<G>) -> Self {
        self.0.records.writers.push((name, write));
        self
    }

    /// Says whether a suite accepts a solution with this first move and length, where it asks more
    /// than a score.
    pub fn suite_check(mut self, approves: Approves<G>) -> Self {
        self.0.records.approves = Some(approves);
        self
    }
}

/// A game's own formats.
pub trait DynRecords {
    /// Whether it has any reader of files.
    fn has_readers(&self) -> bool;

    /// Reads a file that begins with `head`, or gives it back if it is in none of the formats.
    fn read<'a>(&'a self, head: &[u8], source: Source<'a>) -> Result<Items<'a>, Source<'a>>;

    /// Reads a line, if it has a form of the game's own.
    fn read_line(&self, line: &str) -> Option<Entry>;

    /// The names of the formats that it writes.
    fn formats(&self) -> Vec<&'static str>;

    /// Writes a record in the format at this index of [`formats`](Self::formats).
    fn write(&self, index: usize, record: &Record) -> Result<String, Message>;

    /// Whether a suite accepts a solution with this first move and length, if it asks more than a score.
    fn approves(&self, record: &Record, choice: DynMove, plies: usize) -> Option<bool>;
}

impl<G: Notation> DynRecords for Erased<G> {
    fn has_readers(&self) -> bool {
        !self.definition.records.readers.is_empty()
    }

    fn read<'a>(&'a self, head: &[u8], source: Source<'a>) -> Result<Items<'a>, Source<'a>> {
        let readers = &self.definition.records.readers;
        let Some((_, read)) = readers.iter().find(|(recognises, _)| recognises(head)) else {
            return Err(source);
        };
        Ok(Box::new(read(&self.rules, head, source).map(|item| match item {
            Item::Game(entry) => Item::Game(self.erase(entry)),
            Item::Note(note) => Item::Note(note),
        })))
    }

    fn read_line(&self, line: &str) -> Option<Entry> {
        (self.definition.records.read_line)(&self.rules, line).map(|entry| self.erase(entry))
    }

    fn formats(&self) -> Vec<&'static str> {
        self.definition.records.writers.iter().map(|&(name, _)| name).collect()
    }

    fn write(&self, index: usize, record: &Record) -> Result<String, Message> {
        self.definition.records.writers[index].1(&typed(record))
    }

    fn approves(&self, record: &Record, choice: DynMove, plies: usize) -> Option<bool> {
        self.definition.records.approves?(&typed(record), choice.get(), plies)
    }
}

impl<G: Notation> Erased<G> {
    fn erase(&self, Entry { line, record, error }: Entry<G>) -> Entry {
        let erase = |record: Record<G>| {
            let (game, start) =
                (self.with_rules(record.game.clone()), DynState::new(record.start.clone()));
            record.convert(game, start, DynMove::new)
        };
        Entry { line, record: record.map(erase), error }
    }
}

fn typed<G: Game>(record: &Record) -> Record<G> {
    let rules = record.game.rules::<G>().expect("a record is written only by its own game");
    record
        .clone()
        .convert(rules.clone(), record.start.get::<G::State>().clone(), |choice| choice.get())
}
