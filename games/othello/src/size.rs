//! The board's size. A smaller board lies in the middle of the bitboard, so the same code finds its
//! moves, and it has the same symmetries.

use crate::bits::{self, count};

/// The squares along each side: 4, 6 or 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub side: usize,
    pub squares: u64,
    pub corners: u64,
}

impl Size {
    pub const FULL: Self = Self { side: 8, squares: u64::MAX, corners: bits::CORNERS };
    pub const SIX: Self =
        Self { side: 6, squares: 0x007E_7E7E_7E7E_7E00, corners: 0x0042_0000_0000_4200 };
    pub const FOUR: Self =
        Self { side: 4, squares: 0x0000_3C3C_3C3C_0000, corners: 0x0000_2400_0024_0000 };

    #[inline(always)]
    pub fn is_full(self) -> bool {
        self.side == 8
    }

    pub fn cells(self) -> usize {
        self.side * self.side
    }

    fn margin(self) -> usize {
        (8 - self.side) / 2
    }

    /// The bit of the cell with this place in reading order.
    pub fn square(self, place: usize) -> usize {
        8 * (place / self.side + self.margin()) + place % self.side + self.margin()
    }

    /// The inverse of [`square`](Self::square).
    pub fn place(self, square: usize) -> usize {
        (square / 8 - self.margin()) * self.side + square % 8 - self.margin()
    }

    /// A square's distance from the nearest edge, and then along that edge to the nearest corner.
    pub const fn distances(self, square: usize) -> (usize, usize) {
        const FROM_EDGE: [usize; 8] = [0, 1, 2, 3, 3, 2, 1, 0];
        let (across, down, margin) =
            (FROM_EDGE[square % 8], FROM_EDGE[square / 8], (8 - self.side) / 2);
        if across < down {
            (across - margin, down - margin)
        } else {
            (down - margin, across - margin)
        }
    }

    #[inline(always)]
    pub fn empty(self, own: u64, theirs: u64) -> u64 {
        self.squares & !(own | theirs)
    }

    /// As [`bits::final_margin`].
    #[inline(always)]
    pub fn final_margin(self, own: u64, theirs: u64) -> i32 {
        let lead = count(own) - count(theirs);
        lead + lead.signum() * count(self.empty(own, theirs))
    }

    /// As [`bits::stable`]. What is off the board shelters a disc as a stable neighbour would.
    #[inline(always)]
    pub fn stable(self, own: u64, theirs: u64) -> u64 {
        bits::stable(own | !self.squares, own | theirs | !self.squares) & self.squares
    }
}
