//! One game as plain text: a position or a transcript, and perhaps its exact result.

use langkah_core::notation::{MoveReader, move_words};
use langkah_core::{Game, Notation, message, text};
use langkah_runtime::record::{Answer, Entry, Record, with_answer};
use langkah_runtime::{DynGame, DynState};

/// Reads cleaned text: a position or moves, then perhaps `SCORE`, then perhaps `; MOVE:SCORE` for
/// some of the moves that could come next.
pub fn read_line(game: &DynGame, line: &str) -> Entry {
    let line = unpadded(line);
    let whole = read_whole(game, line);
    // Where moves are numbers, a score also reads as a move, and `4:2` as two of them.
    let is_ambiguous = has_moves(&whole)
        && whole.record.as_ref().is_some_and(|record| game.moves_may_be_numbers(&record.start));
    if is_ambiguous && let Some(entry) = read_moves_and_score(game, line) {
        return entry;
    }
    let is_settled = match whole.error {
        None => !(is_ambiguous && line.contains(':')),
        // The position was read, so the fault is in its scores.
        Some(_) => read_after_semicolon(game, line).is_some(),
    };
    if is_settled {
        return whole;
    }
    if let Some((body, notes)) = split_answer(line) {
        return read_in_parts(game, body, notes).unwrap_or(whole);
    }
    let unparted = split_at_space(line).filter(|(body, notes)| {
        whole.error.is_some()
            && read_in_parts(game, body, notes).is_some_and(|entry| entry.error.is_none())
    });
    match unparted {
        Some((_, notes)) => Entry { error: Some(message!("no-semicolon", text = notes)), ..whole },
        None => whole,
    }
}

/// Reads `MOVES; SCORE`. After only one round, as in `4 4; 5`, the number may begin the next.
fn read_moves_and_score(game: &DynGame, line: &str) -> Option<Entry> {
    let (moves, score) = line.split_once(';')?;
    let score = Some(score.trim_matches([' ', '"'])).filter(|score| may_be_score(game, score))?;
    read_in_parts(game, moves, score).filter(|entry| {
        entry.record.as_ref().is_some_and(|record| record.moves.len() > game.seats())
    })
}

fn read_in_parts(game: &DynGame, body: &str, notes: &str) -> Option<Entry> {
    let body = unpadded(body);
    let entry = read_whole(game, body);
    // In a row of numbers, such as a tree's leaves, a negative one is no score.
    let is_complete = |record: &Record| {
        has_moves(&entry)
            || ends_in_field(game, &record.start)
            || record.answer.is_some() && split_lone_score(body).is_some()
    };
    (!ends_in_number(body) || entry.record.as_ref().is_some_and(is_complete))
        .then(|| add_answer(entry, notes))
}

fn has_moves(entry: &Entry) -> bool {
    entry.record.as_ref().is_some_and(|record| !record.moves.is_empty())
}

/// Splits at the first semicolon that has a signed score or `MOVE:SCORE` after it.
fn split_answer(line: &str) -> Option<(&str, &str)> {
    let before_score = line.match_indices(';').map(|(at, _)| at).find(|at| {
        let note = line[at + 1..].split(';').next().unwrap_or_default().trim();
        is_signed(note) && text::number(note).is_some()
    });
    // Only the first colon counts, since later ones may number the moves, as in `1:4; 2:4`.
    let before_move = line
        .split_once(':')
        .filter(|(_, score)| text::words(score).next().and_then(text::number).is_some())
        .and_then(|(head, _)| head.rfind(';'));
    let at = before_score.into_iter().chain(before_move).min()?;
    Some((&line[..at], &line[at + 1..]))
}

/// Splits before the first `MOVE:SCORE` with a sign, or else before a last word with a sign.
fn split_at_space(line: &str) -> Option<(&str, &str)> {
    let colon = line.find(':').filter(|at| is_signed(&line[at + 1..]));
    let at = line[..colon.unwrap_or(line.len())].rfind(' ')?;
    let notes = &line[at + 1..];
    (colon.is_some() || is_signed(notes)).then_some((&line[..at], notes))
}

/// Adds the scores in `notes` to any that the entry has for its last position.
fn add_answer(entry: Entry, notes: &str) -> Entry {
    let Entry { record: Some(record), error: None, .. } = entry else { return entry };
    let own = record.answer.as_ref().map(|answer| text::write_number(answer.value));
    let notes = format!("{};{}", own.unwrap_or_default(), notes.replace('"', ""));
    let scored = with_answer(&record.game, record.last_position(), &notes);
    let answer = scored.record.and_then(|record| record.answer);
    Entry { record: Some(Record { answer, ..record }), ..scored }
}

/// Reads `POSITION`, `POSITION SCORE`, `POSITION; ANSWER`, `MOVES` or `MOVES SCORE`.
fn read_whole(game: &DynGame, line: &str) -> Entry {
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

/// Whether a word with no sign is a number small enough, and not the number of a round.
fn may_be_score(game: &DynGame, word: &str) -> bool {
    let largest = game.info().transcripts.map(|form| form.largest_score);
    !word.ends_with('.') && text::number(word).is_some_and(|score| Some(score) <= largest)
}

fn read_transcript(game: &DynGame, start: DynState, line: &str) -> Entry {
    // Where moves are numbers too, a score has a sign, or is no move, or is set apart from them.
    let is_score = |&(moves, last): &(&str, &str)| {
        let words = || move_words(game, &start, moves).unwrap_or_default();
        let one_run = text::words(moves).count() == 1 && words().len() > 1;
        // The line calls its moves by name, though the game also takes numbers for them.
        let after_names = || {
            game.read_move(&start, "1").is_some_and(|first| game.write_move(&start, first) != "1")
                && words().iter().all(|word| word.contains(char::is_alphabetic))
                && !words().is_empty()
        };
        is_signed(last)
            || !game.moves_may_be_numbers(&start)
            || last == "0" && text::words(moves).count() == 1
            || (one_run || after_names()) && may_be_score(game, last)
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
