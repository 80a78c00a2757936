//! A game of dominoes as data to draw.

use serde::Serialize;

/// The tiles that one seat can see.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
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
}

/// One seat's tiles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hand {
    /// Those that are face up, in their order.
    pub tiles: Vec<[u8; 2]>,
    /// How many are face down.
    pub unseen: usize,
}

/// A tile on the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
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

    pub fn lay(&mut self, tile: [u8; 2], on: Option<usize>) {
        self.chain.push(Laid { tile, on });
    }
}
