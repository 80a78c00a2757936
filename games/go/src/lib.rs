//! Go, with area scoring and positional superko.

#![cfg_attr(langkah_without_observer, allow(unused))]

mod board;
mod engine;
mod entry;
mod handicap;
mod liberties;

mod notation;
mod past;
mod playout;
mod point;
mod rules;
mod scoring;
mod sgf;
mod terms;

pub use engine::FinalStatus;
pub use entry::entry;
pub use handicap::{fixed_handicap, free_handicap};
pub use point::SIZES;
pub use rules::{Go, Move, Position};
pub use sgf::read as read_sgf;
