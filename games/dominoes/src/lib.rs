//! Dominoes, for two to four players: `branching`, `gaple`, `block` and `draw`.

#![cfg_attr(langkah_without_observer, allow(unused))]

mod dealer;
mod engine;
mod layout;
mod listing;
mod notation;
mod position;
mod rules;
mod solver;
mod table;
mod terms;
mod tile;

pub use position::Position;
pub use rules::Dominoes;
