//! Each command but `play`: make the request, and print the reply.

mod check;
mod files;
mod lists;
mod manual;
mod positions;
mod protocols;

pub use check::check;
pub use files::{api, records, suite};
pub use lists::{agents, bench, games};
pub use manual::{completions, manual};
pub use positions::{best, perft, show, solve};
pub use protocols::{gtp, nboard, uci};
