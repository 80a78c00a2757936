//! What Langkah's own shells need: the server, the static site and Python. None of it is part of
//! the library's promise.

pub(crate) mod guests;
mod json;
mod position;
pub(crate) mod ration;
mod schema;

pub use guests::{Guests, hosting};
pub use json::{COMMANDS, call, call_for_play};
pub use position::{AnyPosition, Position, open};
pub use ration::rationed;
pub use schema::schema;
