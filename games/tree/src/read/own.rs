//! Our own form: `[[4,7],[2,8]]`, `A[B[D:4,E:7],C[F:2,G:8]]`, or a flat row of leaves.
//! A chance node gives each child its odds, `[1/3:4,2/3:7]`, and a leaf may have a payoff for each
//! seat, `<3,5,2>`.

use langkah_core::{MAX_SEATS, Message, Seat, message, text};

use crate::shape::{
    Builder, MAX_CHILDREN, MAX_DEPTH, MAX_NODES, Role, Tree, normalised, too_large,
};

pub const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

pub fn opens(letter: char) -> bool {
    BRACKETS.iter().any(|&(open, _)| open == letter)
}

pub fn closes(letter: char) -> bool {
    BRACKETS.iter().any(|&(_, close)| close == letter)
}

fn separates(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';')
}

/// Whether a character ends a name or a number that is not in quotes.
pub fn ends_word(letter: char) -> bool {
    separates(letter) || closes(letter) || matches!(letter, '[' | '(' | ':' | '=')
}

/// The text before a last word that names the seat to move, as `min` and `@3` do, and that seat.
pub fn split_mover(text: &str) -> (&str, Option<Seat>) {
    let numbered = text.rsplit_once('@').and_then(|(body, number)| {
        let index =
            number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < MAX_SEATS)?;
        Some((body, Seat::from_index(index)))
    });
    let (body, last) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    numbered
        .or(Role::named(last).and_then(Role::seat).map(|seat| (body, seat)))
        .map_or((text, None), |(body, seat)| (body.trim_end(), Some(seat)))
}

/// What word processors make of typed fractions.
const FRACTIONS: [(&str, &str); 5] =
    [("½", "1/2"), ("⅓", "1/3"), ("⅔", "2/3"), ("¼", "1/4"), ("¾", "3/4")];

/// A probability: `0.25`, `1/4` or `25%`.
pub fn read_odds(word: &str) -> Option<f64> {
    let word = FRACTIONS.iter().find(|&&(sign, _)| sign == word).map_or(word, |&(_, typed)| typed);
    let (part, whole) = word
        .split_once('/')
        .or(word.strip_suffix('%').map(|part| (part, "100")))
        .unwrap_or((word, "1"));
    Some(text::number(part)? / text::number(whole)?).filter(|odds| (0.0..=1.0).contains(odds))
}

/// Whether a name would be read as a probability. `0` and `1` alone are names, as on `[0:4,1:7]`.
pub fn is_odds(word: &str) -> bool {
    word.contains(|letter: char| "./%".contains(letter) || !letter.is_ascii())
        && read_odds(word).is_some()
}

/// A row of numbers with no brackets is the children of one root.
pub fn parse(text: &str) -> Result<Tree, Message> {
    let mut parser = Parser { text, rest: text, builder: Builder::default(), payoffs: None };
    match bare_row(text) {
        Some(leaves) if leaves.len() > 1 => return Tree::grouped(&leaves, leaves.len()),
        _ if may_have_decimal_commas(text) => return Err(message!("tree-decimal-comma")),
        _ => parser.whole()?,
    }
    Ok(parser.builder.finish())
}

pub fn bare_row(text: &str) -> Option<Vec<f64>> {
    flat_row(text).filter(|_| !text.starts_with(opens))
}

/// The leaves of a row of numbers, in one pair of brackets or none.
fn flat_row(text: &str) -> Option<Vec<f64>> {
    let row = text.strip_prefix(opens).and_then(|inner| inner.strip_suffix(closes)).unwrap_or(text);
    let leaves: Vec<_> = row
        .split(separates)
        .filter(|word| !word.is_empty())
        .map(text::number)
        .collect::<Option<_>>()?;
    (!leaves.is_empty() && !may_have_decimal_commas(row)).then_some(leaves)
}

/// In `3,5 2,5` and `3,5;2,5` the commas could part leaves or mark decimals.
fn may_have_decimal_commas(row: &str) -> bool {
    let groups: Vec<_> = row.split([' ', ';']).filter(|group| !group.is_empty()).collect();
    let is_decimal = |group: &&str| {
        group.contains(',')
            && !group.ends_with(',')
            && text::number(&group.replacen(',', ".", 1)).is_some()
    };
    groups.len() > 1
        && groups.iter().any(is_decimal)
        && groups.iter().all(|group| is_decimal(group) || text::number(group).is_some())
}

/// As in `0,25:3`.
fn begins_with_comma_odds(text: &str) -> bool {
    text.strip_prefix("0,").is_some_and(|rest| {
        rest.trim_start_matches(|letter: char| letter.is_ascii_digit()).starts_with(':')
    })
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    builder: Builder,
    /// How many the first leaf had; 0 for a plain value.
    payoffs: Option<usize>,
}

impl Parser<'_> {
    fn fault(&self, rest: &str, problem: Message) -> Message {
        super::fault(self.text, rest, problem)
    }

    fn whole(&mut self) -> Result<(), Message> {
        self.node(0)?;
        let rest = self.rest.trim_start_matches(separates);
        if rest.is_empty() {
            return Ok(());
        }
        Err(self.fault(rest, message!("tree-left-over", text = text::printable(rest, 20))))
    }

    fn node(&mut self, depth: usize) -> Result<usize, Message> {
        self.rest = self.rest.trim_start();
        let start = self.rest;
        if depth > MAX_DEPTH || self.builder.len() >= MAX_NODES {
            return Err(self.fault(start, too_large()));
        }
        if self.rest.starts_with(opens) {
            return self.branch(None, depth);
        }
        if let Some(leaf) = self.vector(None)? {
            return Ok(leaf);
        }
        let (word, quoted) = self.word()?;
        let value = text::number(&word).filter(|_| !quoted);
        let after = self.rest.trim_start();
        if let Some(rest) = after.strip_prefix([':', '=']) {
            self.rest = rest.trim_start();
            return if self.rest.starts_with(opens) {
                self.branch(Some(word), depth)
            } else {
                self.named_leaf(word)
            };
        }
        if value.is_some() && self.rest.starts_with(opens) {
            return Err(self.fault(start, message!("tree-leaf-or-name", text = word)));
        }
        if value.is_none() && after.starts_with(opens) {
            self.rest = after;
            return self.branch(Some(word), depth);
        }
        let value = value.ok_or_else(|| self.not_a_leaf(start))?;
        self.leaf(start, None, value, Vec::new())
    }

    fn leaf(
        &mut self,
        start: &str,
        name: Option<String>,
        value: f64,
        payoffs: Vec<f64>,
    ) -> Result<usize, Message> {
        if *self.payoffs.get_or_insert(payoffs.len()) != payoffs.len() || payoffs.len() > MAX_SEATS
        {
            return Err(self.fault(start, message!("tree-uneven-payoffs", most = MAX_SEATS)));
        }
        let leaf = self.builder.leaf(name, value);
        self.builder.node_mut(leaf).payoffs = payoffs;
        Ok(leaf)
    }

    /// A leaf with a payoff for each seat, if one is next.
    fn vector(&mut self, name: Option<&String>) -> Result<Option<usize>, Message> {
        let start = self.rest;
        let inner = start
            .strip_prefix('<')
            .and_then(|inner| inner.split_at_checked(inner.find(['>', '<', '[', '('])?));
        let Some((row, rest)) = inner.and_then(|(row, rest)| Some((row, rest.strip_prefix('>')?)))
        else {
            return Ok(None);
        };
        let finite = |row: &Vec<f64>| row.len() > 1 && row.iter().all(|payoff| payoff.is_finite());
        let Some(payoffs) = flat_row(row).filter(finite) else { return Ok(None) };
        self.rest = rest;
        self.leaf(start, name.cloned(), 0.0, payoffs).map(Some)
    }

    /// The probability before a child, if it has one.
    fn odds(&mut self) -> Option<f64> {
        let (word, rest) = self.rest.split_at(self.rest.find(ends_word)?);
        let rest = rest.trim_start().strip_prefix(':').filter(|_| is_odds(word))?;
        self.rest = rest;
        read_odds(word)
    }

    fn named_leaf(&mut self, name: String) -> Result<usize, Message> {
        let start = self.rest;
        if let Some(leaf) = self.vector(Some(&name))? {
            return Ok(leaf);
        }
        let value = text::number(&self.word()?.0).ok_or_else(|| self.not_a_leaf(start))?;
        self.leaf(start, Some(name), value, Vec::new())
    }

    fn not_a_leaf(&self, start: &str) -> Message {
        let found = start.split(ends_word).next().filter(|word| !word.is_empty()).unwrap_or(start);
        self.fault(start, message!("tree-not-a-leaf", text = text::printable(found, 20)))
    }

    /// A bare word, or one in quotes with backslash escapes.
    fn word(&mut self) -> Result<(String, bool), Message> {
        let start = self.rest;
        let Some(quoted) = start.strip_prefix('"') else {
            let (word, rest) = start.split_at(start.find(ends_word).unwrap_or(start.len()));
            self.rest = rest;
            return if word.is_empty() {
                Err(self.not_a_leaf(start))
            } else {
                Ok((word.to_owned(), false))
            };
        };
        let (mut word, mut letters) = (String::new(), quoted.chars());
        while let Some(letter) = letters.next() {
            match letter {
                '"' => {
                    self.rest = letters.as_str();
                    return Ok((word, true));
                }
                '\\' => word.extend(letters.next()),
                '\n' => word.push(' '),
                _ => word.push(letter),
            }
        }
        Err(self.fault(start, message!("never-closed", bracket = '"')))
    }

    fn branch(&mut self, name: Option<String>, depth: usize) -> Result<usize, Message> {
        let start = self.rest;
        let (open, close) =
            BRACKETS.into_iter().find(|&(open, _)| start.starts_with(open)).unwrap_or(BRACKETS[0]);
        self.rest = &start[1..];
        if self
            .rest
            .split(|letter| opens(letter) || closes(letter))
            .next()
            .is_some_and(may_have_decimal_commas)
        {
            return Err(self.fault(start, message!("tree-decimal-comma")));
        }
        let (mut children, mut odds) = (Vec::new(), Vec::new());
        loop {
            self.rest = self.rest.trim_start();
            match self.rest.chars().next() {
                Some(letter) if letter == close => break,
                Some(letter) if !closes(letter) => {
                    if begins_with_comma_odds(self.rest) {
                        return Err(self.fault(self.rest, message!("tree-decimal-comma")));
                    }
                    odds.extend(self.odds());
                    children.push(self.node(depth + 1)?);
                }
                _ => return Err(self.fault(start, message!("never-closed", bracket = open))),
            }
            let rest = self.rest.trim_start();
            self.rest = rest.strip_prefix([',', ';']).unwrap_or(rest);
        }
        self.rest = &self.rest[1..];
        if odds.is_empty() && name.as_deref().and_then(Role::named) == Some(Role::Chance) {
            odds = vec![1.0 / children.len() as f64; children.len()];
        }
        let odds =
            normalised(odds, children.len()).map_err(|problem| self.fault(start, problem))?;
        match children.len() {
            0 => Err(self.fault(start, message!("tree-no-children"))),
            1..=MAX_CHILDREN => {
                let branch = self.builder.branch(name, children);
                self.builder.node_mut(branch).odds = odds;
                Ok(branch)
            }
            _ => Err(self.fault(start, too_large())),
        }
    }
}
