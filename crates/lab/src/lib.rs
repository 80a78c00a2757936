//! The lab: the reasons for a move, a search explained step by step, searches compared, exercises, a game's state machine,
//! and the review of a game. Every trace comes from the events of the search that chose the move.

pub mod analysis;
pub mod compare;
pub mod conformance;
pub mod diagram;
pub mod exercise;
pub mod explain;
pub mod flow;
mod forced;
mod format;
mod grade;
mod judge;
mod record;
pub mod review;
mod root_search;
pub mod student;
pub mod trace;
pub mod why;

pub use format::{Format, Written};
pub use judge::Judge;
pub use trace::{Focus, Trace};
