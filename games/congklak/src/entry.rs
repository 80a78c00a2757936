//! The game's entry in a registry. Its searches are compiled here.

use langkah_core::Message;
use langkah_runtime::{
    Configurable, EndgameSolver, GameEntry, HasEngine, Options, ScoreUnit, TwoPlayer, Workload,
};

use crate::evaluation::{CongklakHeuristics, SHELL};
use crate::rules::{Congklak, MAX_HOLES};
use crate::solver::CongklakSolver;

const BENCH: &[Workload] = &[Workload { moves: "2", agent: Some("mtdf:depth=9") }];

/// Congklak, for a registry.
pub fn entry() -> GameEntry {
    GameEntry::builder("congklak", Congklak::default())
        .built_in(BENCH)
        .aliases(&["dakon", "congkak"])
        .configurable()
        .two_player()
        .detectors()
        .engine()
        .scores(ScoreUnit::Hundredths, f64::from(8 * SHELL))
        .with_info(|info| info.points_to_a_term = Some(SHELL.into()))
        .own_solver(|_| Box::<CongklakSolver>::default())
        .into()
}

impl Configurable for Congklak {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        let holes = options.count_or("holes", 2..=MAX_HOLES as u64, 7)? as usize;
        Ok(Self { holes, shells: options.count_or("shells", 1..=12, 7)? as u8 })
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        vec![("holes", self.holes.to_string()), ("shells", self.shells.to_string())]
    }
}

impl TwoPlayer for Congklak {
    fn default_depth(&self) -> u32 {
        6
    }
}

impl HasEngine for Congklak {
    type Heuristics = CongklakHeuristics;

    const SMALL_ADVANTAGE: i32 = SHELL / 2;

    fn heuristics(&self) -> CongklakHeuristics {
        CongklakHeuristics
    }

    fn endgame_solver(&self) -> Option<EndgameSolver<Self>> {
        Some((Box::<CongklakSolver>::default(), |margin| margin * f64::from(SHELL)))
    }
}
