//! Othello.

mod bits;
mod evaluation;
mod kernel;
mod listing;
mod notation;
mod patterns;
mod records;
mod rules;
mod solver;
mod terms;

pub use evaluation::OthelloHeuristics;
pub use rules::{Othello, Position};
