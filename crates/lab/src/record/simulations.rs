//! Tells the story of a Monte Carlo search: some simulations phase by phase, and the tree at the end.

use std::cmp::Reverse;

use langkah_core::message;
use langkah_render::Table;

use crate::trace::words::number;
use crate::trace::{Node, Role, Standing, Status, Trace};

/// A node of the search's tree.
#[derive(Clone, Default)]
pub struct Twig {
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
    /// Each with the twig that it is about.
    pub phases: Vec<(Option<usize>, Phase)>,
}

pub enum Phase {
    Deal,
    Roll(String),
    Select { text: String, mean: f64, exploration: f64, runner_up: Option<(String, f64, f64)> },
    Expand(String),
    Simulate { plies: u64, rewards: Vec<(String, f64)> },
    Update(Twig),
}

impl Twig {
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

/// The twigs to show, oldest first: the root's children, and the most visited of the rest.
fn most_visited(twigs: &[Twig], limit: usize) -> Vec<usize> {
    let mut order: Vec<_> = (0..twigs.len()).collect();
    let is_first_move = |twig: usize| twigs[twig].parent.is_none_or(|parent| parent == 0);
    // A child has fewer visits than its parent or is younger, so none is shown without its parent.
    order.sort_by_key(|&twig| (!is_first_move(twig), Reverse(twigs[twig].visits)));
    // A small tree is shown whole. Of a large one, the deeper levels are mostly noise.
    let room = if twigs.len() <= limit { limit } else { limit / 3 };
    order.truncate(room.max(order.partition_point(|&twig| is_first_move(twig))));
    order.sort_unstable();
    order
}

pub fn narrate(
    trace: &mut Trace,
    twigs: &[Twig],
    describe: &dyn Fn(usize) -> Node,
    told: Vec<Simulation>,
    done: u64,
) {
    let mut shown = most_visited(twigs, trace.limit);
    // Siblings stand with the most visited first.
    let depth = |twig: usize| std::iter::successors(Some(twig), |&twig| twigs[twig].parent).count();
    shown.sort_by_key(|&twig| (depth(twig), Reverse(twigs[twig].visits)));
    let mut places = vec![None; twigs.len()];
    for &twig in &shown {
        let (parent, node) = (twigs[twig].parent.and_then(|parent| places[parent]), describe(twig));
        parent.inspect(|&parent: &usize| trace.tree[parent].hidden -= twigs[twig].below + 1);
        let role = node.role.or(node.seat.map(|_| Role::Seat));
        places[twig] = Some(trace.tree.len());
        trace.tree.push(Node {
            parent,
            role,
            number: Some(twigs[twig].number),
            hidden: twigs[twig].below,
            ..node
        });
    }
    if shown.is_empty() {
        return;
    }
    trace.set(0, |_| {});
    let mut last = 0;
    for Simulation { number, phases } in told {
        if number > last + 1 {
            trace.tell(
                "more",
                None,
                message!("trace-more-simulations", first = last + 1, last = number - 1),
            );
        }
        last = number;
        simulate(trace, number, phases, &places);
    }
    let mut table = Table::new(&["move", "visits", "mean", "exploration"], trace.language);
    for (node, &twig) in shown.iter().enumerate() {
        let standing = twigs[twig].standing();
        if trace.tree[node].parent == Some(0) {
            let [mean, term] = [standing.value, standing.exploration]
                .map(|part| part.map(number).unwrap_or_default());
            table.rows.push(vec![trace.name(node), twigs[twig].visits.to_string(), mean, term]);
        }
        trace.set(node, |present| *present = standing);
    }
    trace.tell("visits", 0, message!("trace-most-visited", count = done));
    trace.tables.push(table);
}

fn simulate(
    trace: &mut Trace,
    count: u64,
    phases: Vec<(Option<usize>, Phase)>,
    places: &[Option<usize>],
) {
    let (mut at, mut updates) = (0, Vec::new());
    for (twig, phase) in phases {
        let place = twig.and_then(|twig| places[twig]);
        at = place.filter(|_| !matches!(phase, Phase::Update(_))).unwrap_or(at);
        let (kind, sentence) = match phase {
            Phase::Deal => ("deal", message!("trace-phase-deal")),
            Phase::Roll(text) => ("select", message!("trace-phase-roll", choice = text)),
            Phase::Select { text, mean, exploration, runner_up } => {
                let bound = |mean, term| {
                    format!("{} + {} = {}", number(mean), number(term), number(mean + term))
                };
                let sentence =
                    message!("trace-phase-select", choice = text, bound = bound(mean, exploration));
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
                    .map(|(seat, reward)| format!("{seat}: {}", number(*reward)))
                    .collect();
                (
                    "simulate",
                    message!("trace-phase-simulate", plies = plies, rewards = rewards.join(", ")),
                )
            }
            Phase::Update(twig) => {
                updates.extend(place.map(|node| (node, twig)));
                continue;
            }
        };
        trace.tell(kind, at, message!("trace-in-simulation", number = count, sentence = sentence));
    }
    let mut counts = Vec::new();
    for (node, twig) in updates {
        let total = twig.has_reward.then(|| format!("{}/", number(twig.total)));
        counts.push(format!(
            "{} {}{}",
            trace.name(node),
            total.unwrap_or("n = ".to_owned()),
            twig.visits
        ));
        trace.set(node, |standing| *standing = twig.standing());
    }
    let sentence = message!("trace-phase-update", counts = counts.join(", "));
    trace.tell(
        "backpropagate",
        at,
        message!("trace-in-simulation", number = count, sentence = sentence),
    );
}
