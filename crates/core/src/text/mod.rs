//! The one way in for text: [`Lines`] turns a file's bytes into text, and [`clean`] turns what
//! keyboards and word processors produce into what was meant.

mod encoding;
mod lines;
mod typed;

pub use encoding::{BomReader, decode, decode_labelled, follow_bom, has_bom};
pub use lines::{Lines, whole};
pub use typed::{clean, find_name, number, printable, same_name, words, write_number};
