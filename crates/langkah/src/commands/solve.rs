//! The exact result of a position.

use std::time::Duration;

use langkah_core::notation::{display_line, write_line};
use langkah_core::{Game, Halt, Limits, Line, Message, Notation, Turn, message};
use langkah_runtime::agents::explain_halt;
use langkah_runtime::{DynGame, DynMove, DynSolver, DynState, duration};
use langkah_search::exact::Attempt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::best::max_value;
use crate::{Api, Error, Setup, number};

/// The time allowed to a position when the user gives none.
const DEFAULT_TIME: Duration = Duration::from_secs(600);

/// A position that is expected to need more nodes than this would take days. It gets only a
/// short try, which finds any quick forced result.
const HOPELESS_EFFORT: f64 = 1e13;
const SHORT_TRY: Duration = Duration::from_secs(3);

/// Asks for the exact result.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SolveRequest {
    /// The game so far.
    #[serde(flatten)]
    pub setup: Setup,
    /// The threads to use; `None` is one.
    pub threads: Option<usize>,
    /// When to give up, such as `"2h"`. `None` is ten minutes, or three seconds for a position
    /// that is far out of reach.
    pub time: Option<String>,
}

impl SolveRequest {
    /// With one thread and the usual time.
    pub fn new(setup: Setup) -> Self {
        Self { setup, threads: None, time: None }
    }
}

/// The exact result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SolveReply {
    /// A best move; `None` if the game is over.
    #[serde(rename = "move")]
    pub choice: Option<String>,
    /// The score for the side to move, which is exact unless `at_least` says otherwise. `None` only
    /// in a suite's line that has an error.
    #[serde(serialize_with = "number::serialize")]
    #[schemars(with = "Option<number::Number>")]
    pub value: Option<f64>,
    /// As [`BestReply::max_value`](crate::BestReply::max_value).
    #[serde(serialize_with = "number::serialize", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<number::Number>")]
    pub max_value: Option<f64>,
    /// A win is proven, but its exact score is out of reach and may be higher. `pv` is then the moves
    /// that make the win certain.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub at_least: bool,
    /// The length of `pv`, if that reaches the end of the game.
    pub decided_in: Option<u32>,
    /// Best play to the end of the game, or to the first repetition of a forced draw.
    pub pv: Vec<String>,
    /// The same line as people write it, which in chess is SAN.
    pub pv_text: Vec<String>,
    /// Positions visited.
    pub nodes: u64,
    /// The time taken.
    pub seconds: f64,
    /// Warnings about the position.
    pub notes: Vec<String>,
}

impl Api {
    /// Solves a position exactly.
    ///
    /// ```
    /// use langkah::{Api, Setup, SolveRequest};
    ///
    /// let reply = Api::new().solve(&SolveRequest::new(Setup::new("tictactoe")))?;
    /// assert_eq!((reply.value, reply.pv.len()), (Some(0.0), 9));
    /// # Ok::<(), langkah::Error>(())
    /// ```
    pub fn solve(&self, request: &SolveRequest) -> Result<SolveReply, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game))
    }
}

impl SolveRequest {
    pub(crate) fn answer(&self, api: &Api, game: &DynGame) -> Result<SolveReply, Message> {
        let mut solving = Solving::new(api, game, self.threads, self.time.as_deref())?;
        let record = self.setup.replay_as_seen(api, game)?;
        solving.solve(api, &record.game, &record.end())
    }
}

/// A solver with its settings. It keeps its table from one position to the next.
pub(crate) struct Solving {
    solver: Box<dyn DynSolver>,
    threads: usize,
    time: Option<Duration>,
}

impl Solving {
    pub fn new(
        api: &Api,
        game: &DynGame,
        threads: Option<usize>,
        time: Option<&str>,
    ) -> Result<Self, Message> {
        let threads = api.threads(threads, 1)?;
        Ok(Self {
            solver: game.solver().ok_or_else(|| match game.info().description {
                // Why a user's game has none is not known.
                Some(_) => message!("no-solver-given", game = game.name()),
                None => message!("no-solver", game = game.name()),
            })?,
            threads,
            time: time.map(|typed| duration("time", typed)).transpose()?,
        })
    }

    pub fn solve(
        &mut self,
        api: &Api,
        game: &DynGame,
        state: &DynState,
    ) -> Result<SolveReply, Message> {
        if let Some(objection) = self.solver.objection(game, state) {
            return Err(objection);
        }
        let started = Instant::now();
        let (line, nodes) = match game.turn(state) {
            Turn::Over => (
                Line {
                    moves: Vec::new(),
                    value: Some(self.solver.final_value(game, state)),
                    decided_in: Some(0),
                },
                1,
            ),
            _ => self.search(api, game, state)?,
        };
        let at_least = line.decided_in.is_none() && self.solver.lower_bound().is_some();
        let bound = line.value.filter(|_| at_least).map(|value| {
            message!("note-at-least", value = value.to_string(), count = line.moves.len())
        });
        let pv = write_line(game, state, &line.moves);
        Ok(SolveReply {
            choice: pv.first().cloned(),
            value: line.value,
            max_value: max_value(game, state, line.value),
            at_least,
            decided_in: line.decided_in,
            pv,
            pv_text: display_line(game, state, &line.moves),
            nodes,
            seconds: started.elapsed().as_secs_f64(),
            notes: api.say_all(
                game.position_warning(state)
                    .into_iter()
                    .chain(self.solver.caveats(game, state))
                    .chain(bound),
            ),
        })
    }

    fn search(
        &mut self,
        api: &Api,
        game: &DynGame,
        state: &DynState,
    ) -> Result<(Line<DynMove>, u64), Message> {
        let hopeless = self.time.is_none() && self.solver.effort(game, state) > HOPELESS_EFFORT;
        let time = self.time.unwrap_or(if hopeless { SHORT_TRY } else { DEFAULT_TIME });
        let limits = Limits { time: Some(time), ..Limits::default() };
        let Attempt { result, nodes } =
            self.solver.solve(game, state, &limits, self.threads, &api.cancel);
        let result = result.or_else(|halt| {
            self.solver.lower_bound().filter(|_| halt != Halt::Cancelled).ok_or(halt)
        });
        result.map(|line| (line, nodes)).map_err(|halt| match halt {
            Halt::Time if hopeless => message!("halt-out-of-reach"),
            Halt::Time => message!("halt-unsolved", time = format!("{time:?}")),
            other => explain_halt(other),
        })
    }
}
