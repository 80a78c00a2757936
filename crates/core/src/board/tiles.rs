//! A game of dominoes as data to draw.

use schemars::JsonSchema;
use serde::Serialize;

/// The tiles that one seat can see.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Tiles {
    /// By seat.
    pub hands: Vec<Hand>,
    /// The tiles on the table, in the order in which they were laid.
    pub chain: Vec<Laid>,
    /// The numbers at the open ends, ascending.
    pub ends: Vec<u8>,
    /// How many tiles are in no hand and not on the table.
    pub boneyard: usize,
    /// The tiles that can be laid now, if the hand of the seat to move is face up.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<Offer>,
}

/// A legal move that lays a tile.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Offer {
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// The tile as it would lie.
    #[serde(flatten)]
    pub laid: Laid,
}

/// One seat's tiles.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hand {
    /// Those that are face up, in their order.
    pub tiles: Vec<[u8; 2]>,
    /// How many are face down.
    pub unseen: usize,
}

/// A tile on the table.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Laid {
    /// The number that it joins by, and the one that it leaves open.
    pub tile: [u8; 2],
    /// The place in the chain of the tile that it joins; `None` for the first.
    pub on: Option<usize>,
}

#[doc(hidden)]
impl Tiles {
    pub fn add_hand(&mut self, tiles: Vec<[u8; 2]>, unseen: usize) {
        self.hands.push(Hand { tiles, unseen });
    }

    pub fn offer(&mut self, choice: String, tile: [u8; 2], on: Option<usize>) {
        self.offers.push(Offer { choice, laid: Laid { tile, on } });
    }

    pub fn lay(&mut self, tile: [u8; 2], on: Option<usize>) {
        self.chain.push(Laid { tile, on });
    }
}
