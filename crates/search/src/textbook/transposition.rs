//! The textbook transposition table: a map from a position to what was found there.

use std::collections::HashMap;

use langkah_core::{Bound, Evaluation, Event, Game, Observer, ZeroSum, observe};

use super::lookahead::KeyOf;
use super::traversal::{Node, Traversal};

/// About 70 MB. A full table keeps what it has and takes no new positions.
pub(super) const MAX_ENTRIES: usize = 1_800_000;

#[derive(Clone, Copy, Debug)]
struct Entry<M> {
    value: f64,
    bound: Bound,
    best_move: M,
    /// Whether the evaluation had a part in the value.
    is_estimate: bool,
}

/// An entry is kept under the depth that was left to search, and is used only at that depth, so
/// that the table never changes the minimax value.
pub(super) struct TranspositionTable<G: Game> {
    key_of: Option<KeyOf<G>>,
    entries: HashMap<(u64, Option<u32>), Entry<G::Move>>,
}

impl<G: ZeroSum> TranspositionTable<G> {
    /// With no key the table is off: it stores nothing and finds nothing.
    pub fn new(key_of: Option<KeyOf<G>>) -> Self {
        Self { key_of, entries: HashMap::new() }
    }

    #[inline(always)]
    fn get(&self, game: &G, state: &G::State, depth_left: Option<u32>) -> Option<Entry<G::Move>> {
        self.entries.get(&(self.key_of?(game, state), depth_left)).copied()
    }

    /// A node's stored value, if it is exact or is the bound that the node's window makes of it.
    #[inline(always)]
    pub fn probe<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &self,
        tree: &mut Traversal<G, E, O>,
        node: Node<G::State>,
        bound_in_window: impl Fn(f64) -> Bound,
    ) -> Option<(f64, Bound)> {
        let Entry { value, bound, is_estimate, .. } =
            self.get(tree.game, node.state, tree.depth_left(node.ply))?;
        if bound != Bound::Exact && bound != bound_in_window(value) {
            return None;
        }
        tree.estimates += u64::from(is_estimate);
        observe!(tree.observer, Event::TableHit { value, bound });
        Some((value, bound))
    }

    /// Keeps the result of a node whose children have just been searched.
    #[inline(always)]
    pub fn store<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &mut self,
        tree: &Traversal<G, E, O>,
        node: Node<G::State>,
        value: f64,
        bound: Bound,
        best_move: G::Move,
    ) {
        let Some(key_of) = self.key_of else { return };
        let key = (key_of(tree.game, node.state), tree.depth_left(node.ply));
        if self.entries.len() < MAX_ENTRIES || self.entries.contains_key(&key) {
            let is_estimate = tree.estimates > node.estimates_before;
            self.entries.insert(key, Entry { value, bound, best_move, is_estimate });
        }
    }

    /// The best move found at this depth, or else in the iteration before.
    #[inline(always)]
    pub fn move_at<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &self,
        tree: &Traversal<G, E, O>,
        node: Node<G::State>,
    ) -> Option<G::Move> {
        let (game, state, depth_left) = (tree.game, node.state, tree.depth_left(node.ply));
        let earlier = || self.get(game, state, Some(depth_left? - 1));
        self.get(game, state, depth_left).or_else(earlier).map(|entry| entry.best_move)
    }

    /// The root's best line. Where a table hit cut it short, the exact entries carry it on.
    pub fn principal_variation<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &self,
        tree: &Traversal<G, E, O>,
        root: &G::State,
    ) -> Vec<G::Move> {
        let mut pv = tree.pv_table.line(0).to_vec();
        let mut state = tree.game.play_line(root, &pv);
        while let Some(entry) = self.get(tree.game, &state, tree.depth_left(pv.len()))
            && entry.bound == Bound::Exact
        {
            pv.push(entry.best_move);
            state = tree.game.play(&state, entry.best_move);
        }
        pv
    }
}
