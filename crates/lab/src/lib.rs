//! The lab: a search explained step by step, searches compared, exercises, a game's state machine,
//! and the review of a game. Every trace comes from the events of the search that chose the move.

pub mod analysis;
mod appraisal;
pub mod compare;
pub mod exercise;
pub mod explain;
pub mod flow;
mod format;
mod record;
pub mod review;
pub mod trace;

use std::ops::RangeInclusive;

use langkah_core::{Message, message};

pub use format::{Format, Written};
pub use trace::{Focus, Trace};

/// A number that the user gave, if it is in its range.
fn within(name: &str, value: usize, range: RangeInclusive<usize>) -> Result<usize, Message> {
    let accepts = format!("{}..{}", range.start(), range.end());
    let refusal =
        || message!("bad-option-value", name = name, value = value.to_string(), accepts = accepts);
    range.contains(&value).then_some(value).ok_or_else(refusal)
}
