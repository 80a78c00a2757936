//! The catalogue entry.

use langkah_core::{Message, Seat};
use langkah_runtime::agents::{self, AgentEntry};
use langkah_runtime::{HasEngine, Listing, Options, TwoPlayer, Workload};
use langkah_search::exact::{Mtd, Solver};

use crate::ConnectFour;
use crate::evaluation::ConnectFourHeuristics;
use crate::solver::FourSolver;

impl Listing for ConnectFour {
    const NAME: &'static str = "connect4";
    const ALIASES: &'static [&'static str] = &["connect-four", "four-in-a-row", "empat-sejajar"];
    const LARGEST_SCORE: f64 = 21.0;
    const MOVES_RUN_TOGETHER: bool = true;
    const BENCH: &'static [Workload] = &[
        Workload { moves: "", agent: Some("minimax:depth=7") },
        Workload { moves: "", agent: Some("alphabeta:depth=10") },
        Workload { moves: "", agent: Some("mcts:simulations=100000") },
        Workload { moves: "", agent: Some("engine:depth=16") },
        Workload { moves: "4444441235", agent: None },
    ];
    const CLEAR_LEAD: Option<f64> = Some(20.0);
    const PIECES: &'static [&'static str] = &["x", "o"];

    fn arranged(&self, rows: &[String], _: Seat) -> String {
        rows.join("/")
    }

    fn configure(_: &mut Options) -> Result<Self, Message> {
        Ok(Self::default())
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        agents::for_line_game()
    }

    fn solver(&self) -> Option<Box<dyn Solver<Self>>> {
        Some(Box::new(Mtd::new(FourSolver(self.cpu))))
    }
}

impl TwoPlayer for ConnectFour {
    fn default_depth(&self) -> u32 {
        6
    }
}

impl HasEngine for ConnectFour {
    type Heuristics = ConnectFourHeuristics;

    const SMALL_ADVANTAGE: i32 = 3;
    const SOLVED_VALUE: Option<fn(f64) -> f64> =
        Some(|score| if score == 0.0 { 0.0 } else { f64::INFINITY.copysign(score) });

    fn heuristics(&self) -> ConnectFourHeuristics {
        ConnectFourHeuristics
    }
}
