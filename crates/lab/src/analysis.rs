//! The engine's candidate moves, searched for longer and longer.

use std::time::Duration;

use langkah_core::notation::{display_line, write_line};
use langkah_core::{Line, Message, number};
use langkah_runtime::Listing;
use langkah_runtime::agents::{Panel, has_option};
use schemars::JsonSchema;
use serde::Serialize;
use web_time::Instant;

use crate::appraisal::{Appraisal, Worth};

/// Each search is this many times as long as the one before, so the last has most of the time.
const GROWTH: u32 = 3;
const SHORTEST: Duration = Duration::from_millis(30);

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
    /// The positions that the latest search visited.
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

/// Searches for about `time` in all. `progress` hears of every search but the last.
pub fn analyse<G: Listing>(
    panel: &Panel<G>,
    (state, plies): (&G::State, usize),
    lines: usize,
    time: Duration,
    progress: &mut dyn FnMut(&Analysis),
) -> Result<Analysis, Message> {
    let (game, longest) = (panel.game, time / GROWTH * (GROWTH - 1));
    let shorter = |time: &Duration| Some(*time / GROWTH).filter(|&time| time >= SHORTEST);
    let mut times: Vec<_> = std::iter::successors(Some(longest), shorter).collect();
    let lines =
        if has_option(game, "engine", "lines") { format!(",lines={lines}") } else { String::new() };
    loop {
        let (time, started) = (times.pop().unwrap_or(longest), Instant::now());
        let spec = format!("engine:time={}ms{lines}", time.as_millis().max(1));
        let found = Appraisal::new(panel, &spec, state, plies)?;
        let analysis = describe(game, state, &found);
        // A search that ends early has done all that it can.
        if times.is_empty() || started.elapsed() < time / GROWTH || panel.cancel.is_cancelled() {
            return Ok(analysis);
        }
        progress(&analysis);
    }
}

fn describe<G: Listing>(game: &G, state: &G::State, found: &Appraisal<G>) -> Analysis {
    // A typed-in tree's numbers have no scale.
    let has_shares = game.as_node(state).is_none();
    let candidate = |(line, worth): (Line<G::Move>, Option<Worth>)| Candidate {
        choice: game.write_move(state, line.moves[0]),
        value: line.value,
        share: worth.filter(|_| has_shares).map(|worth| worth.share),
        decided_in: line.decided_in,
        pv: write_line(game, state, &line.moves),
        pv_text: display_line(game, state, &line.moves),
    };
    Analysis {
        seat: found.seat.number(),
        candidates: found.lines().into_iter().map(candidate).collect(),
        in_shares: found.in_shares && has_shares,
        depth: found.decision.depth,
        nodes: found.decision.nodes,
    }
}
