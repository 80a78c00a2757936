//! The alpha-beta algorithm.

use langkah_core::observer::{Cut, Role, Window};
use langkah_core::{Evaluation, Game, Halt, Observer, ZeroSum};

use super::Prune;
use crate::textbook::ordering::MoveOrdering;
use crate::textbook::transposition::TranspositionTable;
use crate::textbook::traversal::{Node, Traversal, prefers};

/// One search, to one depth.
pub(super) struct Search<'s, 'a, G: Game, E, O> {
    pub tree: &'s mut Traversal<'a, G, E, O>,
    pub table: &'s mut TranspositionTable<G>,
    pub ordering: MoveOrdering<G>,
    pub prune: Prune,
}

impl<G: ZeroSum, E: Evaluation<G>, O: Observer<G::State, G::Move>> Search<'_, '_, G, E, O> {
    /// The minimax value of `state` if it lies inside the window, and otherwise a bound on it.
    pub fn alpha_beta(
        &mut self,
        state: &G::State,
        via: Option<G::Move>,
        ply: usize,
        Window { mut alpha, mut beta }: Window,
    ) -> Result<f64, Halt> {
        let window = Window { alpha, beta };
        let Some(node) = self.tree.enter(state, via, ply, Some(window))? else {
            return Ok(self.leaf(state));
        };
        if let Some(value) = self.probe(node, window) {
            return Ok(value);
        }
        let moves = self.ordering.moves(self.tree, self.table, node);
        let (mut best, mut best_move) = (0.0, moves[0]);
        for (index, &choice) in moves.iter().enumerate() {
            let child = self.tree.game.play(state, choice);
            let value = self.alpha_beta(&child, Some(choice), ply + 1, Window { alpha, beta })?;
            if index == 0 || prefers(node.role, value, best) {
                (best, best_move) = (value, choice);
                match node.role {
                    Role::Max => alpha = alpha.max(best),
                    Role::Min => beta = beta.min(best),
                }
                self.tree.improve(ply, choice, best, Some(Window { alpha, beta }));
            }
            if let Some(reason) = self.cutoff(node.role, best, Window { alpha, beta }) {
                self.tree.skip(reason, &moves[index + 1..]);
                break;
            }
        }
        Ok(self.leave(node, window, best, best_move))
    }

    /// Why a node's other moves need no search, if they need none: α ≥ β, or a win.
    #[inline(always)]
    pub fn cutoff(&self, role: Role, best: f64, window: Window) -> Option<Cut> {
        self.prune.cutoff(window).or_else(|| self.tree.found_win(role, best).then_some(Cut::Win))
    }

    /// Values a leaf, and leaves it.
    #[inline(always)]
    pub fn leaf(&mut self, state: &G::State) -> f64 {
        self.ordering.leave_pv();
        self.tree.leave_leaf(state)
    }

    /// Leaves a node with the table's value, if that is enough for this window.
    #[inline(always)]
    fn probe(&mut self, node: Node<G::State>, window: Window) -> Option<f64> {
        let (value, bound) =
            self.table.probe(self.tree, node, |value| self.prune.bound(value, window))?;
        self.ordering.leave_pv();
        Some(self.tree.leave(value, bound))
    }

    /// Leaves a node that was entered with `window`, and stores its result in the table.
    #[inline(always)]
    pub fn leave(
        &mut self,
        node: Node<G::State>,
        window: Window,
        best: f64,
        best_move: G::Move,
    ) -> f64 {
        let bound = self.prune.bound(best, window);
        self.table.store(self.tree, node, best, bound, best_move);
        self.tree.leave(best, bound)
    }
}
