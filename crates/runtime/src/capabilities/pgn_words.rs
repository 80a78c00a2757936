//! The words among PGN's moves: numbers, results and signs. A typed list of moves may have them too.

use langkah_core::text;

use super::Dialect;

/// Signs, and the numbers of their glyphs. The first six may follow a move with no space.
const SIGNS: &[(&str, u8)] = &[
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", FORCED),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("N", 146),
];

/// The glyph of an only move, which checkers books mark with a star.
const FORCED: u8 = 7;

/// What is left of a word once its move number is gone.
#[derive(Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Word<'a> {
    Nothing,
    Result(&'static str),
    Glyph(u8),
    Move(&'a str, Option<u8>),
}

/// The sign that may follow a move in the place of this glyph.
pub fn sign_of(glyph: u8) -> Option<&'static str> {
    SIGNS[..6].iter().find(|&&(_, number)| number == glyph).map(|&(sign, _)| sign)
}

fn glyph_of(sign: &str) -> Option<u8> {
    SIGNS.iter().find(|&&(known, _)| known == sign).map(|&(_, number)| number)
}

/// The usual spelling of a result.
pub fn result_of(dialect: &Dialect, word: &str) -> Option<&'static str> {
    let word = match word {
        "½-½" | "1/2" | "½" | "0.5-0.5" | "½:½" | "Drawn" => "1/2-1/2",
        "1:0" => "1-0",
        "0:1" => "0-1",
        _ => word,
    };
    dialect.results.iter().chain(&["*"]).copied().find(|&result| result == word)
}

/// Reads a cleaned word.
pub fn classify<'a>(dialect: &Dialect, word: &'a str) -> Word<'a> {
    if let Some(result) = result_of(dialect, word) {
        return Word::Result(result);
    }
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    // A number with no dot may be half a move, so it is left for the reader of moves to judge.
    let word =
        if after_digits.starts_with('.') { after_digits.trim_start_matches('.') } else { word };
    let word = word.strip_suffix("e.p.").unwrap_or(word).trim_end_matches('.');
    let word =
        word.strip_suffix("ep").filter(|rest| !rest.ends_with(char::is_alphabetic)).unwrap_or(word);
    let numbered = word.strip_prefix('$').and_then(|digits| digits.parse().ok());
    if let Some(glyph) = numbered.or_else(|| glyph_of(word)) {
        return Word::Glyph(glyph);
    }
    let is_verdict = |&&(sign, _): &&(&str, u8)| {
        word.ends_with(sign) && (sign.len() > 1 && !sign.ends_with(['!', '?']))
    };
    if let Some(&(sign, glyph)) = SIGNS.iter().filter(is_verdict).max_by_key(|(sign, _)| sign.len())
    {
        return Word::Move(
            word[..word.len() - sign.len()].trim_end_matches(['!', '?']),
            Some(glyph),
        );
    }
    let bare = word.trim_end_matches(['!', '?', '*']);
    let signs = word[bare.len()..].trim_end_matches('*');
    let glyph = glyph_of(&signs[..signs.len().min(2)])
        .or((dialect.writes_signs && word.ends_with('*')).then_some(FORCED));
    match (bare, result_of(dialect, word)) {
        (_, Some(result)) => Word::Result(result),
        ("", _) => glyph.map_or(Word::Nothing, Word::Glyph),
        _ => Word::Move(bare, glyph),
    }
}

/// A move, and the words after it in a file that has lost a comment's braces and spaces.
pub fn split_glued_comment(word: &str) -> (&str, Option<&str>) {
    /// Longer than the name of any piece.
    const MIN_LETTERS: usize = 8;
    let (bare, letters) = word.split_at(word.trim_end_matches(char::is_alphabetic).len());
    let is_glued =
        letters.len() >= MIN_LETTERS && bare.ends_with(|letter: char| letter.is_ascii_digit());
    if is_glued { (bare, Some(letters)) } else { (word, None) }
}

/// Whether two words are parts of one move that was written with spaces, as in `11 - 15`.
pub fn belong_together(dialect: &Dialect, before: &str, after: &str) -> bool {
    before.ends_with(dialect.joiners) && after.starts_with(|letter: char| letter.is_ascii_digit())
        || after.starts_with(dialect.joiners)
            && before.ends_with(|letter: char| letter.is_ascii_digit())
}

/// The words of cleaned text, with the spaces within moves closed.
pub fn split(dialect: &Dialect, text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text::words(
        &text
            .replace('$', " $")
            .replace(" - ", if dialect.joiners.is_empty() { "-" } else { " - " }),
    ) {
        match words.last_mut() {
            Some(last) if belong_together(dialect, last, word) && glyph_of(word).is_none() => {
                *last += word
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// The text without what lies between each pair of these brackets. One that pairs with none stays.
fn without(text: &str, open: char, close: char) -> String {
    let (mut kept, mut opened) = (String::new(), Vec::new());
    for letter in text.chars() {
        opened.extend((letter == open).then_some(kept.len()));
        match opened.pop_if(|_| letter == close) {
            // Brackets round the whole list hold no variation.
            Some(start) if start > 0 || open == '{' => kept.replace_range(start.., " "),
            _ => kept.push(letter),
        }
    }
    kept
}

/// A typed list's main line, without its numbers, comments, glyphs and result.
pub fn bare_list(dialect: &Dialect, list: &str) -> String {
    let words = split(dialect, &without(&without(list, '{', '}'), '(', ')'));
    let moves = words.iter().filter_map(|word| match classify(dialect, word) {
        Word::Move(bare, _) => Some(bare),
        _ => None,
    });
    moves.collect::<Vec<_>>().join(" ")
}
