//! The catalogue entry.

use langkah_core::Message;
use langkah_core::Seat;
use langkah_core::flow::Signal;
use langkah_runtime::agents::{self, AgentEntry};
use langkah_runtime::records::{Format, Items, Source};
use langkah_runtime::{HasEngine, Listing, Options, TwoPlayer, Workload};
use langkah_search::exact::Solver;

use crate::evaluation::{DISC, OthelloHeuristics};
use crate::{Othello, records};

impl Listing for Othello {
    const NAME: &'static str = "othello";
    const ALIASES: &'static [&'static str] = &["reversi"];
    const MOVES_RUN_TOGETHER: bool = true;
    const BENCH: &'static [Workload] = &[
        Workload { moves: "f5d6", agent: Some("minimax:depth=8") },
        Workload { moves: "f5d6", agent: Some("alphabeta:depth=11,eval=squares+5*mobility") },
        Workload { moves: "f5d6", agent: Some("mcts:simulations=50000") },
        Workload { moves: "f5d6", agent: Some("engine:depth=20") },
        Workload {
            moves: "c4e3f5b4b3e6f4c5d6c3c6d7d3c2f3a4b5f6c1a5a6a7b6c7a2d2e2g5c8g4e8d8e7b8a8a3b7a1b2f7",
            agent: None,
        },
    ];
    const CLEAR_LEAD: Option<f64> = Some(8.0);
    const PIECES: &'static [&'static str] = &["X", "O"];

    fn arranged(&self, rows: &[String], mover: Seat) -> String {
        format!("{} {}", rows.concat(), Self::PIECES[mover.index()])
    }

    fn configure(_: &mut Options) -> Result<Self, Message> {
        Ok(Self::default())
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        agents::for_duel()
    }

    fn own_signals(&self, _: &Self::State) -> Vec<Signal> {
        vec![Signal::NoMove]
    }

    fn solver(&self) -> Option<Box<dyn Solver<Self>>> {
        Some(self.heuristics().solver(self))
    }

    fn formats() -> Vec<Format<Self>> {
        records::formats()
    }

    fn read_records<'a>(&'a self, source: Source<'a>) -> Items<'a, Self> {
        records::read(self, source)
    }
}

impl TwoPlayer for Othello {
    fn default_depth(&self) -> u32 {
        4
    }
}

impl HasEngine for Othello {
    type Heuristics = OthelloHeuristics;

    const SMALL_ADVANTAGE: i32 = DISC / 2;
    const SOLVED_VALUE: Option<fn(f64) -> f64> = Some(|margin| margin);

    fn heuristics(&self) -> OthelloHeuristics {
        OthelloHeuristics::default()
    }
}
