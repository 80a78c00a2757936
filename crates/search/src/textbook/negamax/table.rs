//! A transposition table with both bounds of each position, which MTD(f) needs from pass to pass.

use std::collections::HashMap;

use langkah_core::{Bound, Evaluation, Game, Observer, ZeroSum};

use crate::textbook::lookahead::KeyOf;
use crate::textbook::transposition::MAX_ENTRIES;
use crate::textbook::traversal::{Node, Traversal};

/// A position's key, and the depth that was left to search.
type Key = (u64, Option<u32>);

/// Its bounds are the mover's.
#[derive(Clone, Copy)]
struct Entry<M> {
    lower: f64,
    upper: f64,
    /// The move that reaches `lower`, once that is known.
    best_move: M,
    is_estimate: bool,
}

pub(super) struct BoundsTable<G: Game> {
    key_of: Option<KeyOf<G>>,
    entries: HashMap<Key, Entry<G::Move>>,
}

impl<G: ZeroSum> BoundsTable<G> {
    /// With no key the table is off.
    pub fn new(key_of: Option<KeyOf<G>>) -> Self {
        Self { key_of, entries: HashMap::new() }
    }

    #[inline(always)]
    fn get(&self, game: &G, state: &G::State, depth_left: Option<u32>) -> Option<Entry<G::Move>> {
        self.entries.get(&(self.key_of?(game, state), depth_left)).copied()
    }

    /// A node's value if its bounds have met, or else a bound that lies outside its window.
    #[inline(always)]
    pub fn probe<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &self,
        tree: &mut Traversal<G, E, O>,
        node: Node<G::State>,
        bound_in_window: impl Fn(f64) -> Bound,
    ) -> Option<(f64, Bound)> {
        let Entry { lower, upper, is_estimate, .. } =
            self.get(tree.game, node.state, tree.depth_left(node.ply))?;
        let found = match () {
            () if lower == upper => (lower, Bound::Exact),
            () if bound_in_window(lower) == Bound::Lower => (lower, Bound::Lower),
            () if bound_in_window(upper) == Bound::Upper => (upper, Bound::Upper),
            () => return None,
        };
        tree.estimates += u64::from(is_estimate);
        Some(found)
    }

    /// The best move found at this depth, or else in the iteration before.
    #[inline(always)]
    pub fn move_at<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &self,
        tree: &Traversal<G, E, O>,
        node: Node<G::State>,
    ) -> Option<G::Move> {
        let (get, depth_left) =
            (|depth| self.get(tree.game, node.state, depth), tree.depth_left(node.ply));
        get(depth_left).or_else(|| get(Some(depth_left? - 1))).map(|entry| entry.best_move)
    }

    #[inline(always)]
    pub fn store<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &mut self,
        tree: &Traversal<G, E, O>,
        node: Node<G::State>,
        value: f64,
        bound: Bound,
        best_move: G::Move,
    ) {
        if let Some(key_of) = self.key_of {
            let key = (key_of(tree.game, node.state), tree.depth_left(node.ply));
            self.narrow(key, value, bound, best_move, tree.estimates > node.estimates_before);
        }
    }

    fn narrow(
        &mut self,
        key: Key,
        value: f64,
        bound: Bound,
        best_move: G::Move,
        is_estimate: bool,
    ) {
        if self.entries.len() >= MAX_ENTRIES && !self.entries.contains_key(&key) {
            return;
        }
        let unknown =
            Entry { lower: f64::NEG_INFINITY, upper: f64::INFINITY, best_move, is_estimate };
        let entry = self.entries.entry(key).or_insert(unknown);
        entry.is_estimate |= is_estimate;
        if bound != Bound::Upper {
            (entry.lower, entry.best_move) = (value, best_move);
        }
        if bound != Bound::Lower {
            entry.upper = value;
        }
    }

    /// Carries a best line on, through the positions whose bounds have met.
    pub fn extend_line<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &self,
        tree: &Traversal<G, E, O>,
        root: &G::State,
        line: &mut Vec<G::Move>,
    ) {
        let mut state = tree.game.play_line(root, line);
        while let Some(entry) = self.get(tree.game, &state, tree.depth_left(line.len()))
            && entry.lower == entry.upper
            && tree.game.is_legal(&state, entry.best_move)
        {
            line.push(entry.best_move);
            tree.game.advance(&mut state, entry.best_move);
        }
    }
}
