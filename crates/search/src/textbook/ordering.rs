//! Move ordering: the sooner a node's best move is tried, the more is pruned.

use langkah_core::observer::Role;
use langkah_core::{Evaluation, Game, Observer, ZeroSum};

use super::transposition::TranspositionTable;
use super::traversal::{Node, Traversal};

/// The side from which a node's children are searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// In the game's listed order.
    #[default]
    Left,
    /// In the opposite order.
    Right,
}

/// The order of moves in one search, to one depth.
pub(super) struct MoveOrdering<G: Game> {
    direction: Direction,
    by_evaluation: bool,
    /// What is left of the previous iteration's principal variation (PV), its next move last.
    pv: Vec<G::Move>,
    /// Reused, so that sorting does not allocate: the moves as listed, and each one's score and index.
    listed: Vec<G::Move>,
    scored: Vec<(f64, usize)>,
}

impl<G: ZeroSum> MoveOrdering<G> {
    pub fn new(direction: Direction, by_evaluation: bool, previous_pv: &[G::Move]) -> Self {
        let pv = previous_pv.iter().rev().copied().collect();
        Self { direction, by_evaluation, pv, listed: Vec::new(), scored: Vec::new() }
    }

    /// A node's moves, in the order in which to search them.
    #[inline(always)]
    pub fn moves<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &mut self,
        tree: &mut Traversal<G, E, O>,
        table: &TranspositionTable<G>,
        node: Node<G::State>,
    ) -> G::Moves {
        let mut moves = self.unsorted(tree, node);
        self.sort(tree, table.move_at(tree, node), node, &mut moves);
        moves
    }

    /// A node's moves, from the left or from the right.
    #[inline(always)]
    pub fn unsorted<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &self,
        tree: &mut Traversal<G, E, O>,
        node: Node<G::State>,
    ) -> G::Moves {
        let mut moves = tree.children(node.state, node.ply);
        if self.direction == Direction::Right {
            moves.reverse();
        }
        moves
    }

    /// Puts the PV move first, or else the table's move, and the others by evaluation if asked to.
    #[inline(always)]
    pub fn sort<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &mut self,
        tree: &Traversal<G, E, O>,
        tt_move: Option<G::Move>,
        node: Node<G::State>,
        moves: &mut [G::Move],
    ) {
        if self.by_evaluation {
            self.sort_by_evaluation(tree, node, moves);
        }
        if let Some(first) = self.pv.pop().or(tt_move)
            && let Some(index) = moves.iter().position(|&choice| choice == first)
        {
            moves[..=index].rotate_right(1);
        }
    }

    fn sort_by_evaluation<E: Evaluation<G>, O: Observer<G::State, G::Move>>(
        &mut self,
        tree: &Traversal<G, E, O>,
        node: Node<G::State>,
        moves: &mut [G::Move],
    ) {
        let sign = if node.role == Role::Max { -1.0 } else { 1.0 };
        // Adding 0 turns -0 into 0, which `total_cmp` would tell apart.
        let score = |choice| sign * tree.static_value(&tree.game.play(node.state, choice)) + 0.0;
        self.scored.clear();
        self.scored.extend(moves.iter().enumerate().map(|(index, &choice)| (score(choice), index)));
        sort_by_score(&mut self.scored);
        moves.clone_into(&mut self.listed);
        moves
            .iter_mut()
            .zip(&self.scored)
            .for_each(|(slot, &(_, index))| *slot = self.listed[index]);
    }

    /// To be called at a node that searches no child: every node after it is off the PV.
    #[inline(always)]
    pub fn leave_pv(&mut self) {
        self.pv.clear();
    }
}

/// Not generic, so that the sort is not compiled again for each game and observer.
#[inline(never)]
fn sort_by_score(scored: &mut [(f64, usize)]) {
    scored.sort_by(|(one, _), (other, _)| one.total_cmp(other));
}
