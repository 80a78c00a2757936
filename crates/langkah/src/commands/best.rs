//! The main job: choose a move.

use crate::agents::Seating;
use langkah_core::notation::{display_line, write_line};
use langkah_core::{Decision, Game, Line, Message, Turn};
use langkah_runtime::agents::SeatedAgent;
use langkah_runtime::record::Record;
use langkah_runtime::{DynGame, DynMove, DynState, Spec};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Api, Error, Setup, number};

pub(crate) const DEFAULT_AGENT: &str = "engine";

/// Asks for a move.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BestRequest {
    /// The game so far.
    #[serde(flatten)]
    pub setup: Setup,
    /// The agent, with any options; `None` is `engine`.
    pub agent: Option<String>,
    /// Any name of up to 64 characters. Requests with the same name share their engine's tables, and so
    /// are answered sooner or better. Without one, the same request gets the same reply.
    pub session: Option<String>,
}

impl BestRequest {
    /// Asks the engine.
    pub fn new(setup: Setup) -> Self {
        Self { setup, agent: None, session: None }
    }

    /// Asks another agent.
    pub fn with_agent(self, agent: impl Into<String>) -> Self {
        Self { agent: Some(agent.into()), ..self }
    }
}

/// A move, and why.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BestReply {
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// For the side to move, in the evaluation's units, and infinite for a sure win or loss
    /// beside a heuristic. `None` from an agent that does not weigh its move.
    #[serde(serialize_with = "number::serialize")]
    #[schemars(with = "Option<number::Number>")]
    pub value: Option<f64>,
    /// The value in a typed-in tree's own numbers, which are MAX's whoever is to move.
    #[serde(serialize_with = "number::serialize", skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<number::Number>")]
    pub max_value: Option<f64>,
    /// The value to each seat, from a search that has them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<f64>,
    /// Plies to the end of the game, when the value is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided_in: Option<u32>,
    /// The expected line, beginning with the move.
    pub pv: Vec<String>,
    /// The same line as people write it, which in chess is SAN.
    pub pv_text: Vec<String>,
    /// Positions visited, the root included.
    pub nodes: u64,
    /// The time that the agent took.
    pub seconds: f64,
    /// The depth that a depth-limited search completed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<u32>,
    /// The playouts of a Monte Carlo search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub simulations: Option<u64>,
    /// All the lines, best first, when more than one was asked for and found.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Variation>,
    /// What the user should know about how the answer was reached.
    pub notes: Vec<String>,
}

/// One of several best lines. Its fields are as in [`BestReply`].
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Variation {
    /// Its first move.
    #[serde(rename = "move")]
    pub choice: String,
    /// Its value for the side to move.
    #[serde(serialize_with = "number::serialize")]
    #[schemars(with = "Option<number::Number>")]
    pub value: Option<f64>,
    /// Plies to the end of the game, when the value is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided_in: Option<u32>,
    /// Its moves.
    pub pv: Vec<String>,
    /// Its moves as people write them.
    pub pv_text: Vec<String>,
}

impl Api {
    /// Chooses a move. With no time limit in force and no `session`, the same request gets the same move.
    pub fn best(&self, request: &BestRequest) -> Result<BestReply, Error> {
        if let Some(kind) = self.puzzle(&request.setup.game) {
            let agent =
                request.agent.as_deref().or(kind.agents().last().copied()).unwrap_or_default();
            let focus = langkah_lab::Focus { limit: Some(2), open: None, bare: true };
            let solved = self.solve_puzzle(kind, &request.setup, agent, (focus, false));
            return solved.map(|(best, _)| best).map_err(|problem| self.refuse(problem));
        }
        self.run(&request.setup.game, |game| request.answer(self, game))
    }
}

impl BestRequest {
    pub(crate) fn answer(&self, api: &Api, game: &DynGame) -> Result<BestReply, Message> {
        let (record, agent) = (
            self.setup.replay_for_mover(api, game)?,
            self.agent.as_deref().unwrap_or(DEFAULT_AGENT),
        );
        let (agent, lease) = (Spec::parse(agent)?, api.sessions.lease(self.session.as_deref())?);
        Ok(decide(api, &record, &agent, Seating { open_hands: true, cache: lease.cache() })?.1)
    }
}

/// Asks an agent for the next move of a record, showing it only what its seat may see.
pub(crate) fn decide(
    api: &Api,
    record: &Record,
    spec: &Spec,
    seating: Seating,
) -> Result<(DynMove, BestReply), Message> {
    api.with_agents(record, seating, |factory| {
        let mut seated = factory.seat(spec, &record.end(), record.moves.len())?;
        let (decision, seconds) = seated.decide(None)?;
        Ok((decision.best.moves[0], describe(api, factory.game, &seated, &decision, seconds)))
    })
}

pub(crate) fn describe(
    api: &Api,
    game: &DynGame,
    SeatedAgent { view, caveats, .. }: &SeatedAgent,
    decision: &Decision<DynMove>,
    seconds: f64,
) -> BestReply {
    let write = |line: &Line<DynMove>| {
        let pv = write_line(game, view, &line.moves);
        Variation {
            choice: pv[0].clone(),
            value: line.value,
            decided_in: line.decided_in,
            pv,
            pv_text: display_line(game, view, &line.moves),
        }
    };
    let Variation { choice, value, decided_in, pv, pv_text } = write(&decision.best);
    let several = !decision.others.is_empty();
    BestReply {
        choice,
        value,
        // A share of the win is not one of the tree's numbers.
        max_value: max_value(game, view, value).filter(|_| decision.simulations.is_none()),
        decided_in,
        pv,
        pv_text,
        values: decision.values.clone(),
        nodes: decision.nodes,
        seconds,
        depth: decision.depth,
        simulations: decision.simulations,
        lines: std::iter::once(&decision.best)
            .chain(&decision.others)
            .filter(|_| several)
            .map(write)
            .collect(),
        notes: api.say_all(caveats.iter().chain(&decision.notes).cloned()),
    }
}

/// The mover's value as MAX's, in a game whose numbers are written for MAX.
pub(crate) fn max_value(game: &DynGame, state: &DynState, value: Option<f64>) -> Option<f64> {
    let maximiser = game.fixed_maximiser()?;
    match game.turn(state).seat() {
        Some(mover) => Some(if mover == maximiser { value? } else { -value? }),
        None if game.turn(state) == Turn::Chance => None,
        None => Some(game.outcome(state, maximiser).plain()),
    }
}
