//! The sentences about a step that is wrong.

use langkah_core::notation::display_line;
use langkah_core::observer::Role;
use langkah_core::{Game, Message, message, text};
use langkah_i18n::{Language, Translate};
use langkah_runtime::DynMove;

use super::SearchedTree;
use super::referee::{Parting, Step};
use crate::trace::words::{self, Numbers};

pub struct Words<'a> {
    pub tree: &'a SearchedTree<'a>,
    pub language: Language,
}

impl Words<'_> {
    /// What a sentence calls the node at the end of a line.
    pub fn node(&self, line: &[DynMove]) -> String {
        let (game, root) = (self.tree.game, self.tree.root);
        let typed = game.as_node(&game.play_line(root, line));
        let moves = display_line(game, root, line).join(" ");
        let is_own = |name: &&String| text::find_name(name, &["max", "min", "chance"]).is_none();
        match &typed {
            Some(node) if let Some(name) = node.name.as_ref().filter(is_own) => {
                return text::printable(name, 40);
            }
            Some(node) if node.value.is_some() => {
                message!("trace-leaf-name", number = node.leaves.start)
            }
            _ if line.is_empty() => message!("student-root"),
            Some(node) => message!(
                "student-above-leaves",
                leaves = words::list(&node.leaves.clone().collect::<Vec<_>>())
            ),
            None => message!("student-after", moves = moves),
        }
        .render(self.language)
    }

    pub fn number(&self, value: f64) -> String {
        Numbers(self.language).number(value)
    }

    pub fn parting(&self, Parting { line, step }: &Parting, depth: Option<u32>) -> Message {
        let (node, child) = (self.node(line), |choice| self.node(&[line, &[choice][..]].concat()));
        let children = |moves: &[DynMove]| {
            words::list(&moves.iter().map(|&choice| child(choice)).collect::<Vec<_>>())
        };
        match step {
            Step::TooDeep => {
                message!("student-too-deep", node = node, depth = depth.unwrap_or_default())
            }
            Step::TooShallow(Some(left)) => {
                message!("student-too-shallow", node = node, left = *left)
            }
            Step::TooShallow(None) => message!("student-stopped", node = node),
            Step::MissedCut(choice, role, bounds) => {
                let [alpha, beta] = bounds.ends.map(|end| self.number(end));
                let test = match role {
                    Role::Max => format!("α = {alpha} ≥ β = {beta}"),
                    Role::Min => format!("β = {beta} ≤ α = {alpha}"),
                };
                message!("student-missed-cut", node = node, child = child(*choice), test = test)
            }
            Step::LeftOut(moves, Some(bounds)) => {
                let [alpha, beta] = bounds.ends.map(|end| self.number(end));
                let sign = if alpha == beta { '=' } else { '<' };
                let test = format!("α = {alpha} {sign} β = {beta}");
                message!("student-wrong-cut", node = node, children = children(moves), test = test)
            }
            Step::LeftOut(moves, None) => {
                message!("student-left-out", node = node, children = children(moves))
            }
        }
    }

    /// `values` are those of the move and of the root, from the side that searches.
    pub fn wrong_move(&self, choice: DynMove, values: [f64; 2]) -> Message {
        let [own, best] = values.map(|value| self.number(value));
        message!("student-wrong-move", choice = self.node(&[choice]), own = own, best = best)
    }

    pub fn wrong_value(&self, given: f64, right: f64) -> Message {
        message!("student-wrong-value", given = self.number(given), right = self.number(right))
    }
}
