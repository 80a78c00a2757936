//! Byo-yomi: a main time, and then so many stones in each period. Times are in seconds.

use std::time::Duration;

/// What a move loses on its way to the controller's clock.
const OVERHEAD: f64 = 0.05;
const MIN_SECONDS: f64 = 0.005;

/// One side's clock. It is kept here too, since not every controller sends `time_left`.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    main: f64,
    period: f64,
    stones: u32,
    /// Of the main time while `stones_left` is 0, and then of the period. `None` is no limit.
    left: Option<f64>,
    stones_left: u32,
    /// In Japanese byo-yomi, `time_left` counts the periods that are left, and each is for one stone.
    is_japanese: bool,
}

impl Clock {
    pub const UNLIMITED: Self =
        Self { main: 0.0, period: 0.0, stones: 0, left: None, stones_left: 0, is_japanese: false };

    /// A period with no stones means that there is no limit.
    pub fn new(main: f64, period: f64, stones: u32) -> Self {
        let is_limited = if period > 0.0 { stones > 0 } else { main > 0.0 };
        let stones = if period > 0.0 { stones } else { 0 };
        let mut clock =
            Self { main, period, stones, left: is_limited.then_some(main), ..Self::UNLIMITED };
        clock.spend_main(0.0);
        clock
    }

    /// Japanese byo-yomi. The spare periods are never used on purpose.
    pub fn japanese(main: f64, period: f64, periods: u32) -> Self {
        Self { is_japanese: true, ..Self::new(main, if periods == 0 { 0.0 } else { period }, 1) }
    }

    pub fn reset(&mut self) {
        *self = Self {
            is_japanese: self.is_japanese,
            ..Self::new(self.main, self.period, self.stones)
        };
    }

    /// Takes the controller's word for it.
    pub fn set(&mut self, left: f64, stones_left: u32) {
        let stones_left = if self.is_japanese { stones_left.min(1) } else { stones_left };
        if self.period == 0.0 || self.stones > 0 {
            (self.left, self.stones_left) = (Some(left), stones_left);
        }
        if stones_left == 0 {
            self.spend_main(0.0);
        }
    }

    /// What a move takes beyond the main time comes out of the first period.
    fn spend_main(&mut self, seconds: f64) {
        self.left = self.left.map(|left| left - seconds);
        if let Some(left) = self.left.filter(|&left| left <= 0.0 && self.stones > 0) {
            (self.left, self.stones_left) = (Some(self.period + left), self.stones);
        }
    }

    pub fn spend(&mut self, time: Duration) {
        match self.stones_left {
            0 => self.spend_main(time.as_secs_f64()),
            1 if self.stones > 0 => {
                (self.left, self.stones_left) = (Some(self.period), self.stones)
            }
            stones => {
                (self.left, self.stones_left) =
                    (self.left.map(|left| left - time.as_secs_f64()), (stones - 1).max(1))
            }
        }
    }

    /// The time for the next move of about `moves` more.
    pub fn allowance(&self, moves: u32) -> Option<Duration> {
        // A second is held back, since `time_left` may be rounded up to one.
        let usable = |left: f64| (left - 1.0).max(left / 2.0);
        let per_stone = |time: f64, stones: u32| {
            if stones == 0 { 0.0 } else { 0.9 * usable(time) / f64::from(stones) }
        };
        let share = match self.stones_left {
            0 => per_stone(self.left?, moves.max(2)).max(per_stone(self.period, self.stones)),
            stones => per_stone(self.left?, stones),
        };
        Some(Duration::from_secs_f64((share - OVERHEAD).max(share / 2.0).max(MIN_SECONDS)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A referee's own account of a game in which each move takes its allowance and a little more.
    #[test]
    fn a_side_that_keeps_to_its_allowance_never_loses_on_time() {
        for (main, period, stones) in
            [(5.0, 0.0, 0), (600.0, 0.0, 0), (0.0, 1.0, 1), (3.0, 10.0, 25), (60.0, 30.0, 5)]
        {
            let mut clock = Clock::new(main, period, stones);
            let (mut left, mut to_play, mut total) = (main, 0, 0.0);
            for played in 0..120_u32 {
                let taken = clock.allowance(20 + 50_u32.saturating_sub(played)).unwrap()
                    + Duration::from_millis(5);
                clock.spend(taken);
                (left, total) = (left - taken.as_secs_f64(), total + taken.as_secs_f64());
                if left < 0.0 && to_play == 0 {
                    (left, to_play) = (left + period, stones);
                }
                assert!(left > 0.0, "{main} {period} {stones}: move {played}");
                (left, to_play) =
                    if to_play == 1 { (period, stones) } else { (left, to_play.saturating_sub(1)) };
            }
            assert!(total > main / 2.0 + period, "{main} {period} {stones}: only {total} used");
        }
    }

    #[test]
    fn a_japanese_period_is_all_for_one_stone() {
        let mut clock = Clock::japanese(0.0, 30.0, 5);
        clock.set(30.0, 5);
        assert!((25.0..30.0).contains(&clock.allowance(100).unwrap().as_secs_f64()));
    }

    #[test]
    fn a_period_with_no_stones_is_no_limit() {
        let mut clock = Clock::new(60.0, 1.0, 0);
        clock.set(0.0, 0);
        assert_eq!((clock.allowance(10), Clock::UNLIMITED.allowance(10)), (None, None));
    }
}
