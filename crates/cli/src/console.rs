//! Where output goes: results to standard output; notes, progress and errors to standard error.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use langkah::shell::with_programs;
use langkah::{Api, Language, Registry};
use langkah_arena::outside::is_outside;
use langkah_core::{Message, message};
use langkah_i18n::Translate;
use langkah_learn::alphazero::Fitter;
use langkah_protocols::outside;
use langkah_runtime::Spec;
use serde::Serialize;

/// Why a command did not succeed.
#[derive(Debug)]
pub enum Failure {
    /// Bad input, or a search that cannot end, with the sentence that says so.
    Refused(String),
    /// Some of the input was bad, and has been reported already.
    PartlyRefused,
    /// A solution differs from a suite's answer.
    Mismatch,
    /// The terminal or the pipe failed.
    Output(io::Error),
}

impl From<langkah::Error> for Failure {
    fn from(error: langkah::Error) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

#[derive(Clone, Debug)]
pub struct Console {
    pub api: Api,
    pub json: bool,
    pub language: Language,
    /// What fits AlphaZero's network. Only the Python package has one.
    pub fitter: Option<Arc<dyn Fitter>>,
}

impl Console {
    pub fn new(language: Language, json: bool) -> Self {
        Self { api: Api::new().with_language(language), json, language, fitter: None }
    }

    pub fn with_registry(self, registry: Registry) -> Self {
        Self { api: self.api.with_registry(registry), ..self }
    }

    pub fn with_weight_files(self) -> Self {
        let api = langkah::shell::with_checkpoints(self.api, crate::train::read_checkpoint);
        Self { api: langkah::shell::with_weight_files(api, crate::input::read_named), ..self }
    }

    /// Lets those of these agents that are other programs be started. They must be what the user typed, and not from a file.
    pub fn with_programs<'a>(
        &self,
        agents: impl IntoIterator<Item = &'a String>,
    ) -> Result<Self, Failure> {
        self.with_named_programs(
            agents.into_iter().filter(|agent| is_outside(agent)).map(|agent| (None, agent.clone())),
        )
    }

    /// The same, for programs that requests may know by other names.
    pub fn with_named_programs(
        &self,
        programs: impl IntoIterator<Item = (Option<String>, String)>,
    ) -> Result<Self, Failure> {
        let parse = |(name, typed): (_, String)| Ok((name, Spec::parse(&typed)?));
        let allowed = programs.into_iter().map(parse).collect::<Result<_, Message>>();
        let spawn = |game: &str, spec: &str| outside::spawn(game, spec, Path::new(""));
        let api = with_programs(
            self.api.clone(),
            spawn,
            allowed.map_err(|problem| self.refuse(&problem))?,
        );
        Ok(Self { api, ..self.clone() })
    }

    /// The console for a command line that may not parse. The language is that of `--lang`, or
    /// else of the environment.
    pub fn for_words(words: &[OsString]) -> Self {
        let words: Vec<_> =
            words.iter().map(|word| word.to_string_lossy().to_lowercase()).collect();
        let joined = words.iter().find_map(|word| word.strip_prefix("--lang="));
        let flag = joined
            .or_else(|| words.windows(2).find(|pair| pair[0] == "--lang").map(|pair| &*pair[1]));
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = flag.map(str::to_owned).or_else(|| {
            ["LANGKAH_LANG", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable)
        });
        let language = if locale.is_some_and(|locale| locale.starts_with("id")) {
            Language::Indonesian
        } else {
            Language::English
        };
        Self::new(language, words.iter().any(|word| word == "--json"))
    }

    pub fn say(&self, message: &Message) -> String {
        message.render(self.language)
    }

    pub fn refuse(&self, problem: &Message) -> Failure {
        Failure::Refused(self.say(problem))
    }

    /// Writes a line of the result. Colour is dropped unless it goes to a terminal.
    pub fn line(&self, text: &str) -> Result<(), Failure> {
        Ok(writeln!(anstream::stdout(), "{text}")?)
    }

    /// Writes a line that other programs will read, byte for byte.
    pub fn data(&self, text: &str) -> Result<(), Failure> {
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    /// Writes a reply as JSON, or else as the text that `words` makes.
    pub fn reply(
        &self,
        reply: &impl Serialize,
        words: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        if self.json {
            self.data(&serde_json::to_string(reply).map_err(io::Error::from)?)
        } else {
            self.line(&words())
        }
    }

    /// Writes to standard error. If that fails too, there is nowhere to say so.
    pub fn notes(&self, notes: &[String]) {
        for note in notes {
            _ = writeln!(io::stderr(), "{note}");
        }
    }

    pub fn error(&self, sentence: &str) {
        self.notes(&[format!("{} {sentence}", self.say(&message!("error-prefix")))]);
    }

    /// A spinner that shows on a terminal's standard error until it is dropped.
    pub fn spinner(&self) -> ProgressBar {
        let style = ProgressStyle::with_template("{spinner} {msg} {elapsed}")
            .expect("the template is fixed");
        let spinner =
            ProgressBar::new_spinner().with_style(style).with_message(self.say(&message!("busy")));
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(Duration::from_millis(200));
        }
        spinner.with_finish(ProgressFinish::AndClear)
    }

    /// Does work behind a spinner.
    pub fn busy<R>(&self, work: impl FnOnce(&Api) -> R) -> R {
        let _spinner = self.spinner();
        work(&self.api)
    }

    /// Reports a failure, and gives its exit code.
    pub fn fail(&self, failure: Failure) -> u8 {
        match failure {
            // The reader has all that it wants, as with `head`.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
            Failure::Output(error) => {
                self.error(&self.say(&message!(
                    "cannot-write",
                    path = "stdout",
                    reason = error.to_string()
                )));
                1
            }
            Failure::Mismatch => 1,
            Failure::Refused(sentence) => {
                self.error(&sentence);
                2
            }
            Failure::PartlyRefused => 2,
        }
    }
}
