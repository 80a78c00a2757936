//! What some games offer beyond their rules. A search names the capabilities it needs, so a
//! misfit fails to compile.

use crate::{Game, Random};

/// No chance, and one side's gain is the other's loss. With more than two seats, all that are not
/// the searcher's allies are taken for one side.
pub trait ZeroSum: Game {
    /// No line from here is longer than this many plies; `u32::MAX` where no useful bound is known.
    fn plies_left(&self, _state: &Self::State) -> u32 {
        u32::MAX
    }

    /// The value of a win, which no other move can better, where a plain win is worth `plain`.
    #[doc(hidden)]
    fn win_value(&self, _state: &Self::State, plain: f64) -> f64 {
        plain
    }
}

/// Positions and moves have keys for tables.
pub trait Hashed: Game {
    /// Every move key is below this, which is at most 65,535.
    const MOVE_KEYS: usize;

    /// Whether a draw may come of how a position was reached, which its key does not show.
    const DRAWS_BY_HISTORY: bool = false;

    /// A well-mixed key that covers the board and whose turn it is.
    fn hash(&self, state: &Self::State) -> u64;

    /// Whether the position also stood within the last `plies`, in a game where repeating draws.
    #[inline(always)]
    fn repeats_within(&self, _state: &Self::State, _plies: usize) -> bool {
        false
    }

    /// A key that differs among one position's moves, and is the same for moves of different
    /// positions that are alike enough to share their history.
    fn move_key(&self, state: &Self::State, choice: Self::Move) -> usize;
}

/// Some positions are mirror images or rotations of each other, and have the same value.
pub trait Symmetric: Hashed {
    /// A well-mixed key shared by a position and all its images. By default it has none.
    fn symmetry_key(&self, state: &Self::State) -> u64 {
        self.hash(state)
    }
}

/// What a [view](Game::view) leaves out can be guessed at.
pub trait Hidden: Game {
    /// What is worked out once about a view, to deal from it many times.
    type Dealer;

    /// Whether nothing is left out.
    fn is_whole(&self, state: &Self::State) -> bool;

    /// Prepares to deal from a view.
    fn dealer(&self, view: &Self::State) -> Self::Dealer;

    /// A whole position that agrees with all that the view has seen, each as likely as another.
    fn deal(&self, dealer: &Self::Dealer, random: &mut Random) -> Self::State;
}
