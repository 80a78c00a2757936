//! The options of a game or an agent, read by their owner.

use std::fmt::Display;
use std::ops::RangeInclusive;

use std::time::Duration;

use langkah_core::{Message, message, text};

use crate::agents::EvalFn;
use crate::spec::Value;

/// An option as a list shows it. Its description is the message `option-NAME`.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// Its key.
    pub name: &'static str,
    /// Its values, in brief.
    pub accepts: String,
    /// Its value when it is not given, if it has one.
    pub default: Option<String>,
}

/// The options given to a game or an agent.
///
/// Each question asked of it is noted. Building with no options therefore
/// yields the list of options, and the list cannot drift from the code.
#[derive(Clone, Default)]
pub struct Options {
    given: Vec<(String, Value)>,
    settings: Vec<Setting>,
    /// A function to evaluate by, in the place of the terms that `eval=` names.
    pub(crate) eval_fn: Option<EvalFn>,
}

impl Options {
    pub(crate) fn new(given: Vec<(String, Value)>) -> Self {
        Self { given, ..Self::default() }
    }

    /// Whether the user gave this option.
    pub fn is_given(&self, name: &str) -> bool {
        self.given.iter().any(|(key, _)| text::same_name(key, name))
    }

    /// An option's text, if it was given. `accepts` and `default` are for the list of options.
    pub fn text(
        &mut self,
        name: &'static str,
        accepts: &str,
        default: Option<&str>,
    ) -> Option<String> {
        self.ask(name, accepts, default).map(Value::to_string)
    }

    fn ask(&mut self, name: &'static str, accepts: &str, default: Option<&str>) -> Option<&Value> {
        self.settings.push(Setting {
            name,
            accepts: accepts.to_owned(),
            default: default.map(str::to_owned),
        });
        self.given.iter().find(|(key, _)| text::same_name(key, name)).map(|(_, value)| value)
    }

    fn read<T>(
        &mut self,
        name: &'static str,
        accepts: &str,
        default: Option<&str>,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>, Message> {
        let refuse = |value: &Value| {
            message!("bad-option-value", name = name, value = value.to_string(), accepts = accepts)
        };
        self.ask(name, accepts, default)
            .map(|value| read(value).ok_or_else(|| refuse(value)))
            .transpose()
    }

    /// One of several named values, by default the first.
    pub fn choice<T: Copy>(
        &mut self,
        name: &'static str,
        choices: &[(&str, T)],
    ) -> Result<T, Message> {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        let index = self.read(name, &names.join("|"), Some(names[0]), |value| {
            text::find_name(&value.to_string(), &names)
        })?;
        Ok(choices[index.unwrap_or(0)].1)
    }

    /// `on` or `off`, by default `off`.
    pub fn switch(&mut self, name: &'static str) -> Result<bool, Message> {
        const SPELLINGS: &[&str] =
            &["off", "on", "false", "true", "no", "yes", "tidak", "ya", "0", "1"];
        let index = self.read(name, "off|on", Some("off"), |value| {
            text::find_name(&value.to_string(), SPELLINGS)
        })?;
        Ok(index.is_some_and(|index| index % 2 == 1))
    }

    /// A whole number that has no default.
    pub fn count(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, Message> {
        self.read_count(name, range, None)
    }

    /// A whole number that has a default.
    pub fn count_or(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
        default: u64,
    ) -> Result<u64, Message> {
        Ok(self.read_count(name, range, Some(&default.to_string()))?.unwrap_or(default))
    }

    fn read_count(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
        default: Option<&str>,
    ) -> Result<Option<u64>, Message> {
        let accepts = match range.end() {
            &u64::MAX => format!("{}..", range.start()),
            end => format!("{}..{end}", range.start()),
        };
        self.read(name, &accepts, default, |value| {
            match value {
                &Value::Count(count) => Some(count),
                typed => read_count(&typed.to_string()),
            }
            .filter(|count| range.contains(count))
        })
    }

    /// A decimal number that has a default.
    pub fn decimal(
        &mut self,
        name: &'static str,
        range: RangeInclusive<f64>,
        default: f64,
    ) -> Result<f64, Message> {
        let accepts = format!("{:?}..{:?}", range.start(), range.end());
        let read = |value: &Value| {
            text::number(&value.to_string()).filter(|number| range.contains(number))
        };
        Ok(self
            .read(name, &accepts, Some(&((default * 1e3).round() / 1e3).to_string()), read)?
            .unwrap_or(default))
    }

    /// A length of time, if it was given. The default is only for the list.
    pub fn duration(
        &mut self,
        name: &'static str,
        default: Option<Duration>,
    ) -> Result<Option<Duration>, Message> {
        let default = default.map(|time| format!("{time:?}"));
        self.read(name, SOME_DURATIONS, default.as_deref(), |value| match value {
            &Value::Duration(time) => Some(time),
            typed => read_duration(&typed.to_string()),
        })
    }

    /// Refuses any option that `owner` did not ask about, and gives those that it did.
    #[doc(hidden)]
    pub fn finish(self, owner: &str) -> Result<Vec<Setting>, Message> {
        let names: Vec<_> = self.settings.iter().map(|setting| setting.name).collect();
        match self.given.iter().find(|(key, _)| text::find_name(key, &names).is_none()) {
            None => Ok(self.settings),
            Some((key, _)) if names.is_empty() => {
                Err(message!("no-options", owner = owner, name = key))
            }
            Some((key, _)) => {
                Err(message!("unknown-option", owner = owner, name = key, names = names.join(", ")))
            }
        }
    }
}

/// `10000`, `10_000`, `10k` or `1e4`. `10.000` is refused: it is ten thousand in Indonesia and
/// ten elsewhere.
fn read_count(typed: &str) -> Option<u64> {
    let typed = typed.to_lowercase().replace('_', "");
    let (digits, zeros) = match typed.split_at_checked(typed.len().checked_sub(1)?)? {
        (digits, "k") => (digits, "3"),
        (digits, "m") => (digits, "6"),
        _ => typed.split_once('e').unwrap_or((&typed, "0")),
    };
    digits.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros.parse().ok()?)?)
}

const SOME_DURATIONS: &str = "500ms, 2s, 1min";

/// A time with its unit, such as `500ms` or `1.5s`. A bare number could mean either.
pub fn read_duration(typed: &str) -> Option<Duration> {
    let typed = typed.to_lowercase();
    let (amount, unit) = typed.split_at(typed.find(char::is_alphabetic)?);
    let seconds = match unit {
        "ms" => 0.001,
        "s" | "sec" | "detik" => 1.0,
        "m" | "min" | "menit" => 60.0,
        "h" | "jam" => 3600.0,
        _ => return None,
    };
    Duration::try_from_secs_f64(text::number(amount.trim())? * seconds)
        .ok()
        .filter(|time| !time.is_zero())
}

/// A time that the user gave for `name`.
pub fn duration(name: &str, typed: &str) -> Result<Duration, Message> {
    let refuse =
        || message!("bad-option-value", name = name, value = typed, accepts = SOME_DURATIONS);
    read_duration(typed).ok_or_else(refuse)
}

/// A number that the user gave for `name`, if it is in its range.
pub fn within<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, Message> {
    if range.contains(&value) {
        return Ok(value);
    }
    let accepts = format!("{}..{}", range.start(), range.end());
    Err(message!("bad-option-value", name = name, value = value.to_string(), accepts = accepts))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_or_refused_but_never_guessed() {
        for typed in ["10000", "10_000", "10k", "1e4"] {
            assert_eq!(read_count(typed), Some(10_000), "{typed}");
        }
        for typed in ["10.000", "-1", "", "k", "1e99", "é"] {
            assert_eq!(read_count(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_time_needs_its_unit() {
        assert_eq!(read_duration("1.5 S"), Some(Duration::from_millis(1500)));
        assert_eq!(read_duration("2min"), Some(Duration::from_secs(120)));
        for typed in ["500", "0s", "-1s", "infs", "ms"] {
            assert_eq!(read_duration(typed), None, "{typed}");
        }
    }

    #[test]
    fn an_option_that_nobody_asks_about_is_refused() {
        let spec = crate::Spec::parse(" Alpha-Beta : Depth = 3 , colour=red,").unwrap();
        let mut options = spec.options();
        assert_eq!(spec.name(), "Alpha-Beta");
        assert_eq!(options.count("depth", 1..=9), Ok(Some(3)));
        assert_eq!(options.finish("alphabeta").unwrap_err().id(), "unknown-option");
    }
}
