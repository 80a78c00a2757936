//! Seeded random numbers that are the same on every platform.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Who draws the numbers. Streams are independent, so no agent can foresee or disturb the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stream {
    /// The referee's shuffle before play.
    Deal,
    /// The referee's roll with this number, counted from 0.
    Roll(usize),
    /// The agent that moves after this many plies.
    Agent(usize),
    /// The games from which an evaluation is learned.
    Training,
}

/// A xoshiro256++ generator.
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One stream of a game's seed.
    pub fn new(seed: u64, stream: Stream) -> Self {
        let label = match stream {
            Stream::Deal => 0,
            Stream::Training => 3,
            Stream::Roll(number) => (number as u64) << 2 | 1,
            Stream::Agent(ply) => (ply as u64) << 2 | 2,
        };
        Self(Xoshiro256PlusPlus::seed_from_u64(mix(seed).wrapping_add(label)))
    }

    /// 64 random bits.
    #[inline(always)]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `count - 1`. The bias, `count` in 2⁶⁴, is too small to observe.
    #[inline(always)]
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// A number that is at least 0 and less than 1.
    #[inline(always)]
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Puts the items in a random order.
    #[inline(always)]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Spreads every bit of `value` over the result. No two values give the same result.
#[inline(always)]
pub const fn mix(value: u64) -> u64 {
    // The fractional part of the golden ratio; odd, so multiplying by it loses nothing.
    const MULTIPLIER: u64 = 0x9E37_79B9_7F4A_7C15;
    let value = (value ^ value >> 32).wrapping_add(1).wrapping_mul(MULTIPLIER);
    let value = (value ^ value >> 29).wrapping_mul(MULTIPLIER);
    value ^ value >> 32
}
