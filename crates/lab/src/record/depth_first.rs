//! Keeps the top of a depth-first search as it runs, and only counts the rest.
//!
//! Nobody knows beforehand how large the tree will be. So every level is kept until there are too
//! many nodes, and then the deepest level is given up, again and again.

use std::collections::HashSet;
use std::ops::Range;

use langkah_core::observer::{Cut, Goal, Window};
use langkah_core::{Event, Game, Notation, observer};
use langkah_runtime::{AnyState, DynEvent, DynMove, DynState};

use super::deals::Deals;
use super::node_builder::{NodeBuilder, with_role};
use super::visit::{Action, Pass, Source, Visit};
use crate::trace::{Role, Status};

/// MTD(f) shows the trees of its first few passes and of its last. A typed-in tree has room for more.
const SHOWN_PASSES: [usize; 2] = [3, 8];

/// In a typed-in tree, the way from the root, and the leaves that this pass has skipped.
type Typed<S> = (Vec<S>, Vec<Range<usize>>);

pub struct DepthFirst<'a> {
    builder: &'a NodeBuilder<'a>,
    /// The nodes that are entered and not yet left.
    depth: usize,
    /// Those of them that are kept, with their positions, and the depth of the last.
    stack: Vec<(Visit, DynState)>,
    kept_depth: usize,
    /// The levels that are kept below the first, and the nodes that each holds.
    levels: usize,
    widths: Vec<usize>,
    /// The number of the next node that must be looked at, whatever its depth.
    wanted: u64,
    goal: Option<Goal>,
    is_null_window_pass: bool,
    has_open_bounds: bool,
    typed: Option<Typed<DynState>>,
    pub pruned: Vec<Range<usize>>,
    pub visited: u64,
    pub cuts: u64,
    /// The passes that are worth showing, and the number of each completed pass's root.
    pub passes: Vec<Pass>,
    pub roots: Vec<u64>,
    pub deals: Deals,
    pub is_negamax: bool,
    /// The typed-in leaves that any pass of negamax has visited. One pass may skip what another needs.
    pub seen_leaves: HashSet<usize>,
}

impl<'a> DepthFirst<'a> {
    pub fn new(builder: &'a NodeBuilder<'a>, is_typed: bool) -> Self {
        Self {
            builder,
            depth: 0,
            stack: Vec::new(),
            kept_depth: 0,
            levels: usize::MAX,
            widths: Vec::new(),
            wanted: builder.open.unwrap_or(0),
            goal: None,
            is_null_window_pass: false,
            has_open_bounds: false,
            typed: is_typed.then(Default::default),
            pruned: Vec::new(),
            visited: 0,
            cuts: 0,
            passes: Vec::new(),
            roots: Vec::new(),
            deals: Deals::new(builder.limit),
            is_negamax: false,
            seen_leaves: HashSet::new(),
        }
    }

    /// Counts an event that is far from all that is kept, as nearly all are. Says whether it was one.
    #[inline(always)]
    pub fn passes_over(&mut self, event: &DynEvent) -> bool {
        if self.depth <= self.kept_depth.max(1) || self.typed.is_some() {
            return false;
        }
        match event {
            Event::Enter { .. } if self.visited + 1 == self.wanted => return false,
            Event::Enter { .. } => (self.depth, self.visited) = (self.depth + 1, self.visited + 1),
            Event::Leave { .. } | Event::LeaveWith { .. } => self.depth -= 1,
            Event::Skip { .. } => self.cuts += 1,
            Event::Leaf { .. }
            | Event::Improve { .. }
            | Event::Weigh { .. }
            | Event::NullWindow
            | Event::ReSearch
            | Event::TableHit { .. } => {}
            _ => return false,
        }
        true
    }

    pub fn on(&mut self, event: &DynEvent) {
        match *event {
            Event::Enter { state, via, role, window } => {
                return self.enter(state, via, role, window);
            }
            Event::Seek { goal } => self.goal = Some(goal),
            Event::Negamax => self.is_negamax = true,
            Event::Bounds { lower, upper } => return self.end_pass([lower, upper]),
            Event::Improve { value, .. } if self.depth == 1 => self.deals.note(value),
            Event::Skip { skipped, .. } => {
                self.cuts += 1;
                if let Some((way, pruned)) = &mut self.typed {
                    let children = skipped
                        .iter()
                        .map(|&choice| self.builder.game.play(&way[way.len() - 1], choice));
                    pruned.extend(
                        children
                            .filter_map(|child| Some(self.builder.game.as_node(&child)?.leaves)),
                    );
                }
            }
            _ => {}
        }
        if self.depth == self.kept_depth && !self.stack.is_empty() {
            self.keep(event);
        }
        if let Event::Leave { .. } | Event::LeaveWith { .. } = event {
            self.leave();
        }
    }

    fn enter(
        &mut self,
        state: &dyn AnyState,
        via: Option<DynMove>,
        role: Option<observer::Role>,
        window: Option<Window>,
    ) {
        let is_under_kept = self.depth == self.kept_depth && self.stack.len() <= self.levels;
        (self.depth, self.visited) = (self.depth + 1, self.visited + 1);
        if let Some((way, pruned)) = &mut self.typed {
            if self.is_negamax {
                let leaf = self
                    .builder
                    .game
                    .as_node(&state.to_state())
                    .filter(|node| node.value.is_some());
                self.seen_leaves.extend(leaf.map(|leaf| leaf.leaves.start));
            } else if way.is_empty() {
                pruned.clear();
            }
            way.push(state.to_state());
        }
        if self.depth == 1 {
            self.is_null_window_pass =
                window.is_some_and(|window| window.alpha.is_finite() && window.beta.is_finite());
            // The passes of MTD(f) to one depth have one root between them.
            let goes_on = std::mem::take(&mut self.has_open_bounds);
            self.roots.extend((!goes_on).then_some(self.visited));
            self.roots.drain(..if self.deals.are_dealt() { self.roots.len() - 1 } else { 0 });
        }
        let step = match (self.stack.last(), via) {
            (Some((_, parent)), Some(choice)) if is_under_kept => Some((parent, choice)),
            (None, None) if self.wanted == 0 && self.deals.keeps_this() => None,
            (None, _) if self.visited == self.wanted => None,
            _ => return,
        };
        let state = state.to_state();
        let node = match step {
            Some((parent, choice)) => self.builder.step(parent, choice, self.builder.node(&state)),
            None => self.builder.node(&state),
        };
        if self.stack.is_empty() && !self.deals.are_dealt() {
            (self.levels, self.widths) = (usize::MAX, Vec::new());
        }
        let mut node = with_role(node, role);
        node.number = Some(self.visited);
        // Until it is left, the counts are those of all that came before it.
        let visit =
            Visit { node, window, below: self.visited, cuts: self.cuts, ..Visit::default() };
        self.count(self.stack.len());
        self.stack.push((visit, state));
        self.kept_depth = self.depth;
        self.make_room();
    }

    fn end_pass(&mut self, bounds: [f64; 2]) {
        self.has_open_bounds = bounds[0] < bounds[1];
        let shown = SHOWN_PASSES[usize::from(self.typed.is_some())];
        let Some((last, earlier)) = self.passes.split_last_mut().filter(|_| self.wanted == 0)
        else {
            return;
        };
        last.bounds = Some(bounds);
        if let Some(before) = earlier.get_mut(shown - 1..).and_then(<[_]>::last_mut) {
            before.root.fold(0);
        }
    }

    fn count(&mut self, level: usize) {
        self.widths.resize(self.widths.len().max(level + 1), 0);
        self.widths[level] += 1;
    }

    /// The first level below the root is always kept.
    fn make_room(&mut self) {
        let is_one_of_several = self.goal.is_some() || self.is_null_window_pass;
        let limit = if is_one_of_several { self.builder.limit / 2 } else { self.builder.limit };
        while self.widths.len() > 2 && self.widths.iter().sum::<usize>() > limit {
            self.widths.pop();
            self.levels = self.widths.len() - 1;
            self.kept_depth -= self.stack.len().saturating_sub(self.widths.len());
            self.stack.truncate(self.widths.len());
            for (level, (visit, _)) in self.stack.iter_mut().enumerate() {
                visit.fold(self.levels - level);
            }
            self.deals.fold(self.levels);
        }
    }

    /// Notes what happens at the last node that is kept.
    fn keep(&mut self, event: &DynEvent) {
        let (level, builder) = (self.stack.len() - 1, self.builder);
        let (visit, state) = &mut self.stack[level];
        let action = match *event {
            Event::Leaf { value, finished: true, .. } => return visit.source = Source::End(value),
            Event::Leaf { ref terms, .. } => return visit.source = Source::Evaluation(terms.0()),
            Event::TableHit { .. } => return visit.source = Source::Table,
            Event::Leave { value, bound } => {
                return (visit.value, visit.bound) = (value, Some(bound));
            }
            Event::LeaveWith { values } => {
                visit.node.role = visit.node.seat.map(|_| Role::Seat).or(visit.node.role);
                return visit.values = values.to_vec();
            }
            _ if level == self.levels => return,
            Event::Improve { window, .. } => Action::Improve(window),
            Event::Weigh { odds, .. } => Action::Weight(odds),
            Event::NullWindow => Action::NullWindow,
            Event::ReSearch => Action::ReSearch,
            Event::Merge { choice, same_as } => Action::Merge(
                builder.game.display_move(state, choice),
                builder.game.display_move(state, same_as),
            ),
            Event::Skip { reason, skipped } => {
                let (state, role) = (state.clone(), visit.node.role);
                self.cut(&state, role, reason, skipped)
            }
            _ => return,
        };
        self.stack[level].0.actions.push(action);
        self.make_room();
    }

    fn cut(
        &mut self,
        state: &DynState,
        role: Option<Role>,
        reason: Cut,
        skipped: &[DynMove],
    ) -> Action {
        let (level, moves) = (self.stack.len(), self.builder.texts(state, skipped));
        if self.typed.is_none() {
            self.count(level);
            return Action::Cut { reason, moves, unsearched: Vec::new() };
        }
        let unsearched = skipped
            .iter()
            .map(|&choice| self.unsearched_branch(state, role, choice, level))
            .collect();
        Action::Cut { reason, moves, unsearched }
    }

    /// A branch of a typed-in tree that is not searched, as far as there may be room for it.
    fn unsearched_branch(
        &mut self,
        parent: &DynState,
        above: Option<Role>,
        choice: DynMove,
        level: usize,
    ) -> Visit {
        let (game, mut node) = (self.builder.game, self.builder.child(parent, choice));
        node.role = node.seat.map(|_| if above == Some(Role::Max) { Role::Min } else { Role::Max });
        node.standing.status = Status::Cut;
        self.count(level);
        let (state, role, mut visit) =
            (game.play(parent, choice), node.role, Visit { node, ..Visit::default() });
        if level < self.levels
            && self.widths.iter().take(level + 1).sum::<usize>() <= self.builder.limit
        {
            for &choice in game.moves(&state).iter() {
                visit.actions.push(Action::Child(Box::new(self.unsearched_branch(
                    &state,
                    role,
                    choice,
                    level + 1,
                ))));
            }
        }
        visit
    }

    fn leave(&mut self) {
        if let Some((way, pruned)) = &mut self.typed {
            way.pop();
            if way.is_empty() {
                self.pruned.clone_from(pruned);
            }
        }
        let is_kept = self.depth == self.kept_depth;
        self.depth -= 1;
        if self.depth == 0 && self.deals.are_dealt() {
            self.deals.count(self.visited - self.roots[0] + 1);
        }
        let Some((mut visit, _)) = self.stack.pop_if(|_| is_kept) else { return };
        (visit.below, visit.cuts) = (self.visited - visit.below, self.cuts - visit.cuts);
        self.kept_depth = if self.stack.is_empty() { 0 } else { self.depth };
        match self.stack.last_mut() {
            Some((parent, _)) => parent.actions.push(Action::Child(Box::new(visit))),
            None if self.deals.are_dealt() && self.wanted == 0 => self.deals.keep(visit),
            None => {
                // The passes of backtracking and of MTD(f) ask different questions, but a deeper search replaces the last.
                let is_open = |pass: &Pass| {
                    pass.goal.is_some() || pass.bounds.is_some_and(|[lower, upper]| lower < upper)
                };
                if !self.passes.last().is_some_and(is_open) {
                    self.passes.clear();
                }
                self.passes.push(Pass { root: visit, goal: self.goal, bounds: None });
            }
        }
    }
}
