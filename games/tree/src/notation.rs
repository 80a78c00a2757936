//! A position is the tree below it, and a move is a child's number or name.

use langkah_core::board::{self, Board};
use langkah_core::{Message, Notation, Seat, message, text};

use crate::read::own as parse;
use crate::rules::{Position, TreeGame};
use crate::shape::{Node, Tree};

const ROLES: [&str; 2] = ["MAX", "MIN"];

pub(crate) fn write_node(tree: &Tree, index: usize, out: &mut String) {
    let node = &tree.nodes[index];
    match &node.name {
        Some(name)
            if name.is_empty()
                || text::number(name).is_some()
                || parse::is_odds(name)
                || name.starts_with(['"', '{', '\'', '#'])
                || name.contains("->")
                || name.contains(parse::ends_word) =>
        {
            *out += &format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""));
        }
        Some(name) => *out += name,
        None => {}
    }
    if node.children.is_empty() {
        out.extend(node.name.as_ref().map(|_| ':'));
        return *out += &write_leaf(node);
    }
    for (place, &child) in node.children.iter().enumerate() {
        out.push(if place == 0 { '[' } else { ',' });
        out.extend(node.odds.get(place).map(|&odds| write_odds(odds) + ":"));
        write_node(tree, child, out);
    }
    out.push(']');
}

pub fn write_leaf(node: &Node) -> String {
    let payoffs: Vec<_> = node.payoffs.iter().map(|&payoff| text::write_number(payoff)).collect();
    if payoffs.is_empty() {
        text::write_number(node.value)
    } else {
        format!("<{}>", payoffs.join(","))
    }
}

/// As a fraction where no short decimal is exact.
fn write_odds(odds: f64) -> String {
    let decimal = if odds.fract() == 0.0 { format!("{odds:.1}") } else { odds.to_string() };
    let fraction = |whole: u32| {
        let part = (odds * f64::from(whole)).round();
        (part / f64::from(whole) == odds).then(|| format!("{part}/{whole}"))
    };
    (2..=100).filter(|_| decimal.len() > 6).find_map(fraction).unwrap_or(decimal)
}

fn seat_label(state: &Position, seat: Seat) -> String {
    if state.tree.seats.is_some() {
        format!("@{}", seat.number())
    } else {
        ROLES[seat.index()].to_owned()
    }
}

fn outline(state: &Position, depth: usize, odds: Option<f64>, nodes: &mut Vec<board::Node>) {
    let node = state.node();
    let label = match () {
        () if node.children.is_empty() => write_leaf(node),
        () if node.odds.is_empty() => seat_label(state, state.mover),
        () => "CHANCE".to_owned(),
    };
    let label = odds.map_or(label.clone(), |odds| format!("({}) {label}", write_odds(odds)));
    let mut shown = board::Node::new(depth, node.name.clone(), label);
    shown.odds = odds.map(write_odds);
    shown.value = node.children.is_empty().then(|| write_leaf(node));
    shown.seat = (shown.value.is_none() && node.odds.is_empty()).then(|| state.mover.number());
    nodes.push(shown);
    for place in 0..node.children.len() {
        outline(&state.child(place), depth + 1, node.odds.get(place).copied(), nodes);
    }
}

impl Position {
    /// How a tree in another form than ours was read.
    pub(crate) fn reading(&self, game: &TreeGame) -> Option<Message> {
        let whole = Self { index: self.tree.nodes.len() - 1, ..self.clone() };
        let form = self.tree.form.clone().filter(|_| self.index == whole.index)?;
        Some(message!(
            "note-tree-read",
            form = form,
            tree = text::printable(&game.write_position(&whole), 300)
        ))
    }

    /// Programs often keep a full tree as the list of its leaves.
    fn flat_row_note(&self) -> Option<Message> {
        let mut level = self.tree.flat_row().filter(|_| !self.node().children.is_empty())?;
        let (leaves, fills) = (level.len(), |branching: &usize| {
            branching.pow(level.len().ilog(*branching).max(2)) == level.len()
        });
        let branching = [2, 3].into_iter().find(fills)?;
        while level.len() > 1 {
            let is_max = (level.len().ilog(branching) % 2 == 1) == (self.mover == Seat::FIRST);
            let best = |children: &[f64]| {
                children.iter().copied().reduce(if is_max { f64::max } else { f64::min })
            };
            level = level.chunks(branching).filter_map(best).collect();
        }
        Some(message!(
            "note-tree-flat",
            leaves = leaves,
            branching = branching,
            value = text::write_number(level[0])
        ))
    }

    /// Odds and movers that are written in another way would pass for names.
    fn doubtful_name(&self) -> Option<Message> {
        let is_doubtful = |name: &&str| {
            name.starts_with('@')
                || name.contains(char::is_numeric) && !name.contains(char::is_alphabetic)
        };
        let name =
            self.tree.nodes.iter().filter_map(|node| node.name.as_deref()).find(is_doubtful)?;
        Some(message!("note-tree-name", name = text::printable(name, 20)))
    }
}

impl Notation for TreeGame {
    fn write_position(&self, state: &Position) -> String {
        let mut text = String::new();
        write_node(&state.tree, state.index, &mut text);
        if state.mover != state.node().mover.unwrap_or(self.root) {
            text = format!("{text} {}", seat_label(state, state.mover).to_lowercase());
        }
        text
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        self.read_tree(text)
    }

    fn position_warning(&self, state: &Position) -> Option<Message> {
        state.flat_row_note().or_else(|| state.reading(self)).or_else(|| state.doubtful_name())
    }

    fn still_open(&self, line: &str, open: usize) -> usize {
        (open + line.matches(parse::opens).count())
            .saturating_sub(line.matches(parse::closes).count())
    }

    fn write_move(&self, _: &Position, child: u16) -> String {
        (child + 1).to_string()
    }

    fn read_move(&self, state: &Position, word: &str) -> Option<u16> {
        if let Ok(number) = word.parse::<u16>() {
            return number.checked_sub(1);
        }
        let names =
            || state.node().children.iter().map(|&child| state.tree.nodes[child].name.as_deref());
        let exact = names().position(|name| name == Some(word));
        let any_case =
            || names().position(|name| name.is_some_and(|name| name.eq_ignore_ascii_case(word)));
        exact.or_else(any_case).map(|child| child as u16)
    }

    fn moves_may_be_numbers(&self, state: &Self::State) -> bool {
        self.read_move(state, "1").is_some()
    }

    fn seat_name(&self, seat: Seat) -> Message {
        match self.seats {
            Some(_) => message!("seat-numbered", number = seat.number()),
            None => message!("seat-mark", mark = ROLES[seat.index()]),
        }
    }

    fn board(&self, state: &Position) -> Board {
        let mut nodes = Vec::new();
        outline(state, 0, None, &mut nodes);
        Board::tree(nodes)
    }
}
