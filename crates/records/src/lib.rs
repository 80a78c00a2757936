//! Reads and writes games. The formats that games share are here, compiled once for all of them:
//! plain lines, saved games, PGN and PDN. A game's own formats are reached through its entry.

mod annotations;
mod line;
mod plain;
mod portable;
mod prose;
mod saved;
mod write;

use std::io::{Cursor, Read};

use langkah_core::message;
use langkah_runtime::DynGame;
use langkah_runtime::record::{Entry, Item, Items, Source};
pub use saved::{read as read_saved, read_as as read_saved_as, write as write_saved};
pub use write::{Format, find_format, formats};

/// Enough to get past any title lines to the first game.
const SNIFFED_BYTES: u64 = 64 << 10;

/// Reads the games in a file, telling its format from its contents.
pub fn read<'a>(game: &'a DynGame, Source { mut bytes, companion }: Source<'a>) -> Items<'a> {
    // With nothing to choose between, the first game need not wait for more of a pipe.
    if !game.records().has_readers() && game.portable().is_none() {
        return plain::read_plain(game, bytes);
    }
    let mut head = Vec::new();
    if let Err(error) = bytes.by_ref().take(SNIFFED_BYTES).read_to_end(&mut head) {
        let failed = Entry::failed(message!("read-failed", reason = error.to_string()));
        return Box::new(std::iter::once(Item::Game(failed)));
    }
    let source = Source { bytes: Box::new(Cursor::new(head.clone()).chain(bytes)), companion };
    game.records().read(&head, source).unwrap_or_else(|Source { bytes, .. }| {
        if portable::recognises(game, &head) {
            portable::read(game, bytes)
        } else {
            plain::read_plain(game, bytes)
        }
    })
}

/// Reads cleaned text that is one game of a plain file, or was given as a position.
pub fn read_line(game: &DynGame, line: &str) -> Entry {
    // A game's own reader need not know of scores.
    let own = game.records().read_line(line).map(|entry| match entry.record {
        Some(_) => entry,
        None => line::read_after_semicolon(game, line).unwrap_or(entry),
    });
    own.or_else(|| portable::read_pasted(game, line)).unwrap_or_else(|| line::read_line(game, line))
}
