//! The games and the agents, with their options.

use langkah_core::{Game, Message, message};
use langkah_i18n::Translate;
use langkah_runtime::agents::HUMAN;
use langkah_runtime::{DynGame, GameEntry, ScoreUnit, Setting, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::lab::PuzzleInfo;
use crate::{Api, Error};

/// All the games.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GamesReply {
    /// In the registry's order.
    pub games: Vec<GameInfo>,
    /// The problems for one.
    pub puzzles: Vec<PuzzleInfo>,
}

/// A game in a list.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GameInfo {
    /// The name to give in requests.
    pub name: String,
    /// Other names for it.
    pub aliases: Vec<String>,
    /// Those of the aliases that also choose some options.
    pub presets: Vec<Preset>,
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
    /// Its name in a heading.
    pub title: String,
    /// A few words about it, for a menu.
    pub blurb: String,
    /// How it is played, in paragraphs.
    pub rules: String,
    /// Whether chance may have a turn, as when a die is rolled.
    pub chance: bool,
    /// Whether a seat may not see all of a position.
    pub hidden_information: bool,
    /// Whether people may play it on a clock.
    pub takes_clock: bool,
    /// Whether the players agree on the dead stones before the result is counted.
    pub ends_in_count: bool,
    /// What the engine's values count.
    pub score_unit: ScoreUnit,
}

/// A name for a game under some options.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Preset {
    /// The name.
    pub name: String,
    /// The game's own name, with those options.
    pub spec: String,
    /// Its name in a heading.
    pub title: String,
    /// A few words about it, for a menu.
    pub blurb: String,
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
    /// The Elo ratings of its levels, from 1 up, where they have been measured for the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_ratings: Option<Vec<u64>>,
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
    /// Lists the games of the registry.
    pub fn games(&self) -> GamesReply {
        GamesReply {
            puzzles: self.puzzles(),
            games: self
                .registry
                .listed()
                .filter_map(|entry| describe_game(self, entry).ok())
                .collect(),
        }
    }

    /// Lists the agents of one game, or of all.
    pub fn agents(&self, request: &AgentsRequest) -> Result<AgentsReply, Error> {
        let agents = match &request.game {
            Some(game) if crate::maze::is_named(game) => self.maze_solvers(),
            Some(game) if let Some(kind) = self.puzzle(game) => self.puzzle_agents(kind),
            Some(game) => self.run(game, |game| Ok(agents_of(self, game)))?,
            None => all_agents(self),
        };
        Ok(AgentsReply { agents })
    }
}

/// Every agent once, with the games that it suits.
pub(crate) fn all_agents(api: &Api) -> Vec<AgentInfo> {
    let mut all: Vec<AgentInfo> = Vec::new();
    for agent in api
        .registry
        .listed()
        .filter_map(|entry| entry.usual().ok())
        .flat_map(|(game, _)| agents_of(api, &game))
    {
        let Some(known) = all.iter_mut().find(|known| known.name == agent.name) else {
            all.push(AgentInfo { level_ratings: None, ..agent });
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

/// `owner` is the game or the agent, which may have its own words for an option.
pub(crate) fn describe_options(api: &Api, owner: &str, settings: Vec<Setting>) -> Vec<OptionInfo> {
    let describe = |Setting { name, accepts, default }| OptionInfo {
        name: name.to_owned(),
        accepts,
        default,
        // The options of a user's game have no translations.
        about: [format!("option-{owner}-{name}"), format!("option-{name}")]
            .into_iter()
            .find_map(|id| Message::new(id).try_render(api.language))
            .unwrap_or_default(),
    };
    settings.into_iter().map(describe).collect()
}

/// The agents of a game, a person first.
fn agent_names(game: &DynGame) -> impl Iterator<Item = &str> {
    std::iter::once(HUMAN).chain(game.info().agents.iter().copied())
}

fn describe_game(api: &Api, entry: &GameEntry) -> Result<GameInfo, Message> {
    let (info, (game, settings)) = (entry.info(), entry.usual()?);
    let [title, about, blurb, rules] = match &info.description {
        Some(own) => [&own.title, &own.about, &own.about, &own.rules].map(String::clone),
        None => ["title", "game", "blurb", "rules"]
            .map(|part| api.say(&Message::new(format!("{part}-{}", info.name)))),
    };
    let preset = |preset: &Spec| {
        let [title, blurb] = ["title", "blurb"]
            .map(|part| api.say(&Message::new(format!("{part}-{}", preset.name()))));
        Preset {
            name: preset.name().to_owned(),
            spec: Spec::named(&info.name).with_options_of(preset).to_string(),
            title,
            blurb,
        }
    };
    let pieces = info.editor.map(|editor| editor.pieces).unwrap_or_default();
    Ok(GameInfo {
        name: info.name.clone(),
        aliases: info
            .aliases
            .iter()
            .cloned()
            .chain(info.presets.iter().map(|preset| preset.name().to_owned()))
            .collect(),
        presets: info.presets.iter().map(preset).collect(),
        about,
        seats: game.seats(),
        options: describe_options(api, &info.name, settings),
        agents: agent_names(&game).map(str::to_owned).chain(api.program_names(&game)).collect(),
        formats: langkah_records::formats(&game)
            .iter()
            .map(|format| format.name.to_owned())
            .collect(),
        pieces: pieces.iter().map(|&symbols| symbols.to_owned()).collect(),
        title,
        blurb,
        rules,
        chance: info.chance,
        hidden_information: info.hidden_information,
        takes_clock: info.takes_clock,
        ends_in_count: game.ends_in_count(),
        score_unit: info.score_unit,
    })
}

fn agents_of(api: &Api, game: &DynGame) -> Vec<AgentInfo> {
    let describe = |name: &str| AgentInfo {
        name: name.to_owned(),
        about: api.say(&Message::new(format!("agent-{name}"))),
        options: describe_options(api, name, game.agent_settings(name).unwrap_or_default()),
        level_ratings: Some(game.info().level_ratings.to_vec())
            .filter(|ratings| name == "engine" && !ratings.is_empty()),
        games: vec![game.name().to_owned()],
    };
    let program =
        |name: String| AgentInfo { about: api.say(&message!("agent-program")), ..describe(&name) };
    agent_names(game)
        .map(describe)
        .chain(api.program_names(game).into_iter().map(program))
        .collect()
}
