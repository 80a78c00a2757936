//! The API as JSON. What is public here is for Langkah's own server, and is no part of the
//! library's promise.

mod json;
pub(crate) mod ration;
mod schema;

pub use json::{COMMANDS, call};
pub use ration::rationed;
pub use schema::schema;
