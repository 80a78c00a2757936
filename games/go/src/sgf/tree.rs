//! Text to trees of properties, a game at a time. Values are kept as they are written, so that
//! what is not understood here is written back unchanged. The `sgf-parse` crate does not keep
//! them so, nor does it stream or give the line of a fault.

use std::io::Read;

use langkah_core::{Message, message, text};
use langkah_runtime::record::{MAX_GAME_BYTES, MAX_PARTS, on_line, too_long};

use super::passages::{Passage, Passages};

/// Far more than SGF defines.
const MAX_PROPERTIES: usize = 500;

/// A node's properties, each name once.
#[derive(Default)]
pub struct Node {
    pub line: usize,
    pub properties: Vec<(String, Vec<String>)>,
    /// Places in [`Tree::nodes`].
    pub children: Vec<usize>,
}

impl Node {
    pub fn values(&self, name: &str) -> &[String] {
        self.properties.iter().find(|(key, _)| key == name).map_or(&[], |(_, values)| values)
    }

    /// A property's first value, unless it is blank.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values(name).first().map(|value| value.trim()).filter(|value| !value.is_empty())
    }
}

/// One game. It is flat because some servers put every move in brackets of its own.
#[derive(Default)]
pub struct Tree {
    pub line: usize,
    /// The root first.
    pub nodes: Vec<Node>,
    /// The first thing that was wrong with the text. The nodes after it are left out.
    pub fault: Option<Message>,
}

pub struct Trees<R> {
    passages: Passages<R>,
    passage: Passage,
    used: usize,
    /// The present line.
    number: usize,
    /// The bytes read of the present game.
    length: usize,
    unreadable: Option<Message>,
}

impl<R: Read> Trees<R> {
    pub fn new(passages: Passages<R>) -> Self {
        let passage = Passage { text: String::new(), ends_game: false };
        Self { passages, passage, used: 0, number: 1, length: 0, unreadable: None }
    }

    fn rest(&self) -> &str {
        &self.passage.text[self.used..]
    }

    /// `None` at the end, and where another game surely begins.
    fn peek(&mut self) -> Option<char> {
        while self.rest().is_empty() && !self.passage.ends_game {
            self.passage =
                self.passages.next()?.map_err(|fault| self.unreadable = Some(fault)).ok()?;
            self.used = 0;
        }
        self.rest().chars().next()
    }

    fn take_if(&mut self, fits: impl Fn(char) -> bool) -> Option<char> {
        let letter = self.peek().filter(|&letter| fits(letter))?;
        self.used += letter.len_utf8();
        self.length += letter.len_utf8();
        self.number += usize::from(letter == '\n');
        Some(letter)
    }

    /// Takes `sign` if only space comes before it.
    fn accept(&mut self, sign: char) -> bool {
        while self.take_if(char::is_whitespace).is_some() {}
        self.take_if(|letter| letter == sign).is_some()
    }

    /// The rest of a value, after its bracket.
    fn value(&mut self) -> Result<String, Message> {
        let (mut value, mut escaped, line) = (String::new(), false, self.number);
        loop {
            match self.take_if(|_| true) {
                None => return Err(on_line(line, message!("never-closed", bracket = '['))),
                Some(']') if !escaped => return Ok(value),
                Some(letter) => {
                    escaped = letter == '\\' && !escaped;
                    value.extend((self.length <= MAX_GAME_BYTES).then_some(letter));
                }
            }
        }
    }

    /// The rest of a node, after its semicolon. `parts` counts its values.
    fn node(&mut self, parts: &mut usize) -> Result<Node, Message> {
        let mut node = Node { line: self.number, ..Node::default() };
        loop {
            while self.take_if(char::is_whitespace).is_some() {}
            if self.peek().is_none_or(|letter| "(;)".contains(letter)) {
                return Ok(node);
            }
            let written: String =
                std::iter::from_fn(|| self.take_if(|letter| letter.is_ascii_alphanumeric()))
                    .collect();
            // The first version of the format spelt names out, as in PlayerBlack.
            let name = written.replace(char::is_lowercase, "");
            let name = if name.is_empty() { written.to_uppercase() } else { name };
            let mut values = Vec::new();
            while !name.is_empty() && self.accept('[') {
                let value = self.value()?;
                *parts += 1;
                values.extend((*parts <= MAX_PARTS).then_some(value));
            }
            if *parts > MAX_PARTS {
                return Err(too_long());
            }
            if node.properties.len() >= MAX_PROPERTIES
                && node.properties.iter().all(|(key, _)| *key != name)
            {
                return Err(message!("sgf-too-many-properties", most = MAX_PROPERTIES));
            }
            match node.properties.iter_mut().find(|(key, _)| *key == name) {
                _ if values.is_empty() => {
                    let found = text::printable(
                        (written + self.rest().lines().next().unwrap_or_default()).trim_end(),
                        30,
                    );
                    return Err(on_line(self.number, message!("sgf-bad-property", text = found)));
                }
                Some((_, earlier)) => earlier.extend(values),
                None => node.properties.push((name, values)),
            }
        }
    }

    /// Passes over any text before the next game, and gives its line. Moves in that text are what
    /// is left of a damaged game.
    fn seek_game(&mut self) -> Option<(usize, Option<Message>)> {
        let mut remains = None;
        loop {
            if remains.is_some() && self.peek().is_none_or(|letter| letter == '(') {
                return remains;
            }
            let line = self.number;
            match self.take_if(|_| true) {
                None if self.passage.ends_game => self.passage.ends_game = false,
                None => return self.unreadable.take().map(|fault| (line, Some(fault))),
                Some('(') if self.accept(';') || self.rest().starts_with("GM[") => {
                    return Some((line, None));
                }
                Some(';') if ["B[", "W["].iter().any(|start| self.rest().starts_with(start)) => {
                    remains.get_or_insert((line, Some(message!("sgf-unopened"))));
                }
                Some(_) => {}
            }
        }
    }

    /// Reads on from just after a root's semicolon, to the bracket that closes its game.
    fn read_nodes(&mut self, tree: &mut Tree) {
        // The node that each open bracket follows, and the newest node.
        let (mut forks, mut last) = (vec![None], None::<usize>);
        let (mut parts, mut sign) = (0, Some(';'));
        loop {
            match sign {
                Some('(') if parts > MAX_PARTS => {}
                Some('(') => forks.push(last),
                Some(')') => last = forks.pop().flatten(),
                Some(';') => match self.node(&mut parts) {
                    Ok(node) if tree.fault.is_none() => {
                        let place = tree.nodes.len();
                        last.replace(place)
                            .inspect(|&parent| tree.nodes[parent].children.push(place));
                        tree.nodes.push(node);
                    }
                    Ok(_) => {}
                    Err(fault) => _ = tree.fault.get_or_insert(fault),
                },
                // Only a fault leaves a value out here, and the brackets in it close nothing.
                Some('[') if tree.fault.is_some() => _ = self.value(),
                Some(other) => {
                    _ = tree.fault.get_or_insert_with(|| {
                        on_line(self.number, message!("sgf-bad-property", text = other))
                    })
                }
                None => break,
            }
            parts += usize::from(
                sign == Some('(')
                    || sign == Some(';')
                        && tree.nodes.last().is_some_and(|node| node.properties.is_empty()),
            );
            if self.length > MAX_GAME_BYTES || parts > MAX_PARTS {
                tree.fault.get_or_insert_with(too_long);
            }
            if forks.is_empty() {
                return;
            }
            while self.take_if(char::is_whitespace).is_some() {}
            sign = self.take_if(|_| true);
        }
        tree.fault.get_or_insert(on_line(tree.line, message!("never-closed", bracket = '(')));
    }
}

impl<R: Read> Iterator for Trees<R> {
    type Item = Tree;

    fn next(&mut self) -> Option<Tree> {
        let (line, fault) = self.seek_game()?;
        let mut tree = Tree { line, nodes: Vec::new(), fault };
        if tree.fault.is_none() {
            self.length = 0;
            self.read_nodes(&mut tree);
        }
        Some(Tree { fault: self.unreadable.take().or(tree.fault), ..tree })
    }
}
