//! Time controls: so long a move, or a base with an increment.

use std::fmt;
use std::time::Duration;

use langkah_core::{MAX_SEATS, Message, message, text};
use langkah_runtime::read_duration;
use serde::{Deserialize, Serialize};

/// What a pipe, or a busy machine, may add to a move.
const DEFAULT_MARGIN_MILLISECONDS: u32 = 200;

/// A game is taken to last this many moves more.
const MOVES_AHEAD: u32 = 25;

/// A time control, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    /// Each seat's time for the game; `None` if time is not carried from move to move.
    pub base_ms: Option<u32>,
    /// The time for a move, or the increment after it.
    pub move_ms: u32,
    /// How far a seat may go over before it loses.
    pub margin_ms: u32,
}

/// The time that a seat has for one move.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// What it would be wise to use.
    pub advised: Duration,
    /// After this it has lost.
    pub limit: Duration,
    /// What each seat has left, where time is carried over.
    pub left: Option<[Duration; MAX_SEATS]>,
}

fn read_milliseconds(typed: &str) -> Option<u32> {
    match typed.trim() {
        "0" | "0s" | "0ms" => Some(0),
        time => {
            let rounded = (read_duration(time)?.as_secs_f64() * 1e3).round();
            u32::try_from(rounded as u64).ok().filter(|&milliseconds| milliseconds > 0)
        }
    }
}

fn write_milliseconds(time: u32) -> String {
    if time.is_multiple_of(1000) { format!("{}s", time / 1000) } else { format!("{time}ms") }
}

impl Clock {
    /// Reads `100ms` or `10s+100ms`. A bare number could be seconds or minutes.
    pub fn read(typed: &str, margin: Option<&str>) -> Result<Self, Message> {
        let refuse = |name: &str, value: &str, accepts: &str| {
            message!("bad-option-value", name = name, value = value, accepts = accepts)
        };
        let margin_ms = margin.map_or(Ok(DEFAULT_MARGIN_MILLISECONDS), |margin| {
            read_milliseconds(&text::clean(margin))
                .ok_or_else(|| refuse("margin", margin, "0, 50ms, 2s"))
        })?;
        let times: Option<Vec<_>> = text::clean(typed).split('+').map(read_milliseconds).collect();
        match times.as_deref() {
            Some(&[move_ms @ 1..=u32::MAX]) => Ok(Self { base_ms: None, move_ms, margin_ms }),
            Some(&[base @ 1..=u32::MAX, move_ms]) => {
                Ok(Self { base_ms: Some(base), move_ms, margin_ms })
            }
            _ => Err(refuse("clock", typed, "100ms, 10s+100ms, 1min+0s")),
        }
    }

    pub(crate) fn margin(&self) -> String {
        write_milliseconds(self.margin_ms)
    }

    pub(crate) fn each_move(&self) -> String {
        write_milliseconds(self.move_ms)
    }

    pub(crate) fn base(&self) -> Option<String> {
        self.base_ms.map(write_milliseconds)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let base = self.base().map(|base| base + "+").unwrap_or_default();
        write!(out, "{base}{}", self.each_move())
    }
}

/// The clocks of one game. Each holds its margin too, so that the margin can be spent only once.
pub(crate) struct Timers {
    clock: Clock,
    left: [Duration; MAX_SEATS],
}

fn duration(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}

impl Timers {
    pub fn new(clock: Clock) -> Self {
        let left = duration(clock.base_ms.unwrap_or(clock.move_ms)) + duration(clock.margin_ms);
        Self { clock, left: [left; MAX_SEATS] }
    }

    pub fn allowance(&self, seat: usize) -> Allowance {
        let (each, limit) = (duration(self.clock.move_ms), self.left[seat]);
        if self.clock.base_ms.is_none() {
            return Allowance { advised: each, limit, left: None };
        }
        let least = duration(1);
        let left =
            self.left.map(|left| left.saturating_sub(duration(self.clock.margin_ms)).max(least));
        let advised = (left[seat] / MOVES_AHEAD + each * 3 / 4).min(left[seat] / 2).max(least);
        Allowance { advised, limit, left: Some(left) }
    }

    /// Charges a seat for a move, unless the move came too late.
    pub fn spend(&mut self, seat: usize, time: Duration) -> Option<()> {
        let left = self.left[seat].checked_sub(time)?;
        if self.clock.base_ms.is_some() {
            self.left[seat] = left + duration(self.clock.move_ms);
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timers(clock: &str) -> Timers {
        Timers::new(Clock::read(clock, Some("50ms")).unwrap())
    }

    #[test]
    fn a_clock_needs_its_units() {
        assert_eq!(Clock::read("1 min + 0.1s", None).unwrap().to_string(), "60s+100ms");
        assert_eq!(Clock::read("5s+0", None).unwrap().to_string(), "5s+0s");
        for typed in ["10+0.1", "100", "0", "0+1s", "1s+1s+1s", "0.1ms", "9999h", ""] {
            assert!(Clock::read(typed, None).is_err(), "{typed}");
        }
    }

    #[test]
    fn time_is_carried_over_only_with_a_base_and_the_margin_is_spent_once() {
        let (mut each, mut whole) = (timers("100ms"), timers("100ms+10ms"));
        assert!((0..9).all(|_| each.spend(0, duration(150)).is_some()));
        assert_eq!(each.spend(0, duration(151)), None);
        assert_eq!(whole.spend(0, duration(140)), Some(()));
        assert_eq!([0, 1].map(|seat| whole.allowance(seat).limit), [20, 150].map(duration));
        assert_eq!(whole.spend(0, duration(21)), None);
    }

    #[test]
    fn a_seat_that_takes_the_advice_lasts_a_long_game() {
        for mut timers in ["10s+0", "1s+100ms", "50ms+1s"].map(timers) {
            assert!((0..150).all(|_| timers.spend(0, timers.allowance(0).advised).is_some()));
        }
    }
}
