//! The games and the agents, with their options.

use langkah_core::Message;
use langkah_runtime::agents::HUMAN;
use langkah_runtime::{Listing, Options, Setting};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::catalogue::{self, Job, NAMES};
use crate::{Api, Error};

/// All the games.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GamesReply {
    /// In the catalogue's order.
    pub games: Vec<GameInfo>,
}

/// A game in a list.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameInfo {
    /// The name to give in requests.
    pub name: String,
    /// Other names for it.
    pub aliases: Vec<String>,
    /// A sentence about it.
    pub about: String,
    /// The number of players.
    pub seats: usize,
    /// Its options.
    pub options: Vec<OptionInfo>,
    /// The names of the agents that suit it.
    pub agents: Vec<String>,
    /// The formats that its records can be written in.
    pub formats: Vec<String>,
    /// By seat, the symbols of its pieces, if it is played on a grid.
    pub pieces: Vec<String>,
}

/// An option of a game or an agent.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct OptionInfo {
    /// Its key.
    pub name: String,
    /// Its values, in brief.
    pub accepts: String,
    /// Its value when it is not given, if it has one.
    pub default: Option<String>,
    /// A sentence about it.
    pub about: String,
}

/// Asks for the agents.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AgentsRequest {
    /// Only those that suit this game.
    pub game: Option<String>,
}

/// The agents.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AgentsReply {
    /// From the simplest to the strongest.
    pub agents: Vec<AgentInfo>,
}

/// An agent in a list.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AgentInfo {
    /// The name to give in requests.
    pub name: String,
    /// A sentence about it.
    pub about: String,
    /// Its options. Values that differ from game to game show as `NAME` when no game is given.
    pub options: Vec<OptionInfo>,
    /// The games that it suits, of those asked about.
    pub games: Vec<String>,
}

impl AgentsRequest {
    /// Asks about one game.
    pub fn new(game: impl Into<String>) -> Self {
        Self { game: Some(game.into()) }
    }
}

impl Api {
    /// Lists the built-in games.
    pub fn games(&self) -> GamesReply {
        GamesReply {
            games: NAMES.iter().filter_map(|name| self.run(name, Describe).ok()).collect(),
        }
    }

    /// Lists the agents of one game, or of all.
    pub fn agents(&self, request: &AgentsRequest) -> Result<AgentsReply, Error> {
        let agents = match &request.game {
            Some(game) if crate::maze::is_named(game) => self.maze_solvers(),
            Some(game) => self.run(game, ListAgents)?,
            None => all_agents(self),
        };
        Ok(AgentsReply { agents })
    }
}

/// Every agent once, with the games that it suits.
pub(crate) fn all_agents(api: &Api) -> Vec<AgentInfo> {
    let mut all: Vec<AgentInfo> = Vec::new();
    for agent in
        NAMES.iter().filter_map(|name| catalogue::run(api, name, ListAgents).ok()).flatten()
    {
        let Some(known) = all.iter_mut().find(|known| known.name == agent.name) else {
            all.push(agent);
            continue;
        };
        known.games.extend(agent.games);
        // A number keeps the range of the first game that has it.
        let differs = |option: &&mut OptionInfo| {
            !option.accepts.contains("..")
                && agent.options.iter().any(|other| other.name == option.name && other != *option)
        };
        for option in known.options.iter_mut().filter(differs) {
            (option.accepts, option.default) = ("NAME".to_owned(), None);
        }
        let is_new =
            |option: &OptionInfo| known.options.iter().all(|other| other.name != option.name);
        let new: Vec<_> = agent.options.into_iter().filter(is_new).collect();
        known.options.extend(new);
    }
    all
}

fn describe_options(api: &Api, settings: Vec<Setting>) -> Vec<OptionInfo> {
    let describe = |Setting { name, accepts, default }| OptionInfo {
        name: name.to_owned(),
        accepts,
        default,
        about: api.say(&Message::new(format!("option-{name}"))),
    };
    settings.into_iter().map(describe).collect()
}

/// The agents of a game, a person first.
pub(crate) fn agent_names<G: Listing>() -> Vec<String> {
    std::iter::once(HUMAN)
        .chain(G::agents().iter().map(|agent| agent.name))
        .map(str::to_owned)
        .collect()
}

struct Describe;

impl Job for Describe {
    type Reply = GameInfo;

    fn run<G: Listing>(self, api: &Api, game: &G) -> Result<GameInfo, Message> {
        let mut options = Options::default();
        G::configure(&mut options)?;
        Ok(GameInfo {
            name: G::NAME.to_owned(),
            aliases: G::ALIASES.iter().map(|&alias| alias.to_owned()).collect(),
            about: api.say(&Message::new(format!("game-{}", G::NAME))),
            seats: game.seats(),
            options: describe_options(api, options.finish(G::NAME)?),
            agents: agent_names::<G>(),
            formats: G::formats().iter().map(|format| format.name.to_owned()).collect(),
            pieces: G::PIECES.iter().map(|&symbols| symbols.to_owned()).collect(),
        })
    }
}

struct ListAgents;

impl Job for ListAgents {
    type Reply = Vec<AgentInfo>;

    fn run<G: Listing>(self, api: &Api, game: &G) -> Result<Vec<AgentInfo>, Message> {
        let describe = |name: &str, settings| AgentInfo {
            name: name.to_owned(),
            about: api.say(&Message::new(format!("agent-{name}"))),
            options: describe_options(api, settings),
            games: vec![game.name().to_owned()],
        };
        let agents =
            G::agents().into_iter().map(|agent| Ok(describe(agent.name, agent.settings(game)?)));
        std::iter::once(Ok(describe(HUMAN, Vec::new()))).chain(agents).collect()
    }
}
