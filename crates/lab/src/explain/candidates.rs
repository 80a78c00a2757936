//! An engine's best moves, each with its score and its line.

use langkah_core::{Decision, Game, Message, message};
use langkah_render::Table;
use langkah_runtime::{DynMove, DynState};

use super::{Subject, spoken};
use crate::record::sight::Sight;
use crate::trace::{Node, Role, Status, Trace, words};

const CANDIDATES: usize = 5;
/// The plies of each line that are drawn.
const DRAWN_PLIES: usize = 3;
/// A second search may always take this many nodes, about half a second's worth.
const FREE_NODES: u64 = 3_000_000;

/// The search that chose knows of the other moves only that they are no better. So unless it was asked
/// for several lines, a second one scores them, with no more work than the first.
pub fn tell(
    trace: &mut Trace,
    subject: &Subject,
    sight: &Sight,
    view: &DynState,
    decision: &Decision<DynMove>,
) -> Result<(), Message> {
    let (game, mut scored) = (sight.game, decision.clone());
    let root = trace.add(None, with_seat_role(sight.node(view)));
    if decision.others.is_empty()
        && game.count_moves(view) > 1
        && game.agent_takes(subject.spec, "lines")
    {
        let depth = decision.depth.filter(|_| decision.nodes < FREE_NODES / CANDIDATES as u64);
        let spec = subject
            .spec
            .clone()
            .without("time")
            .without("depth")
            .with_count("lines", CANDIDATES as u64)
            .with_count("nodes", decision.nodes.max(FREE_NODES));
        let spec = match depth {
            Some(depth) => spec.with_count("depth", depth.max(1).into()),
            None => spec,
        };
        (scored, _) = subject.factory.seat(&spec, subject.state, subject.plies)?.decide(None)?;
        trace.tell(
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
            parent = trace.add(Some(parent), with_seat_role(sight.child(&state, choice)));
            game.advance(&mut state, choice);
        }
        trace.set(first, |standing| (standing.status, standing.value) = (Status::Done, line.value));
        let (moves, value) =
            (spoken(game, view, &line.moves), line.value.map(words::number).unwrap_or_default());
        let sentence =
            message!("trace-candidate", choice = &moves[0], value = &value, line = moves.join(" "));
        table.rows.push(vec![moves[0].clone(), value, moves.join(" ")]);
        trace.tell("candidate", first, sentence).moves = moves;
    }
    trace.tables.push(table);
    Ok(())
}

fn with_seat_role(node: Node) -> Node {
    Node { role: node.seat.map(|_| Role::Seat), ..node }
}
