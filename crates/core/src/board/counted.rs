//! Boards on which only the number of pieces in each place matters.

use schemars::JsonSchema;
use serde::Serialize;

/// A board for sowing: each of two seats has a row of holes and a store.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Pits {
    /// What each place holds: the first seat's holes in the order of sowing, its store, and then
    /// the same for the second seat.
    pub counts: Vec<u8>,
    /// The legal moves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub sowings: Vec<Sowing>,
}

/// A legal move that sows.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Sowing {
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// Each change in turn: a place in [`Pits::counts`], and what it then holds. The first empties the hole.
    pub steps: Vec<[u8; 2]>,
}

/// Piles from which objects are taken.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Piles {
    /// The objects in each pile.
    pub counts: Vec<u8>,
    /// The legal moves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub takes: Vec<Take>,
}

/// A legal move that takes objects from a pile.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Take {
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// The pile, from 0.
    pub pile: usize,
    /// How many it leaves there.
    pub left: u8,
}

impl Pits {
    /// How many holes each seat has.
    pub fn holes(&self) -> usize {
        self.counts.len() / 2 - 1
    }

    #[doc(hidden)]
    pub fn new(counts: Vec<u8>, moves: impl Iterator<Item = (String, Vec<[u8; 2]>)>) -> Self {
        Self { counts, sowings: moves.map(|(choice, steps)| Sowing { choice, steps }).collect() }
    }
}

impl Piles {
    #[doc(hidden)]
    pub fn new(counts: Vec<u8>, moves: impl Iterator<Item = (String, usize, u8)>) -> Self {
        Self {
            counts,
            takes: moves.map(|(choice, pile, left)| Take { choice, pile, left }).collect(),
        }
    }
}
