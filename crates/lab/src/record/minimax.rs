//! Writes the trace of a depth-first search that backs values up: minimax, alpha-beta, expectimax, maxⁿ.

use langkah_core::observer::{Cut, Window};
use langkah_core::{self as core, Message, Term, message};

use super::node_builder::stub;
use super::visit::{Action, Source, Visit};
use crate::trace::words;
use crate::trace::{Bound, Role, Status, Trace};

/// Adds a node and all below it, and gives its index.
pub fn write_trace(trace: &mut Trace, mut visit: Visit, parent: Option<usize>) -> usize {
    let numbers = trace.numbers();
    let node = trace.add(parent, std::mem::take(&mut visit.node));
    let (name, actions) = (trace.name(node), std::mem::take(&mut visit.actions));
    let (role, is_folded) =
        (trace.role_label(&trace.tree[node]), actions.is_empty() && visit.below > 0);
    let mut bound = match visit.bound {
        Some(core::Bound::Lower) => Some(Bound::Lower),
        Some(core::Bound::Upper) => Some(Bound::Upper),
        _ => None,
    };
    if visit.below > 0 {
        set_window(trace, node, visit.window);
    }
    let mut summary = ChildSummary::default();
    if !actions.is_empty() {
        let sentence = match (visit.window, trace.tree[node].role) {
            (Some(Window { alpha, beta }), _) => {
                message!(
                    "trace-enter-window",
                    node = &name,
                    role = &role,
                    alpha = numbers.number(alpha),
                    beta = numbers.number(beta)
                )
            }
            (_, Some(Role::Chance)) => message!("trace-enter-chance", node = &name),
            _ => message!("trace-enter", node = &name, role = &role),
        };
        trace.add_step("enter", node, sentence);
        summary = ChildSummary::write_trace(trace, node, actions);
    }
    // The search knows only that a value is outside its window. A reader can often see that it is exact.
    let is_seen_whole = visit.cuts == 0
        && matches!(visit.source, Source::Children)
        && summary.is_exact(trace, is_folded);
    bound = bound.filter(|_| !is_seen_whole && !summary.pins(trace, node, visit.value));
    trace.tree[node].hidden = if is_folded { visit.below } else { 0 };
    trace.tree[node].hidden_cuts = Some(visit.cuts).filter(|&cuts| is_folded && cuts > 0);
    trace.set(node, |standing| {
        (standing.status, standing.bound) = (Status::Done, bound);
        (standing.value, standing.values) = (visit.bound.map(|_| visit.value), visit.values);
    });
    let value = numbers.value(&trace.tree[node].standing);
    let (kind, sentence) = match visit.source {
        Source::Table => ("table", message!("trace-table", node = name, value = value)),
        Source::Evaluation(terms) => return leaf(trace, node, Some(terms)),
        _ if visit.below == 0 => {
            let is_over = trace.tree[node].role.is_none();
            return leaf(trace, node, (!is_over).then(Vec::new));
        }
        _ if is_folded => {
            let sentence = match visit.cuts {
                0 => message!("trace-folded", node = name, count = visit.below, value = value),
                cuts => message!(
                    "trace-folded-cuts",
                    node = name,
                    count = visit.below,
                    cuts = cuts,
                    value = value
                ),
            };
            ("subtree", sentence)
        }
        _ if bound.is_some() => {
            ("leave", message!("trace-leave-bound", node = name, value = value))
        }
        _ if !summary.products.is_empty() => (
            "leave",
            message!(
                "trace-leave-mean",
                node = name,
                sum = summary.products.join(" + "),
                value = value
            ),
        ),
        _ => ("leave", message!("trace-leave", node = name, value = value)),
    };
    trace.add_step(kind, node, sentence);
    node
}

/// Adds the steps for a leaf that has its value: by these terms, or else because the game is over.
pub fn leaf(trace: &mut Trace, node: usize, terms: Option<Vec<Term>>) -> usize {
    let numbers = trace.numbers();
    let (name, value) = (trace.name(node), numbers.value(&trace.tree[node].standing));
    let sentence = match terms.as_deref() {
        None if trace.is_typed => message!("trace-leaf", node = name, value = value),
        None => message!("trace-end", node = name, value = value),
        Some([]) => message!("trace-horizon", node = name, value = value),
        Some(terms) if terms.iter().any(|term| term.working.is_some()) => {
            super::working::sentence(trace, &name, terms, &value)
        }
        Some([only]) if only.weight == 1.0 => {
            message!("trace-horizon-term", node = name, name = only.name, value = value)
        }
        Some(terms) => {
            message!("trace-horizon-terms", node = name, sum = numbers.sum(terms), value = value)
        }
    };
    trace.add_step("leaf", node, sentence).terms = terms.unwrap_or_default();
    node
}

fn set_window(trace: &mut Trace, node: usize, window: Option<Window>) {
    if let Some(Window { alpha, beta }) = window {
        trace.set(node, |standing| (standing.alpha, standing.beta) = (Some(alpha), Some(beta)));
    }
}

/// Adds what is not searched, and gives what a sentence calls it.
pub fn add_unsearched(
    trace: &mut Trace,
    parent: usize,
    moves: &[String],
    unsearched: Vec<Visit>,
) -> String {
    fn add(
        trace: &mut Trace,
        parent: usize,
        unsearched_branch: Visit,
        leaves: &mut Vec<usize>,
    ) -> usize {
        leaves.extend(unsearched_branch.node.leaf);
        let node = trace.add(Some(parent), unsearched_branch.node);
        for action in unsearched_branch.actions {
            if let Action::Child(child) = action {
                add(trace, node, *child, leaves);
            }
        }
        node
    }
    if unsearched.is_empty() {
        trace.add(Some(parent), stub(moves, Status::Cut));
        return words::list(moves);
    }
    let mut names = Vec::new();
    for unsearched_branch in unsearched {
        let mut leaves = Vec::new();
        let node = add(trace, parent, unsearched_branch, &mut leaves);
        let shown = &trace.tree[node];
        names.push(match (&shown.name, shown.leaf, &leaves[..]) {
            (None, None, []) => trace.say(message!("trace-branch-name", number = &shown.text)),
            (None, None, _) => trace.say(message!(
                "trace-branch-leaves",
                number = &shown.text,
                leaves = words::list(&leaves)
            )),
            _ => trace.name(node),
        });
    }
    words::list(&names)
}

/// Adds the steps for the moves that mirror others. Each pair is a move, and the one that is searched for it.
pub fn merges(trace: &mut Trace, node: usize, pairs: &[(String, String)]) {
    let mut kept: Vec<&String> = Vec::new();
    for (_, same) in pairs {
        if !kept.contains(&same) {
            kept.push(same);
            let moves: Vec<_> =
                pairs.iter().filter(|pair| pair.1 == *same).map(|pair| pair.0.clone()).collect();
            let sentence = message!("trace-merge", moves = words::list(&moves), same = same);
            trace.add_step("merge", node, sentence).moves = moves;
        }
    }
}

/// Puts the moves that were merged under the child that stands for them.
pub fn note_images(trace: &mut Trace, child: usize, pairs: &[(String, String)]) {
    let images: Vec<_> =
        pairs.iter().filter(|pair| pair.1 == trace.tree[child].text).map(|pair| &*pair.0).collect();
    if !images.is_empty() {
        trace.set(child, |standing| standing.remarks.push(format!("= {}", images.join(" "))));
    }
}

/// What is learned of a node's children while their steps are written.
#[derive(Default)]
struct ChildSummary {
    children: Vec<usize>,
    was_cut: bool,
    /// Each child's odds times its value.
    products: Vec<String>,
}

impl ChildSummary {
    fn write_trace(trace: &mut Trace, node: usize, actions: Vec<Action>) -> Self {
        let pair = |action: &Action| {
            if let Action::Merge(choice, same) = action {
                Some((choice.clone(), same.clone()))
            } else {
                None
            }
        };
        let (pairs, mut summary): (Vec<_>, _) =
            (actions.iter().filter_map(pair).collect(), Self::default());
        merges(trace, node, &pairs);
        let mut actions = actions.into_iter().peekable();
        while let Some(action) = actions.next() {
            match action {
                Action::Child(child) => {
                    let child = write_trace(trace, *child, Some(node));
                    note_images(trace, child, &pairs);
                    summary.children.push(child);
                    match actions
                        .next_if(|action| matches!(action, Action::Improve(_) | Action::Weight(_)))
                    {
                        Some(Action::Weight(odds)) => summary.add_weighted(trace, child, odds),
                        Some(Action::Improve(window)) => improve(trace, node, child, window),
                        _ => reject(trace, node, child),
                    }
                }
                Action::Cut { reason, moves, unsearched } => {
                    summary.was_cut = true;
                    let skipped = add_unsearched(trace, node, &moves, unsearched);
                    let sentence = cut(trace, node, reason, skipped);
                    trace.add_step("cut", node, sentence).moves = moves;
                }
                _ => {}
            }
        }
        summary
    }

    fn add_weighted(&mut self, trace: &mut Trace, child: usize, odds: f64) {
        let numbers = trace.numbers();
        trace.tree[child].odds = Some(odds);
        let standing = &trace.tree[child].standing;
        let value =
            standing.value.map_or_else(|| numbers.value(standing), |value| numbers.factor(value));
        self.products.push(format!("{} × {value}", numbers.odds(odds)));
    }

    /// Whether no child is only a bound. Of children that are left out, that is not known.
    fn is_exact(&self, trace: &Trace, is_folded: bool) -> bool {
        !is_folded && self.children.iter().all(|&child| trace.tree[child].standing.bound.is_none())
    }

    /// Whether one child has exactly this value, and no other can be better.
    fn pins(&self, trace: &Trace, node: usize, value: f64) -> bool {
        let better =
            if trace.tree[node].role == Some(Role::Max) { Bound::Lower } else { Bound::Upper };
        let mut children = self.children.iter().map(|&child| &trace.tree[child].standing);
        !self.was_cut
            && children.clone().all(|child| child.bound != Some(better))
            && children.any(|child| child.bound.is_none() && child.value == Some(value))
    }
}

fn improve(trace: &mut Trace, node: usize, child: usize, window: Option<Window>) {
    let numbers = trace.numbers();
    let (before, found) = (trace.tree[node].standing.clone(), trace.tree[child].standing.clone());
    let (role, value) = (trace.role_label(&trace.tree[node]), numbers.value(&found));
    trace.set(node, |standing| (standing.value, standing.values) = (found.value, found.values));
    set_window(trace, node, window);
    let best = message!(
        "trace-improve",
        node = trace.name(node),
        role = role,
        value = value,
        child = trace.name(child)
    );
    let sentence = match window {
        Some(Window { alpha, .. }) if Some(alpha) != before.alpha => {
            message!(
                "trace-window-moves",
                sentence = best,
                end = "α",
                value = numbers.number(alpha)
            )
        }
        Some(Window { beta, .. }) if Some(beta) != before.beta => {
            message!("trace-window-moves", sentence = best, end = "β", value = numbers.number(beta))
        }
        _ => best,
    };
    trace.add_step("improve", node, sentence);
}

fn reject(trace: &mut Trace, node: usize, child: usize) {
    let numbers = trace.numbers();
    let [best, value] = [node, child].map(|node| numbers.value(&trace.tree[node].standing));
    let (role, name) = (trace.role_label(&trace.tree[node]), trace.name(node));
    let sentence = message!(
        "trace-reject",
        node = name,
        role = role,
        best = best,
        value = value,
        child = trace.name(child)
    );
    trace.add_step("reject", node, sentence);
}

/// Why the rest of a node's moves are skipped.
pub fn cut(trace: &Trace, node: usize, reason: Cut, skipped: String) -> Message {
    let numbers = trace.numbers();
    let (role, value) = (trace.tree[node].role, trace.tree[node].standing.value);
    let has_won =
        value == Some(if role == Some(Role::Max) { f64::INFINITY } else { f64::NEG_INFINITY });
    let value = value.map(|value| numbers.number(value)).unwrap_or_default();
    let (below, above) =
        if matches!(reason, Cut::StrictWindow(_)) { ("<", ">") } else { ("≤", "≥") };
    let why = match reason {
        Cut::Window(window) | Cut::StrictWindow(window) if !has_won => match role {
            Some(Role::Min) => message!(
                "trace-why-alpha",
                value = value,
                sign = below,
                alpha = numbers.number(window.alpha)
            ),
            _ => {
                message!(
                    "trace-why-beta",
                    value = value,
                    sign = above,
                    beta = numbers.number(window.beta)
                )
            }
        },
        Cut::Unexplained => {
            return message!("trace-left-out", node = trace.name(node), skipped = skipped);
        }
        Cut::Goal => message!("trace-why-goal"),
        Cut::Refutation => message!("trace-why-refuted"),
        _ => message!("trace-why-win", role = trace.role_label(&trace.tree[node])),
    };
    message!("trace-cut", node = trace.name(node), why = why, skipped = skipped)
}
