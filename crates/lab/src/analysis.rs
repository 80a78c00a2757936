//! The engine's candidate moves, from one search that goes deeper and deeper.

use std::time::Duration;

use langkah_core::notation::{display_line, write_line};
use langkah_core::{Line, Message, Notation, number};
use langkah_runtime::agents::AgentFactory;
use langkah_runtime::{DynGame, DynMove, DynState, Spec};
use schemars::JsonSchema;
use serde::Serialize;
use web_time::Instant;

use crate::root_search::{RootSearch, Valuation};

/// What a search has found before this would be replaced too soon to be read.
const FIRST_REPORT: Duration = Duration::from_millis(20);

/// What the engine makes of a position.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Analysis {
    /// The seat to move, from 1.
    pub seat: usize,
    /// Its moves, the best first.
    pub candidates: Vec<Candidate>,
    /// Whether the values are shares of the win.
    pub in_shares: bool,
    /// The depth that was completed, in a search that has one.
    pub depth: Option<u32>,
    /// The positions that the search has visited.
    pub nodes: u64,
}

/// A move, and what it is worth to its player.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// In the engine's units.
    #[serde(serialize_with = "number::serialize")]
    #[schemars(with = "Option<number::Number>")]
    pub value: Option<f64>,
    /// As a chance of winning, reckoned as in a review.
    pub share: Option<f64>,
    /// Plies to the end of the game, when the value is proven.
    pub decided_in: Option<u32>,
    /// The expected line, beginning with the move.
    pub pv: Vec<String>,
    /// The same as people write it.
    pub pv_text: Vec<String>,
}

/// Searches for at most `time`. `progress` receives the best lines each time that it has gone deeper.
pub fn analyse(
    factory: &AgentFactory,
    (state, plies): (&DynState, usize),
    lines: usize,
    time: Duration,
    progress: &mut dyn FnMut(&Analysis),
) -> Result<Analysis, Message> {
    let (game, spec, started) =
        (factory.game, Spec::named("engine").with_time(time), Instant::now());
    let gives_lines = game.agent_takes(&spec, "lines");
    let spec = if gives_lines { spec.with_count("lines", lines as u64) } else { spec };
    let mut report = |so_far: &RootSearch| {
        if started.elapsed() >= FIRST_REPORT {
            progress(&describe(game, state, so_far, gives_lines));
        }
    };
    let found = RootSearch::live(factory, &spec, state, plies, &mut report)?;
    Ok(describe(game, state, &found, gives_lines))
}

fn describe(game: &DynGame, state: &DynState, found: &RootSearch, gives_lines: bool) -> Analysis {
    // A typed-in tree's numbers have no scale.
    let has_shares = game.as_node(state).is_none();
    let candidate = |(line, valuation): (Line<DynMove>, Option<Valuation>)| Candidate {
        choice: game.write_move(state, line.moves[0]),
        value: line.value,
        share: valuation.filter(|_| has_shares).map(|valuation| valuation.share),
        decided_in: line.decided_in,
        pv: write_line(game, state, &line.moves),
        pv_text: display_line(game, state, &line.moves),
    };
    Analysis {
        seat: found.seat.number(),
        candidates: found.lines(gives_lines).into_iter().map(candidate).collect(),
        in_shares: found.in_shares && has_shares,
        depth: found.decision.depth,
        nodes: found.decision.nodes,
    }
}
