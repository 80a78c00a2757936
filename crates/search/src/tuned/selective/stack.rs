//! The search stack: what each node on the path leaves for those below it to see.

use langkah_core::{Hashed, ZeroSum};

use super::history::{HistoryContext, MoveKeys};
use crate::tuned::node::Worker;
use crate::tuned::ordering::NO_MOVE;
use crate::tuned::{MAX_DEPTH, SearchHeuristics};

/// Blank entries above the root, so that every node can look this far up.
const ABOVE_ROOT: usize = 2;

/// One ply of the path.
#[derive(Clone, Copy, Debug)]
pub struct StackEntry {
    /// `None` if the mover was in check.
    pub(super) evaluation: Option<i32>,
    /// Of the move being searched; `None` for a null move.
    pub(super) piece_to: Option<usize>,
    /// That move, if it is a quiet one.
    pub(super) quiet_move: Option<(HistoryContext, MoveKeys)>,
    /// What the opponent attacks.
    pub(super) threats: u64,
    /// How many nodes have cut at this ply, since the search was two plies above it.
    pub(super) cutoffs: u32,
    /// The key of the quiet move that last cut at a sibling.
    pub(super) killer: u16,
    /// The key of a move to leave out, to see how the others do without it.
    pub(super) excluded: u16,
    /// An expected cut node: if moves are well ordered, it will fail high.
    pub(super) cut_node: bool,
    /// How many moves on the path to here were extended by two plies.
    pub(super) double_extensions: u32,
}

impl StackEntry {
    pub fn blank_stack() -> Vec<Self> {
        let blank = Self {
            evaluation: None,
            piece_to: None,
            quiet_move: None,
            threats: 0,
            cutoffs: 0,
            killer: NO_MOVE,
            excluded: NO_MOVE,
            cut_node: false,
            double_extensions: 0,
        };
        vec![blank; ABOVE_ROOT + MAX_DEPTH as usize + 2]
    }
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    #[inline(always)]
    pub(super) fn stack_at(&self, ply: usize) -> &StackEntry {
        self.stack_above(ply, 0)
    }

    #[inline(always)]
    pub(super) fn stack_above(&self, ply: usize, plies: usize) -> &StackEntry {
        &self.stack[ABOVE_ROOT + ply - plies]
    }

    #[inline(always)]
    pub(super) fn stack_at_mut(&mut self, ply: usize) -> &mut StackEntry {
        &mut self.stack[ABOVE_ROOT + ply]
    }

    /// Notes the move that is about to be searched from `ply`.
    #[inline(always)]
    pub(super) fn step_down(&mut self, ply: usize, piece_to: Option<usize>, cut_node: bool) {
        let here = self.stack_at_mut(ply);
        (here.piece_to, here.quiet_move) = (piece_to, None);
        let double_extensions = self.stack_at(ply).double_extensions;
        let below = self.stack_at_mut(ply + 1);
        (below.cut_node, below.double_extensions) = (cut_node, double_extensions);
    }
}
