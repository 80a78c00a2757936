//! `name:key=value,key=value`, the way to name a game or an agent with its options.

use std::fmt;
use std::time::Duration;

use langkah_core::{Message, message, text};

use crate::Options;

/// A name with options. It is parsed once, where it comes in, and changed only by its methods.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    name: String,
    given: Vec<(String, Value)>,
    /// What the user typed, until the spec is changed.
    typed: Option<String>,
}

/// The names that other programs have in the place of an agent's.
pub const PROTOCOLS: [&str; 3] = ["bot", "uci", "gtp"];

/// Each is compared with all the others.
const MAX_OPTIONS: usize = 200;

/// An option's value. What a user typed stays text until its owner says what kind it is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Text(String),
    Count(u64),
    Duration(Duration),
}

impl Spec {
    /// A name with no options.
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), given: Vec::new(), typed: None }
    }

    /// Reads what a user typed.
    pub fn parse(typed: &str) -> Result<Self, Message> {
        let cleaned = text::clean(typed);
        let (name, list) = cleaned.split_once(':').unwrap_or((&cleaned, ""));
        let mut spec = Self::named(name.trim());
        if text::find_name(name, &PROTOCOLS).is_some() {
            return Ok(spec.with_command(typed));
        }
        for pair in list.split([',', ';']).filter(|pair| !pair.trim().is_empty()) {
            let (key, value) = pair
                .split_once('=')
                .ok_or_else(|| message!("option-without-value", text = pair))?;
            spec.add(key, value)?;
        }
        Ok(Self { typed: Some(typed.to_owned()), ..spec })
    }

    /// A command is no list of options, so all but a plain `depth` is kept as it was typed, with no key.
    fn with_command(mut self, typed: &str) -> Self {
        let pieces = typed.split_once(':').unwrap_or_default().1.split(',');
        let depth = |piece: &str| piece.trim().strip_prefix("depth=")?.parse().ok();
        let command: Vec<_> = pieces.clone().filter(|piece| depth(piece).is_none()).collect();
        self.given.push((String::new(), Value::Text(command.join(","))));
        self.given.extend(
            pieces.filter_map(depth).map(|depth| ("depth".to_owned(), Value::Count(depth))),
        );
        Self { typed: Some(typed.to_owned()), ..self }
    }

    /// Whether it names another program.
    pub fn is_program(&self) -> bool {
        text::find_name(&self.name, &PROTOCOLS).is_some()
    }

    /// Adds an option that a user typed. A key may be given only once.
    pub fn add(&mut self, key: &str, value: &str) -> Result<(), Message> {
        if self.has(key) {
            return Err(message!("option-twice", name = key.trim()));
        }
        if self.given.len() == MAX_OPTIONS {
            return Err(message!("too-many-options", most = MAX_OPTIONS));
        }
        self.given.push((key.trim().to_owned(), Value::Text(text::clean(value))));
        self.typed = None;
        Ok(())
    }

    /// The name, as it was typed.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether this option is given.
    pub fn has(&self, key: &str) -> bool {
        self.given.iter().any(|(given, _)| text::same_name(given, key))
    }

    /// The options, for their owner to read.
    pub fn options(&self) -> Options {
        Options::new(self.given.clone())
    }

    /// The same with each option that `other` has.
    pub fn with_options_of(self, other: &Self) -> Self {
        other
            .given
            .iter()
            .fold(self, |spec, (key, value)| spec.without(key).with(key, value.clone()))
    }

    /// The same without an option.
    pub fn without(mut self, key: &str) -> Self {
        self.given.retain(|(given, _)| !text::same_name(given, key));
        Self { typed: None, ..self }
    }

    /// The same with an option set to a word.
    pub fn with_text(self, key: &str, value: impl Into<String>) -> Self {
        self.with(key, Value::Text(value.into()))
    }

    /// The same with an option set to a whole number.
    pub fn with_count(self, key: &str, count: u64) -> Self {
        self.with(key, Value::Count(count))
    }

    /// The same with `time` set.
    pub fn with_time(self, time: Duration) -> Self {
        self.with("time", Value::Duration(time))
    }

    fn with(self, key: &str, value: Value) -> Self {
        let mut spec = self.without(key);
        spec.given.push((key.to_owned(), value));
        spec
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(typed) = &self.typed {
            return out.write_str(typed);
        }
        out.write_str(&self.name)?;
        for (index, (key, value)) in self.given.iter().enumerate() {
            let (joint, sign) =
                (if index == 0 { ':' } else { ',' }, if key.is_empty() { "" } else { "=" });
            write!(out, "{joint}{key}{sign}{value}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(words) => out.write_str(words),
            Self::Count(count) => write!(out, "{count}"),
            Self::Duration(time) => write!(out, "{}s", time.as_secs_f64()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_option_replaces_the_typed_one_and_keeps_its_type() {
        let typed = Spec::parse("Engine: Time = 2s; level=3").unwrap();
        assert_eq!(typed.to_string(), "Engine: Time = 2s; level=3");
        let changed = typed.with_time(Duration::from_nanos(1)).with_count("depth", 300);
        let mut options = changed.options();
        assert_eq!(options.duration("time", None), Ok(Some(Duration::from_nanos(1))));
        assert_eq!(options.count("level", 1..=10), Ok(Some(3)));
        assert_eq!(options.count("depth", 1..=250).unwrap_err().id(), "bad-option-value");
        assert_eq!(changed.without("time").to_string(), "Engine:level=3,depth=300");
    }
}
