//! Othello's files. OBF and transcripts are plain lines; GGF and WTHOR have readers here.

mod ggf;
mod wthor;

use std::io::{Cursor, Read};

use langkah_core::text::Lines;
use langkah_core::{Message, Notation, Record, message};
use langkah_kit::records::{self, Entry, Format, Item, Items, Source};

use crate::Othello;

/// Enough to get past any title lines to the first game.
const SNIFFED_BYTES: u64 = 8192;

pub fn formats() -> Vec<Format<Othello>> {
    let mut formats = records::plain_formats();
    formats.push(Format { name: "obf", extension: "obf", write: write_obf });
    formats.push(Format { name: "ggf", extension: "ggf", write: ggf::write });
    formats
}

/// The last position, with the scores of its moves if the record has them.
fn write_obf(record: &Record<Othello>) -> Result<String, Message> {
    Ok(format!(
        "{};{}",
        record.game.write_position(&record.end()),
        records::write_answer(record).to_uppercase()
    ))
}

pub fn read<'a>(
    game: &'a Othello,
    Source { mut bytes, companion }: Source<'a>,
) -> Items<'a, Othello> {
    let mut head = Vec::new();
    if let Err(error) = bytes.by_ref().take(SNIFFED_BYTES).read_to_end(&mut head) {
        let failed = Entry::failed(message!("read-failed", reason = error.to_string()));
        return Box::new(std::iter::once(Item::Game(failed)));
    }
    let header = wthor::Header::recognise(&head);
    let is_ggf = || {
        Lines::new(&head[..])
            .any(|(_, line)| line.is_ok_and(|line| line.contains("(;") && !line.starts_with('{')))
    };
    match header {
        Some(header) => wthor::read(game, header, Cursor::new(head).chain(bytes), companion),
        None if is_ggf() => ggf::read(game, Cursor::new(head).chain(bytes)),
        None => records::read_plain(game, Cursor::new(head).chain(bytes)),
    }
}
