//! Learning in memory, for a lesson or a test. `langkah train` keeps a run in a folder.
//!
//! ```
//! use langkah::{Api, BestRequest, Setup, learn::TrainRequest};
//!
//! let (api, nim) = (Api::new(), Setup::new("nim:piles=1-2"));
//! let trained = api.train(&TrainRequest::new(nim.clone(), "q-learning", 500))?;
//! assert_eq!(api.best(&BestRequest::new(nim).with_agent(trained.agent))?.choice, "2x1");
//! # Ok::<(), langkah::Error>(())
//! ```

pub(crate) mod agent;

pub use langkah_learn::curve::{CurvePoint, CurveScore};

use langkah_core::notation::write_line;
use langkah_core::{Game, Message, Notation, message};
use langkah_learn::q_learning::Update;
use langkah_learn::{Estimate, Method, Run, Settings, Tools};
use langkah_runtime::{DynGame, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::shell::quota::Quota;
use crate::{Api, Error, Setup};

/// Asks for some games of self-play.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TrainRequest {
    /// The game, and the seed of the run. The reply has the values of the moves at the end of this setup.
    #[serde(flatten)]
    pub setup: Setup,
    /// `q-learning` or `td`, with any options.
    pub method: String,
    /// The games to learn from.
    pub games: u64,
    /// The opponents of the curve.
    #[serde(default)]
    pub against: Vec<String>,
}

/// What was learned.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct TrainReply {
    /// The agent that plays by it. It needs no file, since it learns the same again when it is first asked.
    pub agent: String,
    /// Its strength after each round.
    pub curve: Vec<CurvePoint>,
    /// The values in its table, if it has one.
    pub entries: Option<usize>,
    /// The value of each legal move, if a seat is to move.
    pub values: Vec<MoveValue>,
    /// Q-learning's updates in its last game.
    pub updates: Vec<QUpdate>,
}

/// What a move is worth to the seat that makes it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// Q, from -1 to 1, or for TD the share of the win.
    pub value: f64,
}

/// One use of Q ← Q + rate × (reward + discount × next − Q).
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct QUpdate {
    /// The seed of its game.
    pub seed: u64,
    /// That game's moves before this one.
    pub moves: Vec<String>,
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// Whether it was made at random.
    pub explored: bool,
    /// Its value before.
    pub before: f64,
    /// 0 unless the game has ended.
    pub reward: f64,
    /// The best value at the next turn, from this seat's side. `None` if the game has ended.
    pub next: Option<f64>,
    /// Its value after.
    pub after: f64,
    /// The learning rate.
    pub rate: f64,
    /// The discount.
    pub discount: f64,
}

impl TrainRequest {
    /// With no curve.
    pub fn new(setup: Setup, method: impl Into<String>, games: u64) -> Self {
        Self { setup, method: method.into(), games, against: Vec::new() }
    }

    fn answer(&self, api: &Api, game: &DynGame) -> Result<TrainReply, Message> {
        api.admit(Quota::AGENTS, self.against.len())?;
        let (record, method) = (self.setup.replay(api, game)?, Spec::parse(&self.method)?);
        let (game, state, mut options) = (&record.game, record.end(), method.options());
        let settings =
            Settings::read(Method::named(method.name())?, self.setup.seed, &mut options)?;
        options.finish(settings.method.name())?;
        let opponents =
            self.against.iter().map(|agent| Spec::parse(agent)).collect::<Result<Vec<_>, _>>()?;
        let run = api.train_in_memory(game, settings.clone(), self.games, &opponents)?;
        let agent = Spec::named(agent::NAME)
            .with_text("method", settings.method.name())
            .with_count("games", self.games);
        let value = |Estimate { choice, value, .. }| MoveValue {
            choice: game.write_move(&state, choice),
            value: value.unwrap_or_default().into(),
        };
        let estimates =
            game.turn(&state).seat().map(|seat| run.model.estimates(&game.view(&state, seat)));
        let (seed, start) = (run.updates.0, game.initial_state(run.updates.0));
        let update = |own: &Update| QUpdate {
            seed,
            moves: write_line(game, &start, &own.line),
            choice: game.write_move(&game.play_line(&start, &own.line), own.choice),
            explored: own.is_explored,
            before: own.before.into(),
            reward: own.reward.into(),
            next: own.next.map(f64::from),
            after: own.after.into(),
            rate: settings.rate,
            discount: settings.decay,
        };
        Ok(TrainReply {
            agent: agent.with_count("seed", settings.seed).with_options_of(&method).to_string(),
            entries: run.model.entries(),
            values: estimates.into_iter().flatten().map(value).collect(),
            updates: run.updates.1.iter().take(MAX_UPDATES).map(update).collect(),
            curve: run.curve,
        })
    }
}

/// Each has all the moves before it.
const MAX_UPDATES: usize = 100;

impl Api {
    /// Learns from nothing but the rules. The same request gives the same result.
    pub fn train(&self, request: &TrainRequest) -> Result<TrainReply, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game))
    }

    pub(crate) fn train_in_memory(
        &self,
        game: &DynGame,
        settings: Settings,
        games: u64,
        opponents: &[Spec],
    ) -> Result<Run, Message> {
        if settings.method == Method::AlphaZero {
            return Err(message!("train-needs-folder"));
        }
        self.admit(Quota::TRAINING_GAMES, usize::try_from(games).unwrap_or(usize::MAX))?;
        let (mut run, build) =
            (Run::new(game, settings)?, &|spec: &Spec| self.build_agent(game, spec));
        let tools = Tools {
            opponents,
            build,
            fitter: None,
            threads: 1,
            cancel: &self.cancel,
            budget: (None, Some(games)),
        };
        while !run.is_done(tools.budget) {
            run.round(&tools)?;
            self.admit(Quota::TABLE_ENTRIES, run.model.entries().unwrap_or(0))?;
        }
        Ok(run)
    }
}
