//! Time management: how much of the clock a move may take.

use std::time::Duration;

use langkah_chess::Move;
use langkah_core::Line;

/// A game is taken to last this many moves more, unless the clock is refilled sooner.
const MOVES_AHEAD: u64 = 22;

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// At a time factor of 1 no depth is begun after this, since it would overrun the move's share.
    /// `None` where time that is not used is not saved either.
    last_start: Option<Duration>,
    pub deadline: Duration,
}

/// A year is as good as for ever, and can be added to the time of day.
fn time(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds.clamp(1, 1 << 35))
}

impl Budget {
    pub fn fixed(milliseconds: u64) -> Self {
        Self { last_start: None, deadline: time(milliseconds) }
    }

    /// The times are in milliseconds.
    pub fn of_clock(left: u64, increment: u64, moves_to_go: Option<u64>) -> Self {
        let moves = moves_to_go.filter(|&moves| moves > 0).unwrap_or(u64::MAX).min(MOVES_AHEAD);
        // The increment comes only after the move, so no move may count on more than is left.
        let most = left / 4 * if moves == 1 { 3 } else { 1 };
        let share = (left / moves + increment / 4 * 3).min(most);
        Self {
            last_start: Some(time(share / 3 * 2)),
            deadline: time(share.saturating_mul(4).min(most)),
        }
    }

    pub fn for_forced_move(self) -> Self {
        Self { last_start: Some(Duration::ZERO), ..self }
    }

    /// The same, but ending no later than the other.
    pub fn within(self, other: Self) -> Self {
        Self { deadline: self.deadline.min(other.deadline), ..self }
    }

    /// Whether it is too late to begin another depth.
    pub fn is_late(&self, elapsed: Duration, time_factor: f64) -> bool {
        elapsed >= self.last_start.map_or(self.deadline, |usual| usual.mul_f64(time_factor))
    }
}

/// How the best line has fared from one depth to the next.
#[derive(Debug, Default)]
pub struct Stability {
    last: Option<(Move, f64)>,
    /// The depths in a row that have kept the move.
    kept: u32,
}

impl Stability {
    /// How many times the usual time the move deserves: more if it has just changed or its value
    /// has fallen, and less if it has stood for long.
    pub fn time_factor_after(&mut self, best: &Line<Move>) -> f64 {
        let (choice, value) = (best.moves[0], best.value.unwrap_or_default().clamp(-2e3, 2e3));
        let (last_choice, last_value) =
            self.last.replace((choice, value)).unwrap_or((choice, value));
        self.kept = if choice == last_choice { self.kept + 1 } else { 0 };
        let fall = (last_value - value).clamp(0.0, 50.0);
        (1.6 - 0.15 * f64::from(self.kept.min(6))) * (1.0 + fall / 80.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time_factor(depths: &[(&str, f64)]) -> f64 {
        let mut stability = Stability::default();
        let time_factors = depths.iter().map(|&(choice, value)| {
            let moves = vec![choice.parse().unwrap()];
            stability.time_factor_after(&Line { moves, value: Some(value), decided_in: None })
        });
        time_factors.fold(0.0, |_, last| last)
    }

    #[test]
    fn a_changed_move_or_a_fallen_value_gets_more_time() {
        let steady = [("e2e4", 30.0); 8];
        let after = |last| time_factor(&[&steady[..], &[last]].concat());
        assert!(after(("e2e4", 30.0)) < 1.0 && after(("d2d4", 30.0)) > 1.0);
        assert!(after(("e2e4", -40.0)) > after(("e2e4", 30.0)));
        assert!(after(("e2e4", f64::NEG_INFINITY)).is_finite());
    }

    #[test]
    fn a_fixed_time_is_used_whatever_the_time_factor() {
        assert!(!Budget::fixed(1000).is_late(time(999), 0.1));
    }
}
