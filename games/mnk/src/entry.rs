//! The two games' entries in a registry. Their searches are compiled here.

use langkah_core::{Message, message};
use langkah_runtime::agents::textbook;
use langkah_runtime::{
    Configurable, GameBuilder, GameEntry, HasEngine, Options, ScoreUnit, Transcripts, TwoPlayer,
    Workload,
};
use langkah_search::exact::Exhaustive;

use crate::heuristics::MnkHeuristics;
use crate::rules::MAX_SIDE;
use crate::{KInARow, Mnk, TicTacToe};

const TICTACTOE_BENCH: &[Workload] = &[
    Workload { moves: "", agent: Some("minimax") },
    Workload { moves: "", agent: Some("minimax:order=bfs") },
    Workload { moves: "", agent: Some("engine:nodes=100000") },
];
const MNK_BENCH: &[Workload] =
    &[Workload { moves: "", agent: Some("backtracking") }, Workload { moves: "a1", agent: None }];

/// Tic-tac-toe, for a registry.
pub fn tictactoe_entry() -> GameEntry {
    builder("tictactoe", TicTacToe::default())
        .built_in(TICTACTOE_BENCH)
        .aliases(&["noughts-and-crosses", "ttt", "xox"])
        .into()
}

/// The m,n,k game, for a registry.
pub fn mnk_entry() -> GameEntry {
    builder("mnk", Mnk::default())
        .built_in(MNK_BENCH)
        .preset("gomoku:m=15,n=15,k=5")
        .configurable()
        .into()
}

fn builder<const WORDS: usize>(name: &str, rules: KInARow<WORDS>) -> GameBuilder<KInARow<WORDS>> {
    GameEntry::builder(name, rules)
        .two_player()
        .detectors()
        .learnable()
        .agent_before("minimax", "rules", textbook::rules)
        .engine()
        .scores(ScoreUnit::Points, 40.0)
        .own_solver(|_| {
            Box::new(Exhaustive::<KInARow<WORDS>, _> {
                heuristics: MnkHeuristics::EXACT,
                next_mover: |state| state.mover,
            })
        })
        .editor(&["x", "o"], |rows, _| rows.join("/"))
        .transcripts(Transcripts::RUN_TOGETHER)
}

impl Default for TicTacToe {
    fn default() -> Self {
        Self::new(3, 3, 3)
    }
}

impl Default for Mnk {
    fn default() -> Self {
        Self::new(4, 4, 3)
    }
}

impl Configurable for Mnk {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        let longest = MAX_SIDE as u64;
        let columns = options.count_or("m", 1..=longest, 4)?;
        let rows = options.count_or("n", 1..=longest, 4)?;
        let length = options.count_or("k", 2..=longest, 3)?;
        if length > columns.max(rows) {
            return Err(message!("line-does-not-fit", k = length, m = columns, n = rows));
        }
        Ok(Self::new(columns as usize, rows as usize, length as usize))
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        [("m", self.columns), ("n", self.rows), ("k", self.length)]
            .map(|(key, size)| (key, size.to_string()))
            .into()
    }
}

impl<const WORDS: usize> TwoPlayer for KInARow<WORDS> {
    /// The deepest at which minimax stays within a few million nodes.
    fn default_depth(&self) -> u32 {
        4_000_000_usize.ilog(self.columns * self.rows)
    }
}

impl<const WORDS: usize> HasEngine for KInARow<WORDS> {
    type Heuristics = MnkHeuristics<WORDS>;

    const SMALL_ADVANTAGE: i32 = 8;

    fn heuristics(&self) -> Self::Heuristics {
        MnkHeuristics::new(self)
    }
}
