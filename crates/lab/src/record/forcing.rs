//! Writes the trace of backtracking in a game, in which each node either reaches the goal or is dead.

use langkah_core::message;
use langkah_core::observer::Goal;

use super::minimax::{add_unsearched, cut};
use super::visit::{Action, Source, Visit};
use crate::trace::{Role, Status, Trace};

pub fn write_trace(trace: &mut Trace, root: Visit, goal: Goal) {
    let sentence = match goal {
        Goal::Win => message!("trace-seek-win"),
        Goal::Draw => message!("trace-seek-draw"),
    };
    trace.add_step("seek", None, sentence);
    visit(trace, root, None);
}

fn visit(
    trace: &mut Trace,
    Visit { node, source, actions, below, value, cuts, .. }: Visit,
    parent: Option<usize>,
) {
    let node = trace.add(parent, node);
    let (name, is_ours, is_reached) =
        (trace.name(node), trace.tree[node].role == Some(Role::Max), value > 0.0);
    let is_folded = actions.is_empty() && below > 0;
    if !actions.is_empty() {
        parent.inspect(|&parent| trace.set(parent, |standing| standing.status = Status::Live));
        trace.set(node, |standing| standing.status = Status::Expanding);
        let sentence = if is_ours {
            message!("trace-force-ours", node = &name)
        } else {
            message!("trace-force-theirs", node = &name)
        };
        trace.add_step("enter", node, sentence);
    }
    for action in actions {
        match action {
            Action::Child(child) => visit(trace, *child, Some(node)),
            Action::Cut { reason, moves, unsearched } => {
                let skipped = add_unsearched(trace, node, &moves, unsearched);
                let sentence = cut(trace, node, reason, skipped);
                trace.add_step("cut", node, sentence).moves = moves;
            }
            _ => {}
        }
    }
    trace.tree[node].hidden = if is_folded { below } else { 0 };
    trace.tree[node].hidden_cuts = Some(cuts).filter(|&cuts| is_folded && cuts > 0);
    trace.set(node, |standing| {
        standing.status = if is_reached { Status::Goal } else { Status::Dead }
    });
    parent.inspect(|&parent| trace.set(parent, |standing| standing.status = Status::Expanding));
    let (kind, why) = match source {
        Source::End(outcome) if outcome > 0.0 => ("leaf", message!("trace-force-won")),
        Source::End(outcome) if outcome < 0.0 => ("leaf", message!("trace-force-lost")),
        Source::End(_) => ("leaf", message!("trace-force-drawn")),
        Source::Evaluation(_) => ("leaf", message!("trace-force-horizon")),
        _ if is_folded => ("subtree", message!("trace-force-folded", count = below)),
        _ if is_ours && is_reached => ("leave", message!("trace-force-one-works")),
        _ if is_ours => ("leave", message!("trace-force-none-works")),
        _ if is_reached => ("leave", message!("trace-force-none-refutes")),
        _ => ("leave", message!("trace-force-one-refutes")),
    };
    let sentence = if is_reached {
        message!("trace-force-reached", node = name, why = why)
    } else {
        message!("trace-force-dead", node = name, why = why)
    };
    trace.add_step(kind, node, sentence);
}
