//! Writes the trace of negamax, NegaScout and MTD(f). The events have MAX's values, and here each
//! is turned to the side of the player who is to move.

use langkah_core::observer::{Cut, Window};
use langkah_core::{self as core, message};
use langkah_render::Table;

use super::minimax::{add_unsearched, leaf, merges, note_images};
use super::visit::{Action, Pass, Source, Visit};
use crate::trace::{Bound, Role, Status, Trace};

/// 1 for MAX, and -1 for MIN.
type Side = f64;

/// At the end of a game, the turn is taken to have passed.
fn side_of(visit: &Visit, parent: Side) -> Side {
    match visit.node.role {
        Some(Role::Max) => 1.0,
        Some(Role::Min) => -1.0,
        _ => -parent,
    }
}

fn ends(window: Window, side: Side) -> [f64; 2] {
    if side > 0.0 { [window.alpha, window.beta] } else { [0.0 - window.beta, 0.0 - window.alpha] }
}

pub fn write_trace(trace: &mut Trace, passes: Vec<Pass>) {
    let numbers = trace.numbers();
    trace.add_step("sides", None, message!("trace-negamax"));
    trace.remarks.push(trace.say(message!("legend-negamax")));
    let mut table =
        Table::new(&["pass", "window", "value", "lower", "upper", "nodes"], trace.language);
    for (Pass { root, bounds, .. }, pass) in passes.into_iter().zip(1_usize..) {
        let side = side_of(&root, -1.0);
        let Some(([lower, upper], window)) = bounds.zip(root.window) else {
            write_node(trace, root, None, side);
            continue;
        };
        let ([alpha, beta], [lower, upper]) = (
            ends(window, side).map(|value| numbers.number(value)),
            [lower, upper].map(|value| numbers.number(value)),
        );
        let (value, bound, nodes) =
            (numbers.number(side * root.value), bound_of(&root, side), root.below + 1);
        trace.add_step(
            "pass",
            None,
            message!("trace-pass", number = pass, alpha = &alpha, beta = &beta),
        );
        let (node, remark) = (
            write_node(trace, root, None, side),
            trace.say(message!("figure-pass", number = pass)),
        );
        trace.set(node, |standing| standing.remarks.push(remark));
        let found = match bound {
            Some(Bound::Lower) => message!("trace-fails-high", value = &value),
            Some(Bound::Upper) => message!("trace-fails-low", value = &value),
            None => message!("trace-pass-exact", value = &value),
        };
        let sentence = match lower == upper {
            true => message!("trace-bounds-met", found = found, value = &lower),
            false => message!("trace-bounds", found = found, lower = &lower, upper = &upper),
        };
        trace.add_step("bounds", node, sentence);
        table.rows.push(vec![
            pass.to_string(),
            format!("({alpha}, {beta})"),
            value,
            lower,
            upper,
            nodes.to_string(),
        ]);
    }
    trace.tables.extend((!table.rows.is_empty()).then_some(table));
}

fn bound_of(visit: &Visit, side: Side) -> Option<Bound> {
    match (visit.bound?, side > 0.0) {
        (core::Bound::Exact, _) => None,
        (core::Bound::Lower, true) | (core::Bound::Upper, false) => Some(Bound::Lower),
        _ => Some(Bound::Upper),
    }
}

fn set_window(trace: &mut Trace, node: usize, window: Option<Window>, side: Side) {
    if let Some([alpha, beta]) = window.map(|window| ends(window, side)) {
        trace.set(node, |standing| (standing.alpha, standing.beta) = (Some(alpha), Some(beta)));
    }
}

/// Adds a node and all below it, and gives its index. `above` is its parent, with that one's side.
fn write_node(
    trace: &mut Trace,
    mut visit: Visit,
    above: Option<(usize, Side)>,
    side: Side,
) -> usize {
    let numbers = trace.numbers();
    let (node, bound) = (
        trace.add(above.map(|(parent, _)| parent), std::mem::take(&mut visit.node)),
        bound_of(&visit, side),
    );
    let (name, role) = (trace.name(node), trace.role_label(&trace.tree[node]));
    let is_folded = visit.actions.is_empty() && visit.below > 0;
    if visit.below > 0 {
        set_window(trace, node, visit.window, side);
    }
    if !visit.actions.is_empty() {
        let sentence = match visit
            .window
            .map(|window| ends(window, side).map(|value| numbers.number(value)))
        {
            Some([alpha, beta]) if above.is_some_and(|(_, parent)| parent != side) => {
                message!(
                    "trace-enter-turned",
                    node = &name,
                    role = role,
                    alpha = alpha,
                    beta = beta
                )
            }
            Some([alpha, beta]) => message!(
                "trace-enter-window",
                node = &name,
                role = role,
                alpha = alpha,
                beta = beta
            ),
            None => message!("trace-enter", node = &name, role = role),
        };
        trace.add_step("enter", node, sentence);
        write_children(trace, node, side, visit.actions);
    }
    trace.tree[node].hidden = if is_folded { visit.below } else { 0 };
    trace.tree[node].hidden_cuts = Some(visit.cuts).filter(|&cuts| is_folded && cuts > 0);
    let finish = |trace: &mut Trace, value: f64| {
        trace.set(node, |standing| {
            (standing.status, standing.bound, standing.value) =
                (Status::Done, bound, Some(value + 0.0))
        });
        numbers.value(&trace.tree[node].standing)
    };
    let terms = match visit.source {
        Source::End(_) => None,
        Source::Evaluation(terms) => Some(terms),
        source => {
            let value = finish(trace, side * visit.value);
            let (kind, sentence) = match source {
                Source::Table => ("table", message!("trace-table", node = name, value = value)),
                _ if is_folded => (
                    "subtree",
                    message!("trace-folded", node = name, count = visit.below, value = value),
                ),
                _ if bound.is_some() => {
                    ("leave", message!("trace-leave-outside", node = name, value = value))
                }
                _ => ("leave", message!("trace-leave", node = name, value = value)),
            };
            trace.add_step(kind, node, sentence);
            return node;
        }
    };
    finish(trace, visit.value);
    leaf(trace, node, terms);
    if side < 0.0 {
        let value = finish(trace, -visit.value);
        // A figure shows a typed-in leaf as it was typed.
        if trace.tree[node].typed_value.is_some() {
            trace.set(node, |standing| standing.remarks.push(format!("MIN: {value}")));
        }
        trace.add_step(
            "negate",
            node,
            message!("trace-negate", node = name, own = numbers.number(visit.value), value = value),
        );
    }
    node
}

fn write_children(trace: &mut Trace, node: usize, side: Side, actions: Vec<Action>) {
    let numbers = trace.numbers();
    let pair = |action: &Action| match action {
        Action::Merge(choice, same) => Some((choice.clone(), same.clone())),
        _ => None,
    };
    let pairs: Vec<_> = actions.iter().filter_map(pair).collect();
    merges(trace, node, &pairs);
    let (name, mut actions) = (trace.name(node), actions.into_iter().peekable());
    while let Some(action) = actions.next() {
        let before = trace.tree[node].standing.clone();
        let [alpha, beta, best] = [before.alpha, before.beta, before.value]
            .map(|part| part.map(|value| numbers.number(value)).unwrap_or_default());
        match action {
            Action::NullWindow => {
                let above = numbers.number(before.alpha.unwrap_or_default() + 1.0);
                trace.add_step(
                    "null-window",
                    node,
                    message!("trace-null-window", node = &name, alpha = alpha, above = above),
                );
            }
            Action::Child(child) => {
                let (own, value) = (side_of(&child, side), side * child.value);
                let child = write_node(trace, *child, Some((node, side)), own);
                note_images(trace, child, &pairs);
                let gives = match own == side {
                    true => message!(
                        "trace-gives-same",
                        child = trace.name(child),
                        value = numbers.number(value)
                    ),
                    false => message!(
                        "trace-gives-negated",
                        child = trace.name(child),
                        own = format!("({})", numbers.number(-value)),
                        value = numbers.number(value)
                    ),
                };
                let (kind, sentence) = match actions
                    .next_if(|action| matches!(action, Action::Improve(_) | Action::ReSearch))
                {
                    Some(Action::Improve(window)) => {
                        trace.set(node, |standing| standing.value = Some(value + 0.0));
                        set_window(trace, node, window, side);
                        let best = message!("trace-negamax-improve", node = &name, gives = gives);
                        match trace.tree[node].standing.alpha == before.alpha {
                            true => ("improve", best),
                            false => (
                                "improve",
                                message!(
                                    "trace-window-moves",
                                    sentence = best,
                                    end = "α",
                                    value = numbers.number(value)
                                ),
                            ),
                        }
                    }
                    Some(_) => (
                        "re-search",
                        message!(
                            "trace-re-search",
                            node = &name,
                            gives = gives,
                            alpha = alpha,
                            beta = beta
                        ),
                    ),
                    None => (
                        "reject",
                        message!("trace-negamax-reject", node = &name, gives = gives, best = best),
                    ),
                };
                trace.add_step(kind, node, sentence);
            }
            Action::Cut { reason, moves, unsearched } => {
                let why = match reason {
                    Cut::Window(_) | Cut::StrictWindow(_)
                        if before.value != Some(f64::INFINITY) =>
                    {
                        let sign = if matches!(reason, Cut::Window(_)) { "≥" } else { ">" };
                        message!("trace-why-opponent", value = best, sign = sign, beta = beta)
                    }
                    _ => message!("trace-why-win", role = trace.role_label(&trace.tree[node])),
                };
                let skipped = add_unsearched(trace, node, &moves, unsearched);
                trace
                    .add_step(
                        "cut",
                        node,
                        message!("trace-cut", node = &name, why = why, skipped = skipped),
                    )
                    .moves = moves;
            }
            _ => {}
        }
    }
}
