//! One game as plain text: a position or a transcript, and perhaps its exact result.

use langkah_core::notation::{MoveReader, move_words};
use langkah_core::{Game, Notation, text};
use langkah_runtime::record::{Answer, Entry, Record, with_answer};
use langkah_runtime::{DynGame, DynState};

/// Reads cleaned text: a position or moves, then perhaps `SCORE`, then perhaps `; MOVE:SCORE` for
/// some of the moves that could come next.
pub fn read_line(game: &DynGame, line: &str) -> Entry {
    let whole = read_whole(game, line);
    // Where moves are numbers, `4:2` also reads as two of them.
    let is_ambiguous = |record: &Record| game.moves_may_be_numbers(&record.start);
    let may_be_misread =
        line.contains(':') && has_moves(&whole) && whole.record.as_ref().is_some_and(is_ambiguous);
    if whole.error.is_none() && !may_be_misread {
        return whole;
    }
    let Some((body, notes)) = split_answer(line) else { return whole };
    let entry = read_whole(game, body);
    // In a row of numbers, such as a tree's leaves, a negative one is no score.
    let is_complete = |record: &Record| {
        has_moves(&entry)
            || ends_in_field(game, &record.start)
            || record.answer.is_some() && split_lone_score(body).is_some()
    };
    match !ends_in_number(body) || entry.record.as_ref().is_some_and(is_complete) {
        true => add_answer(entry, notes),
        false => whole,
    }
}

fn has_moves(entry: &Entry) -> bool {
    entry.record.as_ref().is_some_and(|record| !record.moves.is_empty())
}

/// Splits at the first semicolon that has a signed score or `MOVE:SCORE` after it.
fn split_answer(line: &str) -> Option<(&str, &str)> {
    // Only the first colon counts, since later ones may number the moves, as in `1:4; 2:4`.
    let (head, tail) = line.split_once(':').unwrap_or((line, ""));
    let before_score = || {
        head.match_indices(';').map(|(at, _)| at).find(|at| {
            let note = line[at + 1..].split(';').next().unwrap_or_default().trim();
            is_signed(note) && text::number(note).is_some()
        })
    };
    let before_move = || {
        text::words(tail).next().and_then(text::number)?;
        head.rfind(';')
    };
    before_score().or_else(before_move).map(|at| (&line[..at], &line[at + 1..]))
}

/// Adds the scores in `notes` to any that the entry has for its last position.
fn add_answer(entry: Entry, notes: &str) -> Entry {
    let Entry { record: Some(record), error: None, .. } = entry else { return entry };
    let own = record.answer.as_ref().map(|answer| text::write_number(answer.value));
    let notes = format!("{};{}", own.unwrap_or_default(), unpadded(notes).replace('"', ""));
    let scored = with_answer(&record.game, record.last_position(), &notes);
    let answer = scored.record.and_then(|record| record.answer);
    Entry { record: Some(Record { answer, ..record }), ..scored }
}

/// Reads `POSITION`, `POSITION SCORE`, `POSITION; ANSWER`, `MOVES` or `MOVES SCORE`.
fn read_whole(game: &DynGame, line: &str) -> Entry {
    let line = unpadded(line);
    let fault = match game.read_position(line) {
        Ok(state) => return Entry::new(Record::new(game, state), Ok(())),
        Err(fault) => fault,
    };
    let scored = split_lone_score(line);
    let after_space = || {
        let (position, score) = scored?;
        let state = game.read_position(position).ok()?;
        // The position may have left out its last field, and the number may be meant as that.
        (is_signed(score) || !ends_in_field(game, &state)).then(|| with_answer(game, state, score))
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
    let annotated = annotated.or(scored.filter(|(_, score)| is_signed(score)));
    Entry::failed(
        annotated.and_then(|(position, _)| game.read_position(position).err()).unwrap_or(fault),
    )
}

/// Reads `POSITION; ANSWER`, if the line has that form.
pub fn read_after_semicolon(game: &DynGame, line: &str) -> Option<Entry> {
    let (position, notes) = line.split_once(';')?;
    let (position, notes) = (position.trim(), unpadded(notes));
    let state = game.read_position(position).ok()?;
    let is_whole = || is_answer(notes) || game.write_position(&state) == position;
    // In a row of numbers, `3,5; 1` may be two of them, the first with a decimal comma.
    let is_one_number = || match ends_in_field(game, &state) {
        true => text::number(position).is_some(),
        false => text::number(&position.replace(',', ".")).is_some(),
    };
    (!ends_in_number(position) || !is_one_number() && is_whole())
        .then(|| with_answer(game, state, notes))
}

/// A spreadsheet pads its rows with separators.
fn unpadded(row: &str) -> &str {
    row.trim_end_matches([',', ';', ' '])
}

/// In a row of numbers, such as a tree's leaves, the last is no score.
fn ends_in_number(position: &str) -> bool {
    text::words(position).last().and_then(text::number).is_some()
}

/// Whether the game writes a number, such as the seat to move, after the rest of this position.
fn ends_in_field(game: &DynGame, state: &DynState) -> bool {
    split_score(&game.write_position(state)).is_some()
}

fn is_signed(score: &str) -> bool {
    score.starts_with(['+', '-'])
}

/// Whether the text has the scores of moves, or is one score.
fn is_answer(notes: &str) -> bool {
    notes.contains(':') || text::number(notes.trim()).is_some()
}

/// The text before a last word that is a number, and that word.
fn split_score(line: &str) -> Option<(&str, &str)> {
    let (body, last) = line.rsplit_once([' ', ',', ';'])?;
    let last = last.trim_matches('"');
    text::number(last).map(|_| (unpadded(body), last))
}

/// Like [`split_score`], unless the number is one of a row.
fn split_lone_score(line: &str) -> Option<(&str, &str)> {
    split_score(line).filter(|(body, _)| !ends_in_number(body))
}

fn read_transcript(game: &DynGame, start: DynState, line: &str) -> Entry {
    // Where moves are numbers too, a score has a sign, or is no move, or follows one run of moves.
    let is_score = |&(moves, last): &(&str, &str)| {
        let one_run = text::words(moves).count() == 1
            && move_words(game, &start, moves).is_ok_and(|words| words.len() > 1);
        is_signed(last)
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
