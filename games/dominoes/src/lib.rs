//! Dominoes, for two to four players: `branching`, `gaple`, `block` and `draw`.

#![cfg_attr(langkah_without_observer, allow(unused))]

mod dealer;
mod engine;
mod entry;
mod layout;

mod notation;
mod playout;
mod policy;
mod position;
mod reasons;
mod rules;
mod solver;
mod table;
mod terms;
mod tile;
pub mod training;

pub use entry::entry;
pub use position::Position;
pub use rules::Dominoes;
pub use tile::Move;
