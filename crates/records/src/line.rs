//! One game as plain text: a position or a transcript, and perhaps its exact result.

use langkah_core::notation::{MoveReader, move_words};
use langkah_core::{Game, Notation, text};
use langkah_runtime::record::{Answer, Entry, Record, with_answer};
use langkah_runtime::{DynGame, DynState};

/// Reads cleaned text in one of these forms:
///
/// - `POSITION`, `POSITION SCORE` or `POSITION; MOVE:SCORE; MOVE:SCORE;`
/// - `MOVES` or `MOVES SCORE`
pub fn read_line(game: &DynGame, line: &str) -> Entry {
    // A spreadsheet pads its rows with separators.
    let line = line.trim_end_matches([',', ';', ' ']);
    let fault = match game.read_position(line) {
        Ok(state) => return Entry::new(Record::new(game, state), Ok(())),
        Err(fault) => fault,
    };
    let after_space = || {
        let (position, score) = split_score(line).filter(|(body, _)| !ends_in_number(body))?;
        let state = game.read_position(position).ok()?;
        // The position may have left out its last field, and the number may be meant as that.
        (score.starts_with(['+', '-']) || !ends_in_number(&game.write_position(&state)))
            .then(|| with_answer(game, state, score))
    };
    if let Some(entry) = read_after_semicolon(game, line).or_else(after_space) {
        return entry;
    }
    let start = game.initial_state(0);
    let list = game.bare_list(line.to_owned());
    let first_word = match move_words(game, &start, &list) {
        Ok(words) => words.first().copied(),
        Err(too_long) if game.info().transcripts.is_some() => return Entry::failed(too_long),
        Err(_) => None,
    };
    if game.info().transcripts.is_some()
        && !game.is_meant_as_position(line)
        && first_word.is_some_and(|word| {
            game.read_move(&start, word).is_some()
                || word.starts_with(|letter: char| letter.is_ascii_digit())
        })
    {
        return read_transcript(game, start, line);
    }
    // With answers after it, the position alone gives the clearer message.
    let annotated = line.split_once(';').filter(|(_, notes)| notes.contains(':'));
    Entry::failed(
        annotated.and_then(|(position, _)| game.read_position(position).err()).unwrap_or(fault),
    )
}

/// Reads `POSITION; ANSWER`, if the line has that form.
pub fn read_after_semicolon(game: &DynGame, line: &str) -> Option<Entry> {
    let (position, notes) = line.split_once(';')?;
    let (position, notes) = (position.trim(), notes.trim_end_matches([',', ';', ' ']));
    let state = game.read_position(position).ok()?;
    let is_whole = || is_answer(notes) || game.write_position(&state) == position;
    (!ends_in_number(position) || text::number(position).is_none() && is_whole())
        .then(|| with_answer(game, state, notes))
}

/// In a row of numbers, such as a tree's leaves, the last is no score.
fn ends_in_number(position: &str) -> bool {
    text::words(position).last().and_then(text::number).is_some()
}

/// Whether the text has the scores of moves, or is one score.
fn is_answer(notes: &str) -> bool {
    notes.contains(':') || text::number(notes.trim()).is_some()
}

/// The text before a last word that is a number, and that word.
fn split_score(line: &str) -> Option<(&str, &str)> {
    let (body, last) = line.rsplit_once([' ', ',', ';'])?;
    let last = last.trim_matches('"');
    text::number(last).map(|_| (body.trim_end_matches([',', ';', ' ']), last))
}

fn read_transcript(game: &DynGame, start: DynState, line: &str) -> Entry {
    // Where moves are numbers too, a score has a sign, or is no move, or follows one run of moves.
    let is_score = |&(moves, last): &(&str, &str)| {
        let one_run = text::words(moves).count() == 1
            && move_words(game, &start, moves).is_ok_and(|words| words.len() > 1);
        last.starts_with(['+', '-'])
            || !game.moves_may_be_numbers(&start)
            || last == "0" && text::words(moves).count() == 1
            || one_run
                && !last.ends_with('.')
                && text::number(last) <= game.info().transcripts.map(|form| form.largest_score)
    };
    // Chess writes a null move as 0000.
    let scored = split_score(line).filter(is_score).filter(|(_, last)| *last != "0000");
    let (moves, score) = scored.unwrap_or((line, ""));
    let mut reader = MoveReader::new(game, &start);
    reader.recorded = true;
    let ending = reader.read(moves);
    let answer = text::number(score)
        .filter(|_| ending.is_ok())
        .map(|value| Answer { value, moves: Vec::new() });
    let moves = reader.moves.into_iter().map(Into::into).collect();
    Entry::new(Record { moves, answer, ..Record::new(game, start) }, ending)
}
