//! The handle through which all requests go. Each command adds its method in its own module.

use langkah_core::{Cancel, Language, Message};

use crate::Error;
use crate::catalogue::{self, Job};

/// Answers requests. It holds only the language of its replies and a way to stop its searches.
#[derive(Clone, Debug, Default)]
pub struct Api {
    pub(crate) language: Language,
    pub(crate) cancel: Cancel,
    /// Whether requests are held to a [ration](crate::shell::rationed).
    pub(crate) is_rationed: bool,
}

impl Api {
    /// An API that speaks English.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the language of messages and names in replies.
    pub fn with_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Lets another thread stop a search. An agent that has a sound move by then gives it; any
    /// other search ends in [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled).
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        message.render(self.language)
    }

    pub(crate) fn say_all(&self, messages: impl IntoIterator<Item = Message>) -> Vec<String> {
        messages.into_iter().map(|message| self.say(&message)).collect()
    }

    pub(crate) fn refuse(&self, problem: Message) -> Error {
        Error::new(&problem, self.language)
    }

    /// Does a job on the game that `spec` names.
    pub(crate) fn run<J: Job>(&self, spec: &str, job: J) -> Result<J::Reply, Error> {
        catalogue::run(self, spec, job).map_err(|fault| Error::new(&fault, self.language))
    }
}
