//! A game tree typed in, as an ordinary game: `[[4,7],[2,8]]`.

mod entry;
mod heuristics;

mod notation;
mod read;
mod rules;
mod shape;
mod solver;

pub use entry::entry;
pub use rules::{Position, TreeGame};
