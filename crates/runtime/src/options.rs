//! `name:key=value,key=value`, the way to name a game or an agent with its options.

use std::any::Any;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use langkah_core::{Message, message, text};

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
/// Each question asked of it is noted as a [`Setting`]. Building with no options therefore
/// yields the list of options, and the list cannot drift from the code.
#[derive(Clone, Debug, Default)]
pub struct Options {
    given: Vec<(String, String)>,
    settings: Vec<Setting>,
    lent: Option<Arc<dyn Any + Send + Sync>>,
}

/// Splits a spec into its name and its options.
pub fn split_spec(typed: &str) -> Result<(String, Options), Message> {
    let spec = text::clean(typed);
    let (name, list) = spec.split_once(':').unwrap_or((&spec, ""));
    let mut options = Options::default();
    for pair in list.split([',', ';']).filter(|pair| !pair.trim().is_empty()) {
        let (key, value) =
            pair.split_once('=').ok_or_else(|| message!("option-without-value", text = pair))?;
        if options.is_given(key) {
            return Err(message!("option-twice", name = key.trim()));
        }
        options.given.push((key.trim().to_owned(), value.trim().to_owned()));
    }
    Ok((name.trim().to_owned(), options))
}

/// A spec with these options set, or taken out where they have no value.
pub fn with_options(spec: &str, changes: &[(&str, Option<String>)]) -> String {
    let spec = text::clean(spec);
    let (name, list) = spec.split_once(':').unwrap_or((&spec, ""));
    let is_kept = |pair: &&str| {
        let key = pair.split('=').next().unwrap_or_default();
        !key.trim().is_empty() && changes.iter().all(|(changed, _)| !text::same_name(key, changed))
    };
    let kept = list.split([',', ';']).filter(is_kept).map(str::to_owned);
    let new = changes.iter().filter_map(|(key, value)| Some(format!("{key}={}", value.as_ref()?)));
    format!("{name}:{}", kept.chain(new).collect::<Vec<_>>().join(","))
        .trim_end_matches(':')
        .to_owned()
}

impl Options {
    /// Adds a value that has no text, such as a function.
    pub(crate) fn lend(&mut self, value: impl Any + Send + Sync) {
        self.lent = Some(Arc::new(value));
    }

    pub(crate) fn lent<T: Any>(&self) -> Option<&T> {
        self.lent.as_ref()?.downcast_ref()
    }

    /// Whether the user gave this option.
    pub fn is_given(&self, name: &str) -> bool {
        self.given.iter().any(|(key, _)| text::same_name(key, name))
    }

    /// An option's text, if it was given.
    pub fn text(
        &mut self,
        name: &'static str,
        accepts: &str,
        default: Option<&str>,
    ) -> Option<String> {
        self.settings.push(Setting {
            name,
            accepts: accepts.to_owned(),
            default: default.map(str::to_owned),
        });
        self.given
            .iter()
            .find(|(key, _)| text::same_name(key, name))
            .map(|(_, value)| value.clone())
    }

    fn read<T>(
        &mut self,
        name: &'static str,
        accepts: &str,
        default: Option<&str>,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Message> {
        let refuse =
            |value| message!("bad-option-value", name = name, value = value, accepts = accepts);
        self.text(name, accepts, default)
            .map(|value| read(&value).ok_or_else(|| refuse(value)))
            .transpose()
    }

    /// One of several named values, by default the first.
    pub fn choice<T: Copy>(
        &mut self,
        name: &'static str,
        choices: &[(&str, T)],
    ) -> Result<T, Message> {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        let index = self
            .read(name, &names.join("|"), Some(names[0]), |value| text::find_name(value, &names))?;
        Ok(choices[index.unwrap_or(0)].1)
    }

    /// `on` or `off`, by default `off`.
    pub fn switch(&mut self, name: &'static str) -> Result<bool, Message> {
        const SPELLINGS: &[&str] =
            &["off", "on", "false", "true", "no", "yes", "tidak", "ya", "0", "1"];
        let index =
            self.read(name, "off|on", Some("off"), |value| text::find_name(value, SPELLINGS))?;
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
            read_count(value).filter(|count| range.contains(count))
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
        let read = |value: &str| text::number(value).filter(|number| range.contains(number));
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
        self.read(name, SOME_DURATIONS, default.as_deref(), read_duration)
    }

    /// Refuses any option that `owner` did not ask about, and gives those that it did.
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
        let (name, mut options) = split_spec(" Alpha-Beta : Depth = 3 , colour=red,").unwrap();
        assert_eq!(name, "Alpha-Beta");
        assert_eq!(options.count("depth", 1..=9), Ok(Some(3)));
        assert_eq!(options.finish("alphabeta").unwrap_err().id(), "unknown-option");
    }
}
