//! What each node on the path leaves for those below it to see.

use langkah_core::{Hashed, ZeroSum};

use crate::tuned::node::Worker;
use crate::tuned::ordering::NO_MOVE;
use crate::tuned::{MAX_DEPTH, SearchHeuristics};

/// Blank frames above the root, so that every node can look this far up.
const ABOVE_ROOT: usize = 2;

/// One ply of the path.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// `None` if the mover was pressed.
    pub(super) evaluation: Option<i32>,
    /// Of the move being searched; `None` for a pass.
    pub(super) piece_to: Option<usize>,
    /// The key of the quiet move that last cut at a sibling.
    pub(super) killer: u16,
    /// The key of a move to leave out, to see how the others do without it.
    pub(super) excluded: u16,
    /// If moves are well ordered, this node will cut.
    pub(super) expects_cut: bool,
    /// How many moves on the path to here were extended by two plies.
    pub(super) double_extensions: u32,
}

impl Frame {
    pub fn blank_path() -> Vec<Self> {
        let blank = Self {
            evaluation: None,
            piece_to: None,
            killer: NO_MOVE,
            excluded: NO_MOVE,
            expects_cut: false,
            double_extensions: 0,
        };
        vec![blank; ABOVE_ROOT + MAX_DEPTH as usize + 1]
    }
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    #[inline(always)]
    pub(super) fn frame(&self, ply: usize) -> &Frame {
        self.frame_above(ply, 0)
    }

    #[inline(always)]
    pub(super) fn frame_above(&self, ply: usize, plies: usize) -> &Frame {
        &self.path[ABOVE_ROOT + ply - plies]
    }

    #[inline(always)]
    pub(super) fn frame_mut(&mut self, ply: usize) -> &mut Frame {
        &mut self.path[ABOVE_ROOT + ply]
    }

    /// Notes the move that is about to be searched from `ply`.
    #[inline(always)]
    pub(super) fn step_down(&mut self, ply: usize, piece_to: Option<usize>, expects_cut: bool) {
        self.frame_mut(ply).piece_to = piece_to;
        let double_extensions = self.frame(ply).double_extensions;
        let below = self.frame_mut(ply + 1);
        (below.expects_cut, below.double_extensions) = (expects_cut, double_extensions);
    }
}
