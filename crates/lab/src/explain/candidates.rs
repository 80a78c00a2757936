//! An engine's best moves, each with its score and its line.

use langkah_core::{Decision, Game, Message, message};
use langkah_render::Table;
use langkah_runtime::{DynMove, DynState};

use super::{Explainer, display_named_line};
use crate::record::node_builder::NodeBuilder;
use crate::trace::{Node, Role, Status, Trace};

const CANDIDATES: usize = 5;
/// The plies of each line that are drawn.
const DRAWN_PLIES: usize = 3;
/// A second search may always take this many nodes, about half a second's worth.
const FREE_NODES: u64 = 3_000_000;

/// The search that chose knows of the other moves only that they are no better. So unless it was asked
/// for several lines, a second one scores them, with no more work than the first. The choice's own
/// score stays their upper bound.
pub fn add_steps(
    trace: &mut Trace,
    explainer: &Explainer,
    builder: &NodeBuilder,
    view: &DynState,
    decision: &Decision<DynMove>,
) -> Result<(), Message> {
    let numbers = trace.numbers();
    let (game, mut scored) = (builder.game, decision.clone());
    let root = trace.add(None, with_seat_role(builder.node(view)));
    if decision.others.is_empty()
        && game.count_moves(view) > 1
        && game.agent_takes(explainer.spec, "lines")
    {
        let depth = decision.depth.filter(|_| decision.nodes < FREE_NODES / CANDIDATES as u64);
        let spec = explainer
            .spec
            .clone()
            .without("time")
            .without("depth")
            .with_count("lines", CANDIDATES as u64 - 1)
            .with_count("nodes", decision.nodes.max(FREE_NODES));
        let spec = match depth {
            Some(depth) => spec.with_count("depth", depth.max(1).into()),
            None => spec,
        };
        let mut seated = explainer.factory.seat(&spec, explainer.state, explainer.moves.len())?;
        seated.restrict(game, |choice| choice != decision.best.moves[0]);
        (scored, _) = seated.decide(None)?;
        // A move that was played, and that the first search would not have chosen, bounds nothing.
        let bound =
            decision.best.value.filter(|_| trace.events.iter().all(|step| step.kind != "played"));
        for line in std::iter::once(&mut scored.best).chain(&mut scored.others) {
            line.value = line.value.map(|value| bound.map_or(value, |bound| value.min(bound)));
        }
        trace.add_step(
            "candidates",
            root,
            message!("trace-second-search", depth = scored.depth.unwrap_or_default()),
        );
        trace.remarks.extend(trace.events.last().map(|step| step.text.clone()));
    }
    let mut lines: Vec<_> = [scored.best].into_iter().chain(scored.others).collect();
    if lines.iter().all(|line| line.moves[0] != decision.best.moves[0]) {
        lines.insert(0, decision.best.clone());
    }
    let mut table = Table::new(&["candidate", "value", "line"], trace.language);
    for line in lines {
        let (first, mut parent, mut state) = (trace.tree.len(), root, view.clone());
        for &choice in line.moves.iter().take(DRAWN_PLIES) {
            parent = trace.add(Some(parent), with_seat_role(builder.child(&state, choice)));
            game.advance(&mut state, choice);
        }
        trace.set(first, |standing| (standing.status, standing.value) = (Status::Done, line.value));
        let (moves, value) = (
            display_named_line(game, view, &line.moves),
            line.value.map(|value| numbers.number(value)).unwrap_or_default(),
        );
        let text = super::line_text(trace, game, view, &line.moves);
        let sentence =
            message!("trace-candidate", choice = &moves[0], value = &value, line = &text);
        table.rows.push(vec![moves[0].clone(), value, text]);
        trace.add_step("candidate", first, sentence).moves = moves;
    }
    trace.tables.push(table);
    Ok(())
}

fn with_seat_role(node: Node) -> Node {
    Node { role: node.seat.map(|_| Role::Seat), ..node }
}
