//! Pseudo-liberties, which tell an atari without a walk round the group.

use crate::point::Point;

/// A group's liberties, each counted once for every stone that it touches: their number, their
/// sum and the sum of their squares, in one word. One addition keeps that up to date, and it
/// tells exactly whether there are none, one or more.
#[derive(Clone, Copy, Debug, Default)]
pub struct Liberties(pub u64);

impl Liberties {
    const SUM_SHIFT: u32 = 11;

    #[inline(always)]
    pub fn of(point: Point) -> Self {
        let point = point as u64;
        Self(1 | point << Self::SUM_SHIFT | (point * point) << 32)
    }

    /// What belongs to no group is added to group 0, where it may overflow and is never read.
    #[inline(always)]
    pub fn add(&mut self, other: Self) {
        self.0 = self.0.wrapping_add(other.0);
    }

    #[inline(always)]
    pub fn remove(&mut self, other: Self) {
        self.0 = self.0.wrapping_sub(other.0);
    }

    #[inline(always)]
    pub fn count_and_sum(self) -> (u64, u64) {
        (self.0 & ((1 << Self::SUM_SHIFT) - 1), u64::from(self.0 as u32 >> Self::SUM_SHIFT))
    }

    /// The points are all the same one exactly when they have no variance.
    #[inline(always)]
    pub fn are_at_most_one(self) -> bool {
        let (count, sum) = self.count_and_sum();
        count * (self.0 >> 32) == sum * sum
    }

    /// The point, if they are all the same one; 0 if there are none.
    #[inline(always)]
    pub fn only_point(self) -> Point {
        let (count, sum) = self.count_and_sum();
        (sum as u32 / (count as u32).max(1)) as Point
    }
}
