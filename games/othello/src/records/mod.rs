//! Othello's files. OBF and transcripts are plain lines; GGF and WTHOR have readers here.

mod ggf;
mod wthor;

use langkah_core::text::Lines;
use langkah_core::{Message, Notation, Record};
use langkah_runtime::records::{self, Format, Items, Source};

use crate::Othello;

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

pub fn read<'a>(game: &'a Othello, Source { bytes, companion }: Source<'a>) -> Items<'a, Othello> {
    records::sniff(bytes, |head, bytes| {
        let is_ggf = || {
            Lines::new(head).any(|(_, line)| {
                line.is_ok_and(|line| line.contains("(;") && !line.starts_with('{'))
            })
        };
        match wthor::Header::recognise(head) {
            Some(header) => wthor::read(game, header, bytes, companion),
            None if is_ggf() => ggf::read(game, bytes),
            None => records::read_plain(game, bytes),
        }
    })
}
