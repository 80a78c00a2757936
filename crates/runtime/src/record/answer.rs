//! The exact scores that a test suite writes after a position.

use std::cell::LazyCell;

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
    let (mut stated, mut moves) = (Vec::new(), Vec::new());
    for note in notes.split(';').map(str::trim).filter(|note| !note.is_empty()) {
        if note.starts_with(['%', '#']) {
            break;
        }
        let (word, score) =
            note.split_once(':').map_or((None, note), |(word, score)| (Some(word), score));
        let score =
            text::number(score.trim()).ok_or_else(|| message!("bad-answer", text = note))?;
        let Some(word) = word.map(str::trim) else {
            stated.push(score);
            continue;
        };
        let choice = MoveReader::legal_move(game, state, word)?;
        match moves.iter().find(|&&(known, _)| known == choice) {
            None => moves.push((choice, score)),
            Some(&(_, first)) if first == score => {}
            Some(&(_, first)) => {
                let (first, second) = (text::write_number(first), text::write_number(score));
                return Err(message!(
                    "two-move-scores",
                    word = word,
                    first = first,
                    second = second
                ));
            }
        }
    }
    let scores = stated.iter().copied().chain(moves.iter().map(|&(_, score)| score));
    let Some(value) = scores.reduce(f64::max) else { return Ok(None) };
    let Some(&lower) = stated.iter().find(|&&score| score < value) else {
        return Ok(Some(Answer { value, moves }));
    };
    let (lower, higher) = (text::write_number(lower), text::write_number(value));
    Err(match stated.contains(&value) {
        true => message!("two-scores", lower = lower, higher = higher),
        false => message!("move-above-position", lower = lower, higher = higher),
    })
}

/// What follows a position and its semicolon: ` SCORE;` unless a move has that score, and then
/// ` MOVE:SCORE;` for each move.
pub fn write_answer<G: Notation>(record: &Record<G>) -> String {
    let Some(answer) = &record.answer else { return String::new() };
    let is_implied = answer.moves.iter().any(|&(_, score)| score == answer.value);
    let own = (!is_implied).then(|| format!(" {:+};", answer.value));
    let end = LazyCell::new(|| record.last_position());
    let note = |&(choice, score): &(G::Move, f64)| {
        format!(" {}:{score:+};", record.game.write_move(&end, choice))
    };
    own.into_iter().chain(answer.moves.iter().map(note)).collect()
}
