//! Other programs as agents in a match: `bot:`, `uci:` and `gtp:`.

mod bot;
mod group;
mod gtp;
mod process;
mod spec;
mod uci;

use std::path::Path;

use langkah_arena::outside::{ExternalAgent, is_outside};
use langkah_core::{Message, message, text};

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
