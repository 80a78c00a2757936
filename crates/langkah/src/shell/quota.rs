//! The most that one request may take of a machine that it shares. Time is the caller's to limit.

use langkah_core::{Message, message};
use langkah_runtime::{DynGame, Spec};

use serde_json::{Map, Value};

use crate::Api;

const MEGABYTES: u64 = 128;
const MAZE_SIDE: u64 = 1001;
/// These two bound work that no clock stops.
const QUESTIONS: u64 = 200;
const LIST_LENGTH: u64 = 16;

/// The same API, with one thread to a request, and less memory.
pub fn with_quota(api: Api) -> Api {
    Api { has_quota: true, ..api }
}

/// An agent's spec with its defaults lowered. More than the quota is refused, not lowered.
pub(crate) fn agent(game: &DynGame, spec: &Spec) -> Result<Spec, Message> {
    let mut lowered = spec.clone();
    for setting in game.agent_settings(spec.agent()).unwrap_or_default() {
        let most = match setting.name {
            "threads" => 1,
            "memory" => MEGABYTES,
            _ => continue,
        };
        let given = spec.options().count(setting.name, 1..=most)?;
        let usual = setting.default.and_then(|usual| usual.parse::<u64>().ok());
        if given.is_none() && usual.is_none_or(|usual| usual > most) {
            lowered = lowered.with_count(setting.name, most);
        }
    }
    Ok(lowered)
}

/// The same for the keys of a request.
pub(super) fn request(command: &str, fields: &mut Map<String, Value>) -> Result<(), Message> {
    let most = |name: &'static str, value: Option<u64>, most: u64| match value {
        Some(value) if value > most => {
            Err(message!("over-ration", name = name, value = value, most = most))
        }
        _ => Ok(()),
    };
    let (number, list) = (|key| fields.get(key)?.as_u64(), |key| fields.get(key)?.as_array());
    most("threads", number("threads"), 1)?;
    most(
        "size",
        list("size").and_then(|sides| sides.iter().filter_map(Value::as_u64).max()),
        MAZE_SIDE,
    )?;
    let length = |key| list(key).map(|items| items.len() as u64);
    most("formats", length("formats").max(length("format")), LIST_LENGTH)?;
    most("agents", length("agents"), LIST_LENGTH)?;
    let students = number("students").max(length("names")).unwrap_or(1);
    let wanted = students.saturating_mul(number("questions").unwrap_or(1));
    let stored = fields.get("set").and_then(|set| set["students"].as_array()).into_iter().flatten();
    let stored = stored.filter_map(|student| student["questions"].as_array()).flatten().count();
    most("students × questions", Some(wanted.max(stored as u64)), QUESTIONS)?;
    if ["solve", "suite", "match", "experiment"].contains(&command) && number("threads").is_none() {
        fields.insert("threads".to_owned(), 1.into());
    }
    Ok(())
}
