//! The catalogue entry.

use langkah_core::{Message, Score, message, text};
use langkah_runtime::agents::{self, AgentEntry};
use langkah_runtime::{HasEngine, Listing, Options, TwoPlayer, Workload, split_spec};
use langkah_search::exact::{ForcedResultSolver, Solver};
use langkah_search::tuned::SearchHeuristics;

use crate::Custom;
use crate::erased::State;

impl Listing for Custom {
    const NAME: &'static str = "custom";
    const BENCH: &'static [Workload] = &[];
    const HAS_TRANSCRIPTS: bool = false;
    const CLEAR_LEAD: Option<f64> = Some(10.0);

    fn configure(_: &mut Options) -> Result<Self, Message> {
        Err(message!("unknown-game", name = Self::NAME, names = ""))
    }

    fn name(&self) -> &str {
        self.start.name()
    }

    fn select(&self, spec: &str) -> Option<Result<Self, Message>> {
        let (name, options) = split_spec(spec).ok()?;
        text::same_name(&name, self.name()).then(|| options.finish(&name).map(|_| self.clone()))
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        agents::for_duel()
    }

    fn solver(&self) -> Option<Box<dyn Solver<Self>>> {
        Some(Box::new(ForcedResultSolver {
            heuristics: Lead,
            next_mover: |state: &State| state.mover(),
        }))
    }
}

impl TwoPlayer for Custom {
    /// The deepest at which minimax stays within about a million nodes, going by the start.
    fn default_depth(&self) -> u32 {
        1_000_000_usize.ilog(self.start.count().max(6))
    }
}

impl HasEngine for Custom {
    type Heuristics = Lead;

    const SMALL_ADVANTAGE: i32 = 1;

    fn heuristics(&self) -> Lead {
        Lead
    }
}

/// Knows only the programmer's evaluation.
#[derive(Clone, Debug)]
pub struct Lead;

impl SearchHeuristics<Custom> for Lead {
    fn evaluate(&self, _: &Custom, state: &State) -> Score {
        Score::new(state.lead(state.mover()))
    }
}
