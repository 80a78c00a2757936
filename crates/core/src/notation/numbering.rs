//! Telling move numbers from moves, in games whose moves may be numbers too.

use crate::{Message, Notation, message, text};

/// The most moves and remarks in one game, with its variations.
pub const MAX_PARTS: usize = 200_000;

const MARKS: [char; 3] = ['.', ')', ':'];

struct Piece<'a> {
    /// Its moves, if it is no move number.
    moves: Vec<&'a str>,
    /// Its number, if it is written as a move number could be.
    number: Option<usize>,
    /// It ends in one of the marks.
    marked: bool,
    /// The next piece follows with no space, as in `1.f5`.
    glued: bool,
}

/// The words of a cleaned list that should each be one move, without the move numbers.
pub fn move_words<'a, G: Notation>(
    game: &G,
    state: &G::State,
    list: &'a str,
) -> Result<Vec<&'a str>, Message> {
    let moves_are_numbers = game.moves_may_be_numbers(state);
    let (mut pieces, mut parts) = (Vec::new(), 0);
    for whole in text::words(list) {
        for piece in whole.split_inclusive(MARKS) {
            let word = piece.trim_matches(['.', '(', ')', ':', '[', ']']);
            let marked = piece.ends_with(MARKS) && !piece.starts_with('(');
            let is_numeral = word.bytes().all(|byte| byte.is_ascii_digit());
            let number = word.parse().ok().filter(|_| is_numeral && (marked || !moves_are_numbers));
            let glued = piece.as_bytes().as_ptr_range().end != whole.as_bytes().as_ptr_range().end;
            if word.is_empty() {
                continue;
            }
            let moves = game.split_word(word);
            parts += moves.len().max(1);
            if parts > MAX_PARTS {
                return Err(too_long());
            }
            pieces.push(Piece { moves, number, marked, glued });
        }
    }
    if !keep_numbering(&mut pieces, game.seats()) {
        pieces.iter_mut().for_each(|piece| piece.number = None);
    }
    let moves = pieces.into_iter().filter(|piece| piece.number.is_none());
    Ok(moves.flat_map(|piece| piece.moves).collect())
}

/// The fault of a game that is larger than a reader will hold.
pub fn too_long() -> Message {
    message!("game-too-long")
}

/// Whether the pieces that look like move numbers are: they count upwards, each before a move.
/// In `4 4 3.`, `4.4.3` and `f5 56 d6` they are not.
fn keep_numbering(pieces: &mut [Piece], round: usize) -> bool {
    let numbers = |pieces: &[Piece]| -> Vec<(usize, usize)> {
        pieces
            .iter()
            .enumerate()
            .filter_map(|(place, piece)| Some((place, piece.number?)))
            .collect()
    };
    let count = |pieces: &[Piece]| pieces.iter().map(|piece| piece.moves.len()).sum::<usize>();
    // A closing full stop makes a move look like a number. It is one only after a whole round.
    if let Some((last, earlier)) = pieces.split_last_mut() {
        let due =
            numbers(earlier).pop().filter(|&(place, _)| count(&earlier[place + 1..]) >= round);
        last.number = last
            .number
            .filter(|&number| due.is_some_and(|(_, before)| number.checked_sub(1) == Some(before)));
    }
    match numbers(pieces)[..] {
        // A lone number is believed if it is 1, or begins the list as a word, or falls due.
        [(place, number)] => {
            number == 1 && place == 0
                || !pieces[place].glued
                    && (place == 0 || number == count(&pieces[..place]) / round + 1)
        }
        ref all => {
            // A list that opens with a marked number is numbered, even if it then miscounts.
            let opens_numbered =
                all.first().is_some_and(|&(place, _)| place == 0 && pieces[0].marked);
            all.windows(2).all(|pair| {
                let counts_on = matches!(pair[1].1.checked_sub(pair[0].1), Some(0 | 1));
                pair[1].0 > pair[0].0 + 1
                    && (counts_on || opens_numbered && pieces[pair[1].0].marked)
            })
        }
    }
}
