//! Tells the story of backtracking in a game, in which each node either reaches the goal or is dead.

use langkah_core::message;
use langkah_core::observer::Goal;

use super::minimax::{add_ghosts, cut};
use super::visit::{Act, Source, Visit};
use crate::trace::{Role, Status, Trace};

pub fn narrate(trace: &mut Trace, root: Visit, goal: Goal) {
    let sentence = match goal {
        Goal::Win => message!("trace-seek-win"),
        Goal::Draw => message!("trace-seek-draw"),
    };
    trace.tell("seek", None, sentence);
    visit(trace, root, None);
}

fn visit(
    trace: &mut Trace,
    Visit { node, source, acts, below, value, .. }: Visit,
    parent: Option<usize>,
) {
    let node = trace.add(parent, node);
    let (name, is_ours, is_reached) =
        (trace.name(node), trace.tree[node].role == Some(Role::Max), value > 0.0);
    let is_folded = acts.is_empty() && below > 0;
    if !acts.is_empty() {
        parent.inspect(|&parent| trace.set(parent, |standing| standing.status = Status::Live));
        trace.set(node, |standing| standing.status = Status::Expanding);
        let sentence = if is_ours {
            message!("trace-force-ours", node = &name)
        } else {
            message!("trace-force-theirs", node = &name)
        };
        trace.tell("enter", node, sentence);
    }
    for act in acts {
        match act {
            Act::Child(child) => visit(trace, *child, Some(node)),
            Act::Cut { reason, moves, ghosts } => {
                let skipped = add_ghosts(trace, node, &moves, ghosts);
                let sentence = cut(trace, node, reason, skipped);
                trace.tell("cut", node, sentence).moves = moves;
            }
            _ => {}
        }
    }
    trace.tree[node].hidden = if is_folded { below } else { 0 };
    trace.set(node, |standing| {
        standing.status = if is_reached { Status::Goal } else { Status::Dead }
    });
    parent.inspect(|&parent| trace.set(parent, |standing| standing.status = Status::Expanding));
    let (kind, why) = match source {
        Source::End(worth) if worth > 0.0 => ("leaf", message!("trace-force-won")),
        Source::End(worth) if worth < 0.0 => ("leaf", message!("trace-force-lost")),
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
    trace.tell(kind, node, sentence);
}
