//! Writes the trace of a Monte Carlo search: some simulations phase by phase, and the tree at the end.

use std::cmp::Reverse;

use langkah_core::message;
use langkah_render::Table;

use crate::trace::{Node, Role, Standing, Status, Trace};

/// A node of the search's tree.
#[derive(Clone, Default)]
pub struct TreeNode {
    pub parent: Option<usize>,
    pub number: u64,
    /// The nodes of the tree that are below it.
    pub below: u64,
    pub visits: u32,
    /// The rewards of the seat that moved into it, if one did.
    pub total: f64,
    pub has_reward: bool,
    pub exploration: Option<f64>,
}

#[derive(Default)]
pub struct Simulation {
    pub number: u64,
    /// Each with the tree node that it is about.
    pub phases: Vec<(Option<usize>, Phase)>,
}

pub enum Phase {
    Deal,
    Roll(String),
    Select { text: String, mean: f64, exploration: f64, runner_up: Option<(String, f64, f64)> },
    Expand(String),
    Simulate { plies: u64, rewards: Vec<(String, f64)> },
    Update(TreeNode),
}

impl TreeNode {
    fn standing(&self) -> Standing {
        let value = self.has_reward.then(|| self.total / f64::from(self.visits));
        let exploration = self.exploration.filter(|_| self.has_reward);
        Standing {
            status: Status::Done,
            value,
            visits: Some(self.visits),
            exploration,
            ..Standing::default()
        }
    }
}

/// The nodes to show, oldest first: the root's children, and the most visited of the rest.
fn most_visited(tree_nodes: &[TreeNode], limit: usize) -> Vec<usize> {
    let mut order: Vec<_> = (0..tree_nodes.len()).collect();
    let is_first_move =
        |tree_node: usize| tree_nodes[tree_node].parent.is_none_or(|parent| parent == 0);
    // A child has fewer visits than its parent or is younger, so none is shown without its parent.
    order.sort_by_key(|&tree_node| {
        (!is_first_move(tree_node), Reverse(tree_nodes[tree_node].visits))
    });
    // A small tree is shown whole. Of a large one, the deeper levels are mostly noise.
    let room = if tree_nodes.len() <= limit { limit } else { limit / 3 };
    order.truncate(room.max(order.partition_point(|&tree_node| is_first_move(tree_node))));
    order.sort_unstable();
    order
}

pub fn write_trace(
    trace: &mut Trace,
    tree_nodes: &[TreeNode],
    describe: &dyn Fn(usize) -> Node,
    recorded: Vec<Simulation>,
    done: u64,
) {
    let numbers = trace.numbers();
    let mut shown = most_visited(tree_nodes, trace.limit);
    // Siblings stand with the most visited first.
    let depth = |tree_node: usize| {
        std::iter::successors(Some(tree_node), |&tree_node| tree_nodes[tree_node].parent).count()
    };
    shown.sort_by_key(|&tree_node| (depth(tree_node), Reverse(tree_nodes[tree_node].visits)));
    let mut places = vec![None; tree_nodes.len()];
    for &tree_node in &shown {
        let (parent, node) =
            (tree_nodes[tree_node].parent.and_then(|parent| places[parent]), describe(tree_node));
        parent.inspect(|&parent: &usize| {
            trace.tree[parent].hidden -= tree_nodes[tree_node].below + 1
        });
        let role = node.role.or(node.seat.map(|_| Role::Seat));
        places[tree_node] = Some(trace.tree.len());
        trace.tree.push(Node {
            parent,
            role,
            number: Some(tree_nodes[tree_node].number),
            hidden: tree_nodes[tree_node].below,
            ..node
        });
    }
    if shown.is_empty() {
        return;
    }
    trace.set(0, |_| {});
    let mut last = 0;
    for Simulation { number, phases } in recorded {
        if number > last + 1 {
            trace.add_step(
                "more",
                None,
                message!("trace-more-simulations", first = last + 1, last = number - 1),
            );
        }
        last = number;
        simulate(trace, number, phases, &places);
    }
    let mut table = Table::new(&["move", "visits", "mean", "exploration"], trace.language);
    for (node, &tree_node) in shown.iter().enumerate() {
        let standing = tree_nodes[tree_node].standing();
        if trace.tree[node].parent == Some(0) {
            let [mean, term] = [standing.value, standing.exploration]
                .map(|part| part.map(|value| numbers.number(value)).unwrap_or_default());
            table.rows.push(vec![
                trace.name(node),
                tree_nodes[tree_node].visits.to_string(),
                mean,
                term,
            ]);
        }
        trace.set(node, |present| *present = standing);
    }
    trace.add_step("visits", 0, message!("trace-most-visited", count = done));
    trace.tables.push(table);
}

fn simulate(
    trace: &mut Trace,
    count: u64,
    phases: Vec<(Option<usize>, Phase)>,
    places: &[Option<usize>],
) {
    let numbers = trace.numbers();
    let (mut at, mut updates) = (0, Vec::new());
    for (tree_node, phase) in phases {
        let place = tree_node.and_then(|tree_node| places[tree_node]);
        at = place.filter(|_| !matches!(phase, Phase::Update(_))).unwrap_or(at);
        let (kind, sentence) = match phase {
            Phase::Deal => ("deal", message!("trace-phase-deal")),
            Phase::Roll(text) => ("select", message!("trace-phase-roll", choice = text)),
            Phase::Select { text, mean, exploration, runner_up } => {
                let bound = |mean, term| {
                    format!(
                        "{} + {} = {}",
                        numbers.number(mean),
                        numbers.number(term),
                        numbers.number(mean + term)
                    )
                };
                let own = bound(mean, exploration);
                let sentence = match trace.is_engine {
                    true => message!("trace-phase-select-by-prior", choice = text, bound = own),
                    false => message!("trace-phase-select", choice = text, bound = own),
                };
                (
                    "select",
                    match runner_up {
                        Some((other, mean, term)) => {
                            message!(
                                "trace-phase-runner-up",
                                sentence = sentence,
                                choice = other,
                                bound = bound(mean, term)
                            )
                        }
                        None => sentence,
                    },
                )
            }
            Phase::Expand(text) => {
                place.inspect(|&node| trace.set(node, |standing| standing.visits = Some(0)));
                ("expand", message!("trace-phase-expand", choice = text))
            }
            Phase::Simulate { plies, rewards } => {
                let rewards: Vec<_> = rewards
                    .iter()
                    .map(|(seat, reward)| format!("{seat}: {}", numbers.number(*reward)))
                    .collect();
                let rewards = rewards.join(", ");
                let sentence = match trace.is_engine {
                    true => message!("trace-phase-play-out", plies = plies, rewards = rewards),
                    false => message!("trace-phase-simulate", plies = plies, rewards = rewards),
                };
                ("simulate", sentence)
            }
            Phase::Update(tree_node) => {
                updates.extend(place.map(|node| (node, tree_node)));
                continue;
            }
        };
        trace.add_step(
            kind,
            at,
            message!("trace-in-simulation", number = count, sentence = sentence),
        );
    }
    let mut counts = Vec::new();
    for (node, tree_node) in updates {
        let total = tree_node.has_reward.then(|| format!("{}/", numbers.number(tree_node.total)));
        counts.push(format!(
            "{} {}{}",
            trace.name(node),
            total.unwrap_or("n = ".to_owned()),
            tree_node.visits
        ));
        trace.set(node, |standing| *standing = tree_node.standing());
    }
    let sentence = message!("trace-phase-update", counts = counts.join(", "));
    trace.add_step(
        "backpropagate",
        at,
        message!("trace-in-simulation", number = count, sentence = sentence),
    );
}
