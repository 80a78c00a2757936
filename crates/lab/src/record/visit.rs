//! What a depth-first search did at a node and below it, before it is put into words.

use langkah_core::observer::{Cut, Goal, Window};
use langkah_core::{Bound, Term};

use crate::trace::Node;

#[derive(Default)]
pub struct Visit {
    pub node: Node,
    pub window: Option<Window>,
    pub source: Source,
    /// In order. None are kept of a node whose children are left out.
    pub actions: Vec<Action>,
    /// The nodes and the cuts below it, kept or not.
    pub below: u64,
    pub cuts: u64,
    pub value: f64,
    pub bound: Option<Bound>,
    /// In a search with a value for each seat.
    pub values: Vec<f64>,
}

/// Where a node's value came from.
#[derive(Default)]
pub enum Source {
    #[default]
    Children,
    /// The game is over, with this worth.
    End(f64),
    Evaluation(Vec<Term>),
    Table,
}

pub enum Action {
    Child(Box<Visit>),
    /// The last child is the best so far.
    Improve(Option<Window>),
    /// NegaScout tests the next child with a null window.
    NullWindow,
    /// NegaScout searches the last child again.
    ReSearch,
    /// The last child counts for this much.
    Weight(f64),
    /// A move, and the one whose position it mirrors.
    Merge(String, String),
    Cut {
        reason: Cut,
        moves: Vec<String>,
        /// In a typed-in tree, what was not searched.
        unsearched: Vec<Visit>,
    },
}

/// One search from the root.
#[derive(Default)]
pub struct Pass {
    pub root: Visit,
    pub goal: Option<Goal>,
    /// In MTD(f), the lower and the upper bound after it.
    pub bounds: Option<[f64; 2]>,
}

impl Visit {
    /// Leaves out all that is more than `levels` below it.
    pub fn fold(&mut self, levels: usize) {
        let Some(levels) = levels.checked_sub(1) else { return self.actions.clear() };
        for action in &mut self.actions {
            match action {
                Action::Child(child) => child.fold(levels),
                Action::Cut { unsearched, .. } => unsearched
                    .iter_mut()
                    .for_each(|unsearched_branch| unsearched_branch.fold(levels)),
                _ => {}
            }
        }
    }
}
