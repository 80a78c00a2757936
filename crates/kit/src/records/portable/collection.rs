//! Cuts a stream of tokens into games, so that a fault in one never reaches the next.

use std::collections::VecDeque;
use std::io::Read;

use langkah_core::Message;
use langkah_core::record::header;

use super::lexer::{Lexer, Placed, Token};
use super::{Portable, Tags, replay, words};
use crate::records::prose::title_note;
use crate::records::{Item, Items, LONGEST_GAME, MOST_PARTS, on_line, too_long};

pub(super) fn read<'a, G: Portable>(game: &'a G, bytes: impl Read + 'a) -> Items<'a, G> {
    let (mut lexer, mut ready) = (Lexer::new(game, bytes), VecDeque::new());
    Box::new(std::iter::from_fn(move || {
        while ready.is_empty() {
            match lexer.peek(true)? {
                Token::Title(_) => {
                    if let Some((line, Token::Title(title))) = lexer.take() {
                        ready.push_back(Item::Note(title_note(line, &title)));
                    }
                }
                _ => ready.extend(
                    Sheet::gather(&mut lexer)
                        .map(|sheet| replay::read(game, sheet))
                        .into_iter()
                        .flatten(),
                ),
            }
        }
        ready.pop_front()
    }))
}

/// One game's text.
#[derive(Default)]
pub(super) struct Sheet {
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
}

impl Sheet {
    /// The next game; `None` if there were only comments.
    fn gather<G: Portable, R: Read>(lexer: &mut Lexer<G, R>) -> Option<Self> {
        let mut sheet = Self::default();
        while lexer
            .peek(sheet.line.is_none() || sheet.result.is_some())
            .is_some_and(|token| sheet.owns(token))
        {
            let (line, token) = lexer.take()?;
            sheet.add::<G>(line, token);
        }
        // A result alone is the last game's, written twice.
        sheet
            .line
            .and((sheet.moves + sheet.tags.len() > 0 || sheet.fault.is_some()).then_some(sheet))
    }

    fn owns(&self, token: &Token) -> bool {
        let in_moves = self.moves > 0;
        match token {
            Token::Comment(_) => true,
            _ if self.result.is_some() => false,
            Token::Title(_) => false,
            Token::Tag(name, _) => {
                let is_second_event =
                    name.eq_ignore_ascii_case("Event") && header(&self.tags, name).is_some();
                !in_moves && !is_second_event
            }
            Token::BadTag(_) => !in_moves,
            // With no tags and no results, only the numbers show where a game begins.
            Token::FirstNumber => {
                !(self.tags.is_empty() && self.moves > 1 && self.open_variations == 0)
            }
            _ => true,
        }
    }

    fn add<G: Portable>(&mut self, line: usize, token: Token) {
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
            self.bytes > LONGEST_GAME || self.tokens.len() + self.tags.len() >= MOST_PARTS;
        match (token, self.tokens.last_mut()) {
            (Token::Result(result), _) if self.open_variations == 0 => self.result = Some(result),
            (Token::Result(_) | Token::FirstNumber | Token::Title(_), _) => {}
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
                if words::belong_together::<G>(before, &after) =>
            {
                *before += &after;
            }
            (token, _) => self.tokens.push((line, token)),
        }
    }
}
