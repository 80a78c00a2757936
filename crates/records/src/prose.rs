//! The lines of a plain file that are for people: comments, rules, titles and labels.

use langkah_core::{Message, Notation, message, text};
use langkah_runtime::{DynGame, DynState};

/// A blank line, a comment, or a spreadsheet's empty row.
pub(super) fn is_filler(line: &str) -> bool {
    ["#", "%", "//", "```"].iter().any(|mark| line.starts_with(mark))
        || text::words(line).next().is_none()
}

/// A line drawn across the page.
pub(super) fn is_rule(line: &str) -> bool {
    line.chars().all(|letter| "-=_+ ".contains(letter))
}

/// Whether a line has words, and nothing that looks like a game. Once the games have begun, only
/// a heading with a number or a colon counts, so that a damaged game is not passed over.
pub(super) fn is_title(game: &DynGame, start: &DynState, line: &str, among_games: bool) -> bool {
    let is_move = |word: &str| game.read_move(start, word).is_some();
    let is_prose = |word: &str| {
        let letters = word.trim_matches(|letter: char| letter.is_ascii_punctuation());
        letters.chars().all(|letter| letter.is_alphabetic() || "-_'".contains(letter))
            && letters.chars().filter(|letter| !"xoXO-_".contains(*letter)).count() >= 2
            && !is_move(letters)
    };
    let moves_in = |word| {
        Some(game.split_word(word))
            .filter(|parts| parts.iter().all(|part| is_move(part)))
            .map_or(0, |parts| parts.len())
    };
    let is_board = |word: &str| {
        word.matches(['x', 'o', 'X', 'O', '.', '-', '*']).count() >= 9 && !is_rule(word)
    };
    let words: Vec<_> = text::words(line).collect();
    let prose = words.iter().filter(|word| is_prose(word)).count();
    let is_heading = line.ends_with(':') || line.contains(|letter: char| letter.is_ascii_digit());
    // A tree may begin with its root's name, and then a bracket.
    prose > usize::from(line.contains('['))
        && (is_heading || !among_games)
        && !words.iter().any(|word| is_board(word))
        && words.iter().map(|word| moves_in(word)).sum::<usize>() < 3
        && (moves_in(words[0]) == 0 || words[0].starts_with(|letter: char| letter.is_ascii_digit()))
        && !game.is_meant_as_position(line)
        && game.read_position(line).is_err()
}

/// The game after a label, as in `Game 1: f5d6c3`; or else the whole line.
pub(super) fn without_label<'a>(game: &DynGame, start: &DynState, line: &'a str) -> &'a str {
    let is_game = |text: &str| {
        let moves = text::words(text).flat_map(|word| game.split_word(word));
        text.parse::<f64>().is_err() && game.read_position(text).is_ok()
            || game.info().transcripts.is_some()
                && moves.take_while(|word| game.read_move(start, word).is_some()).count() >= 3
    };
    match line.split_once(": ") {
        Some((label, rest))
            if !label.contains(':')
                && !game.is_meant_as_position(line)
                && game.read_position(line).is_err()
                && is_title(game, start, label, false)
                && is_game(rest.trim()) =>
        {
            rest.trim()
        }
        _ => line,
    }
}

pub(super) fn title_note(number: usize, line: &str) -> Message {
    message!("note-title", line = number, text = text::printable(line, 60))
}
