//! `uci:cmd=stockfish,time=100ms,option.Threads=1`. A command is no name, so it is kept as it was
//! typed, commas and all.

use std::path::{Path, PathBuf};
use std::time::Duration;

use langkah_core::{Message, message, text};
use langkah_runtime::PROTOCOLS;

const ENGINE_OPTION: &str = "option.";
/// Debian keeps engines here, which is not on every user's path.
const GAMES_FOLDER: &str = "/usr/games";

/// In the order of [`PROTOCOLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Bot,
    Uci,
    Gtp,
}

#[derive(Debug)]
pub struct Spec {
    pub protocol: Protocol,
    /// What tables should call it.
    pub name: Option<String>,
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub folder: PathBuf,
    /// For each move, where the match has no clock.
    pub time: Option<Duration>,
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    /// How long an answer is waited for, where no clock says.
    pub timeout: Duration,
    /// The most bytes of data that each of its processes may hold.
    pub memory: Option<u64>,
    /// The most processor time that each may use.
    pub processor_time: Option<Duration>,
    /// For UCI's `setoption`.
    pub options: Vec<(String, String)>,
}

/// The keys and their values. A comma begins an option only outside quotes, and before `key=`.
fn pairs(list: &str) -> Vec<(String, String)> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for piece in list.split(',') {
        let is_key = |key: &str| {
            key.starts_with(ENGINE_OPTION)
                || !key.is_empty() && key.chars().all(|letter| letter.is_ascii_alphabetic())
        };
        let pair = piece.split_once('=').filter(|(key, _)| is_key(key.trim()));
        match (pair, pairs.last_mut()) {
            (_, Some((key, value))) if pair.is_none() || key == "cmd" && words(value).is_none() => {
                *value += &format!(",{piece}")
            }
            (Some((key, value)), _) if key.trim().starts_with(ENGINE_OPTION) => {
                pairs.push((key.trim().to_owned(), value.to_owned()))
            }
            (Some((key, value)), _) => pairs.push((key.trim().to_lowercase(), value.to_owned())),
            (None, _) => pairs.push(("cmd".to_owned(), piece.to_owned())),
        }
    }
    pairs
}

/// A command's words, unless a quote is left open. No shell reads it, and a backslash is only
/// a part of a path.
fn words(command: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for letter in command.chars() {
        match (letter, quote) {
            ('"' | '\'', None) => (quote, word) = (Some(letter), word.or(Some(String::new()))),
            (_, Some(open)) if letter == open => quote = None,
            (_, None) if letter.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(letter),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

/// A path is taken from the folder, and a bare name is left for the system to find.
fn locate(program: &str, folder: &Path) -> PathBuf {
    if Path::new(program).components().count() > 1 {
        return std::path::absolute(folder.join(program)).unwrap_or_else(|_| program.into());
    }
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_on_path = std::env::split_paths(&path).any(|folder| folder.join(program).is_file());
    let game = Path::new(GAMES_FOLDER).join(program);
    if !is_on_path && game.is_file() { game } else { program.into() }
}

impl Spec {
    pub fn read(typed: &str, folder: &Path) -> Result<Self, Message> {
        let (name, list) = typed.split_once(':').unwrap_or((typed, ""));
        let index = text::find_name(name, &PROTOCOLS).unwrap_or_default();
        let protocol = [Protocol::Bot, Protocol::Uci, Protocol::Gtp][index];
        let mut pairs = pairs(list.trim_end_matches([',', ' ']));
        let is_for_engine = |(key, _): &mut (String, String)| {
            protocol == Protocol::Uci && key.starts_with(ENGINE_OPTION)
        };
        let option = |(key, value): (String, String)| {
            (text::clean(&key[ENGINE_OPTION.len()..]), value.trim().replace(char::is_control, " "))
        };
        let options = pairs.extract_if(.., is_for_engine).map(option).collect();
        let mut take = |key: &str| {
            let pair = pairs.iter_mut().find(|(given, _)| given == key)?;
            Some(std::mem::take(&mut pair.1))
        };
        let command = take("cmd").and_then(|command| words(&command)).unwrap_or_default();
        let folder = folder.join(take("dir").unwrap_or_default().trim());
        let name = take("name").map(|name| name.trim().to_owned()).filter(|name| !name.is_empty());
        let Some((program, arguments)) = command.split_first() else {
            return Err(message!("bot-needs-command", agent = typed));
        };

        // The rest are as any agent's.
        let mut rest = langkah_runtime::Spec::named(PROTOCOLS[index]);
        pairs.iter().try_for_each(|(key, value)| rest.add(key, value))?;
        let mut rest = rest.options();
        ["cmd", "dir", "name"].into_iter().for_each(|key| _ = rest.text(key, "", None));
        let patience = Duration::from_secs(if protocol == Protocol::Bot { 10 } else { 60 });
        let longest = Duration::from_secs(30 * 24 * 3600);
        let time = rest.duration("time", None)?.map(|time| time.min(longest));
        let timeout = rest.duration("timeout", None)?.unwrap_or(patience).min(longest);
        let memory = rest.count("memory", 16..=1 << 20)?.map(|megabytes| megabytes << 20);
        let processor_time = rest.duration("cpu", None)?;
        let (mut depth, mut nodes) = (None, None);
        if protocol != Protocol::Gtp {
            depth = rest.count("depth", 1..=255)?;
        }
        if protocol == Protocol::Uci {
            nodes = rest.count("nodes", 1..=u64::MAX)?;
            rest.text("option.NAME", "", None);
        }
        rest.finish(PROTOCOLS[index])?;
        let (program, arguments) = (locate(program, &folder), arguments.to_vec());
        Ok(Self {
            protocol,
            name,
            program,
            arguments,
            folder,
            time,
            depth,
            nodes,
            timeout,
            memory,
            processor_time,
            options,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<Spec, Message> {
        Spec::read(typed, Path::new(""))
    }

    #[test]
    fn a_command_keeps_its_commas_quotes_and_backslashes() {
        let spec =
            read(r#"bot:cmd=run "my bot.py" 1,2 'a,time=b' C:\x "",Timeout=2s,dir=a,b"#).unwrap();
        assert_eq!(spec.arguments, ["my bot.py", "1,2", "a,time=b", r"C:\x", ""]);
        assert_eq!((spec.timeout.as_secs(), spec.folder), (2, "a,b".into()));
        assert_eq!(read("bot:run --depth=3").unwrap().arguments, ["--depth=3"]);
        let spec = read("UCI:option.Skill Level=3,cmd=engine,nodes=10k").unwrap();
        assert_eq!(
            (spec.nodes, spec.options),
            (Some(10_000), vec![("Skill Level".into(), "3".into())])
        );
    }

    #[test]
    fn a_mistake_is_named() {
        for (typed, id) in [
            ("bot", "bot-needs-command"),
            ("bot:cmd=run 'open", "bot-needs-command"),
            ("bot:cmd=run,nodes=3", "unknown-option"),
            ("gtp:cmd=run,option.Hash=1", "unknown-option"),
            ("uci:cmd=run,time=100", "bad-option-value"),
            ("uci:cmd=run,cmd=again", "option-twice"),
        ] {
            assert_eq!(read(typed).unwrap_err().id(), id, "{typed}");
        }
    }
}
