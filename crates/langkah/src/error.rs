//! Why a request got no answer.

use std::fmt;

use langkah_core::{Argument, Halt, Message};
use langkah_i18n::{Language, Translate};
use langkah_runtime::agents::explain_halt;
use schemars::JsonSchema;
use serde::Serialize;

/// Why a request got no answer. It prints as a sentence in the API's language that says what
/// was wrong, where, and what would be accepted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Failure")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    /// The line of a typed text at which the fault lies, from 1, where the message names one.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<i64>,
    /// The character of that line, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<i64>,
    /// For a maze whose characters are not known, a legend to begin from.
    #[serde(skip_serializing_if = "Option::is_none")]
    legend: Option<String>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// Something in the request is wrong.
    Input,
    /// The search could not end within its time, nodes or memory.
    Limit,
    /// The search was cancelled.
    Cancelled,
    /// A server has too much to do. The same request may be answered later.
    Busy,
    /// A server met a fault of its own.
    Internal,
}

impl Error {
    pub(crate) fn new(fault: &Message, language: Language) -> Self {
        Self::in_words(fault, fault.render(language))
    }

    pub(crate) fn in_words(fault: &Message, message: String) -> Self {
        let kind = match fault.id() {
            "halt-cancelled" => ErrorKind::Cancelled,
            id if id.starts_with("halt-") => ErrorKind::Limit,
            _ => ErrorKind::Input,
        };
        let number = |name| match fault.argument(name) {
            Some(&Argument::Number(number)) => Some(number),
            _ => None,
        };
        let (line, column) = (number("line").or(number("row")), number("column"));
        let legend = match fault.argument("legend") {
            Some(Argument::Text(legend)) => Some(legend.clone()),
            _ => None,
        };
        Self { kind, message, line, column, legend }
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl From<Message> for Error {
    /// In English.
    fn from(problem: Message) -> Self {
        Self::new(&problem, Language::English)
    }
}

impl From<Halt> for Error {
    /// In English.
    fn from(halt: Halt) -> Self {
        explain_halt(halt).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
