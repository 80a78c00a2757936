//! The handle through which all requests go. Each command adds its method in its own module.

use std::sync::Arc;

use langkah_core::{Cancel, Message};
use langkah_custom::{Custom, Rules};
use langkah_i18n::{Language, Translate};

use crate::Error;
use crate::catalogue::{self, Job};
use crate::shell::Guests;

/// Answers requests. It holds only the language of its replies, a way to stop its searches, and
/// any games of your own.
#[derive(Clone, Debug, Default)]
pub struct Api {
    pub(crate) language: Language,
    pub(crate) cancel: Cancel,
    /// Whether requests are held to a [ration](crate::shell::rationed).
    pub(crate) is_rationed: bool,
    pub(crate) own_games: Vec<Custom>,
    pub(crate) guests: Option<Arc<dyn Guests>>,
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

    /// Adds a game of your own. Every request that names it then works as for a built-in game,
    /// though [`games`](Self::games) does not list it.
    ///
    /// ```
    /// use langkah::{Api, Player, Rules, Setup, SolveRequest};
    ///
    /// /// Add 1 or 2 to a count. Whoever reaches 10 wins.
    /// struct Race;
    ///
    /// impl Rules for Race {
    ///     /// Each step so far, as a digit.
    ///     type Position = String;
    ///     type Move = u32;
    ///
    ///     fn name(&self) -> &str { "race" }
    ///     fn start(&self) -> String { String::new() }
    ///     fn mover(&self, steps: &String) -> Player { [Player::First, Player::Second][steps.len() % 2] }
    ///     fn moves(&self, steps: &String) -> Vec<u32> {
    ///         let count: u32 = steps.chars().filter_map(|step| step.to_digit(10)).sum();
    ///         (1..=2).filter(|step| count + step <= 10).collect()
    ///     }
    ///     fn play(&self, steps: &String, step: &u32) -> String { format!("{steps}{step}") }
    ///     fn winner(&self, steps: &String) -> Option<Player> { Some(self.mover(steps).opponent()) }
    /// }
    ///
    /// let reply = Api::new().with_game(Race).solve(&SolveRequest::new(Setup::new("race")))?;
    /// assert_eq!((reply.choice.as_deref(), reply.value), (Some("1"), Some(1.0)));
    /// # Ok::<(), langkah::Error>(())
    /// ```
    pub fn with_game(mut self, rules: impl Rules) -> Self {
        self.own_games.push(Custom::new(rules));
        self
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
