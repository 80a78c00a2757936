//! Tie-breaking at the root. Move ordering only saves work, so it must not change which of equal
//! moves is played: that is the first in the order from before it.

use langkah_core::observer::{Role, Window};
use langkah_core::{Evaluation, Halt, Observer, ZeroSum};

use super::search::Search;
use crate::textbook::precedes;
use crate::textbook::traversal::prefers;

const FULL_WINDOW: Window = Window { alpha: f64::NEG_INFINITY, beta: f64::INFINITY };

/// The window opened by a hair, so that a move equal to the best gets its value and not a bound.
fn admit_equal(window: Window, role: Role) -> Window {
    match role {
        Role::Max => Window { alpha: window.alpha.next_down(), ..window },
        Role::Min => Window { beta: window.beta.next_up(), ..window },
    }
}

impl<G: ZeroSum, E: Evaluation<G>, O: Observer<G::State, G::Move>> Search<'_, '_, G, E, O> {
    /// [`alpha_beta`](Self::alpha_beta) with the full window, except that a move which would win a
    /// tie with the best is searched for equality too, even after a cutoff.
    pub fn root(&mut self, state: &G::State) -> Result<f64, Halt> {
        let Some(node) = self.tree.enter(state, None, 0, Some(FULL_WINDOW))? else {
            return Ok(self.leaf(state));
        };
        let tie_order = self.ordering.unsorted(self.tree, node);
        let mut moves = tie_order.clone();
        self.ordering.sort(self.tree, self.table.move_at(self.tree, node), node, &mut moves);

        let (mut window, mut best, mut best_move, mut cutoff) = (FULL_WINDOW, 0.0, moves[0], None);
        for (index, &choice) in moves.iter().enumerate() {
            let wins_tie = precedes(&tie_order, choice, best_move);
            if let Some(reason) = cutoff.filter(|_| !wins_tie) {
                let rest = &moves[index..];
                if rest.iter().any(|&other| precedes(&tie_order, other, best_move)) {
                    self.tree.skip(reason, &[choice]);
                    continue;
                }
                self.tree.skip(reason, rest);
                break;
            }
            let child = self.tree.game.play(state, choice);
            let child_window = if wins_tie { admit_equal(window, node.role) } else { window };
            let value = self.alpha_beta(&child, Some(choice), 1, child_window)?;
            if index == 0 || prefers(node.role, value, best) || wins_tie && value == best {
                (best, best_move) = (value, choice);
                match node.role {
                    Role::Max => window.alpha = window.alpha.max(best),
                    Role::Min => window.beta = window.beta.min(best),
                }
                self.tree.improve(0, choice, best, Some(window));
            }
            cutoff = self.cutoff(node.role, best, window).or(cutoff);
        }
        Ok(self.leave(node, FULL_WINDOW, best, best_move))
    }
}
