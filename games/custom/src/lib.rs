//! A game that a programmer adds from outside. Its types are hidden behind `dyn`, so that it is one
//! more entry of the catalogue, and every request works on it.

mod erased;
mod game;
mod listing;
mod rules;

pub use game::Custom;
pub use rules::{Player, Rules};
