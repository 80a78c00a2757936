//! The one way in for text: [`Lines`] turns a file's bytes into text, and [`clean`] turns what
//! keyboards and word processors produce into what was meant.

mod lines;
mod passages;
mod typed;

pub use lines::{Lines, decode, whole};
pub use passages::{Parts, Passage, Passages};
pub use typed::{clean, find_name, number, printable, same_name, words, write_number};
