//! The settings that the minimax searches share.

use langkah_core::{Game, Limits, MoveList, Random};

use super::Ties;

/// Gives a position a key for a table.
pub type KeyOf<G> = fn(&G, &<G as Game>::State) -> u64;

/// How far a minimax search looks, and how it values what it sees.
#[derive(Clone, Debug)]
pub struct Lookahead<G: Game, E> {
    /// Values the unfinished positions at the depth limit.
    pub evaluation: E,
    /// With no depth, the search goes to the end of the game.
    pub limits: Limits,
    /// Wins are worth ±∞ rather than ±1 even with no depth limit.
    pub infinite_wins: bool,
    /// Skip a node's other moves once one of them wins.
    pub stop_at_win: bool,
    /// Search only one of the moves that lead to positions with the same key.
    pub symmetry: Option<KeyOf<G>>,
    /// Which of equal moves to play.
    pub ties: Ties,
    /// Search only this move of the root.
    #[doc(hidden)]
    pub only: Option<G::Move>,
    /// See [`Decision::non_exhaustive`](langkah_core::Decision::non_exhaustive).
    #[doc(hidden)]
    pub non_exhaustive: (),
}

impl<G: Game, E> Lookahead<G, E> {
    /// The plain algorithm, with no short cuts.
    pub fn new(evaluation: E, limits: Limits) -> Self {
        let (infinite_wins, stop_at_win) = (false, false);
        Self {
            evaluation,
            limits,
            infinite_wins,
            stop_at_win,
            symmetry: None,
            ties: Ties::First,
            only: None,
            non_exhaustive: (),
        }
    }

    pub(super) fn arrange_root(&self, moves: &mut G::Moves, random: &mut Random) {
        moves.keep(|choice| self.only.is_none_or(|only| choice == only));
        self.ties.arrange(moves, random);
    }

    pub(super) fn wins_are_infinite(&self) -> bool {
        self.infinite_wins || self.limits.depth.is_some()
    }
}
