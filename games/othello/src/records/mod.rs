//! Othello's files. OBF and transcripts are plain lines; GGF and WTHOR have readers here.

pub mod ggf;
pub mod wthor;

use langkah_core::{Message, Notation};
use langkah_runtime::record::{Record, write_answer};

use crate::Othello;

/// The last position, with the scores of its moves if the record has them.
pub fn write_obf(record: &Record<Othello>) -> Result<String, Message> {
    let position = record.game.write_position(&record.last_position());
    Ok(format!("{position};{}", write_answer(record).to_uppercase()))
}
