//! The steps of a search, emitted by the code that takes them.

mod map;

use std::fmt;

use crate::{Bound, Cost, Line, Seat, Term};

/// Watches a search over states `S` and moves `M`. It cannot change the search.
pub trait Observer<S, M> {
    /// Whether events are wanted. When not, none is built.
    const ACTIVE: bool = true;

    /// Receives one event.
    fn on(&mut self, event: Event<'_, S, M>);
}

/// The default observer, which compiles to nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silent;

impl<S, M> Observer<S, M> for Silent {
    const ACTIVE: bool = false;

    #[inline(always)]
    fn on(&mut self, _: Event<'_, S, M>) {}
}

impl<S, M, F: FnMut(Event<'_, S, M>)> Observer<S, M> for F {
    fn on(&mut self, event: Event<'_, S, M>) {
        self(event);
    }
}

/// Builds an event and sends it, if the observer is active.
#[cfg(not(langkah_without_observer))]
#[macro_export]
macro_rules! observe {
    ($observer:expr, $event:expr) => {
        if $crate::observer::is_active(&*$observer) {
            $observer.on($event)
        }
    };
}

/// Removes the call. The benchmark builds this form to measure what [`Silent`] costs.
#[cfg(langkah_without_observer)]
#[macro_export]
macro_rules! observe {
    ($observer:expr, $event:expr) => {
        ()
    };
}

/// [`Observer::ACTIVE`] of a value, for [`observe!`].
#[inline(always)]
pub const fn is_active<S, M, O: Observer<S, M>>(_: &O) -> bool {
    O::ACTIVE
}

/// A part of an event that is worked out only if the observer asks for it.
pub struct Lazy<'a, T>(pub &'a dyn Fn() -> T);

impl<T> fmt::Debug for Lazy<'_, T> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("..")
    }
}

/// Which way a level of the tree pulls the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Takes the largest.
    Max,
    /// Takes the smallest.
    Min,
}

/// What MAX (α) and MIN (β) are already sure of on the path from the root.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    /// The least that MAX can get.
    pub alpha: f64,
    /// The most that MIN must give.
    pub beta: f64,
}

/// Why the remaining moves of a node are skipped.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cut {
    /// The window has closed: α ≥ β.
    Window(Window),
    /// The same, under the rule that asks for α > β.
    StrictWindow(Window),
    /// The side to move has found a win.
    Win,
    /// Backtracking has found a move that reaches its goal.
    Goal,
    /// Backtracking has found a reply that spoils its goal.
    Refutation,
    /// Somebody else's search has left them out, for a reason that is not known.
    Unexplained,
}

/// What a pass of backtracking tries to force.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A win.
    Win,
    /// At least a draw.
    Draw,
}

/// One step. Depth-first searches nest their nodes between `Enter` and `Leave`; the others
/// number them from 0, the root. Values in a minimax tree are MAX's.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event<'a, S: ?Sized, M> {
    /// The search so far is given up, and another begins.
    Restart,
    /// A node is visited, by the move `via`. A finished game has no role, nor has chance.
    Enter { state: &'a S, via: Option<M>, role: Option<Role>, window: Option<Window> },
    /// The newest node is a leaf: a finished game, or else one valued by the evaluation's terms.
    Leaf { value: f64, finished: bool, terms: Lazy<'a, Vec<Term>> },
    /// A move is the best so far at the current node.
    Improve { choice: M, value: f64, window: Option<Window> },
    /// The current node's remaining moves are not searched.
    Skip { reason: Cut, skipped: &'a [M] },
    /// A move is dropped because it leads to an image of another's position.
    Merge { choice: M, same_as: M },
    /// The table answers for the current node.
    TableHit { value: f64, bound: Bound },
    /// The current node is done.
    Leave { value: f64, bound: Bound },
    /// The search that begins is of the negamax family, and works from each mover's side. Its events
    /// carry MAX's values and windows all the same.
    Negamax,
    /// NegaScout: the next child is searched with a null window.
    NullWindow,
    /// NegaScout: the child just left has beaten its null window, and is searched again.
    ReSearch,
    /// MTD(f): a pass from the root has left the value between these bounds, from the mover's side.
    Bounds { lower: f64, upper: f64 },
    /// The current node is done, in a search that has a value for each seat.
    LeaveWith { values: &'a [f64] },
    /// The child just left counts for this much in the mean of the current node, which is chance's.
    Weigh { choice: M, odds: f64 },
    /// What is hidden is dealt at random, and the events that follow are of that deal.
    Deal { state: &'a S },
    /// A move's mean value over the deals.
    Mean { choice: M, value: f64 },
    /// Backtracking begins a pass from the root.
    Seek { goal: Goal },
    /// Iterative deepening has completed a depth. The lines' values are the mover's.
    Iteration { depth: u32, lines: &'a [Line<M>], nodes: u64 },

    /// A sampling search has doubled its samples again, and these are its best lines so far.
    Progress { lines: &'a [Line<M>], nodes: u64 },
    /// Breadth-first search creates a node, from a parent and a move.
    Generate { node: usize, from: Option<(usize, M)>, state: &'a S, role: Option<Role> },
    /// Breadth-first search takes a node from its queue to create its children.
    Dequeue { node: usize },
    /// Breadth-first search has a node's final value.
    BackUp { node: usize, value: f64 },

    /// Greedy: the candidate set, and the names of the selection values.
    Candidates { candidates: &'a [M], by: &'a [&'static str] },
    /// Greedy: the feasibility function's verdict on a candidate.
    Feasibility { candidate: M, feasible: bool },
    /// Greedy: a candidate's selection values, the first deciding and the rest breaking ties.
    Rate { candidate: M, values: &'a [f64] },
    /// Greedy: a candidate joins the solution set, which gives this objective.
    Take { candidate: M, solution: &'a S, objective: f64 },

    /// Divide and conquer: what each piece of the hand weighs, in the hand's order.
    Hand { weights: &'a [f64] },
    /// Divide and conquer: a part of the hand is halved.
    Split { left: &'a [M], right: &'a [M] },
    /// Divide and conquer: a piece is tried, and makes this move if it fits.
    Match { piece: M, fit: Option<M> },
    /// Divide and conquer: a part is done, with its lightest and its heaviest move.
    Combine { pieces: &'a [M], extremes: Option<(M, M)> },

    /// Routes: a node is generated, and is live. Nodes are numbered from 1 as they are born.
    Birth { node: usize, parent: Option<usize>, state: &'a S },
    /// Routes: a live node has this cost so far, and this estimate of the rest.
    Price { node: usize, cost: Cost, estimate: Cost },
    /// Routes: a cheaper way to a node is found, through another parent.
    Reroute { node: usize, parent: usize },
    /// Routes: a live node becomes the E-node.
    Examine { node: usize, state: &'a S },
    /// Routes: the E-node is a goal, and the best so far.
    Arrive { node: usize },
    /// Routes: the E-node is dead. It has no child left, or the bounding function has killed it.
    Die { node: usize, bounded: bool },
    /// Routes: backtracking returns from a dead node to the nearest live one, which is the E-node again.
    StepBack { from: usize, to: usize },

    /// A numbered rule is tried; it fires if it allows any move.
    Rule { number: u8, allowed: &'a [M] },
    /// The lines that the rule which fired is about, as positions in which they are complete.
    Lines { ends: &'a [&'a S] },
    /// What a learned agent makes of a move: its value if it has one, and from a search its prior and its visits.
    Estimate { choice: M, value: Option<f64>, search: Option<(f64, u32)> },
    /// An agent settles on a move without a tree.
    Pick { choice: M },

    /// Monte Carlo: a child is chosen by its mean reward plus its exploration term. `rivals`
    /// has the same of every child that could have been.
    Select {
        node: usize,
        choice: M,
        mean: f64,
        exploration: f64,
        rivals: Lazy<'a, Vec<(M, f64, f64)>>,
    },
    /// Monte Carlo: a child is visited for the first time.
    Expand { node: usize, parent: usize, choice: M, state: &'a S },
    /// Monte Carlo: a random playout of this many plies reaches the end of the game.
    Simulate { end: &'a S, plies: u64 },
    /// Monte Carlo: a node on the path takes the reward of the seat that moved into it.
    Backpropagate { node: usize, seat: Option<Seat>, reward: f64, visits: u32 },
}
