//! Other programs as agents in a match: `bot:`, `uci:` and `gtp:`.

mod bot;
mod group;
mod gtp;
mod process;
mod spec;
mod uci;

use std::path::Path;

use langkah_arena::outside::{Outsider, is_outside};
use langkah_chess::Chess;
use langkah_core::{Message, message, text};
use langkah_go::Go;
use langkah_othello::Othello;
use langkah_runtime::Listing;

use process::Program;
use spec::{Protocol, Spec};

/// What tables should call an outside agent, if not its spec: its `name=`, or the beginning of a
/// spec that is too long for a column.
pub fn name_of(typed: &str) -> Option<String> {
    const LONGEST: usize = 44;
    let spec = Spec::read(typed, Path::new("")).ok().filter(|_| is_outside(typed))?;
    spec.name
        .or_else(|| (typed.chars().count() > LONGEST).then(|| text::printable(typed, LONGEST - 4)))
}

/// The agent that a spec names, for the game with this name. Its command is run from `folder`,
/// and not before it is needed.
pub fn hire(game: &str, typed: &str, folder: &Path) -> Result<Box<dyn Outsider>, Message> {
    let spec = Spec::read(typed, folder)?;
    let misfit = |name: &str, games: &[&str]| {
        Err(message!("bot-misfit", protocol = name, games = games.join(", "), game = game))
    };
    match (spec.protocol, game) {
        (Protocol::Bot, _) => Ok(Box::new(bot::Bot::new(Program::new(spec)))),
        (Protocol::Uci, Chess::NAME) => Ok(Box::new(uci::Engine::new(Program::new(spec)))),
        (Protocol::Gtp, Go::NAME | Othello::NAME) => {
            Ok(Box::new(gtp::Engine::new(Program::new(spec), game == Go::NAME)))
        }
        (Protocol::Uci, _) => misfit("uci", &[Chess::NAME]),
        (Protocol::Gtp, _) => misfit("gtp", &[Go::NAME, Othello::NAME]),
    }
}
