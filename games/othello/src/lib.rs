//! Othello.

mod bits;
mod evaluation;
mod kernel;
mod listing;
mod notation;
mod records;
mod rules;
mod solver;
mod terms;

pub use rules::{Othello, Position};
