//! Dam-daman, the Indonesian game of sixteen men a side.

mod entry;
mod evaluation;
mod geometry;
mod learning;
mod moves;
mod notation;
mod reasons;
mod rules;

pub use entry::entry;
pub use rules::DamDaman;
