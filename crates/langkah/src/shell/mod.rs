//! What Langkah's own shells need: the server, the static site and Python. None of it is part of
//! the library's promise.

pub(crate) mod callbacks;
mod json;
mod outside;
mod position;
pub(crate) mod programs;
pub(crate) mod quota;
mod rules;
mod schema;

pub use crate::learn::agent::{ReadCheckpoint, with_checkpoints};
pub use callbacks::{Callbacks, with_callbacks};
pub use json::{COMMANDS, call, call_for_play};
pub use outside::{SpawnJudge, with_outside_judges, with_weight_files};
pub use position::Position;
pub use programs::{SpawnAgent, with_programs};
pub use quota::with_quota;
pub use rules::{Rules, refusal, with_rules};
pub use schema::schema;
