//! Checkers, by the rules of English draughts.

mod ballots;
mod board;
mod evaluation;
mod listing;
mod moves;
mod notation;
mod pdn;
mod rules;
mod terms;

pub use rules::{Checkers, Position};
