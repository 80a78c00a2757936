//! A search, step by step.

use crate::agents::Seating;
use langkah_core::notation::MoveReader;
use langkah_core::{Message, message, text};
use langkah_lab::explain::{Explained, Explainer, maze, puzzles};
use langkah_lab::student::Algorithm;
use langkah_lab::{Focus, Trace};
use langkah_runtime::{DynGame, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::files::{Files, read_formats};
use crate::commands::best::describe;
use crate::maze::{Marks, RouteReply, RouteRequest};
use crate::{Api, BestReply, Error, Setup, Source};

/// Asks how an agent chooses its move.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ExplainRequest {
    /// The game so far. The puzzles, such as `knapsack`, are games here too.
    #[serde(flatten)]
    pub setup: Setup,
    /// The agent, with any options. `None` is `engine`, or for a typed-in tree the textbook search that suits it.
    pub agent: Option<String>,
    /// The move that the agent played here. It is explained even if a new search prefers another, as
    /// may happen after a search on a clock or in a session.
    #[serde(rename = "move")]
    pub played: Option<String>,
    /// About the most nodes to keep; the rest are counted.
    pub nodes: Option<usize>,
    /// The number of a node to keep the top of, in place of the root.
    pub open: Option<u64>,
    /// Leaves the boards out.
    #[serde(default)]
    pub no_boards: bool,
    /// An agent that is to say what it would have played, and what the move costs.
    pub deeper: Option<String>,
    /// For a user's own search: `minimax`, `alphabeta` or `expectimax`. `None` is the last where there is chance, and else alpha-beta.
    pub against: Option<String>,
    /// Any of `text`, `svg`, `png`, `dot`, `tikz`, `html`, `csv` and `markdown`.
    #[serde(default, alias = "format", deserialize_with = "read_formats")]
    pub formats: Vec<String>,
    /// Leaves the caption out of a figure.
    #[serde(default)]
    pub no_caption: bool,
}

impl ExplainRequest {
    /// Asks this agent.
    pub fn new(setup: Setup, agent: impl Into<String>) -> Self {
        Self {
            setup,
            agent: Some(agent.into()),
            played: None,
            nodes: None,
            open: None,
            no_boards: false,
            deeper: None,
            against: None,
            formats: Vec::new(),
            no_caption: false,
        }
    }

    /// Also asks for a file in this format.
    pub fn with_format(mut self, format: impl Into<String>) -> Self {
        self.formats.push(format.into());
        self
    }

    fn focus(&self) -> Focus {
        Focus { limit: self.nodes, open: self.open, bare: self.no_boards }
    }
}

/// A move, and how it was chosen.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExplainReply {
    /// What [`Api::best`] gives. The time includes the tracing.
    #[serde(flatten)]
    pub best: BestReply,
    /// The steps and the tree.
    #[serde(flatten)]
    pub trace: Trace,
    /// In the formats that were asked for.
    #[serde(skip_serializing_if = "Files::is_empty")]
    pub files: Files,
}

/// Asks how a solver finds its route.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MazeExplainRequest {
    /// As in [`RouteRequest`], but `None` is `backtracking`.
    pub agent: Option<String>,
    /// As in [`RouteRequest`].
    pub diagonal: bool,
    /// As in [`RouteRequest`].
    pub order: Option<String>,
    /// What the file does not say.
    #[serde(flatten)]
    pub marks: Marks,
    /// As in [`ExplainRequest`].
    pub nodes: Option<usize>,
    /// As in [`ExplainRequest`].
    pub open: Option<u64>,
    /// Leaves the maze out of the figure.
    pub no_boards: bool,
    /// As in [`ExplainRequest`].
    #[serde(alias = "format", deserialize_with = "read_formats")]
    pub formats: Vec<String>,
    /// Leaves the caption out of a figure.
    #[serde(default)]
    pub no_caption: bool,
}

/// A route, and how it was found.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MazeExplainReply {
    /// What [`Api::maze_solve`] gives. The time includes the tracing.
    #[serde(flatten)]
    pub route: RouteReply,
    /// The steps and the tree.
    #[serde(flatten)]
    pub trace: Trace,
    /// In the formats that were asked for.
    #[serde(skip_serializing_if = "Files::is_empty")]
    pub files: Files,
}

impl Api {
    /// Chooses a move as [`best`](Self::best) does, and tells how. With no time limit in force, the
    /// move, its value and the count of nodes are the same.
    pub fn explain(&self, request: &ExplainRequest) -> Result<ExplainReply, Error> {
        self.check_formats::<Trace>(&request.formats).map_err(|problem| self.refuse(problem))?;
        if let Some(kind) = self.puzzle(&request.setup.game) {
            return self.explain_puzzle(kind, request).map_err(|problem| self.refuse(problem));
        }
        self.run(&request.setup.game, |game| request.answer(self, game))
    }

    fn explain_puzzle(
        &self,
        kind: puzzles::Kind,
        request: &ExplainRequest,
    ) -> Result<ExplainReply, Message> {
        if request.played.is_some() {
            return Err(message!("puzzle-has-no-position"));
        }
        let agent = request.agent.as_deref().unwrap_or(kind.agents()[0]);
        let (best, trace) = self.solve_puzzle(
            kind,
            &request.setup,
            agent,
            (request.focus(), request.deeper.is_some()),
        )?;
        Ok(ExplainReply {
            best,
            files: Files::of_figures(&trace, &request.formats, request.no_caption)?,
            trace,
        })
    }

    /// Finds a route through the maze in a file, and tells how.
    pub fn maze_explain(
        &self,
        request: &MazeExplainRequest,
        source: Source,
    ) -> Result<MazeExplainReply, Error> {
        let explain = || {
            self.check_formats::<Trace>(&request.formats)?;
            let mut route = RouteRequest::new(request.agent.as_deref().unwrap_or("backtracking"));
            (route.diagonal, route.order) = (request.diagonal, request.order.clone());
            let (solver, (maze, mut notes)) =
                (route.solver()?, request.marks.read(self, source, false)?);
            let (ways, started) = (route.ways(&maze)?, Instant::now());
            let focus = Focus { limit: request.nodes, open: request.open, bare: request.no_boards };
            let (solution, trace) =
                maze::explain(&maze, &ways, solver, focus, &self.cancel, self.language)?;
            let mut route = RouteReply::new(&solution, started.elapsed().as_secs_f64());
            notes.extend(solution.caveats(solver, &ways));
            route.notes = self.say_all(notes);
            Ok(MazeExplainReply {
                route,
                files: Files::of_figures(&trace, &request.formats, request.no_caption)?,
                trace,
            })
        };
        explain().map_err(|problem| self.refuse(problem))
    }
}

impl ExplainRequest {
    pub(crate) fn answer(&self, api: &Api, game: &DynGame) -> Result<ExplainReply, Message> {
        let record = self.setup.replay_for_mover(api, game)?;
        let (state, moves) = (&record.end(), &record.line());
        let spec =
            &Spec::parse(self.agent.as_deref().unwrap_or(record.game.agent_to_explain(state)))?;
        let deeper = self.deeper.as_deref().map(Spec::parse).transpose()?;
        let read = |word: &str| MoveReader::legal_move(&record.game, state, &text::clean(word));
        let played = self.played.as_deref().map(read).transpose()?;
        let against =
            self.against.as_deref().map(|name| Algorithm::named(name, None)).transpose()?;
        api.with_agents(&record, Seating::OPEN_HANDS, |factory| {
            let (focus, deeper, language) = (self.focus(), deeper.as_ref(), api.language);
            let Explained { seated, decision, seconds, trace } =
                Explainer { factory, state, moves, spec, played, focus, deeper, against, language }
                    .explain()?;
            let best = describe(api, factory.game, &seated, &decision, seconds);
            Ok(ExplainReply {
                best,
                files: Files::of_figures(&trace, &self.formats, self.no_caption)?,
                trace,
            })
        })
    }
}
