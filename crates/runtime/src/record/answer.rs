//! The exact scores that a test suite writes after a position.

use langkah_core::notation::MoveReader;
use langkah_core::{Message, Notation, message, text};

use super::{Answer, Entry, Record};

/// A position with what follows it: a score, or `MOVE:SCORE;` for some of its moves.
pub fn with_answer<G: Notation>(game: &G, state: G::State, notes: &str) -> Entry<G> {
    let answer = read_answer(game, &state, notes);
    let record = Record { answer: answer.clone().ok().flatten(), ..Record::new(game, state) };
    Entry::new(record, answer.map(drop))
}

fn read_answer<G: Notation>(
    game: &G,
    state: &G::State,
    notes: &str,
) -> Result<Option<Answer<G::Move>>, Message> {
    let (mut scores, mut moves) = (Vec::new(), Vec::new());
    for note in notes.split(';').map(str::trim).filter(|note| !note.is_empty()) {
        if note.starts_with(['%', '#']) {
            break;
        }
        let (word, score) =
            note.split_once(':').map_or((None, note), |(word, score)| (Some(word), score));
        let score =
            text::number(score.trim()).ok_or_else(|| message!("bad-answer", text = note))?;
        if let Some(word) = word {
            moves.push((MoveReader::legal_move(game, state, word.trim())?, score));
        }
        scores.push(score);
    }
    Ok(scores.into_iter().reduce(f64::max).map(|value| Answer { value, moves }))
}

/// What follows a position and its semicolon: ` MOVE:SCORE;` for each move, or ` SCORE;`.
pub fn write_answer<G: Notation>(record: &Record<G>) -> String {
    let Some(answer) = &record.answer else { return String::new() };
    if answer.moves.is_empty() {
        return format!(" {:+};", answer.value);
    }
    let end = record.last_position();
    let note = |&(choice, score): &(G::Move, f64)| {
        format!(" {}:{score:+};", record.game.write_move(&end, choice))
    };
    answer.moves.iter().map(note).collect()
}
