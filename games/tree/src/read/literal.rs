//! The literals of programs: lists, tuples, dictionaries and calls, as Python, JSON, Java and Lisp write them.

use langkah_core::{Message, message, text};

use super::fault;
use super::nested::is_field;
use super::own::{BRACKETS, closes, is_odds, opens};
use crate::shape::{MAX_DEPTH, MAX_NODES, Role, too_large};

/// A level of a tree may take a record, its list of children, and a pair.
const MAX_NESTING: usize = 3 * MAX_DEPTH;

const NOTHING: &[&str] =
    &["None", "null", "nil", "NULL", "nullptr", "undefined", "True", "False", "true", "false"];

#[derive(Clone, Debug)]
pub enum Value {
    Number(f64),
    Word(String),
    /// `None` and its like.
    Nothing,
    List(List),
}

#[derive(Clone, Debug)]
pub struct List {
    /// The word that touches its opening bracket.
    pub head: Option<String>,
    pub bracket: char,
    pub items: Vec<Item>,
}

/// A value, after its key and `:` or `=` if it has one.
#[derive(Clone, Debug)]
pub struct Item {
    pub key: Option<String>,
    pub value: Value,
}

/// Comments are blanked, so that all else keeps its line and column. A `#` before a digit names a node.
pub fn without_comments(text: &str) -> String {
    let (mut kept, mut rest, mut quote) = (String::new(), text, None);
    while let Some(letter) = rest.chars().next() {
        let after = &rest[letter.len_utf8()..];
        let is_spaced = kept.is_empty() || kept.ends_with([' ', '\n', ',', ';', ']', ')', '}']);
        let is_line_comment = letter == '#' && !after.starts_with(char::is_numeric)
            || rest.starts_with("//")
            || rest.starts_with(";;");
        let length = match quote {
            None if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
            None if is_spaced && is_line_comment => rest.find('\n').unwrap_or(rest.len()),
            _ => 0,
        };
        if length > 0 {
            kept.extend(
                rest[..length].chars().map(|letter| if letter == '\n' { '\n' } else { ' ' }),
            );
            rest = &rest[length..];
            continue;
        }
        quote = match letter {
            _ if quote == Some(letter) || letter == '\n' => None,
            '"' | '\'' if quote.is_none() && !after.starts_with('(') => Some(letter),
            _ => quote,
        };
        kept.push(letter);
        rest = after;
    }
    kept
}

/// The statements of a text, and whether it has syntax that our own form lacks.
pub fn read(text: &str) -> (Result<Vec<Item>, Message>, bool) {
    let plain = without_comments(text);
    // A comment on a line of its own, outside any bracket, is at home in a file of our own trees.
    let mut depth = 0_usize;
    let mut has_comment = |(typed, kept): (&str, &str)| {
        let is_inside = depth > 0 || !kept.trim().is_empty();
        depth = (depth + kept.matches(opens).count()).saturating_sub(kept.matches(closes).count());
        is_inside && typed != kept
    };
    let has_syntax = text.lines().zip(plain.lines()).any(&mut has_comment);
    let mut parser = Parser { text: &plain, rest: &plain, size: 0, has_syntax };
    (parser.items(None, 0), parser.has_syntax)
}

fn is_move(item: &Item) -> bool {
    let is_node = |word: &str| text::number(word).is_none() && Role::named(word).is_none();
    item.key.as_deref().is_some_and(|key| !is_field(key) && !is_odds(key))
        && matches!(&item.value, Value::Word(word) if is_node(word))
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    size: usize,
    has_syntax: bool,
}

impl<'a> Parser<'a> {
    /// Up to the end of the text, or past the bracket that closes the one at the start of `opened`.
    fn items(
        &mut self,
        opened: Option<(&'a str, char, char)>,
        depth: usize,
    ) -> Result<Vec<Item>, Message> {
        let mut items = Vec::new();
        loop {
            self.rest = self.rest.trim_start_matches(|letter: char| {
                letter.is_whitespace() || ",;\\".contains(letter)
            });
            match (self.rest.chars().next(), opened) {
                (None, None) => return Ok(items),
                (Some(letter), Some((.., close))) if letter == close => {
                    self.rest = &self.rest[1..];
                    return Ok(items);
                }
                (Some(letter), None) if closes(letter) => {
                    return Err(fault(
                        self.text,
                        self.rest,
                        message!("tree-left-over", text = text::printable(self.rest, 20)),
                    ));
                }
                (letter, Some((start, open, _))) if letter.is_none_or(closes) => {
                    return Err(fault(self.text, start, message!("never-closed", bracket = open)));
                }
                _ => items.push(self.item(depth)?),
            }
        }
    }

    fn item(&mut self, depth: usize) -> Result<Item, Message> {
        let (start, first) = (self.rest, self.value(depth)?);
        let Some(rest) = self.rest.trim_start().strip_prefix([':', '=']) else {
            return Ok(Item { key: None, value: first });
        };
        let key = match first {
            Value::Word(word) => word,
            // As in `int leaves[8] =`.
            Value::List(list) => list.head.unwrap_or_default(),
            _ => start[..start.len() - self.rest.len()].trim_matches(['"', '\'']).to_owned(),
        };
        self.rest = rest.trim_start();
        self.rest = self.rest.strip_prefix("new ").unwrap_or(self.rest);
        let truth = ["false", "true"].iter().position(|word| {
            self.rest.get(..word.len()).is_some_and(|own| own.eq_ignore_ascii_case(word))
        });
        let value = self.value(depth)?;
        // A field such as `is_max` gives the role.
        let side = ["min", "max"].iter().position(|side| key.to_lowercase().contains(side));
        Ok(match truth.zip(side).filter(|_| depth > 0 && matches!(value, Value::Nothing)) {
            Some((truth, side)) => Item {
                key: Some("role".to_owned()),
                value: Value::Word(if truth == side { "MAX" } else { "MIN" }.to_owned()),
            },
            None => Item { key: Some(key), value },
        })
    }

    fn value(&mut self, depth: usize) -> Result<Value, Message> {
        self.size += 1;
        if depth > MAX_NESTING || self.size > 8 * MAX_NODES {
            return Err(fault(self.text, self.rest, too_large()));
        }
        // Lisp quotes a list with one mark, and Java makes a node with a keyword.
        if let Some(rest) = self
            .rest
            .strip_prefix('\'')
            .filter(|rest| rest.starts_with('('))
            .or(self.rest.strip_prefix("new "))
        {
            (self.rest, self.has_syntax) = (rest.trim_start(), true);
        }
        if self.rest.starts_with(opens) {
            return self.list(None, depth);
        }
        if let Some(quote) = self.rest.chars().next().filter(|letter| "\"'".contains(*letter)) {
            let (word, rest) = self.rest[1..].split_once(quote).ok_or_else(|| {
                fault(self.text, self.rest, message!("never-closed", bracket = quote))
            })?;
            (self.rest, self.has_syntax) = (rest, self.has_syntax || quote == '\'');
            return Ok(Value::Word(word.to_owned()));
        }
        let ends = |letter: char| {
            letter.is_whitespace() || opens(letter) || closes(letter) || ",;:=".contains(letter)
        };
        let (word, rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        if word.is_empty() {
            return Err(fault(
                self.text,
                self.rest,
                message!("tree-not-a-leaf", text = text::printable(self.rest, 20)),
            ));
        }
        self.rest = rest;
        let number =
            text::number(&word.replace("math.", "").replace("numpy.", "").replace("np.", ""));
        self.has_syntax |=
            number.is_some() != text::number(word).is_some() || NOTHING.contains(&word);
        match number {
            Some(number) => Ok(Value::Number(number)),
            None if rest.starts_with(opens) => self.list(Some(word), depth),
            None if NOTHING.contains(&word) => Ok(Value::Nothing),
            None => Ok(Value::Word(word.to_owned())),
        }
    }

    fn list(&mut self, head: Option<&str>, depth: usize) -> Result<Value, Message> {
        let start = self.rest;
        let (bracket, close) =
            BRACKETS.into_iter().find(|&(open, _)| start.starts_with(open)).unwrap_or(BRACKETS[0]);
        self.rest = &start[1..];
        let mut items = self.items(Some((start, bracket, close)), depth + 1)?;
        let is_dict = head == Some("dict") && items.iter().all(|item| item.key.is_some());
        let (head, bracket) = if is_dict { (None, '{') } else { (head, bracket) };
        // In a table of successors such as `A: {a1: B, a2: C}`, the keys name moves and are no nodes.
        if bracket == '{' && depth > 0 && items.len() > 1 && items.iter().all(is_move) {
            items.iter_mut().for_each(|item| item.key = None);
            return Ok(Value::List(List { head: None, bracket: '[', items }));
        }
        if let (
            Some(sign @ ("float" | "-float" | "+float")),
            [Item { value: Value::Word(word), .. }],
        ) = (head, &items[..])
            && let Some(number) = text::number(word)
        {
            self.has_syntax = true;
            return Ok(Value::Number(if sign == "-float" { -number } else { number }));
        }
        // The further sizes of an array, as in `int tree[2][2] =`.
        if depth == 0 && head.is_some() && self.rest.starts_with('[') {
            let after = self.rest.trim_start_matches(|letter: char| {
                letter.is_ascii_digit() || "[] ".contains(letter)
            });
            self.rest = if after.starts_with('=') { after } else { self.rest };
        }
        // Lisp names a tree with `(define name …)`.
        if let (
            0,
            [
                Item { value: Value::Word(form), .. },
                Item { value: Value::Word(_), .. },
                Item { value: tree @ Value::List(_), .. },
            ],
        ) = (depth, &items[..])
            && ["setq", "setf", "define", "defvar", "defparameter", "def"].contains(&form.as_str())
        {
            self.has_syntax = true;
            return Ok(tree.clone());
        }
        // The brackets of a type, as in `int[][] {…}`, hold nothing.
        if items.is_empty() && depth == 0 && self.rest.trim_start().starts_with(opens) {
            self.rest = self.rest.trim_start();
            return self.value(depth + 1);
        }
        Ok(Value::List(List { head: head.map(str::to_owned), bracket, items }))
    }
}
