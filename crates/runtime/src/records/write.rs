//! The writers that every game has.

use langkah_core::notation::write_line;
use langkah_core::{Message, Record, message};

use super::{Format, saved};
use crate::Listing;

/// `json`, `position` and, where the game has them, `transcript`.
pub fn plain_formats<G: Listing>() -> Vec<Format<G>> {
    let mut formats = vec![
        Format { name: "json", extension: "json", write: saved::write },
        Format { name: "position", extension: "pos", write: write_position },
    ];
    if G::HAS_TRANSCRIPTS {
        formats.push(Format { name: "transcript", extension: "txt", write: write_transcript });
    }
    formats
}

/// The last position and nothing else, as other programs expect it.
pub fn write_bare_position<G: Listing>(record: &Record<G>) -> Result<String, Message> {
    Ok(record.game.write_position(&record.end()))
}

fn write_position<G: Listing>(record: &Record<G>) -> Result<String, Message> {
    let (position, answer) = (record.game.write_position(&record.end()), write_answer(record));
    Ok(if answer.is_empty() { position } else { format!("{position};{answer}") })
}

/// What follows a position and its semicolon: ` MOVE:SCORE;` for each move, or ` SCORE;`.
pub fn write_answer<G: Listing>(record: &Record<G>) -> String {
    let Some(answer) = &record.answer else { return String::new() };
    if answer.moves.is_empty() {
        return format!(" {:+};", answer.value);
    }
    let end = record.end();
    let note = |&(choice, score): &(G::Move, f64)| {
        format!(" {}:{score:+};", record.game.write_move(&end, choice))
    };
    answer.moves.iter().map(note).collect()
}

/// The moves; where they run together, without the passes that a reader will put back.
fn write_transcript<G: Listing>(record: &Record<G>) -> Result<String, Message> {
    let (game, line) = (&record.game, record.line());
    if !game.is_opening(&record.start, 0) {
        return Err(message!("transcript-needs-usual-start"));
    }
    if line.is_empty() {
        return write_position(record);
    }
    let mut words = write_line(game, &record.start, &line).into_iter().zip(&line).peekable();
    let mut transcript = String::new();
    while let Some((word, &choice)) = words.next() {
        let is_last = words.peek().is_none();
        if !G::MOVES_RUN_TOGETHER && !is_last {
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
