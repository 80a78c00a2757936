//! The whole-number scores of the tuned searches, and what a search knows about a value.

use std::ops::Neg;

/// What a search has shown about a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// It is the value.
    Exact,
    /// The value is at least this.
    Lower,
    /// The value is at most this.
    Upper,
}

/// A position's worth to one side. A quick win outranks a slow one, and any win any guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(i32);

const WIN: i32 = 1_000_000_000;
const MAX_EVALUATION: i32 = WIN - 1000;

impl Score {
    /// An even position.
    pub const DRAW: Self = Self(0);
    /// Above every score.
    #[doc(hidden)]
    pub const INFINITE: Self = Self(WIN + 1);

    /// An evaluation or a margin, kept clear of the scores that mean a forced result.
    #[inline(always)]
    pub fn new(points: i32) -> Self {
        Self(points.clamp(-MAX_EVALUATION, MAX_EVALUATION))
    }

    /// A win that comes `plies` after the root.
    #[inline(always)]
    #[doc(hidden)]
    pub const fn win_in(plies: usize) -> Self {
        Self(WIN - plies as i32)
    }

    /// The number given to [`new`](Self::new).
    #[inline(always)]
    pub const fn points(self) -> i32 {
        self.0
    }

    /// Plies from the root to the end, for a forced win or loss.
    #[inline(always)]
    #[doc(hidden)]
    pub fn plies_to_end(self) -> Option<u32> {
        (self.0.abs() > MAX_EVALUATION).then(|| (WIN - self.0.abs()) as u32)
    }

    /// Whether it is a forced loss, or lower still.
    #[inline(always)]
    #[doc(hidden)]
    pub const fn is_loss(self) -> bool {
        self.0 < -MAX_EVALUATION
    }

    /// The next score up, which makes a null window with this one.
    #[inline(always)]
    #[doc(hidden)]
    pub const fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The form to keep in a table. A forced result is counted from the position at `ply`, since
    /// the position may be met again at another distance from the root.
    #[inline(always)]
    #[doc(hidden)]
    pub fn to_stored(self, ply: usize) -> i32 {
        self.plies_to_end().map_or(self.0, |_| self.0 + self.0.signum() * ply as i32)
    }

    /// The inverse of [`to_stored`](Self::to_stored).
    #[inline(always)]
    #[doc(hidden)]
    pub fn from_stored(stored: i32, ply: usize) -> Self {
        let forced = stored.abs() > MAX_EVALUATION;
        Self(if forced { stored - stored.signum() * ply as i32 } else { stored })
    }
}

impl Neg for Score {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_win_keeps_its_distance_from_its_own_position() {
        assert_eq!(Score::from_stored(Score::win_in(7).to_stored(4), 2), Score::win_in(5));
        assert_eq!(Score::from_stored((-Score::win_in(7)).to_stored(4), 6), -Score::win_in(9));
        assert_eq!(Score::from_stored(Score::new(35).to_stored(4), 2), Score::new(35));
    }

    #[test]
    fn no_guess_looks_like_a_win() {
        assert!(Score::new(i32::MAX) < Score::win_in(255));
        assert_eq!(Score::new(i32::MIN).plies_to_end(), None);
    }
}
