//! A search for a way to a goal, with no opponent.

/// What a step costs. It is a whole number, so that equal routes tie exactly.
pub type Cost = u64;

/// A start, the steps that lead on from each state, and a goal.
pub trait Problem {
    /// Where the search stands.
    type State: Clone;

    /// The root of the state-space tree.
    fn start(&self) -> Self::State;

    /// Whether a route may end here.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// How many steps there are to try from here.
    fn branches(&self, state: &Self::State) -> usize;

    /// Where one of those steps leads and what it costs, if it is allowed. Steps are asked for one
    /// at a time, so that backtracking makes no node that it does not visit.
    fn successor(&self, state: &Self::State, branch: usize) -> Option<(Self::State, Cost)>;

    /// Gives `visit` every allowed step in turn, which a problem may know how to do faster.
    #[inline(always)]
    fn successors(&self, state: &Self::State, mut visit: impl FnMut(Self::State, Cost)) {
        let steps = (0..self.branches(state)).filter_map(|branch| self.successor(state, branch));
        steps.for_each(|(next, cost)| visit(next, cost));
    }

    /// A guess at the cost of the rest of the way. A* finds the cheapest route if it is never too high.
    fn estimate(&self, _state: &Self::State) -> Cost {
        0
    }

    /// Where a state can be reached in more than one way, how many states there are.
    fn places(&self) -> usize {
        0
    }

    /// A state's own number below [`places`](Self::places), by which it is known when it is met again.
    fn place(&self, _state: &Self::State) -> Option<usize> {
        None
    }
}
