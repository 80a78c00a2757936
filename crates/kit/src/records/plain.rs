//! A plain text file: a game to a line, among blank lines, comments and titles.

use std::io::Read;
use std::iter::Peekable;

use langkah_core::notation::move_words;
use langkah_core::text::{self, Lines};
use langkah_core::{Message, message};

use super::{Entry, Item, Items, read_line, saved};
use crate::Listing;

/// The most text that one game may be spread over.
const LONGEST_GAME: usize = 16 << 20;

/// Reads a file whose games are positions, transcripts or saved games, in any mix.
pub fn read_plain<'a, G: Listing>(game: &'a G, bytes: impl Read + 'a) -> Items<'a, G> {
    Box::new(Reader {
        game,
        start: game.opening(0),
        lines: Lines::new(bytes).peekable(),
        found_game: false,
    })
}

struct Reader<'a, G: Listing, R: Read> {
    game: &'a G,
    start: G::State,
    lines: Peekable<Lines<R>>,
    found_game: bool,
}

impl<G: Listing, R: Read> Iterator for Reader<'_, G, R> {
    type Item = Item<G>;

    fn next(&mut self) -> Option<Item<G>> {
        loop {
            let (number, raw) = match self.lines.next()? {
                (number, Ok(raw)) => (number, raw),
                (number, Err(error)) => return Some(Entry::failed(error).at(number)),
            };
            let line = text::clean(&raw);
            if is_filler(&line) {
                continue;
            }
            let entry = if self.begins_json(&line) {
                saved::read(&self.gather_json(raw))
            } else if !self.found_game && self.is_title(&line) {
                return Some(Item::Note(title_note(number, &line)));
            } else {
                read_line(self.game, &self.gather(line))
            };
            self.found_game = true;
            return Some(entry.at(number));
        }
    }
}

fn title_note(number: usize, line: &str) -> Message {
    message!("note-title", line = number, text = text::printable(line, 60))
}

/// A blank line, a comment, a rule, or a spreadsheet's empty row.
fn is_filler(line: &str) -> bool {
    line.starts_with(['#', '%'])
        || line.starts_with("//")
        || text::words(line).all(|word| word.chars().all(|letter| letter == '='))
}

impl<G: Listing, R: Read> Reader<'_, G, R> {
    fn peek(&mut self) -> Option<&str> {
        self.lines.peek()?.1.as_deref().ok()
    }

    /// Moves the next line onto the end of `text`, and gives it, cleaned.
    fn append(&mut self, text: &mut String) -> Option<String> {
        let line = text::clean(self.peek().filter(|_| text.len() < LONGEST_GAME)?);
        self.lines.next();
        text.push('\n');
        text.push_str(&line);
        Some(line)
    }

    /// A tree may be written in braces too, but no quote follows its first.
    fn begins_json(&mut self, line: &str) -> bool {
        match line.strip_prefix('{').map(str::trim_start) {
            Some("") => self.peek().is_some_and(|next| next.trim_start().starts_with('"')),
            Some(rest) => rest.starts_with('"'),
            None => false,
        }
    }

    /// An editor may have spread a saved game over many lines, the last a lone brace.
    fn gather_json(&mut self, mut json: String) -> String {
        let mut open = json.trim() == "{";
        while open
            && json.len() < LONGEST_GAME
            && let Some(line) = self.peek()
        {
            open = line.trim_end() != "}";
            json.push_str(line);
            self.lines.next();
        }
        json
    }

    /// Mostly words, and not beginning with a move. Only lines before the first game are taken
    /// for titles, so that a damaged game is never passed over.
    fn is_title(&self, line: &str) -> bool {
        let is_move = |word: &str| self.game.read_move(&self.start, word).is_some();
        let is_prose = |word: &&str| {
            let letters = word.trim_matches(|letter: char| letter.is_ascii_punctuation());
            letters.chars().all(|letter| letter.is_alphabetic() || "-_'".contains(letter))
                && letters.chars().filter(|letter| !"xoXO-_".contains(*letter)).count() >= 2
                && !is_move(letters)
        };
        let words: Vec<_> = text::words(line).collect();
        !line.contains('[')
            && !words.first().is_some_and(|word| {
                is_move(word) && !word.starts_with(|letter: char| letter.is_ascii_digit())
            })
            && 3 * words.iter().copied().filter(is_prose).count() >= words.len()
            && self.game.read_position(line).is_err()
    }

    /// Joins the lines of a drawn board, or of a numbered score sheet.
    fn gather(&mut self, mut text: String) -> String {
        let mut open = self.game.still_open(&text, 0);
        while open > 0
            && let Some(line) = self.append(&mut text)
        {
            if !line.is_empty() {
                open = self.game.still_open(&line, open);
            }
        }
        // A numbered list of whole games has one number to a line, and more than a round of moves.
        let is_score_sheet = move_number(&text) == Some(1)
            && (text.matches('.').count() > 1
                || move_words(self.game, &self.start, &text).len() <= self.game.seats());
        while is_score_sheet
            && self.peek().and_then(move_number).is_some_and(|number| number > 1)
            && self.append(&mut text).is_some()
        {}
        text
    }
}

fn move_number(line: &str) -> Option<usize> {
    line.trim_start().split_once('.')?.0.parse().ok()
}
