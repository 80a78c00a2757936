//! Solving a file of positions or giving it to an agent, and checking the file's answers.

use std::ops::ControlFlow;

use langkah_core::{Game, Message, Notation};
use langkah_runtime::record::Record;
use langkah_runtime::{DynGame, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::best::decide;
use super::records::{Numbered, games};
use super::solve::Solving;
use crate::agents::Seating;
use crate::{Api, BestReply, Error, SolveReply, Source, number};

/// Asks for the exact result of every position in a file, or for an agent's move in each.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SuiteRequest {
    /// The game's name, with any options.
    pub game: String,
    /// As [`SolveRequest::threads`](crate::SolveRequest::threads).
    pub threads: Option<usize>,
    /// As [`SolveRequest::time`](crate::SolveRequest::time), for each position.
    pub time: Option<String>,
    /// An agent to ask in the place of the solver. Only its moves are checked, and they need no proof.
    pub agent: Option<String>,
}

impl SuiteRequest {
    /// With one thread and the usual time.
    pub fn new(game: impl Into<String>) -> Self {
        Self { game: game.into(), threads: None, time: None, agent: None }
    }
}

/// One position of a suite.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SuiteLine {
    /// Its place in the file, from 1.
    pub number: usize,
    /// Its solution, which is empty if there is an error.
    #[serde(flatten)]
    pub solution: SolveReply,
    /// The file's score, if it gives one.
    #[serde(serialize_with = "number::serialize")]
    #[schemars(with = "Option<number::Number>")]
    pub expected: Option<f64>,
    /// Whether the value is the file's, and the move is not one that the file scores lower or rules out.
    pub correct: Option<bool>,
    /// Why the position could not be read or solved.
    pub error: Option<String>,
}

/// A whole suite.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SuiteSummary {
    /// The positions met.
    pub count: usize,
    /// Those whose solution agrees with the file.
    pub right: usize,
    /// Those whose solution does not.
    pub wrong: usize,
    /// Those that could not be read or solved.
    pub errors: usize,
    /// The nodes of all the solutions.
    pub nodes: u64,
    /// Their time.
    pub seconds: f64,
    /// What was passed over in the file.
    pub notes: Vec<String>,
}

impl Api {
    /// Solves the last position of each game in a file, handing each result to `each` as it is
    /// found. A bad position does not stop the rest.
    pub fn suite(
        &self,
        request: &SuiteRequest,
        source: Source,
        mut each: impl FnMut(SuiteLine) -> ControlFlow<()>,
    ) -> Result<SuiteSummary, Error> {
        self.run(&request.game, |game| request.answer(self, game, source, &mut each))
    }
}

enum Method {
    Solver(Solving),
    Agent(Spec),
}

impl SuiteRequest {
    /// The agent with the request's time and threads. A mistake in it shows before any position does.
    fn spec_of(&self, api: &Api, game: &DynGame, agent: &str) -> Result<Spec, Message> {
        let mut spec = Spec::parse(agent)?;
        if let Some(time) = &self.time {
            spec.add("time", time)?;
        }
        if let Some(threads) = self.threads {
            spec.add("threads", &threads.to_string())?;
        }
        api.build_agent(game, &game.agent_for(&game.initial_state(0), &spec)?).map(|_| spec)
    }

    fn answer(
        &self,
        api: &Api,
        game: &DynGame,
        mut source: Source,
        each: &mut dyn FnMut(SuiteLine) -> ControlFlow<()>,
    ) -> Result<SuiteSummary, Message> {
        let mut method = match &self.agent {
            Some(agent) => Method::Agent(self.spec_of(api, game, agent)?),
            None => Method::Solver(Solving::new(api, game, self.threads, self.time.as_deref())?),
        };
        let (mut summary, mut notes) = (SuiteSummary::default(), Vec::new());
        for found in games(api, game, &mut source, &mut notes)? {
            let line = solve_one(api, &mut method, found);
            summary.count += 1;
            summary.right += usize::from(line.correct == Some(true));
            summary.wrong += usize::from(line.correct == Some(false));
            summary.errors += usize::from(line.error.is_some());
            summary.nodes += line.solution.nodes;
            summary.seconds += line.solution.seconds;
            if each(line).is_break() || api.cancel.is_cancelled() {
                break;
            }
        }
        Ok(SuiteSummary { notes: api.say_all(notes), ..summary })
    }
}

fn solve_one(api: &Api, method: &mut Method, found: Numbered) -> SuiteLine {
    let Numbered { place, entry } = found;
    let mut line = SuiteLine {
        number: place.number,
        solution: SolveReply::default(),
        expected: None,
        correct: None,
        error: None,
    };
    let solved = entry.into_record().and_then(|record| {
        line.expected = record.answer.as_ref().map(|answer| answer.value);
        (line.solution, line.correct) = match method {
            Method::Solver(solving) => {
                let solution = solving.solve(api, &record.game, &record.end())?;
                let correct = agrees(&record, &solution).filter(|_| !solution.at_least);
                (solution, correct)
            }
            Method::Agent(spec) => ask(api, &record, spec)?,
        };
        Ok(())
    });
    SuiteLine { error: solved.err().map(|problem| api.say(&place.of(problem))), ..line }
}

/// An agent's move, and whether the file approves of it.
fn ask(api: &Api, record: &Record, spec: &Spec) -> Result<(SolveReply, Option<bool>), Message> {
    let (choice, reply) = decide(api, record, spec, Seating::OPEN_HANDS)?;
    let BestReply { value, max_value, decided_in, pv, pv_text, nodes, seconds, notes, .. } = reply;
    let approved = record.game.records().approves(record, choice, decided_in.unwrap_or(0) as usize);
    let is_best = record
        .answer
        .as_ref()
        .filter(|answer| !answer.moves.is_empty())
        .map(|answer| answer.moves.contains(&(choice, answer.value)));
    let choice = Some(reply.choice);
    Ok((
        SolveReply {
            choice,
            value,
            at_least: false,
            max_value,
            decided_in,
            pv,
            pv_text,
            nodes,
            seconds,
            notes,
        },
        approved.or(is_best),
    ))
}

fn agrees(record: &Record, solution: &SolveReply) -> Option<bool> {
    let (game, end) = (&record.game, record.end());
    let chosen = solution.choice.as_ref().and_then(|word| game.read_move(&end, word));
    let approved =
        chosen.and_then(|choice| game.records().approves(record, choice, solution.pv.len()));
    let Some(answer) = &record.answer else { return approved };
    let scored_lower =
        answer.moves.iter().any(|&(choice, score)| Some(choice) == chosen && score < answer.value);
    Some(solution.value == Some(answer.value) && !scored_lower && approved != Some(false))
}
