//! A player's place at the table.

/// The most seats that a game may have.
pub const MAX_SEATS: usize = 8;

/// A place at the table. People count seats from 1; arrays index them from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat(u8);

impl Seat {
    /// Seat 1.
    pub const FIRST: Self = Self(0);
    /// Seat 2.
    pub const SECOND: Self = Self(1);

    /// The seat at this array index.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// Every seat of a table of `count`.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count).map(Self::from_index)
    }

    /// The seat's array index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat's number as people see it, from 1.
    pub const fn number(self) -> usize {
        self.0 as usize + 1
    }

    /// The other seat of a game for two.
    #[inline]
    pub const fn opponent(self) -> Self {
        Self(self.0 ^ 1)
    }
}
