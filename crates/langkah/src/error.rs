//! Why a request got no answer.

use std::fmt;

use langkah_core::{Language, Message};
use serde::Serialize;

/// Why a request got no answer. It prints as a sentence in the API's language that says what
/// was wrong, where, and what would be accepted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// Something in the request is wrong.
    Input,
    /// The search could not end within its time, nodes or memory.
    Limit,
    /// The search was cancelled.
    Cancelled,
}

impl Error {
    pub(crate) fn new(fault: &Message, language: Language) -> Self {
        let kind = match fault.id() {
            "halt-cancelled" => ErrorKind::Cancelled,
            id if id.starts_with("halt-") => ErrorKind::Limit,
            _ => ErrorKind::Input,
        };
        Self { kind, message: fault.render(language) }
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
