//! What Langkah's own shells need: the server, the static site and Python. None of it is part of
//! the library's promise.

pub(crate) mod callbacks;
mod json;
mod outside;
mod position;
pub(crate) mod programs;
pub(crate) mod quota;
mod schema;

pub use callbacks::{Callbacks, with_callbacks};
pub use json::{COMMANDS, call, call_for_play};
pub use outside::{SpawnJudge, with_outside_judges, with_weight_files};
pub use position::Position;
pub use programs::{SpawnAgent, with_programs};
pub use quota::with_quota;
pub use schema::schema;

/// A problem as an error in the API's language.
pub fn refusal(api: &crate::Api, problem: langkah_core::Message) -> crate::Error {
    api.refuse(problem)
}
