//! The game's entry in a registry. Its searches are compiled here.

use langkah_runtime::agents::textbook;
use langkah_runtime::{
    EndgameSolver, GameEntry, HasEngine, ScoreUnit, Transcripts, TwoPlayer, Workload,
};
use langkah_search::exact::{Mtd, Solver};

use crate::ConnectFour;
use crate::evaluation::ConnectFourHeuristics;
use crate::solver::FourSolver;

const BENCH: &[Workload] = &[
    Workload { moves: "", agent: Some("minimax:depth=7") },
    Workload { moves: "", agent: Some("alphabeta:depth=10") },
    Workload { moves: "", agent: Some("mcts:simulations=100000") },
    Workload { moves: "", agent: Some("engine:depth=16") },
    Workload { moves: "4444441235", agent: None },
];

/// Connect Four, for a registry.
pub fn entry() -> GameEntry {
    GameEntry::builder("connect4", ConnectFour::default())
        .built_in(BENCH)
        .aliases(&["connect-four", "four-in-a-row", "empat-sejajar"])
        .two_player()
        .detectors()
        .learnable()
        .agent_before("minimax", "rules", textbook::rules)
        .engine()
        .scores(ScoreUnit::Points, 20.0)
        .own_solver(solver)
        .editor(&["x", "o"], |rows, _| rows.join("/"))
        .transcripts(Transcripts { largest_score: 21.0, ..Transcripts::RUN_TOGETHER })
        .into()
}

fn solver(game: &ConnectFour) -> Box<dyn Solver<ConnectFour>> {
    Box::new(Mtd::new(FourSolver(game.cpu)))
}

impl TwoPlayer for ConnectFour {
    fn default_depth(&self) -> u32 {
        6
    }
}

impl HasEngine for ConnectFour {
    type Heuristics = ConnectFourHeuristics;

    const SMALL_ADVANTAGE: i32 = 3;

    fn heuristics(&self) -> ConnectFourHeuristics {
        ConnectFourHeuristics
    }

    fn endgame_solver(&self) -> Option<EndgameSolver<Self>> {
        Some((solver(self), |score| if score == 0.0 { 0.0 } else { f64::INFINITY.copysign(score) }))
    }
}
