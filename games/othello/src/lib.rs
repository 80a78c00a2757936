//! Othello.

mod bits;
mod entry;
mod evaluation;
mod kernel;

mod learning;
mod notation;
mod patterns;
mod reasons;
mod records;
mod rules;
mod size;
mod solver;
mod terms;

pub use entry::entry;
pub use evaluation::OthelloHeuristics;
pub use rules::{Othello, Position};
