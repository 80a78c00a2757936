//! Cuts a stream of tokens into games, so that a fault in one never reaches the next.

use std::collections::VecDeque;
use std::io::Read;

use langkah_core::{Message, message};
use langkah_runtime::DynGame;
use langkah_runtime::capabilities::Dialect;
use langkah_runtime::record::{Item, Items, MAX_GAME_BYTES, MAX_PARTS, header, on_line, too_long};

use super::lexer::{Lexer, Placed, Token};
use super::{Tags, replay, words};
use crate::prose::title_note;

pub fn read<'a>(game: &'a DynGame, bytes: impl Read + 'a) -> Items<'a> {
    let (mut lexer, mut ready) = (Lexer::new(game, bytes), VecDeque::new());
    Box::new(std::iter::from_fn(move || {
        while ready.is_empty() {
            match lexer.take(true)? {
                (line, Token::Title(title)) => {
                    ready.push_back(Item::Note(title_note(line, &title)))
                }
                first => {
                    lexer.put_back(first);
                    RawGame::gather(&mut lexer)
                        .into_iter()
                        .for_each(|raw| ready.extend(replay::read(game, raw)));
                }
            }
        }
        ready.pop_front()
    }))
}

/// One game's text.
#[derive(Default)]
pub(super) struct RawGame {
    /// Where its tags or its moves begin.
    pub line: Option<usize>,
    pub tags: Tags,
    pub tokens: Vec<Placed>,
    pub result: Option<&'static str>,
    /// The first thing that was wrong with the text.
    pub fault: Option<Message>,
    moves: usize,
    open_variations: usize,
    bytes: usize,
    /// The line of the last token.
    last_line: usize,
}

impl RawGame {
    /// The next game; `None` if there were only comments.
    fn gather<R: Read>(lexer: &mut Lexer<R>) -> Option<Self> {
        let (mut raw, dialect) = (Self::default(), lexer.dialect);
        while let Some((line, token)) = lexer.take(raw.line.is_none() || raw.result.is_some()) {
            // Words after the result, on its line, say how the game ended.
            let is_afterword = raw.result.is_some() && line == raw.last_line;
            match raw.understand(token) {
                Token::Move(word) if is_afterword && !lexer.is_move(&word) => {
                    raw.add(dialect, line, Token::Comment(word))
                }
                Token::Open | Token::Close | Token::Glyph(_) if is_afterword => {}
                token if raw.owns(line, &token) => raw.add(dialect, line, token),
                token => {
                    lexer.put_back((line, token));
                    break;
                }
            }
        }
        // Chess writes a double forfeit as it does castling.
        let is_forfeit = |(_, token): &mut Placed| matches!(token, Token::Move(word) if Some(&**word) == header(&raw.tags, "Result"));
        if raw.result.is_none() {
            raw.tokens.pop_if(is_forfeit);
        }
        // A result alone is the last game's, written twice.
        raw.line.and((raw.moves + raw.tags.len() > 0 || raw.fault.is_some()).then_some(raw))
    }

    /// Settles whether brackets with no quotes are a tag or a note.
    fn understand(&self, token: Token) -> Token {
        let Token::Bracketed(text) = token else { return token };
        let among_moves = self.moves > 0 && self.result.is_none();
        match text.split_once(' ').filter(|(name, _)| name.chars().all(char::is_alphanumeric)) {
            Some((name, value)) if !among_moves || name == "Event" => {
                Token::Tag(name.to_owned(), value.trim().to_owned())
            }
            _ if text.starts_with('%') => Token::Comment(format!("[{text}]")),
            _ => Token::Comment(text),
        }
    }

    fn owns(&self, line: usize, token: &Token) -> bool {
        let (in_moves, after_gap) = (self.moves > 0, line > self.last_line + 1);
        match token {
            Token::Comment(_) => self.result.is_none() || !after_gap,
            _ if self.result.is_some() => false,
            Token::Title(_) => false,
            Token::Tag(name, _) => {
                let may_begin = after_gap
                    || ["Event", "FEN"].iter().any(|first| name.eq_ignore_ascii_case(first));
                let begins_another = may_begin && header(&self.tags, name).is_some();
                !in_moves && !begins_another
            }
            Token::BadTag(_) => !in_moves,
            // With no tags and no result between them, only the numbers show where a game begins.
            Token::LineNumber(1) => self.moves < 2 || self.open_variations > 0,
            _ => true,
        }
    }

    fn add(&mut self, dialect: &Dialect, line: usize, token: Token) {
        self.last_line = line;
        if !matches!(token, Token::Comment(_)) {
            self.line.get_or_insert(line);
        }
        if let Token::Comment(text) | Token::Tag(_, text) = &token {
            self.bytes += text.len();
        }
        self.moves += usize::from(matches!(token, Token::Move(_)));
        match token {
            Token::Open => self.open_variations += 1,
            Token::Close => self.open_variations = self.open_variations.saturating_sub(1),
            _ => {}
        }
        let is_full =
            self.bytes > MAX_GAME_BYTES || self.tokens.len() + self.tags.len() >= MAX_PARTS;
        match (token, self.tokens.last_mut()) {
            (Token::Result(result), _) if self.open_variations == 0 => self.result = Some(result),
            (Token::LineNumber(number @ 2..), _)
                if self.moves == 0 && header(&self.tags, "FEN").is_none() =>
            {
                self.fault.get_or_insert(on_line(line, message!("begins-late", number = number)));
            }
            (Token::Result(_) | Token::LineNumber(_) | Token::Title(_), _) => {}
            _ if is_full => _ = self.fault.get_or_insert_with(too_long),
            (Token::Tag(name, value), _) => self.tags.push((name, value)),
            (Token::BadTag(fault), _) => _ = self.fault.get_or_insert(on_line(line, fault)),
            (Token::Fault(fault), _) => {
                self.fault.get_or_insert(on_line(line, fault));
                // It stands where moves may have been, so the next tag begins another game.
                self.moves += 1;
            }
            // A line may be broken in the middle of a move.
            (Token::Move(after), Some((_, Token::Move(before))))
                if words::belong_together(dialect, before, &after) =>
            {
                *before += &after;
            }
            (token, _) => self.tokens.push((line, token)),
        }
    }
}
