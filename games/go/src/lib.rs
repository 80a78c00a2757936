//! Go, with area or territory scoring, and positional superko.

#![cfg_attr(langkah_without_observer, allow(unused))]

mod board;
mod counting;
mod engine;
mod entry;
mod foreign;
mod handicap;
mod liberties;

mod learning;
mod notation;
mod past;
mod playout;
mod point;
mod reasons;
mod rules;
mod ruleset;
mod scoring;
mod sgf;
mod terms;
pub mod training;
mod uncounted;

pub use engine::{Analysis, FinalStatus};
pub use entry::entry;
pub use handicap::{fixed_handicap, free_handicap};
pub use point::SIZES;
pub use rules::{Go, Move, Position};
pub use ruleset::{Compensation, Scoring};
pub use sgf::read as read_sgf;
