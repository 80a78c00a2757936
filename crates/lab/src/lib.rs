//! The lab: a search explained step by step, searches compared, exercises, a game's state machine,
//! and the review of a game. Every trace comes from the events of the search that chose the move.

pub mod analysis;
pub mod compare;
pub mod exercise;
pub mod explain;
pub mod flow;
mod format;
mod record;
pub mod review;
mod root_search;
pub mod trace;

pub use format::{Format, Written};
pub use trace::{Focus, Trace};
