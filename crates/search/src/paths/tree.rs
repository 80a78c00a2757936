//! The tree that a search with a frontier grows: each node with its parent and its cost.

use langkah_core::{Cost, Event, Observer, Problem, observe};

use super::Route;

/// A node's number. They begin at 1, so that a table of zeros knows no state.
pub type Number = u32;
pub const ROOT: Number = 1;
const NOBODY: Number = 0;

pub struct Node<S> {
    pub state: S,
    pub parent: Number,
    pub cost: Cost,
}

pub struct Tree<'a, P: Problem> {
    problem: &'a P,
    nodes: Vec<Node<P::State>>,
    /// By place.
    numbers: Vec<Number>,
}

impl<'a, P: Problem> Tree<'a, P> {
    #[inline(always)]
    pub fn new(problem: &'a P, observer: &mut impl Observer<P::State, ()>) -> Self {
        let places = problem.places();
        // Memory that is reserved but never touched costs nothing, and growing would copy it all.
        let mut tree =
            Self { problem, nodes: Vec::with_capacity(places), numbers: vec![NOBODY; places] };
        tree.add(Node { state: problem.start(), parent: NOBODY, cost: 0 }, observer);
        tree
    }

    #[inline(always)]
    pub fn node(&self, number: Number) -> &Node<P::State> {
        &self.nodes[number as usize - 1]
    }

    /// The node that already has this state.
    #[inline(always)]
    pub fn find(&self, state: &P::State) -> Option<Number> {
        Some(self.numbers[self.problem.place(state)?]).filter(|&number| number != NOBODY)
    }

    #[inline(always)]
    pub fn add(
        &mut self,
        node: Node<P::State>,
        observer: &mut impl Observer<P::State, ()>,
    ) -> Number {
        let number = self.nodes.len() as Number + ROOT;
        if let Some(place) = self.problem.place(&node.state) {
            self.numbers[place] = number;
        }
        observe!(
            observer,
            Event::Birth {
                node: number as usize,
                parent: (node.parent != NOBODY).then_some(node.parent as usize),
                state: &node.state,
            }
        );
        self.nodes.push(node);
        number
    }

    /// Gives a node a cheaper way to it.
    #[inline(always)]
    pub fn reroute(&mut self, number: Number, parent: Number, cost: Cost) {
        let node = &mut self.nodes[number as usize - 1];
        (node.parent, node.cost) = (parent, cost);
    }

    pub fn route_to(&self, goal: Number) -> Route<P::State> {
        let up =
            |&number: &Number| Some(self.node(number).parent).filter(|&parent| parent != NOBODY);
        let way = std::iter::successors(Some(goal), up);
        let mut states: Vec<_> = way.map(|number| self.node(number).state.clone()).collect();
        states.reverse();
        Route { states, cost: self.node(goal).cost }
    }
}
