//! The searches that keep a frontier of live nodes. They differ only in which they take next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use langkah_core::{Cost, Event, Halt, Meter, Observer, Problem, Silent, observe};
use radix_heap::RadixHeapMap;

use super::Found;
use super::tree::{Node, Number, ROOT, Tree};

/// The live nodes.
trait Frontier: Default {
    /// Whether a node that is reached again more cheaply takes the new way, and is live again.
    const REROUTES: bool;

    fn push(&mut self, node: Number, cost: Cost, estimate: impl FnOnce() -> Cost);

    /// The next E-node.
    fn pop(&mut self) -> Option<Number>;
}

/// The oldest first. Nodes are numbered as they are born, so the queue is only two counts.
#[derive(Default)]
struct Oldest {
    born: Number,
    taken: Number,
}

impl Frontier for Oldest {
    const REROUTES: bool = false;

    #[inline(always)]
    fn push(&mut self, node: Number, _: Cost, _: impl FnOnce() -> Cost) {
        self.born = node;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Number> {
        self.taken += 1;
        (self.taken <= self.born).then_some(self.taken)
    }
}

/// The least estimate first, and of equals the oldest.
#[derive(Default)]
struct Nearest(BinaryHeap<Reverse<(Cost, Number)>>);

impl Frontier for Nearest {
    const REROUTES: bool = false;

    #[inline(always)]
    fn push(&mut self, node: Number, _: Cost, estimate: impl FnOnce() -> Cost) {
        self.0.push(Reverse((estimate(), node)));
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Number> {
        self.0.pop().map(|Reverse((_, node))| node)
    }
}

/// The least cost first, with the estimate added if `INFORMED`. What is taken never gets cheaper,
/// which a radix heap needs, and rewards with far fewer comparisons than a binary heap makes.
#[derive(Default)]
struct Cheapest<const INFORMED: bool> {
    heap: RadixHeapMap<Reverse<Cost>, Number>,
    /// By node, from the root. One that was rerouted has left an old entry in the heap.
    is_live: Vec<bool>,
}

impl<const INFORMED: bool> Frontier for Cheapest<INFORMED> {
    const REROUTES: bool = true;

    #[inline(always)]
    fn push(&mut self, node: Number, cost: Cost, estimate: impl FnOnce() -> Cost) {
        let priority = if INFORMED { cost.saturating_add(estimate()) } else { cost };
        // An estimate that falls by more than a step costs is no better than its parent's.
        let floor = self.heap.top().map_or(0, |Reverse(floor)| floor);
        self.heap.push(Reverse(priority.max(floor)), node);
        match self.is_live.get_mut((node - ROOT) as usize) {
            Some(is_live) => *is_live = true,
            None => self.is_live.push(true),
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Number> {
        loop {
            let (_, node) = self.heap.pop()?;
            if std::mem::take(&mut self.is_live[(node - ROOT) as usize]) {
                return Some(node);
            }
        }
    }
}

/// Finds a route of the fewest steps, whatever they cost.
#[inline(always)]
pub fn breadth_first<P: Problem>(
    problem: &P,
    meter: &mut Meter,
    observer: &mut impl Observer<P::State, ()>,
) -> Found<P::State> {
    search::<P, Oldest>(problem, |state, _| problem.is_goal(state), meter, observer)
}

/// Finds a cheapest route.
#[inline(always)]
pub fn dijkstra<P: Problem>(
    problem: &P,
    meter: &mut Meter,
    observer: &mut impl Observer<P::State, ()>,
) -> Found<P::State> {
    search::<P, Cheapest<false>>(problem, |state, _| problem.is_goal(state), meter, observer)
}

/// Follows the estimate alone, and finds some route.
#[inline(always)]
pub fn best_first<P: Problem>(
    problem: &P,
    meter: &mut Meter,
    observer: &mut impl Observer<P::State, ()>,
) -> Found<P::State> {
    search::<P, Nearest>(problem, |state, _| problem.is_goal(state), meter, observer)
}

/// Finds a cheapest route, if the estimate is never too high.
#[inline(always)]
pub fn a_star<P: Problem>(
    problem: &P,
    meter: &mut Meter,
    observer: &mut impl Observer<P::State, ()>,
) -> Found<P::State> {
    search::<P, Cheapest<true>>(problem, |state, _| problem.is_goal(state), meter, observer)
}

/// Gives `is_enough` each state that can be reached, with its least cost, the cheapest first.
pub fn distances<P: Problem>(
    problem: &P,
    meter: &mut Meter,
    is_enough: impl FnMut(&P::State, Cost) -> bool,
) -> Result<(), Halt> {
    search::<P, Cheapest<false>>(problem, is_enough, meter, &mut Silent).map(drop)
}

#[inline(always)]
fn search<P: Problem, F: Frontier>(
    problem: &P,
    mut is_goal: impl FnMut(&P::State, Cost) -> bool,
    meter: &mut Meter,
    observer: &mut impl Observer<P::State, ()>,
) -> Found<P::State> {
    let (mut tree, mut frontier) = (Tree::new(problem, observer), F::default());
    let estimate = || problem.estimate(&problem.start());
    observe!(observer, Event::Price { node: ROOT as usize, cost: 0, estimate: estimate() });
    frontier.push(ROOT, 0, estimate);
    while let Some(parent) = frontier.pop() {
        meter.visit()?;
        let (state, so_far) = (tree.node(parent).state.clone(), tree.node(parent).cost);
        observe!(observer, Event::Examine { node: parent as usize, state: &state });
        if is_goal(&state, so_far) {
            observe!(observer, Event::Arrive { node: parent as usize });
            return Ok(Some(tree.route_to(parent)));
        }
        problem.successors(
            &state,
            #[inline(always)]
            |next, step| {
                let cost = so_far + step;
                let node = match tree.find(&next) {
                    None => tree.add(Node { state: next.clone(), parent, cost }, observer),
                    Some(known) if F::REROUTES && cost < tree.node(known).cost => {
                        tree.reroute(known, parent, cost);
                        observe!(
                            observer,
                            Event::Reroute { node: known as usize, parent: parent as usize }
                        );
                        known
                    }
                    Some(_) => return,
                };
                observe!(
                    observer,
                    Event::Price { node: node as usize, cost, estimate: problem.estimate(&next) }
                );
                frontier.push(node, cost, || problem.estimate(&next));
            },
        );
        observe!(observer, Event::Die { node: parent as usize, bounded: false });
    }
    Ok(None)
}
