//! One search, counted and timed.

use langkah_core::{Event, Message, Notation};
use langkah_runtime::agents::AgentFactory;
use langkah_runtime::{DynEvent, DynState, Spec};

use super::Comparand;

/// Unless the runs are given, a search is timed again until they have taken this long, or are this many.
const USUAL_SECONDS: f64 = 0.1;
const USUAL_RUNS: usize = 30;

/// The mean, and the standard deviation if there are several.
pub fn mean_and_spread(samples: &[f64]) -> (f64, Option<f64>) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    (mean, (samples.len() > 1).then(|| (squares / (count - 1.0)).sqrt()))
}

/// By bisection.
fn branching_factor(nodes: u64, depth: u32) -> f64 {
    let (mut low, mut high) = (0.0, nodes as f64);
    for _ in 0..80 {
        let middle: f64 = (low + high) / 2.0;
        let size = (0..depth).fold(1.0, |size, _| size * middle + 1.0);
        (low, high) = if size < nodes as f64 { (middle, high) } else { (low, middle) };
    }
    (low * 1e3).round() / 1e3
}

/// The search is timed unwatched, so many times if `repeats` is given, and run again for its cuts.
pub fn measure(
    factory: &AgentFactory,
    spec: &Spec,
    state: &DynState,
    plies: usize,
    repeats: Option<usize>,
    notes: &mut Vec<Message>,
) -> Result<Comparand, Message> {
    let mut seated = factory.seat(spec, state, plies)?;
    let (mut decision, mut seconds) = seated.decide(None)?;
    let (mut cuts, mut level, mut has_tree, mut deepest) = (0, 0_u32, false, 0);
    if decision.simulations.is_none() && !spec.is_agent("engine") {
        let mut levels = vec![0];
        let mut count = |event: DynEvent| match event {
            Event::Restart => (cuts, level, deepest, levels) = (0, 0, 0, vec![0]),
            Event::Enter { .. } => {
                (has_tree, deepest, level) = (true, deepest.max(level), level + 1)
            }
            Event::Leave { .. } | Event::LeaveWith { .. } => level -= 1,
            // Breadth first, `levels` has the first node of each level.
            Event::Generate { node, from: Some((parent, _)), .. }
                if parent >= levels[levels.len() - 1] =>
            {
                levels.push(node);
                (has_tree, deepest) = (true, deepest + 1);
            }
            Event::Skip { .. } => cuts += 1,
            _ => {}
        };
        let watched = seated.decide(Some(&mut count))?;
        // Under a time limit the two differ, and all of a row must be of one search.
        if watched.0.nodes != decision.nodes {
            (decision, seconds) = watched;
        }
    }
    // The first run fills the caches, so it counts only if it is the only one or took long.
    let mut times =
        if seconds > USUAL_SECONDS || repeats == Some(1) { vec![seconds] } else { Vec::new() };
    let is_usual =
        |times: &[f64]| times.len() < USUAL_RUNS && times.iter().sum::<f64>() < USUAL_SECONDS;
    while repeats.map_or_else(|| is_usual(&times), |repeats| times.len() < repeats) {
        times.push(factory.seat(spec, state, plies)?.decide(None)?.1);
    }
    let (seconds, seconds_spread) = mean_and_spread(&times);
    for note in seated.caveats.iter().chain(&decision.notes) {
        notes.extend((!notes.contains(note)).then(|| note.clone()));
    }
    let reached = if has_tree { Some(deepest) } else { decision.depth };
    Ok(Comparand {
        depth: decision.depth,
        choice: Some(factory.game.write_move(&seated.view, decision.best.moves[0])),
        text: Some(factory.game.display_move(&seated.view, decision.best.moves[0])),
        value: decision.best.value,
        nodes: Some(decision.nodes),
        cuts: has_tree.then_some(cuts),
        seconds: Some(seconds),
        seconds_spread,
        runs: Some(times.len()),
        branching: reached
            .filter(|&depth| depth > 0)
            .map(|depth| branching_factor(decision.nodes, depth)),
        ..Comparand::default()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_branching_factor_is_that_of_a_uniform_tree_of_the_same_size() {
        assert_eq!(branching_factor(1 + 3 + 9 + 27, 3), 3.0);
        // Russell and Norvig's example: 52 nodes below the root, at depth 5.
        assert_eq!(format!("{:.2}", branching_factor(53, 5)), "1.92");
    }

    #[test]
    fn the_spread_is_the_sample_standard_deviation() {
        assert_eq!(mean_and_spread(&[1.0, 3.0, 5.0]), (3.0, Some(2.0)));
        assert_eq!(mean_and_spread(&[4.0]), (4.0, None));
    }
}
