//! A transposition table with both bounds of each position, which MTD(f) needs from pass to pass.

use langkah_core::{Bound, Evaluation, Game, Observer, ZeroSum};

use crate::textbook::lookahead::KeyOf;
use crate::textbook::position_map::PositionMap;
use crate::textbook::traversal::{Node, Traversal};

/// Its bounds are the mover's.
#[derive(Clone, Copy)]
struct Entry<M> {
    lower: f64,
    upper: f64,
    /// The move that reaches `lower`, once that is known.
    best_move: M,
    is_estimate: bool,
}

pub(super) struct BoundsTable<G: Game>(PositionMap<G, Entry<G::Move>>);

impl<G: ZeroSum> BoundsTable<G> {
    /// With no key the table is off.
    pub fn new(key_of: Option<KeyOf<G>>) -> Self {
        Self(PositionMap::new(key_of))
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
            self.0.get(tree.game, node.state, tree.depth_left(node.ply))?;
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
        self.0.latest(tree.game, node.state, tree.depth_left(node.ply)).map(|entry| entry.best_move)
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
        let is_estimate = tree.estimates > node.estimates_before;
        let unknown =
            Entry { lower: f64::NEG_INFINITY, upper: f64::INFINITY, best_move, is_estimate };
        let Some(entry) = self.0.slot(tree.game, node.state, tree.depth_left(node.ply), unknown)
        else {
            return;
        };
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
        while let Some(entry) = self.0.get(tree.game, &state, tree.depth_left(line.len()))
            && entry.lower == entry.upper
            && tree.game.is_legal(&state, entry.best_move)
        {
            line.push(entry.best_move);
            tree.game.advance(&mut state, entry.best_move);
        }
    }
}
