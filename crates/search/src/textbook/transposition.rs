//! The textbook transposition table: a map from a position to what was found there.

use langkah_core::{Bound, Evaluation, Event, Game, Observer, ZeroSum, observe};

use super::lookahead::KeyOf;
use super::position_map::PositionMap;
use super::traversal::{Node, Traversal};

#[derive(Clone, Copy, Debug)]
struct Entry<M> {
    value: f64,
    bound: Bound,
    best_move: M,
    /// Whether the evaluation had a part in the value.
    is_estimate: bool,
}

pub(super) struct TranspositionTable<G: Game>(PositionMap<G, Entry<G::Move>>);

impl<G: ZeroSum> TranspositionTable<G> {
    /// With no key the table is off.
    pub fn new(key_of: Option<KeyOf<G>>) -> Self {
        Self(PositionMap::new(key_of))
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
            self.0.get(tree.game, node.state, tree.depth_left(node.ply))?;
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
        let is_estimate = tree.estimates > node.estimates_before;
        let entry = Entry { value, bound, best_move, is_estimate };
        if let Some(slot) = self.0.slot(tree.game, node.state, tree.depth_left(node.ply), entry) {
            *slot = entry;
        }
    }

    /// The best move found at this depth, or else in the iteration before.
    #[inline(always)]
    pub fn move_at<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &self,
        tree: &Traversal<G, E, O>,
        node: Node<G::State>,
    ) -> Option<G::Move> {
        self.0.latest(tree.game, node.state, tree.depth_left(node.ply)).map(|entry| entry.best_move)
    }

    /// The root's best line. Where a table hit cut it short, the exact entries carry it on.
    pub fn principal_variation<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &self,
        tree: &Traversal<G, E, O>,
        root: &G::State,
    ) -> Vec<G::Move> {
        let mut pv = tree.pv_table.line(0).to_vec();
        let mut state = tree.game.play_line(root, &pv);
        while let Some(entry) = self.0.get(tree.game, &state, tree.depth_left(pv.len()))
            && entry.bound == Bound::Exact
        {
            pv.push(entry.best_move);
            state = tree.game.play(&state, entry.best_move);
        }
        pv
    }
}
