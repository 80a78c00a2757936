//! The game's entry in a registry. Its searches are compiled here.

use langkah_core::Message;
use langkah_runtime::flow::Signal;
use langkah_runtime::{
    Configurable, EndgameSolver, GameEntry, HasEngine, Options, ScoreUnit, Transcripts, TwoPlayer,
    Workload,
};

use crate::Othello;
use crate::evaluation::{DISC, OthelloHeuristics};
use crate::records::{ggf, write_obf, wthor};
use crate::size::Size;

const PIECES: &[&str] = &["X", "O"];

const BENCH: &[Workload] = &[
    Workload { moves: "f5d6", agent: Some("minimax:depth=8") },
    Workload { moves: "f5d6", agent: Some("alphabeta:depth=11,eval=squares+5*mobility") },
    Workload { moves: "f5d6", agent: Some("mcts:simulations=50000") },
    Workload { moves: "f5d6", agent: Some("engine:depth=20") },
    Workload {
        moves: "c4e3f5b4b3e6f4c5d6c3c6d7d3c2f3a4b5f6c1a5a6a7b6c7a2d2e2g5c8g4e8d8e7b8a8a3b7a1b2f7",
        agent: None,
    },
];

/// Othello, for a registry.
pub fn entry() -> GameEntry {
    GameEntry::builder("othello", Othello::default())
        .built_in(BENCH)
        .aliases(&["reversi"])
        .configurable()
        .two_player()
        .detectors()
        .learnable()
        .engine()
        .scores(ScoreUnit::Discs, 8.0)
        .own_solver(|game| game.heuristics().solver(game))
        .editor(PIECES, |rows, mover| format!("{} {}", rows.concat(), PIECES[mover.index()]))
        .signals(|_, _| vec![Signal::NoMove])
        .transcripts(Transcripts::RUN_TOGETHER)
        .reader(wthor::recognises, wthor::read_file)
        .reader(ggf::recognises, |game, _, source| ggf::read(game, source.bytes))
        .writer("obf", write_obf)
        .writer("ggf", ggf::write)
        .into()
}

impl Configurable for Othello {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        let size =
            options.choice("size", &[("8", Size::FULL), ("6", Size::SIX), ("4", Size::FOUR)])?;
        Ok(Self { size, ..Self::default() })
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        Vec::from_iter((!self.size.is_full()).then(|| ("size", self.size.side.to_string())))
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

    fn heuristics(&self) -> OthelloHeuristics {
        OthelloHeuristics::default()
    }

    fn endgame_solver(&self) -> Option<EndgameSolver<Self>> {
        Some((self.heuristics().solver(self), |margin| margin))
    }
}
