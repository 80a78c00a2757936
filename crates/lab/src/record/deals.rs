//! A search over sampled deals, arranged by move: each move has a child for each of the first deals.

use langkah_core::message;
use langkah_render::Table;

use super::visit::{Action, Visit};
use crate::trace::{Node, Role, Status, Trace, words};

/// The deals whose values are listed.
const MAX_LISTED_DEALS: usize = 20;

#[derive(Default)]
pub struct Deals {
    /// The deals so far, and how many of the first are kept.
    dealt: usize,
    shown: usize,
    /// Each deal has a search for each move, in one order. This many of the present deal's are done.
    searched: usize,
    moves: Vec<Tried>,
}

#[derive(Default)]
struct Tried {
    nodes: u64,
    values: Vec<f64>,
    visits: Vec<Visit>,
}

impl Deals {
    pub fn new(limit: usize) -> Self {
        Self { shown: (limit / 25).max(2), ..Self::default() }
    }

    pub fn begin(&mut self) {
        (self.dealt, self.searched) = (self.dealt + 1, 0);
    }

    pub fn are_dealt(&self) -> bool {
        self.dealt > 0
    }

    pub fn keeps_this(&self) -> bool {
        self.dealt <= self.shown
    }

    fn present(&mut self) -> &mut Tried {
        self.moves.resize_with(self.moves.len().max(self.searched + 1), Tried::default);
        &mut self.moves[self.searched]
    }

    /// The value of the move that is being searched.
    pub fn note(&mut self, value: f64) {
        if (1..=MAX_LISTED_DEALS).contains(&self.dealt) {
            self.present().values.push(value);
        }
    }

    /// Its search is done, with this many nodes.
    pub fn count(&mut self, nodes: u64) {
        self.present().nodes += nodes;
        self.searched += 1;
    }

    /// The root of the search that has just been counted.
    pub fn keep(&mut self, root: Visit) {
        let children = root.actions.into_iter().filter_map(|action| {
            if let Action::Child(child) = action { Some(*child) } else { None }
        });
        self.moves[self.searched - 1].visits.extend(children);
    }

    pub fn fold(&mut self, levels: usize) {
        let visits = self.moves.iter_mut().flat_map(|tried| &mut tried.visits);
        visits.for_each(|visit| visit.fold(levels - 1));
    }

    /// `means` has each move with its mean. An agent that only plays its deals out has nothing else.
    pub fn write_trace(self, trace: &mut Trace, root: Node, means: Vec<(Node, f64)>) {
        let numbers = trace.numbers();
        let (root, mut tried) = (trace.add(None, root), self.moves.into_iter());
        let moves: Vec<_> = means.iter().map(|(node, _)| node.text.clone()).collect();
        let sentence = match self.dealt {
            0 => message!("trace-deals-played", moves = words::list(&moves)),
            deals => message!("trace-deals", deals = deals, moves = words::list(&moves)),
        };
        trace.add_step("deal", root, sentence).moves = moves.clone();
        let mut table = Table::new(&["move", "mean"], trace.language);
        for (node, mean) in means {
            let (Tried { nodes, values, visits }, text) =
                (tried.next().unwrap_or_default(), node.text.clone());
            let hidden = nodes - visits.iter().map(|visit| visit.below + 1).sum::<u64>();
            let node = trace.add(Some(root), Node { role: Some(Role::Chance), hidden, ..node });
            for (mut visit, deal) in visits.into_iter().zip(1_usize..) {
                (visit.node.choice, visit.node.text) =
                    (None, trace.say(message!("trace-deal-name", number = deal)));
                trace.add_step(
                    "deal",
                    node,
                    message!("trace-in-deal", number = deal, choice = &text),
                );
                super::minimax::write_trace(trace, visit, Some(node));
            }
            trace.set(node, |standing| {
                (standing.status, standing.value) = (Status::Done, Some(mean))
            });
            trace.add_step(
                "mean",
                node,
                message!("trace-mean", choice = &text, value = numbers.number(mean)),
            );
            if table.rows.is_empty() && !values.is_empty() {
                table.add_column("deals", trace.say(message!("trace-by-deal")));
            }
            let by_deal =
                values.into_iter().map(|value| numbers.number(value)).collect::<Vec<_>>().join(" ");
            table.rows.push([text, numbers.number(mean), by_deal][..table.headings.len()].to_vec());
        }
        trace.tables.push(table);
    }
}
