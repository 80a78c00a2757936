//! Least-cost branch and bound.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use langkah_core::{Cost, Event, Meter, Observer, Problem, observe};

use super::Found;
use super::tree::{Node, Number, ROOT, Tree};

/// Finds a cheapest route, if the estimate is never too high. A node's bound is its cost plus its
/// estimate, and the live node with the least bound is expanded next. Unlike A*, it knows a goal as
/// soon as it is born, and then kills every node whose bound is no better.
pub fn branch_and_bound<P: Problem>(
    problem: &P,
    meter: &mut Meter,
    observer: &mut impl Observer<P::State, ()>,
) -> Found<P::State> {
    let tree = Tree::new(problem, observer);
    let mut search = Search { problem, tree, live: BTreeSet::new(), best: None, observer };
    search.admit(ROOT);
    while let Some((_, Reverse(parent))) = search.live.pop_first() {
        meter.visit()?;
        search.expand(parent);
    }
    Ok(search.best.map(|(_, goal)| search.tree.route_to(goal)))
}

struct Search<'a, P: Problem, O> {
    problem: &'a P,
    tree: Tree<'a, P>,
    /// By bound. Of equals the newest is first, which reaches a goal soonest.
    live: BTreeSet<(Cost, Reverse<Number>)>,
    /// The best goal so far, with its bound.
    best: Option<(Cost, Number)>,
    observer: &'a mut O,
}

impl<P: Problem, O: Observer<P::State, ()>> Search<'_, P, O> {
    fn bound(&self, node: Number) -> Cost {
        let Node { state, cost, .. } = self.tree.node(node);
        cost.saturating_add(self.problem.estimate(state))
    }

    fn expand(&mut self, parent: Number) {
        let (state, so_far) = (self.tree.node(parent).state.clone(), self.tree.node(parent).cost);
        observe!(self.observer, Event::Examine { node: parent as usize, state: &state });
        for branch in 0..self.problem.branches(&state) {
            let Some((next, step)) = self.problem.successor(&state, branch) else { continue };
            let cost = so_far + step;
            let node = match self.tree.find(&next) {
                None => self.tree.add(Node { state: next, parent, cost }, self.observer),
                Some(known) if cost < self.tree.node(known).cost => {
                    self.live.remove(&(self.bound(known), Reverse(known)));
                    self.tree.reroute(known, parent, cost);
                    observe!(
                        self.observer,
                        Event::Reroute { node: known as usize, parent: parent as usize }
                    );
                    known
                }
                Some(_) => continue,
            };
            self.admit(node);
        }
        observe!(self.observer, Event::Die { node: parent as usize, bounded: false });
    }

    /// A new node is killed, is the best goal so far, or is live.
    fn admit(&mut self, node: Number) {
        let (bound, Node { state, cost, .. }) = (self.bound(node), self.tree.node(node));
        observe!(
            self.observer,
            Event::Price { node: node as usize, cost: *cost, estimate: bound - cost }
        );
        if self.best.is_some_and(|(best, _)| bound >= best) {
            observe!(self.observer, Event::Die { node: node as usize, bounded: true });
        } else if self.problem.is_goal(state) {
            self.best = Some((bound, node));
            observe!(self.observer, Event::Arrive { node: node as usize });
            for (_, Reverse(killed)) in self.live.split_off(&(bound, Reverse(Number::MAX))) {
                observe!(self.observer, Event::Die { node: killed as usize, bounded: true });
            }
        } else {
            self.live.insert((bound, Reverse(node)));
        }
    }
}
