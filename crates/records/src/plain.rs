//! A plain text file: a game to a line, among blank lines, comments and titles.

use std::io::Read;
use std::iter::Peekable;

use langkah_core::notation::move_words;
use langkah_core::text::{self, Lines};
use langkah_core::{Game, Notation};
use langkah_runtime::record::{Entry, Item, Items, MAX_GAME_BYTES};
use langkah_runtime::{DynGame, DynState};

use super::prose::{is_filler, is_rule, is_title, title_note, without_label};
use super::saved;

/// Reads a file whose games are positions, transcripts or saved games, in any mix.
pub fn read_plain<'a>(game: &'a DynGame, bytes: impl Read + 'a) -> Items<'a> {
    Box::new(Reader {
        game,
        start: game.initial_state(0),
        lines: Lines::new(bytes).peekable(),
        found_game: false,
        after_title: false,
    })
}

struct Reader<'a, R: Read> {
    game: &'a DynGame,
    start: DynState,
    lines: Peekable<Lines<R>>,
    found_game: bool,
    after_title: bool,
}

impl<R: Read> Iterator for Reader<'_, R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        loop {
            let (number, raw) = match self.lines.next()? {
                (number, Ok(raw)) => (number, raw),
                (number, Err(error)) => return Some(Entry::failed(error).at(number)),
            };
            let line = text::clean(&raw);
            let underline = std::mem::take(&mut self.after_title) && is_rule(&line);
            if is_filler(&line) || is_rule(&line) && self.is_no_board(&line, underline) {
                continue;
            }
            let text = without_label(self.game, &self.start, &line);
            let entry = if self.begins_json(&line) {
                saved::read(self.game, &self.gather_json(raw))
            } else if text == line && is_title(self.game, &self.start, &line, self.found_game) {
                self.after_title = true;
                return Some(Item::Note(title_note(number, &line)));
            } else {
                crate::read_line(self.game, &self.gather(text.to_owned()))
            };
            self.found_game = true;
            return Some(entry.at(number));
        }
    }
}

impl<R: Read> Reader<'_, R> {
    fn peek(&mut self) -> Option<&str> {
        self.lines.peek()?.1.as_deref().ok()
    }

    /// Moves the next line onto the end of `text`, and gives it, cleaned.
    fn append(&mut self, text: &mut String) -> Option<String> {
        let line = text::clean(self.peek().filter(|_| text.len() < MAX_GAME_BYTES)?);
        self.lines.next();
        text.push('\n');
        text.push_str(&line);
        Some(line)
    }

    /// A tree may be written in braces too, but no quote follows its first.
    fn begins_json(&mut self, line: &str) -> bool {
        if line == "[" {
            return self.game.still_open(line, 0) == 0
                && self.peek().is_some_and(|next| next.trim_start().starts_with('{'));
        }
        let line = line.strip_prefix('[').map_or(line, str::trim_start);
        match line.strip_prefix('{').map(str::trim_start) {
            Some("") => self.peek().is_some_and(|next| next.trim_start().starts_with('"')),
            Some(rest) => rest.starts_with('"'),
            None => false,
        }
    }

    /// An editor may have spread a saved game over many lines. One that was cut short ends where
    /// the next begins.
    fn gather_json(&mut self, mut json: String) -> String {
        let mut open = open_braces(&json);
        while open > 0
            && json.len() < MAX_GAME_BYTES
            && let Some(line) = self.peek().filter(|line| !line.starts_with("{\"format\""))
        {
            open += open_braces(line);
            json.push_str(line);
            self.lines.next();
        }
        json
    }

    /// Dashes may be empty cells, so a row of them is a rule only where it could be no board.
    fn is_no_board(&self, line: &str, under_title: bool) -> bool {
        self.game.still_open(line, 0) == 0
            && (under_title || self.game.read_position(line).is_err())
    }

    /// Joins the lines of a drawn board, or of a numbered score sheet.
    fn gather(&mut self, mut text: String) -> String {
        let game = self.game;
        let is_row = |line: &str| game.still_open(&text::clean(line), 0) > 0;
        let (mut open, mut ends_in_row) = (game.still_open(&text, 0), false);
        // A row too many is taken too, so that the board is refused rather than misread.
        while (open > 0 || ends_in_row && self.peek().is_some_and(is_row))
            && let Some(line) = self.append(&mut text)
        {
            if line.is_empty() || is_rule(&line) && !is_row(&line) && line.len() > 1 {
                text.truncate(text.len() - line.len());
            } else {
                (open, ends_in_row) = (game.still_open(&line, open), is_row(&line));
            }
        }
        // A numbered list of whole games has one number to a line, and more than a round of moves.
        let is_score_sheet = move_number(&text) == Some(1)
            && (text.matches(['.', ')']).count() > 1
                || move_words(game, &self.start, &text)
                    .is_ok_and(|words| words.len() <= game.seats()));
        let goes_on = |line: &str| {
            line.trim().is_empty() || move_number(line).is_some_and(|number| number > 1)
        };
        while is_score_sheet && self.peek().is_some_and(goes_on) && self.append(&mut text).is_some()
        {
        }
        text.trim_end().to_owned()
    }
}

/// How many more braces and brackets a line of JSON opens than it closes.
fn open_braces(line: &str) -> isize {
    let (mut open, mut is_quoted, mut bytes) = (0, false, line.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'"' => is_quoted = !is_quoted,
            b'{' | b'[' if !is_quoted => open += 1,
            b'}' | b']' if !is_quoted => open -= 1,
            _ => {}
        }
    }
    open
}

fn move_number(line: &str) -> Option<usize> {
    line.trim_start().split_once(['.', ')'])?.0.parse().ok()
}
