//! A route through a maze, and its picture.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use langkah_core::{Message, message, text};
use langkah_maze::picture::Picture;
use langkah_maze::{Direction, Maze, Solution, Solver, Ways};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};
use web_time::Instant;

use super::Marks;
use crate::{Api, Error, Source};

const FORMATS: [&str; 4] = ["text", "svg", "png", "txt"];

/// Asks for a route.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RouteRequest {
    /// `backtracking`, `bfs`, `dijkstra`, `best-first`, `astar`, which is the default, or `best-score`.
    pub agent: Option<String>,
    /// Allows steps of √2 that cut no corner.
    pub diagonal: bool,
    /// The order in which steps are tried; by default `up,right,down,left`.
    pub order: Option<String>,
    /// What the file does not say.
    #[serde(flatten)]
    pub marks: Marks,
    /// Asks for a drawing too: `text`, `svg` or `png`.
    pub format: Option<String>,
}

impl RouteRequest {
    /// By this solver, with no drawing.
    pub fn new(agent: impl Into<String>) -> Self {
        Self { agent: Some(agent.into()), ..Self::default() }
    }

    pub(crate) fn solver(&self) -> Result<Solver, Message> {
        self.agent.as_deref().map_or(Ok(Solver::AStar), Solver::named)
    }

    pub(crate) fn ways<'a>(&self, maze: &'a Maze) -> Result<Ways<'a>, Message> {
        let order = self.order.as_deref().map_or(Ok(Direction::ALL), Direction::read_order)?;
        Ok(Ways::new(maze, order, self.diagonal))
    }
}

/// A route, or the news that there is none.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RouteReply {
    /// Whether there is one.
    pub found: bool,
    /// Its cost.
    #[serde(serialize_with = "crate::number::serialize")]
    pub length: Option<f64>,
    /// Its steps.
    pub steps: Option<usize>,
    /// What its `$` give.
    pub points: u64,
    /// Its cells, from the start to the exit.
    pub path: Vec<[u32; 2]>,
    /// The nodes checked: those that became the E-node, the exit included.
    pub expanded: u64,
    /// False if `best-score` stopped at its best so far.
    pub exact: bool,
    /// The time of the search.
    pub seconds: f64,
    /// The drawing that was asked for.
    #[serde(flatten)]
    pub drawing: Option<Drawing>,
    /// What was assumed, and what to bear in mind.
    pub notes: Vec<String>,
}

impl RouteReply {
    pub(crate) fn new(solution: &Solution, seconds: f64) -> Self {
        let steps = solution.path.len().checked_sub(1);
        Self {
            found: steps.is_some(),
            length: steps.map(|_| solution.length),
            steps,
            points: solution.points,
            path: solution.path.iter().map(|point| point.pair()).collect(),
            expanded: solution.expanded,
            exact: solution.exact,
            seconds,
            drawing: None,
            notes: Vec::new(),
        }
    }
}

/// A maze with its route. In JSON it is under the key `text`, `svg` or `png`, the last in base 64.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Drawing {
    /// Our text form, with `*` on the route.
    Text(String),
    /// With the cells that were checked shaded.
    Svg(String),
    /// The same.
    Png(
        #[serde(serialize_with = "in_base_64")]
        #[schemars(with = "String")]
        Vec<u8>,
    ),
}

fn in_base_64<S: Serializer>(bytes: &[u8], out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(&BASE64_STANDARD.encode(bytes))
}

impl Drawing {
    /// The contents of its file.
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Text(text) | Self::Svg(text) => text.as_bytes(),
            Self::Png(bytes) => bytes,
        }
    }
}

impl Api {
    /// Finds a route through the maze in a file. A maze with no way out is an ordinary answer.
    pub fn maze_solve(&self, request: &RouteRequest, source: Source) -> Result<RouteReply, Error> {
        self.route(request, source).map_err(|problem| self.refuse(problem))
    }

    fn route(&self, request: &RouteRequest, source: Source) -> Result<RouteReply, Message> {
        let read_format = |name: &str| {
            text::find_name(name, &FORMATS).map(|index| FORMATS[index]).ok_or_else(|| {
                message!(
                    "bad-option-value",
                    name = "format",
                    value = name,
                    accepts = FORMATS[..3].join(", ")
                )
            })
        };
        let (solver, format) =
            (request.solver()?, request.format.as_deref().map(read_format).transpose()?);
        let (maze, mut notes) = request.marks.read(self, source, false)?;
        let started = Instant::now();
        let ways = request.ways(&maze)?;
        let solution = solver.solve(&ways, None, &self.cancel).map_err(Solver::explain_halt)?;
        let seconds = started.elapsed().as_secs_f64();

        // The search is run again to be watched, so that its time is not that of watching it.
        let is_shaded = matches!(format, Some("svg" | "png")) && solver != Solver::BestScore;
        let checked = if is_shaded {
            solver.expanded_cells(&ways, &self.cancel).map_err(Solver::explain_halt)?
        } else {
            Vec::new()
        };
        notes.extend(solution.caveats(solver, &ways));
        drop(ways);
        let drawing = format.map(|format| {
            let picture = Picture::new(&maze, &solution.path, &checked);
            match format {
                "svg" => Drawing::Svg(picture.svg()),
                "png" => Drawing::Png(picture.png()),
                _ => Drawing::Text(picture.text()),
            }
        });
        Ok(RouteReply {
            drawing,
            notes: self.say_all(notes),
            ..RouteReply::new(&solution, seconds)
        })
    }
}
