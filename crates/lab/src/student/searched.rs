//! The tree that a search's questions show.

use std::collections::HashMap;

use langkah_core::observer::{Cut, Lazy, Role};
use langkah_core::{Bound, Event, Game, Seat, Turn};
use langkah_runtime::exploration::{self, Exploration};
use langkah_runtime::{DynGame, DynMove, DynObserver, DynState};

/// Deeper nodes are left out, so that a walk fits its stack.
const MAX_PLIES: usize = 250;

/// A node counts as visited once it is evaluated or a move is played from it. So a search may make
/// all of a node's children first, and then cut some. A node that is asked for twice is here once.
pub struct SearchedTree<'a> {
    pub(super) game: &'a DynGame,
    pub(super) root: &'a DynState,
    /// The seat whose values are drawn.
    pub(super) maximiser: Seat,
    /// By node, its visited children in the order of their visits. The root is node 0.
    pub(super) children: Vec<Vec<(DynMove, usize)>>,
}

/// Those of a node's children that were visited, in that order. `uses` has each node's first two, and whether each is an evaluation.
fn visited(mut made: Vec<(DynMove, usize)>, uses: &[Vec<(u32, bool)>]) -> Vec<(DynMove, usize)> {
    let of = |&(_, node): &(DynMove, usize), which: usize| uses[node].get(which).copied();
    let again = made.iter().filter_map(|child| of(child, 1)).min();
    // Evaluating them all before any is searched only puts them in order.
    let is_early = |child| {
        of(child, 0)
            .zip(again)
            .is_some_and(|((time, is_evaluation), (later, _))| is_evaluation && time < later)
    };
    let which = usize::from(made.iter().all(is_early));
    made.retain(|child| of(child, which).is_some());
    made.sort_by_key(|child| of(child, which));
    made
}

impl<'a> SearchedTree<'a> {
    /// The tree of an exploration.
    pub fn of(exploration: &'a Exploration) -> Self {
        let (game, asked) = (&exploration.game, &exploration.nodes);
        // A search that never evaluates must be reading the payoffs, of the nodes that it makes.
        let reads_payoffs = asked.iter().all(|node| node.evaluated[0].is_none());
        let (mut merged, mut plies) = (vec![0; asked.len()], vec![0; asked.len()]);
        let (mut known, mut made) = (HashMap::new(), vec![Vec::new(); asked.len()]);
        let mut uses = vec![Vec::new(); asked.len()];
        for (index, node) in asked.iter().enumerate() {
            let Some((parent, choice)) = node.from else { continue };
            plies[index] = plies[parent] + 1;
            merged[index] = *known.entry((merged[parent], choice)).or_insert(index);
            made[merged[parent]].extend(
                (merged[index] == index && plies[index] <= MAX_PLIES).then_some((choice, index)),
            );
            let own = &mut uses[merged[index]];
            match reads_payoffs {
                true => own.push((index as u32, false)),
                false => own.extend(
                    node.evaluated
                        .into_iter()
                        .flatten()
                        .map(|time| (time, true))
                        .chain(node.expanded.map(|time| (time, false))),
                ),
            }
            own.sort_unstable();
            own.truncate(2);
        }
        let children = made.into_iter().map(|made| visited(made, &uses)).collect();
        let maximiser = game.fixed_maximiser().unwrap_or(exploration.seat);
        Self { game, root: exploration.root(), maximiser, children }
    }

    /// Whether it visited nothing but the root.
    pub fn is_bare(&self) -> bool {
        self.children[0].is_empty()
    }

    pub(super) fn role(&self, state: &DynState) -> Option<Role> {
        let seat = self.game.turn(state).seat()?;
        Some(if self.game.are_allies(seat, self.maximiser) { Role::Max } else { Role::Min })
    }

    pub(super) fn value(&self, state: &DynState) -> f64 {
        exploration::value(self.game, state, self.maximiser)
    }

    /// The legal moves of a node that it did not visit.
    pub(super) fn left_out(&self, node: usize, state: &DynState) -> Vec<DynMove> {
        let is_visited =
            |choice: &DynMove| self.children[node].iter().any(|(own, _)| own == choice);
        self.game.moves(state).into_iter().filter(|choice| !is_visited(choice)).collect()
    }

    /// Calls `visit` with each node's number, its position, and the players' moves that lead to it.
    pub(super) fn for_each(&self, visit: &mut dyn FnMut(usize, &DynState, u32)) {
        let mut open = vec![(0, self.root.clone(), 0)];
        while let Some((node, state, depth)) = open.pop() {
            visit(node, &state, depth);
            let turn = self.game.turn(&state);
            for &(choice, child) in self.children[node].iter().filter(|_| turn != Turn::Over) {
                open.push((
                    child,
                    self.game.play(&state, choice),
                    depth + u32::from(turn != Turn::Chance),
                ));
            }
        }
    }

    /// The greatest depth at which it stopped short of the end of the game.
    pub fn horizon(&self) -> Option<u32> {
        let mut horizon = None;
        self.for_each(&mut |node, state, depth| {
            let is_stop = self.children[node].is_empty() && self.game.turn(state) != Turn::Over;
            horizon = horizon.max(is_stop.then_some(depth));
        });
        horizon
    }

    /// Tells an observer of the search. Only the leaves' values are known, so the others are backed up from those.
    pub fn replay(&self, observer: DynObserver) {
        self.replay_node(0, self.root, None, observer);
    }

    fn replay_node(
        &self,
        node: usize,
        state: &DynState,
        via: Option<DynMove>,
        observer: DynObserver,
    ) -> f64 {
        let (role, finished) = (self.role(state), self.game.turn(state) == Turn::Over);
        observer(Event::Enter { state: state.as_any(), via, role, window: None });
        let mut best = None;
        for &(choice, child) in self.children[node].iter().filter(|_| !finished) {
            let value =
                self.replay_node(child, &self.game.play(state, choice), Some(choice), observer);
            let is_better =
                |best| if role == Some(Role::Max) { value > best } else { value < best };
            if role.is_none() {
                let odds = self.game.odds(state, choice);
                observer(Event::Weigh { choice, odds });
                best = Some(best.unwrap_or(0.0) + odds * value);
            } else if best.is_none_or(is_better) {
                observer(Event::Improve { choice, value, window: None });
                best = Some(value);
            }
        }
        let value = best.unwrap_or_else(|| self.value(state));
        if best.is_none() {
            observer(Event::Leaf { value, finished, terms: Lazy(&Vec::new) });
        } else if let skipped @ [_, ..] = &self.left_out(node, state)[..] {
            observer(Event::Skip { reason: Cut::Unexplained, skipped });
        }
        observer(Event::Leave { value, bound: Bound::Exact });
        value
    }
}
