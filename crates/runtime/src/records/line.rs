//! One game as plain text: a position or a transcript, and perhaps its exact result.

use langkah_core::notation::{MoveReader, move_words};
use langkah_core::{Answer, Message, Record, message, text};

use super::Entry;
use crate::Listing;

/// Reads cleaned text in one of these forms:
///
/// - `POSITION`, `POSITION SCORE` or `POSITION; MOVE:SCORE; MOVE:SCORE;`
/// - `MOVES` or `MOVES SCORE`
pub fn read_line<G: Listing>(game: &G, line: &str) -> Entry<G> {
    // A spreadsheet pads its rows with separators.
    let line = line.trim_end_matches([',', ';', ' ']);
    let fault = match game.read_position(line) {
        Ok(state) => return Entry::new(Record::new(game, state), Ok(())),
        Err(fault) => fault,
    };
    // In a row of numbers, such as a tree's leaves, the last is no score.
    let ends_in_number = |position| text::words(position).last().and_then(text::number).is_some();
    let splits = line.split_once(';').into_iter().chain(split_score(line));
    let mut splits = splits.filter(|&(position, _)| !ends_in_number(position));
    if let Some((state, notes)) =
        splits.find_map(|(position, notes)| Some((game.read_position(position).ok()?, notes)))
    {
        return with_answer(game, state, notes);
    }
    let start = game.opening(0);
    let list = game.bare_list(line.to_owned());
    let first_word = match move_words(game, &start, &list) {
        Ok(words) => words.first().copied(),
        Err(too_long) if G::HAS_TRANSCRIPTS => return Entry::failed(too_long),
        Err(_) => None,
    };
    if G::HAS_TRANSCRIPTS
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

/// A position with what follows it: a score, or `MOVE:SCORE;` for some of its moves.
pub fn with_answer<G: Listing>(game: &G, state: G::State, notes: &str) -> Entry<G> {
    let answer = read_answer(game, &state, notes);
    let record = Record { answer: answer.clone().ok().flatten(), ..Record::new(game, state) };
    Entry::new(record, answer.map(drop))
}

/// The text before a last word that is a number, and that word.
fn split_score(line: &str) -> Option<(&str, &str)> {
    let (body, last) = line.rsplit_once([' ', ',', ';'])?;
    let last = last.trim_matches('"');
    text::number(last).map(|_| (body.trim_end_matches([',', ';', ' ']), last))
}

fn read_answer<G: Listing>(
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

fn read_transcript<G: Listing>(game: &G, start: G::State, line: &str) -> Entry<G> {
    // Where moves are numbers too, a score has a sign, or is no move, or follows one run of moves.
    let is_score = |&(moves, last): &(&str, &str)| {
        let one_run = text::words(moves).count() == 1
            && move_words(game, &start, moves).is_ok_and(|words| words.len() > 1);
        last.starts_with(['+', '-'])
            || !game.moves_may_be_numbers(&start)
            || last == "0" && text::words(moves).count() == 1
            || one_run && !last.ends_with('.') && text::number(last) <= Some(G::LARGEST_SCORE)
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
