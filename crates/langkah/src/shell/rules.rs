//! A game and its agents, for work that a shell does itself.

use langkah_core::{Cancel, Message};
use langkah_learn::BuildAgent;
use langkah_runtime::DynGame;

use crate::{Api, Error, Language};

/// What an [`Api`] has for one game.
pub struct Rules<'a> {
    /// The game.
    pub game: &'a DynGame,
    /// Makes an agent.
    pub build: BuildAgent<'a>,
    /// Stops the work.
    pub cancel: &'a Cancel,
    /// That of its messages.
    pub language: Language,
}

/// Does work on the game that a spec names, and puts any problem into words.
pub fn with_rules<R>(
    api: &Api,
    spec: &str,
    work: impl FnOnce(Rules) -> Result<R, Message>,
) -> Result<R, Error> {
    api.run(spec, |game| {
        work(Rules {
            game,
            build: &|agent| api.build_agent(game, agent),
            cancel: &api.cancel,
            language: api.language,
        })
    })
}

/// A problem as an error in the API's language.
pub fn refusal(api: &Api, problem: Message) -> Error {
    api.refuse(problem)
}
