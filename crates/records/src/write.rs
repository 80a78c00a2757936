//! The formats that a game can be written in.

use langkah_core::notation::write_line;
use langkah_core::{Game, Message, Notation, message, text};
use langkah_runtime::DynGame;
use langkah_runtime::record::{Record, write_answer};

use super::{portable, saved};

/// A way to write a record.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// The name that users type.
    pub name: &'static str,
    /// The ending of its files' names, which users may type instead.
    pub extension: &'static str,
    writer: Writer,
}

#[derive(Clone, Copy, Debug)]
enum Writer {
    Shared(fn(&Record) -> Result<String, Message>),
    /// By its index among the game's own.
    Own(usize),
}

impl Format {
    /// One record of the game that has this format, without its last line end.
    pub fn write(&self, record: &Record) -> Result<String, Message> {
        match self.writer {
            Writer::Shared(write) => write(record),
            Writer::Own(index) => record.game.records().write(index, record),
        }
    }
}

/// Every format that a game's records can be written in.
pub fn formats(game: &DynGame) -> Vec<Format> {
    let shared = |name, extension, write| Format { name, extension, writer: Writer::Shared(write) };
    let own = |(index, name)| Format { name, extension: name, writer: Writer::Own(index) };
    let mut formats =
        vec![shared("json", "json", saved::write), shared("position", "pos", write_position)];
    formats.extend(game.info().transcripts.map(|_| shared("transcript", "txt", write_transcript)));
    let portable = game.portable().map(|game| game.dialect().name);
    formats.extend(portable.map(|name| shared(name, name, portable::write)));
    formats.extend(game.records().formats().into_iter().enumerate().map(own));
    formats
}

/// The format with this name or file ending.
pub fn find_format(game: &DynGame, name: &str) -> Result<Format, Message> {
    let fits = |format: &Format| text::find_name(name, &[format.name, format.extension]).is_some();
    formats(game).into_iter().find(fits).ok_or_else(|| {
        let describe = |format: &Format| format!("{} (.{})", format.name, format.extension);
        let names: Vec<_> = formats(game).iter().map(describe).collect();
        message!("unknown-format", name = name, game = game.name(), names = names.join(", "))
    })
}

fn write_position(record: &Record) -> Result<String, Message> {
    let (position, answer) = (record.game.write_position(&record.end()), write_answer(record));
    Ok(if answer.is_empty() { position } else { format!("{position};{answer}") })
}

/// The moves; where they run together, without the passes that a reader will put back.
fn write_transcript(record: &Record) -> Result<String, Message> {
    let (game, line) = (&record.game, record.line());
    if !game.is_initial_state(&record.start, 0) {
        return Err(message!("transcript-needs-usual-start"));
    }
    if line.is_empty() {
        return write_position(record);
    }
    let mut words = write_line(game, &record.start, &line).into_iter().zip(&line).peekable();
    let mut transcript = String::new();
    while let Some((word, &choice)) = words.next() {
        let is_last = words.peek().is_none();
        if !game.info().transcripts.is_some_and(|form| form.run_together) && !is_last {
            transcript += &(word + " ");
        } else if !game.is_pass(choice) || is_last {
            transcript += &word;
        }
    }
    Ok(match &record.answer {
        // After a single move, a score with no sign would read as a second move.
        Some(answer) if line.len() == 1 => format!("{transcript} {:+}", answer.value),
        Some(answer) => format!("{transcript} {}", answer.value),
        None => transcript,
    })
}
