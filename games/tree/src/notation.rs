//! A position is the tree below it, and a move is a child's number or name.

use langkah_core::board::{self, Board};
use langkah_core::{Message, Notation, Seat, message, text};

use crate::parse;
use crate::rules::{Position, TreeGame};
use crate::shape::Tree;

const ROLES: [&str; 2] = ["MAX", "MIN"];

fn write_node(tree: &Tree, index: usize, out: &mut String) {
    let node = &tree.nodes[index];
    match &node.name {
        Some(name)
            if name.is_empty()
                || text::number(name).is_some()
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
        return *out += &text::write_number(node.value);
    }
    for (place, &child) in node.children.iter().enumerate() {
        out.push(if place == 0 { '[' } else { ',' });
        write_node(tree, child, out);
    }
    out.push(']');
}

fn outline(tree: &Tree, index: usize, mover: Seat, depth: usize, nodes: &mut Vec<board::Node>) {
    let node = &tree.nodes[index];
    let label = if node.children.is_empty() {
        text::write_number(node.value)
    } else {
        ROLES[mover.index()].to_owned()
    };
    nodes.push(board::Node::new(depth, node.name.clone(), label));
    for &child in &node.children {
        outline(tree, child, mover.opponent(), depth + 1, nodes);
    }
}

impl Notation for TreeGame {
    fn write_position(&self, state: &Position) -> String {
        let mut text = String::new();
        write_node(&state.tree, state.index, &mut text);
        let named = state.node().name.as_deref().and_then(parse::role_named);
        if state.mover != named.unwrap_or(self.root) {
            text = format!("{text} {}", ROLES[state.mover.index()].to_lowercase());
        }
        text
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        let (tree, mover) = parse::parse(text, self.branching)?;
        Ok(Position::root(tree, mover.unwrap_or(self.root)))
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

    fn seat_name(&self, seat: Seat) -> Message {
        message!("seat-mark", mark = ROLES[seat.index()])
    }

    fn board(&self, state: &Position) -> Board {
        let mut nodes = Vec::new();
        outline(&state.tree, state.index, state.mover, 0, &mut nodes);
        Board::tree(nodes)
    }
}
