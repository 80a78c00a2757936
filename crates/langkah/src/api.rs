//! The handle through which all requests go. Each command adds its method in its own module.

use std::sync::Arc;

use langkah_core::{Cancel, Message, message};
use langkah_i18n::{Language, Translate};
use langkah_runtime::{DynGame, Registry, Spec};

use crate::learn::agent::{ReadCheckpoint, Trained};
use crate::session::SessionStore;
use crate::shell::programs::Programs;
use crate::shell::quota::Quota;
use crate::shell::{Callbacks, SpawnJudge};
use crate::{Error, Rules, games, maze, rules};

/// Answers requests about the games of a [`Registry`]. A clone is cheap, and shares the tables of
/// the requests that name a `session`.
#[derive(Clone, Debug)]
pub struct Api {
    pub(crate) language: Language,
    pub(crate) cancel: Cancel,
    /// Whether requests are held to a [quota](crate::shell::with_quota).
    pub(crate) has_quota: bool,
    pub(crate) registry: Registry,
    pub(crate) sessions: Arc<SessionStore>,
    pub(crate) callbacks: Option<Arc<dyn Callbacks>>,
    pub(crate) spawn_judge: Option<SpawnJudge>,
    pub(crate) programs: Option<Arc<Programs>>,
    pub(crate) read_checkpoint: Option<ReadCheckpoint>,
    pub(crate) trained: Arc<Trained>,
    /// Reads a file that an agent's option names.
    pub(crate) read_file: Option<ReadFile>,
}

/// Gives a file's text, or why it cannot.
pub(crate) type ReadFile = fn(&str) -> Result<String, Message>;

impl Default for Api {
    fn default() -> Self {
        Self {
            language: Language::default(),
            cancel: Cancel::default(),
            has_quota: false,
            registry: games::registry(),
            sessions: Arc::default(),
            callbacks: None,
            spawn_judge: None,
            programs: None,
            read_checkpoint: None,
            trained: Arc::default(),
            read_file: None,
        }
    }
}

impl Api {
    /// An API that speaks English, and has the built-in games.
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

    /// Answers for the games of this registry, in the place of the built-in ones.
    pub fn with_registry(self, registry: Registry) -> Self {
        Self { registry, trained: Arc::default(), ..self }
    }

    /// Adds a game for two by its [`Rules`]. Every request that names it then works as for a built-in game,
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
        // Of two such games with one name, the first stays.
        if !self.registry.find(rules.name()).is_some_and(|known| known.info().is_unlisted) {
            self.registry.add(rules::entry(rules));
        }
        self
    }

    pub(crate) fn say(&self, message: &Message) -> String {
        // Only the server and the static site have a quota.
        if self.has_quota {
            message.render_for_web(self.language)
        } else {
            message.render(self.language)
        }
    }

    pub(crate) fn say_all(&self, messages: impl IntoIterator<Item = Message>) -> Vec<String> {
        messages.into_iter().map(|message| self.say(&message)).collect()
    }

    pub(crate) fn refuse(&self, problem: Message) -> Error {
        Error::in_words(&problem, self.say(&problem))
    }

    /// The game that a spec names, under the rules that its options select.
    pub(crate) fn game(&self, spec: &str) -> Result<DynGame, Message> {
        self.admit(Quota::SPEC, spec.len())?;
        let spec = Spec::parse(spec)?;
        if self.registry.find(spec.name()).is_none() && maze::is_named(spec.name()) {
            return Err(message!("maze-has-own-commands"));
        }
        if let Some(kind) = self.puzzle(spec.name()) {
            return Err(message!("puzzle-has-own-commands", name = kind.name()));
        }
        self.registry.get(&spec)?.configure(&spec)
    }

    /// Does work on the game that `spec` names, and puts any problem into words.
    pub(crate) fn run<R>(
        &self,
        spec: &str,
        work: impl FnOnce(&DynGame) -> Result<R, Message>,
    ) -> Result<R, Error> {
        self.game(spec)
            .and_then(|game| game.guarded(|| work(&game)))
            .map_err(|problem| self.refuse(problem))
    }
}
