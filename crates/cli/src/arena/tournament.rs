//! A tournament's file, in TOML.

use std::path::Path;

use langkah::{MatchRequest, Setup};
use langkah_arena::Pairing;
use langkah_core::{Message, message, text};
use toml::{Table, Value};

use super::contest::ContestOptions;
use crate::console::{Console, Failure};
use crate::input::{self, in_file};
use crate::submissions::{Submission, Unusable};

const VERSION: u64 = 1;
const KEYS: &str = "version title game pairing agents games seed position moves openings \
    random-plies clock margin submissions depth";

/// A table whose keys have been checked.
struct Fields(Table);

fn bad_value(name: &str, value: &Value, accepts: &str) -> Message {
    let value = serde_json::to_string(value).unwrap_or_default();
    message!("bad-option-value", name = name, value = value.trim_matches('"'), accepts = accepts)
}

impl Fields {
    /// A misspelt key is refused, since ignoring it would play another tournament.
    fn new(table: Table, owner: &str, keys: &str) -> Result<Self, Message> {
        let (names, mut known): (Vec<_>, _) = (keys.split(' ').collect(), Table::new());
        for (key, value) in table {
            let index = text::find_name(&key, &names).ok_or_else(|| {
                message!("unknown-option", owner = owner, name = &key, names = names.join(", "))
            })?;
            if known.insert(names[index].to_owned(), value).is_some() {
                return Err(message!("option-twice", name = key));
            }
        }
        Ok(Self(known))
    }

    fn text(&self, key: &str) -> Result<Option<String>, Message> {
        let read = |value: &Value| match value.as_str() {
            Some(words) => Ok(words.trim().to_owned()),
            None => Err(bad_value(key, value, "\"…\"")),
        };
        // A template's blank is a key that was not given.
        Ok(self.0.get(key).map(read).transpose()?.filter(|words| !words.is_empty()))
    }

    fn needed(&self, key: &str) -> Result<String, Message> {
        self.text(key)?.ok_or_else(|| message!("arena-key-missing", key = key))
    }

    fn number<N: TryFrom<u64>>(&self, key: &str) -> Result<Option<N>, Message> {
        let read = |value: &Value| {
            let whole = value.as_integer().and_then(|number| u64::try_from(number).ok());
            let number = whole.or_else(|| value.as_str()?.trim().parse().ok());
            number
                .and_then(|number| number.try_into().ok())
                .ok_or_else(|| bad_value(key, value, "0, 1, 2…"))
        };
        self.0.get(key).map(read).transpose()
    }
}

/// A string, or a table with a name too.
fn read_agent(value: Value) -> Result<(Option<String>, String), Message> {
    match value {
        Value::String(agent) => Ok((None, agent)),
        Value::Table(table) => {
            let fields = Fields::new(table, "[[agents]]", "name agent")?;
            Ok((fields.text("name")?, fields.needed("agent")?))
        }
        other => Err(bad_value("agents", &other, "[\"engine\", \"random\"], [[agents]]")),
    }
}

fn parse(whole: &str) -> Result<Table, Message> {
    // A word processor's quotes are no TOML, but within a name they are meant.
    whole.parse().or_else(|error: toml::de::Error| {
        text::clean(whole).parse().map_err(|_| {
            let before = whole.bytes().take(error.span().map_or(0, |span| span.start));
            let line = before.filter(|&byte| byte == b'\n').count() + 1;
            let problem = message!("arena-not-toml", reason = error.message().trim());
            message!("on-line", line = line, problem = problem)
        })
    })
}

/// The bot of each submission that can be run. The others get a note.
fn read_submissions(
    console: &Console,
    folder: &Path,
    depth: Option<u32>,
) -> Result<Vec<(Option<String>, String)>, Message> {
    let entrant = |submission: Submission| match submission.bot() {
        Ok(bot) => Some((
            Some(submission.student),
            bot + &depth.map(|depth| format!(",depth={depth}")).unwrap_or_default(),
        )),
        Err(Unusable(reason, _)) => {
            console.notes(&[console.say(&message!(
                "submission-left-out",
                name = submission.student,
                reason = reason
            ))]);
            None
        }
    };
    Ok(Submission::all_in(folder)?.into_iter().filter_map(entrant).collect())
}

fn options(console: &Console, table: Table, home: &Path) -> Result<ContestOptions, Message> {
    if let Some(version) =
        table.get("version").filter(|version| version.as_integer() != Some(VERSION as i64))
    {
        return Err(bad_value("version", version, &VERSION.to_string()));
    }
    let mut fields = Fields::new(table, "tournament", KEYS)?;
    let mut setup =
        Setup::new(fields.needed("game")?).with_seed(fields.number("seed")?.unwrap_or(0));
    (setup.position, setup.moves) =
        (fields.text("position")?, Vec::from_iter(fields.text("moves")?));
    let (folder, depth) = (fields.text("submissions")?, fields.number("depth")?);
    if folder.is_none() && depth.is_some() {
        return Err(message!("arena-key-missing", key = "submissions"));
    }
    let agents = match fields.0.remove("agents") {
        Some(Value::Array(agents)) => agents,
        Some(other) => vec![other],
        None if folder.is_some() => Vec::new(),
        None => return Err(message!("arena-key-missing", key = "agents")),
    };
    let mut agents = agents.into_iter().map(read_agent).collect::<Result<Vec<_>, _>>()?;
    if let Some(folder) = folder {
        agents.extend(read_submissions(console, &home.join(folder), depth)?);
    }
    let (names, players): (_, Vec<_>) = agents.into_iter().unzip();
    let mut request = MatchRequest::new(setup, players);
    (request.games, request.random_plies) =
        (fields.number("games")?, fields.number("random-plies")?);
    (request.clock, request.margin) = (fields.text("clock")?, fields.text("margin")?);
    let pairing = match fields
        .text("pairing")?
        .map(|name| text::find_name(&name, &["round-robin", "gauntlet"]))
    {
        None | Some(Some(0)) => Pairing::RoundRobin,
        Some(Some(_)) => Pairing::Gauntlet,
        Some(None) => {
            return Err(bad_value("pairing", &fields.0["pairing"], "round-robin|gauntlet"));
        }
    };
    let (title, openings) = (fields.text("title")?, fields.text("openings")?.map(Into::into));
    Ok(ContestOptions { pairing, title, names, openings, ..ContestOptions::new(request) })
}

pub fn read(console: &Console, path: &Path) -> Result<ContestOptions, Failure> {
    let table = parse(&input::whole(console, path)?);
    let home = path.parent().unwrap_or(Path::new("")).to_owned();
    let options = table
        .and_then(|table| options(console, table, &home))
        .map_err(|problem| console.refuse(&in_file(path, problem)))?;
    Ok(ContestOptions { home, ..options })
}
