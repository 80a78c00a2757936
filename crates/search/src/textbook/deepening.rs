//! Iterative deepening, round any search of the root.

use langkah_core::{Evaluation, Event, Halt, Line, Observer, ZeroSum, observe};

use super::traversal::Traversal;

/// Searches to depth 1, 2, 3 and so on. At a limit the last depth completed gives the answer.
///
/// `search_root` is given the previous principal variation, and gives the new one with its value.
pub(super) fn iterative_deepening<G: ZeroSum, E: Evaluation<G>, O: Observer<G::State, G::Move>>(
    tree: &mut Traversal<G, E, O>,
    mut search_root: impl FnMut(
        &mut Traversal<G, E, O>,
        &[G::Move],
    ) -> Result<(Vec<G::Move>, f64), Halt>,
) -> Result<Line<G::Move>, Halt> {
    let deepest = tree.depth.unwrap_or(u32::MAX);
    // A win must outrank every evaluation.
    tree.infinite_wins = true;
    let (mut completed, mut depth) = (None::<Line<G::Move>>, 0);
    loop {
        depth += 1;
        (tree.depth, tree.estimates) = (Some(depth), 0);
        let previous_pv = completed.as_ref().map_or(&[][..], |line| &line.moves);
        let (pv, value) = match search_root(tree, previous_pv) {
            Ok(found) => found,
            Err(halt) => {
                tree.depth = Some(depth - 1);
                return completed.ok_or(halt);
            }
        };
        let line = tree.line(pv, value);
        let (lines, nodes) = (std::slice::from_ref(&line), tree.meter.nodes());
        observe!(tree.observer, Event::Iteration { depth, lines, nodes });
        if tree.is_proven(value) || depth >= deepest {
            return Ok(line);
        }
        completed = Some(line);
    }
}
