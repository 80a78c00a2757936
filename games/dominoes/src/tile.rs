//! The 28 tiles. A set of them is a word in which the lightest is the lowest bit, so the heaviest
//! tile of a hand is its highest bit.

use langkah_core::cpu::SetBits;

pub const TILES: usize = 28;
pub const ALL: u32 = (1 << TILES) - 1;
pub const NUMBERS: u8 = 7;

/// Each tile's lower and higher number. Of equal pips, that with the higher number is the heavier.
pub const HALVES: [[u8; 2]; TILES] = {
    let (mut halves, mut count, mut key) = ([[0; 2]; TILES], 0, 0);
    while count < TILES {
        let (pips, high) = (key / NUMBERS, key % NUMBERS);
        if high <= pips && pips - high <= high {
            halves[count] = [pips - high, high];
            count += 1;
        }
        key += 1;
    }
    halves
};

/// For each two numbers, the set of the one tile that has them.
const BITS: [[u32; 8]; 8] = {
    let (mut bits, mut tile) = ([[0; 8]; 8], 0);
    while tile < TILES {
        let [low, high] = HALVES[tile];
        bits[low as usize][high as usize] = 1 << tile;
        bits[high as usize][low as usize] = 1 << tile;
        tile += 1;
    }
    bits
};

/// For each set of numbers, the tiles that have any of them.
pub const SHOWING: [u32; 128] = {
    let (mut showing, mut index) = ([0; 128], 0);
    while index < 128 * TILES {
        let (numbers, [low, high]) = (index / TILES, HALVES[index % TILES]);
        showing[numbers] |= ((numbers >> low | numbers >> high) as u32 & 1) << (index % TILES);
        index += 1;
    }
    showing
};

pub const DOUBLES: u32 =
    BITS[0][0] | BITS[1][1] | BITS[2][2] | BITS[3][3] | BITS[4][4] | BITS[5][5] | BITS[6][6];

/// A tile the way round that it is laid; or a pass, or a draw, or the next deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) joins: u8,
    pub(crate) leaves: u8,
}

impl Move {
    pub(crate) const PASS: Self = Self { joins: NUMBERS, leaves: 0 };
    pub(crate) const DRAW: Self = Self { joins: NUMBERS, leaves: 1 };
    pub(crate) const DEAL: Self = Self { joins: NUMBERS, leaves: 2 };

    /// A tile with its higher number first.
    #[inline(always)]
    pub(crate) fn of_tile(index: u32) -> Self {
        let [leaves, joins] = HALVES[index as usize];
        Self { joins, leaves }
    }

    /// The set of its tile, which is empty if it lays none.
    #[inline(always)]
    pub(crate) fn bit(self) -> u32 {
        BITS[usize::from(self.joins % 8)][usize::from(self.leaves % 8)]
    }

    #[inline(always)]
    pub(crate) fn turned(self) -> Self {
        Self { joins: self.leaves, leaves: self.joins }
    }

    pub(crate) fn pips(self) -> u32 {
        pips(self.bit())
    }
}

/// The tiles of a set, the lightest first.
#[inline(always)]
pub fn each(tiles: u32) -> impl Iterator<Item = Move> {
    SetBits(tiles.into()).map(Move::of_tile)
}

#[inline(always)]
pub fn pips(tiles: u32) -> u32 {
    each(tiles).map(|tile| u32::from(tile.joins + tile.leaves)).sum()
}
