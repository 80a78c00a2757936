//! Checkers, by the rules of English draughts.

mod ballots;
mod board;
mod endings;
mod evaluation;
mod listing;
mod moves;
mod notation;
mod patterns;
mod pdn;
mod rules;
mod terms;

pub use endings::generate_endings;
pub use evaluation::CheckersHeuristics;
pub use rules::{Checkers, Position};
