//! How strongly the engine plays: at a level, or at a rating that lies between two levels.

use std::ops::RangeInclusive;

use langkah_core::{Message, Random, message};

use super::MAX_LEVEL;
use crate::Options;

/// A level, and the share of the moves that are played at the next one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    level: u64,
    share_of_next: f64,
}

impl Strength {
    /// With no handicap.
    pub const FULL: Self = Self::of_level(MAX_LEVEL);

    /// Every move at a level from 1 to 10.
    pub const fn of_level(level: u64) -> Self {
        Self { level, share_of_next: 0.0 }
    }

    /// The ratings that can be asked for, given those of the levels from 1 up, if there are any. The
    /// last level's rating depends on its time, so they stop short of that.
    pub fn rating_range(ratings: &[u64]) -> Option<RangeInclusive<u64>> {
        const SHORT_OF_LAST: u64 = 50;
        Some(*ratings.first()?..=ratings.last()? - SHORT_OF_LAST)
    }

    /// The mix of two levels that has this rating, which is within the range of their `ratings`.
    pub fn of_rating(rating: u64, ratings: &[u64]) -> Self {
        let level = ratings.partition_point(|&of_level| of_level <= rating).max(1);
        let share_of_next = ratings.get(level).map_or(0.0, |&next| {
            rating.saturating_sub(ratings[level - 1]) as f64 / (next - ratings[level - 1]) as f64
        });
        Self { level: level as u64, share_of_next }
    }

    /// Reads `level`, and also `elo` in a game whose levels have `ratings`.
    pub(super) fn read(options: &mut Options, ratings: &[u64]) -> Result<Self, Message> {
        let level = options.count_or("level", 1..=MAX_LEVEL, MAX_LEVEL)?;
        let rating = Self::rating_range(ratings).map(|range| options.count("elo", range));
        match rating.transpose()?.flatten() {
            Some(_) if options.is_given("level") => Err(message!("level-and-elo")),
            Some(rating) => Ok(Self::of_rating(rating, ratings)),
            None => Ok(Self::of_level(level)),
        }
    }

    /// Whether the level changes from move to move. One level's tables would mislead the other.
    pub fn is_mixed(self) -> bool {
        self.share_of_next > 0.0
    }

    /// The level for one move.
    pub fn draw_level(self, random: &mut Random) -> u64 {
        self.level + u64::from(self.is_mixed() && random.fraction() < self.share_of_next)
    }
}

#[cfg(test)]
mod tests {
    use langkah_core::Stream;

    use super::*;

    #[test]
    fn a_rating_mixes_the_levels_on_either_side_by_its_nearness_to_them() {
        let mean_level = |rating| {
            let strength = Strength::of_rating(rating, &[400, 800, 1000]);
            let mut random = Random::new(1, Stream::Deal);
            (0..4000).map(|_| strength.draw_level(&mut random)).sum::<u64>() as f64 / 4000.0
        };
        assert_eq!([400, 800, 1000].map(mean_level), [1.0, 2.0, 3.0]);
        assert!((mean_level(500) - 1.25).abs() < 0.03);
        assert!((mean_level(950) - 2.75).abs() < 0.03);
    }
}
