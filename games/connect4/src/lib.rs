//! Connect Four.

mod bits;
mod entry;
mod evaluation;

mod learning;
mod notation;
mod reasons;
mod rules;
mod solver;

pub use entry::entry;
pub use rules::{ConnectFour, Position};
