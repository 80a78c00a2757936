//! A position is the tree below it, and a move is a child's number or name.

use langkah_core::board::{self, Board};
use langkah_core::{Message, Notation, Seat, message, text};

use crate::parse;
use crate::rules::{Position, TreeGame};
use crate::shape::{Node, Tree};

const ROLES: [&str; 2] = ["MAX", "MIN"];

fn write_node(tree: &Tree, index: usize, out: &mut String) {
    let node = &tree.nodes[index];
    match &node.name {
        Some(name)
            if name.is_empty()
                || text::number(name).is_some()
                || parse::is_odds(name)
                || name.starts_with(['"', '{'])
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

impl Notation for TreeGame {
    fn write_position(&self, state: &Position) -> String {
        let mut text = String::new();
        write_node(&state.tree, state.index, &mut text);
        let named = state.node().name.as_deref().and_then(parse::role_named);
        if state.mover != named.unwrap_or(self.root) {
            text = format!("{text} {}", seat_label(state, state.mover).to_lowercase());
        }
        text
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        let (tree, mover) = parse::parse(text, self.branching)?;
        Ok(Position::root(tree, mover.unwrap_or(self.root)))
    }

    /// Odds and movers that are written in another way would pass for names.
    fn position_warning(&self, state: &Position) -> Option<Message> {
        let is_doubtful = |name: &&str| {
            name.starts_with('@')
                || name.contains(char::is_numeric) && !name.contains(char::is_alphabetic)
        };
        let name =
            state.tree.nodes.iter().filter_map(|node| node.name.as_deref()).find(is_doubtful)?;
        Some(message!("note-tree-name", name = text::printable(name, 20)))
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
