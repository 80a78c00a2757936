//! Congklak, or dakon.

mod entry;
mod evaluation;
mod notation;
mod reasons;
mod rules;
mod solver;

pub use entry::entry;
pub use rules::Congklak;
