//! Ludo, for two to four players.

mod engine;
mod entry;
mod features;
mod layout;

mod network;
mod notation;
mod reasons;
mod rules;
mod tactics;
mod track;

pub use entry::entry;
pub use network::{Network, Shares};
pub use rules::{Ludo, Move, Position};
