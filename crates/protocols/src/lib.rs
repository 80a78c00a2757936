//! The protocols by which other people's programs use an engine: UCI for chess, GTP for Go
//! and Othello, and NBoard for Othello. A bad line is answered with an error.
//!
//! [`outside`] speaks them from the other end, so that other people's engines can play in a match.

pub mod gtp;
mod input;
pub mod nboard;
pub mod outside;
pub mod uci;

const NAME: &str = "Langkah";
const VERSION: &str = env!("CARGO_PKG_VERSION");
