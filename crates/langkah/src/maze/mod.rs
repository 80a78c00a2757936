//! Mazes: making them, solving them, and the game.
//!
//! A cell is `[x, y]`, from 0 at the top left. A route's length is its cost, which on plain floor
//! is its steps.
//!
//! ```
//! use langkah::{Api, Source, maze::RouteRequest};
//!
//! let maze = "S.#\n#.3\n#.E\n";
//! let reply = Api::new().maze_solve(&RouteRequest::new("astar"), Source::new(maze.as_bytes()))?;
//! assert_eq!(reply.path, [[0, 0], [1, 0], [1, 1], [1, 2], [2, 2]]);
//! # Ok::<(), langkah::Error>(())
//! ```

mod generate;
mod marks;
mod play;
mod route;
mod scenarios;

pub use generate::{GenerateReply, GenerateRequest};
pub use marks::{Legend, Marks};
pub use play::{Action, Game, GameReply, GameRequest, Status};
pub use route::{Drawing, RouteReply, RouteRequest};
pub use scenarios::{ScenarioLine, ScenarioSummary};

use langkah_core::{Message, text};
use langkah_maze::Solver;

use crate::{AgentInfo, Api, BenchRun, Error, Source};

/// Whether a user who gave this for a game meant mazes, which have commands of their own.
pub(crate) fn is_named(name: &str) -> bool {
    text::find_name(name, &["maze", "mazes", "labirin"]).is_some()
}

impl Api {
    pub(crate) fn maze_solvers(&self) -> Vec<AgentInfo> {
        let describe = |(_, names): (Solver, &[&str])| AgentInfo {
            level_ratings: None,
            name: names[0].to_owned(),
            about: self.say(&Message::new(format!("agent-maze-{}", names[0]))),
            options: Vec::new(),
            games: vec!["maze".to_owned()],
        };
        Solver::ALL.map(describe).into()
    }

    /// Every solver, on one fixed maze.
    pub(crate) fn maze_bench(&self) -> Result<Vec<BenchRun>, Error> {
        let mut request = GenerateRequest::new([501, 501]);
        (request.loops, request.slow, request.points) = (Some(50), Some(5000), Some(12));
        let maze = self.maze_generate(&request)?.text;
        let run = |(_, names): (Solver, &[&str])| {
            let reply =
                self.maze_solve(&RouteRequest::new(names[0]), Source::new(maze.as_bytes()))?;
            let (game, agent) = ("maze".to_owned(), names[0].to_owned());
            Ok(BenchRun { game, agent, nodes: reply.expanded, seconds: reply.seconds })
        };
        Solver::ALL.into_iter().map(run).collect()
    }
}
