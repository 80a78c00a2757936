//! A set of cells as a bitboard of several words.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

use langkah_core::cpu::SetBits;
use langkah_core::mix;

/// Bit `i` is the cell with index `i` in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cells<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Cells<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    #[inline(always)]
    pub fn with(mut self, cell: usize) -> Self {
        self.0[cell / 64 % WORDS] |= 1 << (cell % 64);
        self
    }

    #[inline(always)]
    pub fn contains(self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS)
            .flat_map(move |word| SetBits(self.0[word]).map(move |bit| 64 * word + bit as usize))
    }

    /// Every cell moved `step` places towards the first; `step` is from 1 to 63.
    #[inline(always)]
    pub fn back(self, step: u32) -> Self {
        let carried = |word: usize| self.0.get(word + 1).map_or(0, |next| next << (64 - step));
        Self(from_fn(|word| self.0[word] >> step | carried(word)))
    }

    /// Every cell moved `step` places away from the first; `step` is from 1 to 63.
    #[inline(always)]
    pub fn forward(self, step: u32) -> Self {
        let carried =
            |word: usize| word.checked_sub(1).map_or(0, |last| self.0[last] >> (64 - step));
        Self(from_fn(|word| self.0[word] << step | carried(word)))
    }

    #[inline(always)]
    pub fn hash(self, seed: u64) -> u64 {
        self.0.iter().fold(seed, |hash, &word| mix(hash ^ word))
    }
}

impl<const WORDS: usize> FromIterator<usize> for Cells<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, Self::with)
    }
}

impl<const WORDS: usize> BitAnd for Cells<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Cells<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Not for Cells<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
