//! Backtracking with a bounding function: of all the routes to a goal, that with the most points.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

use langkah_core::{Cost, Halt, Meter, Observer, Problem};

use super::Route;
use super::backtracking::{Verdict, search};

/// Points, and then cheapness.
pub type UpperBound = (u64, Reverse<Cost>);

/// A problem whose routes earn points. A state knows what its route has cost.
pub trait Scored: Problem {
    /// All that matters of a state but its cost.
    type Situation: Hash + Eq;

    /// The situation, and the cost of reaching it. A cheaper way there is at least as good.
    fn situation(&self, state: &Self::State) -> (Self::Situation, Cost);

    /// The bounding function: no route through this state is better. At a goal it is exact.
    fn upper_bound(&self, state: &Self::State) -> UpperBound;
}

/// The best route that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best<S> {
    /// `None` if none was.
    pub route: Option<Route<S>>,
    /// The limit that was met, if any. Then there may be a better route.
    pub halt: Option<Halt>,
}

/// Searches on after each solution, killing every node that cannot lead to a better one.
pub fn best_score<P: Scored>(
    problem: &P,
    meter: &mut Meter,
    observer: &mut impl Observer<P::State, ()>,
) -> Best<P::State> {
    let (mut cheapest, mut best, mut route) = (HashMap::new(), None, None);
    let is_new = |state: &P::State| {
        let (situation, cost) = problem.situation(state);
        let known = cheapest.entry(situation).or_insert(Cost::MAX);
        cost < std::mem::replace(known, cost.min(*known))
    };
    let judge = |state: &P::State| match Some(problem.upper_bound(state)) {
        upper_bound if upper_bound <= best => Verdict::Kill,
        upper_bound if problem.is_goal(state) => {
            best = upper_bound;
            Verdict::Keep
        }
        _ => Verdict::Expand,
    };
    let halt = search(problem, is_new, judge, &mut route, meter, observer).err();
    Best { route, halt }
}
