//! A module to a command: its request, its reply, and its method of the API.

pub mod arrange;
pub mod bench;
pub mod best;
pub mod check;
pub mod detect;
pub mod list;
pub mod perft;
pub mod play;
pub mod records;
pub mod save;
pub mod show;
pub mod solve;
pub mod suite;
