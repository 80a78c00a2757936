//! Other programs as agents in a match, `bot:`, `uci:` and `gtp:`, and the last two as judges.

mod bot;
mod group;
mod gtp;
mod judge;
mod process;
mod questions;
mod spec;
mod uci;

use std::path::Path;

use langkah_arena::outside::{ExternalAgent, is_outside};
use langkah_core::{Message, message, text};
use langkah_runtime::agents::OutsideJudge;
use langkah_runtime::record::Record;

use judge::Judge;
use process::Program;
use spec::{Protocol, Spec};

/// What tables should call an outside agent, if not its spec: its `name=`, or the beginning of a
/// spec that is too long for a column.
pub fn name_of(typed: &str) -> Option<String> {
    const MAX_NAME_CHARS: usize = 44;
    let spec = Spec::read(typed, Path::new("")).ok().filter(|_| is_outside(typed))?;
    spec.name.or_else(|| {
        (typed.chars().count() > MAX_NAME_CHARS).then(|| text::printable(typed, MAX_NAME_CHARS - 4))
    })
}

/// What a user typed as a spec: a bare command is a bot's.
pub fn spec_of(typed: &str) -> String {
    if typed.contains(':') && is_outside(typed) {
        typed.to_owned()
    } else {
        format!("bot:cmd={typed}")
    }
}

/// The agent that a spec names, for the game with this name. Its command is run from `folder`,
/// and not before it is needed.
pub fn spawn(game: &str, typed: &str, folder: &Path) -> Result<Box<dyn ExternalAgent>, Message> {
    let spec = Spec::read(typed, folder)?;
    let misfit = |name: &str, games: &[&str]| {
        Err(message!("bot-misfit", protocol = name, games = games.join(", "), game = game))
    };
    match (spec.protocol, game) {
        (Protocol::Bot, _) => Ok(Box::new(bot::Bot::new(Program::new(spec)))),
        (Protocol::Uci, "chess") => Ok(Box::new(uci::Engine::new(Program::new(spec)))),
        (Protocol::Gtp, "go" | "othello") => {
            Ok(Box::new(gtp::Engine::new(Program::new(spec), game == "go")))
        }
        (Protocol::Uci, _) => misfit("uci", &["chess"]),
        (Protocol::Gtp, _) => misfit("gtp", &["go", "othello"]),
    }
}

/// The engine that a spec names, as the judge of a record's game.
pub fn spawn_judge(record: &Record, typed: &str) -> Result<Box<dyn OutsideJudge>, Message> {
    fn judge(
        mut analyst: impl judge::Analyst + 'static,
        record: &Record,
        typed: &str,
    ) -> Result<Box<dyn OutsideJudge>, Message> {
        analyst.validate()?;
        Ok(Box::new(Judge {
            analyst,
            name: typed.to_owned(),
            game: record.game.clone(),
            start: record.start.clone(),
        }))
    }
    let spec = Spec::read(typed, Path::new(""))?;
    match (spec.protocol, record.game.name()) {
        (Protocol::Uci, "chess") => judge(uci::Engine::new(Program::new(spec)), record, typed),
        (Protocol::Gtp, "go") => judge(gtp::Engine::new(Program::new(spec), true), record, typed),
        _ => Err(message!("judge-misfit")),
    }
}
