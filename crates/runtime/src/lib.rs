//! What a game fills in to enter the catalogue, and the parts that most games share: named
//! agents with their options, and the plain file formats.

#![cfg_attr(langkah_without_observer, allow(unused))]

pub mod agents;
pub mod fields;
mod listing;
mod options;
mod perft;
pub mod records;

pub use listing::{HasEngine, Listing, Multiplayer, TwoPlayer, TypedNode, Workload};
pub use options::{Options, Setting, duration, read_duration, split_spec, with_options, within};
pub use perft::{Divided, divide};
