//! Ludo, for two to four players.

mod engine;
mod features;
mod layout;
mod listing;
mod network;
mod notation;
mod rules;
mod tactics;
mod track;

pub use network::{Network, Shares};
pub use rules::{Ludo, Move, Position};
