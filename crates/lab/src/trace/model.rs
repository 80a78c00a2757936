//! A search as data: the nodes of its tree, and the steps that change them.

use langkah_core::board::Board;
use langkah_core::{Term, number};
use schemars::JsonSchema;
use serde::Serialize;

/// A node of a search's tree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "TraceNode")]
pub struct Node {
    /// Its parent's index in the tree; `None` for a root.
    pub parent: Option<usize>,
    /// Its place in the order in which the search made its nodes, from 1. A request can open it by this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u64>,
    /// The move that leads to it.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub choice: Option<String>,
    /// That move as people write it, or whatever else the node stands for.
    pub text: String,
    /// Its name in a typed-in tree.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Its number among a typed-in tree's leaves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaf: Option<usize>,
    /// How its value comes from its children's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<Role>,
    /// The seat to move, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
    /// Its weight in its parent's mean.
    #[serde(serialize_with = "number::serialize", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<number::Number>")]
    pub odds: Option<f64>,
    /// Whether it is on the best line.
    pub best: bool,
    /// How many nodes below it were searched, and are left out of the tree.
    pub hidden: u64,
    /// How many cuts there were among those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden_cuts: Option<u64>,
    /// How it stands at the end.
    #[serde(flatten)]
    pub standing: Standing,
    /// Its position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
    /// What the players call the seat to move.
    #[serde(skip)]
    pub(crate) mover: String,
    /// A typed-in leaf's value, which is known even if it is never visited.
    #[serde(rename = "given", skip_serializing_if = "Option::is_none")]
    pub(crate) typed_value: Option<String>,
    /// The cells of its board that the story is about.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) lit: Vec<usize>,
    /// What a figure shows for a node that has no position.
    #[serde(skip)]
    pub(crate) picture: Option<Board>,
    /// Its cell in a maze.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cell: Option<[u32; 2]>,
}

/// How a node's value comes from its children's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// The largest.
    Max,
    /// The smallest.
    Min,
    /// Their weighted mean.
    Chance,
    /// The best for the seat to move.
    Seat,
}

/// What has become of a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[schemars(rename = "NodeStatus")]
pub enum Status {
    /// It has been reached, and has no final value yet.
    #[default]
    Open,
    /// It has its value.
    Done,
    /// It is never searched.
    Cut,
    /// It has been generated, and is not dead.
    Live,
    /// It is the E-node.
    Expanding,
    /// It leads nowhere, or has been expanded.
    Dead,
    /// It is a goal, or one can be forced from it.
    Goal,
}

/// In what way a value is only a bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bound {
    /// The true value is at least this.
    Lower,
    /// The true value is at most this.
    Upper,
}

/// How a node stands at some step. Each algorithm fills in its own part.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Standing {
    /// What has become of it.
    pub status: Status,
    /// MAX's in a minimax tree, the mover's in a negamax one, and a mean reward in a Monte Carlo one.
    #[serde(serialize_with = "number::serialize", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<number::Number>")]
    pub value: Option<f64>,
    /// Set where the value is only a bound.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bound: Option<Bound>,
    /// Its value to each seat.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<f64>,
    /// The least that MAX is sure of.
    #[serde(serialize_with = "number::serialize", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<number::Number>")]
    pub alpha: Option<f64>,
    /// The most that MIN must give.
    #[serde(serialize_with = "number::serialize", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<number::Number>")]
    pub beta: Option<f64>,
    /// The simulations that have passed through it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visits: Option<u32>,
    /// UCB1's exploration term when it was last selected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exploration: Option<f64>,
    /// The cost of the way to it.
    #[serde(serialize_with = "number::serialize", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<number::Number>")]
    pub cost: Option<f64>,
    /// The guess at the rest of the way.
    #[serde(serialize_with = "number::serialize", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<number::Number>")]
    pub estimate: Option<f64>,
    /// Anything else that a figure shows under it, a line each.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
}

/// A step of a search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// What sort of step it is, such as `enter`, `leaf` or `cut`.
    pub kind: &'static str,
    /// The index of the node that it is about.
    pub node: Option<usize>,
    /// Its sentence.
    pub text: String,
    /// The moves that it names: those that are cut, allowed or expected.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,
    /// A leaf's evaluation.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub terms: Vec<Term>,
    /// What it does to the tree. A node comes into the picture with its first change.
    pub changes: Vec<Change>,
}

/// How a node stands after a step.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Change {
    /// Its index in the tree.
    pub node: usize,
    /// How it stands.
    #[serde(flatten)]
    pub standing: Standing,
}
