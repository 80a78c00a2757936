//! Lines to tokens.

use std::collections::VecDeque;
use std::io::Read;

use langkah_core::text::{self, Lines};
use langkah_core::{Game, Message, Notation, message};
use langkah_runtime::capabilities::Dialect;
use langkah_runtime::record::MAX_GAME_BYTES;
use langkah_runtime::{DynGame, DynState};
use winnow::ascii::{space0, take_escaped};
use winnow::combinator::{alt, delimited, not, peek, repeat_till, terminated};
use winnow::token::{any, none_of, take_while};
use winnow::{Parser, Result as Parsed};

use super::portable;
use super::words::{self, Word};
use crate::prose::is_rule;

#[derive(Debug, PartialEq)]
pub(super) enum Token {
    Tag(String, String),
    Comment(String),
    Glyph(u8),
    Open,
    Close,
    Move(String),
    Result(&'static str),
    /// A line begins with this number, of a move by the side that moves first.
    LineNumber(usize),
    /// Brackets with no quotes in them: a careless tag, or among the moves a note such as `[#]`.
    Bracketed(String),
    /// A line of words between games.
    Title(String),
    /// A line of tags cannot be read.
    BadTag(Message),
    Fault(Message),
}

/// A token and its line.
pub(super) type Placed = (usize, Token);

pub(super) struct Lexer<'a, R> {
    game: &'a DynGame,
    pub dialect: &'static Dialect,
    start: DynState,
    lines: Lines<R>,
    /// Lines that were read for a comment which turned out not to hold them.
    returned: VecDeque<(usize, Result<String, Message>)>,
    tokens: VecDeque<Placed>,
    has_tags: bool,
}

impl<'a, R: Read> Lexer<'a, R> {
    pub fn new(game: &'a DynGame, bytes: R) -> Self {
        let (returned, tokens) = (VecDeque::new(), VecDeque::new());
        Self {
            game,
            dialect: portable(game).dialect(),
            start: game.initial_state(0),
            lines: Lines::new(bytes),
            returned,
            tokens,
            has_tags: false,
        }
    }

    /// The next token. Only `between_games` may a line be a title.
    pub fn take(&mut self, between_games: bool) -> Option<Placed> {
        while self.tokens.is_empty() {
            match self.next_line()? {
                (number, Err(fault)) => self.tokens.push_back((number, Token::Fault(fault))),
                (_, Ok(line)) if line.starts_with('%') || line.len() > 2 && is_rule(&line) => {}
                (number, Ok(line)) if between_games && self.is_title(&line) => {
                    self.tokens.push_back((number, Token::Title(line)));
                }
                (number, Ok(line)) => self.read_line(number, line),
            }
        }
        self.tokens.pop_front()
    }

    pub fn put_back(&mut self, token: Placed) {
        self.tokens.push_front(token);
    }

    fn next_line(&mut self) -> Option<(usize, Result<String, Message>)> {
        self.returned.pop_front().or_else(|| self.lines.next())
    }

    /// Whether a word is written as a move, of this game or of its near relatives.
    pub fn is_move(&self, word: &str) -> bool {
        self.game.read_move(&self.start, word).is_some()
            || (self.dialect.other_game)(word).is_some()
    }

    /// For each word before any comment that is no number, sign or result: whether it is a move.
    fn kinds(&self, line: &str) -> Vec<bool> {
        let is_move = |word: &String| match words::classify(self.dialect, word) {
            Word::Move(bare, _) if bare.parse::<u32>().is_err() => Some(self.is_move(bare)),
            _ => None,
        };
        let head = line.split(['{', ';']).next().unwrap_or_default();
        words::split(self.dialect, &text::clean(head)).iter().filter_map(is_move).collect()
    }

    /// Words that neither begin with a move nor hold several. After a move number, a word with a
    /// digit is a move however it is spelt.
    fn is_title(&self, line: &str) -> bool {
        let (line, kinds) = (text::clean(line), self.kinds(line));
        let has_digit = |rest: &str| rest.contains(|letter: char| letter.is_ascii_digit());
        !line.starts_with(['[', '{', ';'])
            && !line_number(&line).is_some_and(|(_, rest)| has_digit(rest))
            && kinds.first() == Some(&false)
            && kinds.iter().filter(|&&is_move| is_move).count() < 2
    }

    /// In a typed list a semicolon parts the moves, though in the format it begins a comment.
    fn parts_moves(&self, after: &str) -> bool {
        !self.has_tags && self.kinds(after).into_iter().all(|is_move| is_move)
    }

    fn read_line(&mut self, mut number: usize, mut line: String) {
        self.tokens.extend(line_number(&line).map(|(first, _)| (number, Token::LineNumber(first))));
        let mut used = 0;
        while used < line.len() {
            let rest = &line[used..];
            let length = self.length_of_words(rest);
            self.read_words(number, &rest[..length]);
            let mut rest = &rest[length..];
            let token = match rest.chars().next() {
                None => break,
                Some('[') => {
                    let token = read_tag(&mut rest);
                    self.has_tags |= matches!(token, Token::Tag(..));
                    token
                }
                Some(';') if self.parts_moves(&rest[1..]) => {
                    used = line.len() - rest.len() + 1;
                    continue;
                }
                Some(';') => Token::Comment(std::mem::take(&mut rest)[1..].trim().to_owned()),
                Some('{') => match rest[1..].split_once('}') {
                    Some((comment, after)) => {
                        rest = after;
                        Token::Comment(comment.trim().to_owned())
                    }
                    None => {
                        let Some(after) = self.read_long_comment(number, &rest[1..]) else { break };
                        ((number, line), used) = (after, 0);
                        continue;
                    }
                },
                Some(bracket) => {
                    rest = &rest[1..];
                    if bracket == '(' { Token::Open } else { Token::Close }
                }
            };
            self.tokens.push_back((number, token));
            used = line.len() - rest.len();
        }
    }

    /// Up to the first bracket or semicolon that is no part of a move, as those of `a8(Q)` are.
    fn length_of_words(&self, text: &str) -> usize {
        let mut length = 0;
        while let Some(found) = text[length..].find(['[', '{', ';', '(', ')']) {
            let (start, end) = (length + found, length + found + "(Q)".len());
            let word = || text[length..start].rsplit([' ', '.']).next().unwrap_or_default();
            let is_part = |brackets: &str| {
                brackets.starts_with('(')
                    && brackets.ends_with(')')
                    && self.game.read_move(&self.start, &format!("{}{brackets}", word())).is_some()
            };
            if !text.get(start..end).is_some_and(is_part) {
                return start;
            }
            length = end;
        }
        text.len()
    }

    fn read_words(&mut self, number: usize, text: &str) {
        for word in words::split(self.dialect, &text::clean(text)) {
            let (token, glyph) = match words::classify(self.dialect, &word) {
                Word::Nothing => continue,
                Word::Result(result) => (Token::Result(result), None),
                Word::Glyph(glyph) => (Token::Glyph(glyph), None),
                Word::Move(bare, glyph) => (Token::Move(bare.to_owned()), glyph),
            };
            let tokens = [token].into_iter().chain(glyph.map(Token::Glyph));
            self.tokens.extend(tokens.map(|token| (number, token)));
        }
    }

    /// Reads a comment that goes on past its line, and gives what follows it on its last.
    ///
    /// One that was never closed must not swallow the games after it. If a line of tags is
    /// followed by `{` or by the end before any `}`, the comment stops there.
    fn read_long_comment(&mut self, first: usize, beginning: &str) -> Option<(usize, String)> {
        let (mut comment, mut suspects) = (beginning.to_owned(), Vec::new());
        while comment.len() < MAX_GAME_BYTES
            && let Some((number, line)) = self.next_line()
        {
            let Ok(line) = line else {
                suspects.push((number, line));
                break;
            };
            let (inside, after) = line
                .split_once('}')
                .map_or((&*line, None), |(inside, after)| (inside, Some(after)));
            let is_suspect = !suspects.is_empty() || begins_with_tag(line.trim_start());
            let opens_another = is_suspect && inside.contains('{');
            comment.extend(["\n", inside]);
            if let Some(after) = after.filter(|_| !opens_another) {
                self.tokens.push_back((first, Token::Comment(comment.trim().to_owned())));
                return Some((number, after.to_owned()));
            }
            suspects.extend(is_suspect.then_some((number, Ok(line))));
            if opens_another {
                break;
            }
        }
        suspects.into_iter().rev().for_each(|line| self.returned.push_front(line));
        self.tokens.push_back((first, Token::Fault(message!("never-closed", bracket = '{'))));
        None
    }
}

/// The number that a line begins with, as in `12. e4` but not `12... e5`, and the rest.
fn line_number(line: &str) -> Option<(usize, &str)> {
    let (digits, rest) = line.trim_start().split_once('.')?;
    Some((digits.parse().ok()?, rest)).filter(|_| !rest.trim_start().starts_with(['.', '…']))
}

pub(super) fn begins_with_tag(mut line: &str) -> bool {
    (tag_name, '"').parse_next(&mut line).is_ok()
}

fn tag_name<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let name =
        take_while(1.., |letter: char| letter.is_alphanumeric() || "_+#=:-".contains(letter));
    delimited(('[', space0), name, space0).parse_next(input)
}

fn tag(input: &mut &str) -> Parsed<Token> {
    let close = || ('"', space0, ']');
    // Many writers do not escape quotes, so only one before a bracket ends the value.
    let plain = alt((none_of(['"', '\\']), terminated('"', not((space0, ']')))));
    let escaped = take_escaped(plain, '\\', any).map(unescape);
    // Others do not escape a last backslash.
    let verbatim = repeat_till(0.., any, peek(close())).map(|(value, _): (String, _)| value);
    let value = alt((delimited('"', escaped, close()), delimited('"', verbatim, close())));
    (tag_name, value).map(|(name, value)| Token::Tag(name.to_owned(), value)).parse_next(input)
}

fn unescape(value: &str) -> String {
    value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\")
}

/// Takes a tag from the front of `rest`, or else all of `rest`.
fn read_tag(rest: &mut &str) -> Token {
    let whole = *rest;
    if let Some((inside, after)) =
        whole[1..].split_once(']').filter(|(inside, _)| !inside.contains(['"', '“']))
    {
        *rest = after;
        return Token::Bracketed(inside.trim().to_owned());
    }
    tag(rest).unwrap_or_else(|_| {
        *rest = "";
        // A word processor curls the quotes.
        tag.parse(&text::clean(whole)).unwrap_or_else(|_| {
            Token::BadTag(message!("bad-tag", text = text::printable(whole, 60)))
        })
    })
}
