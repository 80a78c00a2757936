//! The algorithms. A value here is that of the player to move, whose `side` is 1 for MAX and -1 for MIN.

use langkah_core::observer::{Cut, Role, Window};
use langkah_core::{Bound, Evaluation, Event, Game, Halt, Observer, ZeroSum, observe};

use super::NegamaxKind;
use super::table::BoundsTable;
use crate::textbook::Prune;
use crate::textbook::ordering::MoveOrdering;
use crate::textbook::traversal::{Node, Traversal};

const FULL_WINDOW: Window = Window { alpha: f64::NEG_INFINITY, beta: f64::INFINITY };

/// One search, to one depth.
pub(super) struct Search<'s, 'a, G: Game, E, O> {
    pub tree: &'s mut Traversal<'a, G, E, O>,
    pub table: &'s mut BoundsTable<G>,
    pub ordering: MoveOrdering<G>,
    pub prune: Prune,
    pub kind: NegamaxKind,
}

/// The window from the other side if `sign` is -1: (α, β) becomes (-β, -α).
#[inline(always)]
fn turned(window: Window, sign: f64) -> Window {
    if sign > 0.0 { window } else { Window { alpha: -window.beta, beta: -window.alpha } }
}

/// The null window (α, α + 1), as textbooks have it. A value that is no whole number may fall
/// inside it, and is then exact.
#[inline(always)]
fn window_above(alpha: f64) -> Window {
    Window { alpha, beta: (alpha + 1.0).max(alpha.next_up()) }
}

impl<G: ZeroSum, E: Evaluation<G>, O: Observer<G::State, G::Move>> Search<'_, '_, G, E, O> {
    /// The root's best line, as far as the search itself knows it, and its value.
    pub fn root(&mut self, state: &G::State, side: f64) -> Result<(Vec<G::Move>, f64), Halt> {
        if let NegamaxKind::Mtd(guess) = self.kind {
            return self.mtdf(state, side, guess);
        }
        let value = self.negamax(state, None, 0, side, FULL_WINDOW)?;
        Ok((self.tree.pv_table.line(0).to_vec(), value))
    }

    /// The value of `state` if it lies inside the window, and otherwise a bound on it.
    fn negamax(
        &mut self,
        state: &G::State,
        via: Option<G::Move>,
        ply: usize,
        side: f64,
        window: Window,
    ) -> Result<f64, Halt> {
        let Some(node) = self.tree.enter(state, via, ply, self.reported(window, side))? else {
            self.ordering.leave_pv();
            return Ok(side * self.tree.leave_leaf(state));
        };
        if let Some(value) = self.probe(node, side, window) {
            return Ok(value);
        }
        let moves = self.moves(node);
        let (Window { mut alpha, beta }, mut best, mut best_move) = (window, 0.0, moves[0]);
        for (index, &choice) in moves.iter().enumerate() {
            let child = self.tree.game.play(state, choice);
            let value = if self.kind == NegamaxKind::Scout && index > 0 && alpha.is_finite() {
                self.scout(&child, choice, ply, side, Window { alpha, beta })?
            } else {
                self.child_value(&child, choice, ply, side, Window { alpha, beta })?
            };
            if index == 0 || value > best {
                (best, best_move) = (value, choice);
                if self.kind != NegamaxKind::Unpruned {
                    alpha = alpha.max(best);
                }
                self.tree.improve(
                    ply,
                    choice,
                    side * best,
                    self.reported(Window { alpha, beta }, side),
                );
            }
            let cutoff =
                self.reported(Window { alpha, beta }, side).and_then(|now| self.prune.cutoff(now));
            let has_won = || self.tree.found_win(node.role, side * best).then_some(Cut::Win);
            if let Some(reason) = cutoff.or_else(has_won) {
                self.tree.skip(reason, &moves[index + 1..]);
                break;
            }
        }
        let bound = self.prune.bound(best, window);
        self.table.store(self.tree, node, best, bound, best_move);
        Ok(self.leave(side, best, bound))
    }

    /// A child's value to its parent. The sign changes unless the same player moves again.
    #[inline(always)]
    fn child_value(
        &mut self,
        child: &G::State,
        choice: G::Move,
        ply: usize,
        side: f64,
        window: Window,
    ) -> Result<f64, Halt> {
        let next = self.side(child, side);
        let sign = side * next;
        Ok(sign * self.negamax(child, Some(choice), ply + 1, next, turned(window, sign))?)
    }

    /// NegaScout first asks only whether a move beats α. If it does, it is searched again for its value.
    #[inline(always)]
    fn scout(
        &mut self,
        child: &G::State,
        choice: G::Move,
        ply: usize,
        side: f64,
        window: Window,
    ) -> Result<f64, Halt> {
        let null = window_above(window.alpha);
        if null.beta >= window.beta {
            return self.child_value(child, choice, ply, side, window);
        }
        observe!(self.tree.observer, Event::NullWindow);
        let value = self.child_value(child, choice, ply, side, null)?;
        let is_leaf = self.tree.role(child).is_none() || self.tree.at_horizon(ply + 1);
        if value < null.beta || value >= window.beta || is_leaf {
            return Ok(value);
        }
        observe!(self.tree.observer, Event::ReSearch);
        self.child_value(child, choice, ply, side, window)
    }

    /// Null-window searches move a lower and an upper bound together until they meet.
    fn mtdf(
        &mut self,
        state: &G::State,
        side: f64,
        mut guess: f64,
    ) -> Result<(Vec<G::Move>, f64), Halt> {
        let (mut lower, mut upper, mut line) = (f64::NEG_INFINITY, f64::INFINITY, Vec::new());
        while lower < upper {
            let window = if guess == lower {
                window_above(guess)
            } else {
                turned(window_above(-guess), -1.0)
            };
            guess = self.negamax(state, None, 0, side, window)?;
            let bound = self.prune.bound(guess, window);
            if bound != Bound::Lower {
                upper = guess;
            }
            if bound != Bound::Upper {
                // Only a pass that fails high has shown that some move is this good.
                (lower, line) = (guess, self.tree.pv_table.line(0)[..1].to_vec());
            }
            observe!(self.tree.observer, Event::Bounds { lower, upper });
        }
        Ok((line, guess))
    }

    /// Whose turn it is. At the end of a game it is taken to have passed from `parent`.
    #[inline(always)]
    pub fn side(&self, state: &G::State, parent: f64) -> f64 {
        self.tree.role(state).map_or(-parent, |role| if role == Role::Max { 1.0 } else { -1.0 })
    }

    #[inline(always)]
    fn reported(&self, window: Window, side: f64) -> Option<Window> {
        (self.kind != NegamaxKind::Unpruned).then(|| turned(window, side))
    }

    /// The root keeps its own order, so that the table does not change which of equal moves is played.
    #[inline(always)]
    fn moves(&mut self, node: Node<G::State>) -> G::Moves {
        let mut moves = self.ordering.unsorted(self.tree, node);
        let tt_move = self.table.move_at(self.tree, node).filter(|_| node.ply > 0);
        self.ordering.sort(self.tree, tt_move, node, &mut moves);
        moves
    }

    /// Leaves a node with the table's value, if that is enough for this window. The root's move is
    /// wanted, so it is always searched.
    #[inline(always)]
    fn probe(&mut self, node: Node<G::State>, side: f64, window: Window) -> Option<f64> {
        let bound_of = |value| self.prune.bound(value, window);
        let (value, bound) =
            (node.ply > 0).then(|| self.table.probe(self.tree, node, bound_of))??;
        self.ordering.leave_pv();
        observe!(
            self.tree.observer,
            Event::TableHit { value: side * value, bound: for_max(bound, side) }
        );
        Some(self.leave(side, value, bound))
    }

    #[inline(always)]
    fn leave(&mut self, side: f64, value: f64, bound: Bound) -> f64 {
        side * self.tree.leave(side * value, for_max(bound, side))
    }
}

#[inline(always)]
fn for_max(bound: Bound, side: f64) -> Bound {
    match bound {
        Bound::Lower if side < 0.0 => Bound::Upper,
        Bound::Upper if side < 0.0 => Bound::Lower,
        same => same,
    }
}
