//! The two catalogue entries.

use langkah_core::{Message, Seat, message};
use langkah_runtime::agents::{self, AgentEntry};
use langkah_runtime::{HasEngine, Listing, Options, TwoPlayer, Workload};
use langkah_search::exact::{Exhaustive, Solver};

use crate::heuristics::MnkHeuristics;
use crate::rules::LONGEST_SIDE;
use crate::{KInARow, Mnk, TicTacToe};

impl Listing for TicTacToe {
    const NAME: &'static str = "tictactoe";
    const ALIASES: &'static [&'static str] = &["noughts-and-crosses", "ttt", "xox"];
    const MOVES_RUN_TOGETHER: bool = true;
    const BENCH: &'static [Workload] = &[
        Workload { moves: "", agent: Some("minimax") },
        Workload { moves: "", agent: Some("minimax:order=bfs") },
        Workload { moves: "", agent: Some("engine:nodes=100000") },
    ];
    const CLEAR_LEAD: Option<f64> = Some(40.0);
    const PIECES: &'static [&'static str] = &["x", "o"];

    fn arranged(&self, rows: &[String], _: Seat) -> String {
        rows.join("/")
    }

    fn configure(_: &mut Options) -> Result<Self, Message> {
        Ok(Self::new(3, 3, 3))
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        agents::for_line_game()
    }

    fn solver(&self) -> Option<Box<dyn Solver<Self>>> {
        Some(solver())
    }
}

impl Listing for Mnk {
    const NAME: &'static str = "mnk";
    const MOVES_RUN_TOGETHER: bool = true;
    const BENCH: &'static [Workload] = &[
        Workload { moves: "", agent: Some("backtracking") },
        Workload { moves: "a1", agent: None },
    ];
    const CLEAR_LEAD: Option<f64> = Some(40.0);
    const PIECES: &'static [&'static str] = &["x", "o"];

    fn arranged(&self, rows: &[String], _: Seat) -> String {
        rows.join("/")
    }

    fn configure(options: &mut Options) -> Result<Self, Message> {
        let longest = LONGEST_SIDE as u64;
        let columns = options.count_or("m", 1..=longest, 4)?;
        let rows = options.count_or("n", 1..=longest, 4)?;
        let length = options.count_or("k", 2..=longest, 3)?;
        if length > columns.max(rows) {
            return Err(message!("line-does-not-fit", k = length, m = columns, n = rows));
        }
        Ok(Self::new(columns as usize, rows as usize, length as usize))
    }

    fn spec(&self) -> String {
        format!("{}:m={},n={},k={}", Self::NAME, self.columns, self.rows, self.length)
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        agents::for_line_game()
    }

    fn solver(&self) -> Option<Box<dyn Solver<Self>>> {
        Some(solver())
    }
}

fn solver<const WORDS: usize>() -> Box<dyn Solver<KInARow<WORDS>>> {
    Box::new(Exhaustive::<KInARow<WORDS>, _> {
        heuristics: MnkHeuristics::EXACT,
        next_mover: |state| state.mover,
    })
}

impl<const WORDS: usize> TwoPlayer for KInARow<WORDS>
where
    Self: Listing<State = crate::Position<WORDS>, Move = u8, Moves = crate::rules::Moves>,
{
    /// The deepest at which minimax stays within a few million nodes.
    fn default_depth(&self) -> u32 {
        4_000_000_usize.ilog(self.columns * self.rows)
    }
}

impl<const WORDS: usize> HasEngine for KInARow<WORDS>
where
    Self: Listing<State = crate::Position<WORDS>, Move = u8, Moves = crate::rules::Moves>,
{
    type Heuristics = MnkHeuristics<WORDS>;

    const SMALL_ADVANTAGE: i32 = 8;

    fn heuristics(&self) -> Self::Heuristics {
        MnkHeuristics::new(self)
    }
}
