//! Searches for a route through a [`Problem`]. Their observers know nodes by number, from 1 in
//! the order of their birth.

mod backtracking;
mod best_score;
mod branch_and_bound;
mod frontier;
mod tree;

pub use backtracking::{Verdict, backtracking, backtracking_by};
pub use best_score::{Best, Scored, UpperBound, best_score};
pub use branch_and_bound::branch_and_bound;
pub use frontier::{a_star, best_first, breadth_first, dijkstra, distances};

#[cfg(doc)]
use langkah_core::Problem;
use langkah_core::{Cost, Halt};

/// A way from the start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route<S> {
    /// Its states, both ends included.
    pub states: Vec<S>,
    /// The sum of its steps.
    pub cost: Cost,
}

/// A route, or `None` once it is certain that there is none. The meter has counted the E-nodes.
pub type Found<S> = Result<Option<Route<S>>, Halt>;
