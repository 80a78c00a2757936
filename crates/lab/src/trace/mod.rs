//! A trace, and the means to write one.

mod document;
mod figure;
mod model;
pub(crate) mod words;

pub use langkah_render::Table;
pub use model::{Bound, Change, Node, Role, Standing, Status, Step};

use langkah_core::board::Board;
use langkah_core::{Message, message, text};
use langkah_i18n::{Language, Translate};
use langkah_render::Scene;
use schemars::JsonSchema;
use serde::Serialize;

/// Longer names are cut short in sentences and figures.
const MAX_NAME_CHARS: usize = 40;

/// How a search went, step by step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Trace {
    /// The steps.
    pub events: Vec<Step>,
    /// The top of the search's tree.
    pub tree: Vec<Node>,
    /// What is better seen in columns, such as the candidates with their scores.
    pub tables: Vec<Table>,
    /// How often the rest of a node's moves were skipped, in the whole search.
    pub cuts: u64,
    /// In a typed-in tree, the numbers of the leaves that were skipped, ascending.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pruned: Option<Vec<usize>>,
    /// For a user's own search, the first place where it parts from the textbook's, if it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parting: Option<String>,
    /// The textbook's search, to stand beside a user's own.
    #[serde(skip)]
    pub(crate) reference: Option<Box<Trace>>,
    #[serde(skip)]
    pub(crate) language: Language,
    /// What was searched, and what came of it.
    #[serde(skip)]
    pub(crate) title: String,
    /// The rest of what stands under the figure.
    #[serde(skip)]
    pub(crate) remarks: Vec<String>,
    /// Whether the nodes are those of a typed-in tree.
    #[serde(skip)]
    pub(crate) is_typed: bool,
    /// A Monte Carlo search here has priors and a playout policy, so it is not the textbook's.
    #[serde(skip)]
    pub(crate) is_engine: bool,
    /// What the players call each seat.
    #[serde(skip)]
    pub(crate) seats: Vec<String>,
    /// Whether the agent's value only ranks the moves, and so is not worth stating.
    #[serde(skip)]
    pub(crate) hides_value: bool,
    /// The most nodes for the figure.
    #[serde(skip)]
    pub(crate) limit: usize,
    #[serde(skip)]
    is_limit_given: bool,
    /// A picture to stand beside the tree.
    #[serde(skip)]
    pub(crate) aside: Option<Scene>,
    /// A game to show under the tree, each position with the move that made it.
    #[serde(skip)]
    pub(crate) strip: Vec<(String, Board)>,
    /// The changes that the next step will carry.
    #[serde(skip)]
    pending: Vec<Change>,
}

/// What of a search is to be kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// About the most nodes.
    pub limit: Option<usize>,
    /// The number of the node to take for the root.
    pub open: Option<u64>,
    /// Leaves the boards out.
    pub bare: bool,
}

/// About as many as can be read on a page.
const DEFAULT_NODES: usize = 70;
/// A tree that somebody typed should be shown whole.
const DEFAULT_TYPED_NODES: usize = 500;
const MAX_NODES: usize = 5000;

impl Trace {
    pub(crate) fn new(language: Language, focus: Focus, is_typed: bool) -> Result<Self, Message> {
        let limit =
            focus.limit.unwrap_or(if is_typed { DEFAULT_TYPED_NODES } else { DEFAULT_NODES });
        langkah_runtime::within("nodes", limit, 2..=MAX_NODES)?;
        Ok(Self {
            language,
            is_typed,
            limit,
            is_limit_given: focus.limit.is_some(),
            ..Self::default()
        })
    }

    pub(crate) fn say(&self, message: Message) -> String {
        message.render(self.language)
    }

    /// Adds a node under a parent, and gives its index.
    pub(crate) fn add(&mut self, parent: Option<usize>, node: Node) -> usize {
        self.tree.push(Node { parent, ..node });
        self.set(self.tree.len() - 1, |_| {});
        self.tree.len() - 1
    }

    /// Changes a node, as of the next step.
    pub(crate) fn set(&mut self, node: usize, change: impl FnOnce(&mut Standing)) {
        change(&mut self.tree[node].standing);
        self.pending.pop_if(|last| last.node == node);
        self.pending.push(Change { node, standing: self.tree[node].standing.clone() });
    }

    /// Adds a step.
    pub(crate) fn add_step(
        &mut self,
        kind: &'static str,
        node: impl Into<Option<usize>>,
        sentence: Message,
    ) -> &mut Step {
        let (text, changes) = (self.say(sentence), std::mem::take(&mut self.pending));
        self.events.push_mut(Step { kind, node: node.into(), text, changes, ..Step::default() })
    }

    /// What a sentence calls a node.
    pub(crate) fn name(&self, node: usize) -> String {
        self.name_of(&self.tree[node])
    }

    pub(crate) fn name_of(&self, node: &Node) -> String {
        match (&node.name, node.leaf, node.number) {
            (Some(name), ..) => text::printable(name, MAX_NAME_CHARS),
            (_, Some(leaf), _) => self.say(message!("trace-leaf-name", number = leaf)),
            (.., Some(number)) if self.is_typed || node.text.is_empty() => format!("#{number}"),
            (.., Some(number)) if node.cell.is_some() => format!("#{number} {}", node.text),
            (.., Some(number)) => format!("#{number} ({})", node.text),
            _ => node.text.clone(),
        }
    }

    pub(crate) fn numbers(&self) -> words::Numbers {
        words::Numbers(self.language)
    }

    /// Marks the way that these moves take from the last root, as far as the tree has it.
    pub(crate) fn mark_line(&mut self, moves: &[String]) {
        for node in self.nodes_along(moves).into_iter().skip(1) {
            self.tree[node].best = true;
        }
    }

    /// The last root, and the nodes that these moves lead through, as far as the tree has them.
    pub(crate) fn nodes_along(&self, moves: &[String]) -> Vec<usize> {
        let (root, mut moves) =
            (self.tree.iter().rposition(|node| node.parent.is_none()), moves.iter());
        let next = |&at: &usize| {
            let choice = moves.next()?;
            // A move that was searched again is there twice.
            self.tree
                .iter()
                .rposition(|node| node.parent == Some(at) && node.choice.as_ref() == Some(choice))
        };
        std::iter::successors(root, next).collect()
    }
}
