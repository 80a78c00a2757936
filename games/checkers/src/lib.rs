//! Checkers, by the rules of English draughts.

mod ballots;
mod board;
mod endings;
mod entry;
mod evaluation;

mod moves;
mod notation;
mod patterns;
mod pdn;
mod reasons;
mod rules;
mod terms;

pub use board::Move;
pub use endings::generate_endings;
pub use entry::entry;
pub use evaluation::CheckersHeuristics;
pub use rules::{Checkers, Position};
