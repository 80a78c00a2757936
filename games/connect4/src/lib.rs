//! Connect Four.

mod bits;
mod evaluation;
mod listing;
mod notation;
mod rules;
mod solver;

pub use rules::{ConnectFour, Position};
