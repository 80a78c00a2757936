//! Nim.

mod entry;
mod learning;
mod notation;
mod reasons;
mod rules;
mod theory;

pub use entry::entry;
pub use rules::Nim;
