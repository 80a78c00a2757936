//! The one catalogue of all that users read, in English and Indonesian.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text;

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
        source!($code, "games", "mazes", "lab", "arena", "server")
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

/// Something to say, not yet in any language. Inner crates return one as their error.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    id: String,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value to put into a message.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Text, perhaps a user's. It is shortened and made safe to print.
    Text(String),
    /// A whole number.
    Number(i64),
    /// Another message.
    Message(Message),
}

/// Builds a [`Message`]: `message!("at-move", number = 3, problem = inner)`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// Long enough for the legal moves of the largest board.
const LONGEST_ARGUMENT: usize = 1200;

impl Message {
    /// The message with this id in the catalogue.
    pub fn new(id: impl Into<String>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// Fills in one of its variables.
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Its id in the catalogue.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The value of a variable, here or else in a message that this one holds.
    pub fn argument(&self, name: &str) -> Option<&Argument> {
        let own = self.arguments.iter().find(|&&(key, _)| key == name).map(|(_, value)| value);
        own.or_else(|| {
            self.arguments.iter().find_map(|(_, value)| match value {
                Argument::Message(inner) => inner.argument(name),
                _ => None,
            })
        })
    }

    /// The words. An id that the catalogue lacks shows as itself, in angle brackets.
    pub fn render(&self, language: Language) -> String {
        let bundle = language.bundle();
        let Some(pattern) = bundle.get_message(&self.id).and_then(|entry| entry.value()) else {
            return format!("<{}>", self.id);
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &self.arguments {
            let value: FluentValue = match argument {
                Argument::Text(words) => text::printable(words, LONGEST_ARGUMENT).into(),
                Argument::Number(number) => (*number).into(),
                Argument::Message(inner) => inner.render(language).into(),
            };
            arguments.set(*name, value);
        }
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

macro_rules! arguments {
    ($($source:ty => |$value:ident| $argument:expr;)*) => {$(
        impl From<$source> for Argument {
            fn from($value: $source) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    Message => |inner| Self::Message(inner);
    String => |words| Self::Text(words);
    &String => |words| Self::Text(words.clone());
    &str => |words| Self::Text(words.to_owned());
    char => |letter| Self::Text(letter.to_string());
    u32 => |number| Self::Number(number.into());
    u64 => |number| Self::Number(i64::try_from(number).unwrap_or(i64::MAX));
    usize => |number| Self::from(number as u64);
}
