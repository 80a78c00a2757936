//! Searches side by side.

use crate::agents::Seating;
use langkah_core::Message;
use langkah_core::message;
use langkah_lab::compare::{
    Comparison, Experiment, Measure, compare, compare_on_puzzle, random_positions,
};
use langkah_lab::explain::puzzles::Kind;
use langkah_runtime::within;
use langkah_runtime::{DynGame, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::files::{Files, read_formats};
use crate::shell::quota::Quota;
use crate::{Api, Error, Setup};

const MAX_POSITIONS: usize = 1000;
const MAX_REPEATS: usize = 1000;

/// Asks several agents about one position, or several.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CompareRequest {
    /// The game so far.
    #[serde(flatten)]
    pub setup: Setup,
    /// The agents, with any options.
    pub agents: Vec<String>,
    /// Depths for each agent that takes one and has none, as in `1..8` or `2,4,6`.
    pub depths: Option<String>,
    /// Positions to search in the place of the setup's. Each may also be a list of moves.
    #[serde(default)]
    pub positions: Vec<String>,
    /// Or else so many positions, each some random moves after the setup's.
    pub random: Option<usize>,
    /// How often to time each search. `None` is up to 30 times, for a tenth of a second.
    pub repeats: Option<usize>,
    /// What the figure shows: `nodes`, which is the default, or `time`.
    pub chart: Option<String>,
    /// Leaves the caption out of the figure.
    #[serde(default)]
    pub no_caption: bool,
    /// Any of `text`, `csv`, `svg`, `png`, `tikz`, `html`, `markdown` and `docx`.
    #[serde(default, alias = "format", deserialize_with = "read_formats")]
    pub formats: Vec<String>,
}

impl CompareRequest {
    /// Asks each agent once.
    pub fn new(setup: Setup, agents: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            setup,
            agents: agents.into_iter().map(Into::into).collect(),
            depths: None,
            positions: Vec::new(),
            random: None,
            repeats: None,
            chart: None,
            no_caption: false,
            formats: Vec::new(),
        }
    }
}

/// What each agent found, and at what cost.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CompareReply {
    /// A row for each search.
    #[serde(flatten)]
    pub comparison: Comparison,
    /// In the formats that were asked for.
    #[serde(skip_serializing_if = "Files::is_empty")]
    pub files: Files,
}

impl Api {
    /// Runs the searches one after another. `progress` is given how many are done, and of how many. A
    /// search that meets a limit gets a row with its error, and that agent goes no deeper.
    pub fn compare(
        &self,
        request: &CompareRequest,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<CompareReply, Error> {
        if let Some(kind) = self.puzzle(&request.setup.game) {
            return request.answer_for_puzzle(self, kind).map_err(|problem| self.refuse(problem));
        }
        self.run(&request.setup.game, |game| request.answer(self, game, &mut progress))
    }
}

impl CompareRequest {
    fn measure(&self) -> Result<Measure, Message> {
        self.chart.as_deref().map_or(Ok(Measure::Nodes), Measure::named)
    }

    fn reply(&self, comparison: Comparison) -> Result<CompareReply, Message> {
        Ok(CompareReply {
            files: Files::of_figures(&comparison, &self.formats, self.no_caption)?,
            comparison,
        })
    }

    fn answer_for_puzzle(&self, api: &Api, kind: Kind) -> Result<CompareReply, Message> {
        if !self.positions.is_empty() || self.random.is_some() || self.repeats.is_some() {
            return Err(message!("compare-puzzle-once"));
        }
        api.check_formats::<Comparison>(&self.formats)?;
        api.admit(Quota::AGENTS, self.agents.len())?;
        let agents =
            self.agents.iter().map(|agent| Spec::parse(agent)).collect::<Result<Vec<_>, _>>()?;
        let comparison = compare_on_puzzle(
            kind,
            &api.puzzle_spec(&self.setup)?,
            &agents,
            self.measure()?,
            &api.cancel,
            api.language,
        )?;
        self.reply(comparison)
    }

    fn answer(
        &self,
        api: &Api,
        game: &DynGame,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<CompareReply, Message> {
        let CompareRequest { setup, agents, depths, formats, .. } = self;
        api.check_formats::<Comparison>(formats)?;
        api.admit(Quota::AGENTS, agents.len())?;
        let record = setup.replay_for_mover(api, game)?;
        let agents =
            &agents.iter().map(|agent| Spec::parse(agent)).collect::<Result<Vec<_>, _>>()?;
        let (game, own) = (&record.game, (record.end(), record.moves.len()));
        within("positions", self.positions.len(), 0..=MAX_POSITIONS)?;
        let read = |(position, number): (&String, usize)| {
            let place = |problem| message!("in-game", number = number, problem = problem);
            let other = Setup::new(game.spec())
                .with_position(position)
                .with_seed(setup.seed)
                .replay(api, game)
                .map_err(place)?;
            // A position may bring rules of its own, such as a board's size.
            match other.game.spec() == game.spec() {
                true => Ok((other.end(), other.moves.len())),
                false => Err(place(message!("compare-other-rules", game = other.game.spec()))),
            }
        };
        let positions = match (self.random, &self.positions[..]) {
            (None, []) => vec![own],
            (None, given) => given.iter().zip(1..).map(read).collect::<Result<_, _>>()?,
            (Some(count), []) => random_positions(
                game,
                &own,
                within("random", count, 1..=MAX_POSITIONS)?,
                setup.seed,
            )?,
            _ => return Err(message!("usage-conflict", argument = "random", other = "positions")),
        };
        let repeats =
            self.repeats.map(|repeats| within("repeats", repeats, 1..=MAX_REPEATS)).transpose()?;
        let experiment = Experiment {
            positions: &positions,
            agents,
            depths: depths.as_deref(),
            repeats,
            chart: self.measure()?,
        };
        self.reply(api.with_agents(&record, Seating::OPEN_HANDS, |factory| {
            compare(factory, experiment, api.language, progress)
        })?)
    }
}
