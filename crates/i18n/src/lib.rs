//! The translations: all that users read, in English and Indonesian.
//!
//! No game or search depends on this crate, so editing a message rebuilds none of them.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use langkah_core::{Argument, Message, text};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A language of the catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub enum Language {
    /// English, `en`.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Indonesian, `id`.
    #[serde(rename = "id")]
    Indonesian,
}

type Bundle = FluentBundle<FluentResource>;

/// A language's files, as one text, but for those in `web`, which the page loads.
/// Every language has the same ids and variables.
macro_rules! source {
    ($code:literal) => {
        source!($code, "games", "mazes", "machines", "lab", "reasons", "arena", "server", "users", "learning")
    };
    ($code:literal, $($part:literal),*) => {
        concat!($(include_str!(concat!("../locales/", $code, "/", $part, ".ftl")), "\n"),*)
    };
}

impl Language {
    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| load("en", source!("en")));
        static INDONESIAN: LazyLock<Bundle> = LazyLock::new(|| load("id", source!("id")));
        match self {
            Self::English => &ENGLISH,
            Self::Indonesian => &INDONESIAN,
        }
    }
}

fn load(code: &str, source: &str) -> Bundle {
    const CHECKED: &str = "the catalogue is checked by its tests";
    let mut bundle = Bundle::new_concurrent(vec![
        code.parse::<unic_langid::LanguageIdentifier>().expect(CHECKED),
    ]);
    // Isolation marks show as junk in terminals, and both languages run left to right.
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(source.to_owned()).expect(CHECKED)).expect(CHECKED);
    bundle
}

/// A number that was written with a decimal point, as the language writes it.
pub fn local_number(number: &str, language: Language) -> String {
    if language == Language::Indonesian { number.replace('.', ",") } else { number.to_owned() }
}

/// What a sentence calls an evaluation's term or a greedy criterion.
pub fn term_name(name: &str, language: Language) -> String {
    Message::new(format!("term-{name}")).try_render(language).unwrap_or_else(|| name.to_owned())
}

/// What a heading calls a game with its options. In English that is the spec itself.
pub fn game_name(spec: &str, language: Language) -> String {
    let (name, options) = spec.split_once(':').unwrap_or((spec, ""));
    match Message::new(format!("title-{name}"))
        .try_render(language)
        .filter(|_| language != Language::English)
    {
        Some(title) if options.is_empty() => title,
        Some(title) => format!("{title} [{options}]"),
        None => spec.to_owned(),
    }
}

/// Long enough for the legal moves of the largest board.
const MAX_ARGUMENT_CHARS: usize = 1200;

/// Puts a [`Message`] into words.
pub trait Translate {
    /// The words, if the catalogue has the message.
    fn try_render(&self, language: Language) -> Option<String>;

    /// The words. An id that the catalogue lacks shows as itself, in angle brackets.
    fn render(&self, language: Language) -> String;

    /// The same for a reader who has no command line. A message that names a flag has another
    /// form for them, whose id begins with `web-`.
    fn render_for_web(&self, language: Language) -> String;
}

fn format(message: &Message, language: Language, is_for_web: bool) -> Option<String> {
    let bundle = language.bundle();
    let own = is_for_web.then(|| bundle.get_message(&format!("web-{}", message.id()))).flatten();
    let pattern = own.or_else(|| bundle.get_message(message.id()))?.value()?;
    let mut arguments = FluentArgs::new();
    for (name, argument) in message.arguments() {
        let value: FluentValue = match argument {
            Argument::Text(words) => text::printable(words, MAX_ARGUMENT_CHARS).into(),
            Argument::Number(number) => (*number).into(),
            Argument::Message(inner) if is_for_web => inner.render_for_web(language).into(),
            Argument::Message(inner) => inner.render(language).into(),
        };
        arguments.set(*name, value);
    }
    Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
}

impl Translate for Message {
    fn try_render(&self, language: Language) -> Option<String> {
        format(self, language, false)
    }

    fn render(&self, language: Language) -> String {
        self.try_render(language).unwrap_or_else(|| format!("<{}>", self.id()))
    }

    fn render_for_web(&self, language: Language) -> String {
        format(self, language, true).unwrap_or_else(|| self.render(language))
    }
}
