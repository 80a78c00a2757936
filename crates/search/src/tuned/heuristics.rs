//! What a game tells the tuned search.

use langkah_core::{Game, MoveList, Outcome, Score, Seat};

use super::Tactics;
use crate::network::Accumulator;

/// Whether a position at the depth limit can be evaluated as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quiescence {
    /// The mover may stand pat on the evaluation, or try the listed moves for more.
    StandPat,
    /// The evaluation would mislead: one of the listed moves must be played.
    MustMove,
}

impl Quiescence {
    /// The answer for a position whose only noisy move is a forced one, which is listed.
    #[inline(always)]
    pub fn forced<M>(choice: Option<M>, moves: &mut impl MoveList<M>) -> Self {
        let Some(choice) = choice else { return Self::StandPat };
        moves.push(choice);
        Self::MustMove
    }
}

/// How far a search's score is likely to lie from those of two cheaper looks at the position.
/// Where either look misses the window by more than its margin, the search is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProbCut {
    /// The margin of the evaluation alone, in points.
    pub static_margin: i32,
    /// The depth of a shallower search; 0 for none.
    pub depth: u32,
    /// That search's margin.
    pub margin: i32,
}

/// A game's knowledge: an evaluation, and hints that make the search faster or safer.
pub trait SearchHeuristics<G: Game>: Sync {
    /// Whether it gives [`TACTICS`](Self::TACTICS), and so may have the selective search. That
    /// search has its own ordering and pruning, and asks for no `move_score` or `probcut`.
    #[doc(hidden)]
    const HAS_TACTICS: bool = false;

    /// What the selective search knows of the moves.
    #[doc(hidden)]
    const TACTICS: Tactics<G> = Tactics::NONE;

    /// The worth of an unfinished position to the seat to move.
    fn evaluate(&self, game: &G, state: &G::State) -> Score;

    /// The evaluation of the selective search, which keeps `accumulator` for a network to update.
    #[inline(always)]
    #[doc(hidden)]
    fn evaluate_incrementally(
        &self,
        game: &G,
        state: &G::State,
        _accumulator: &mut Accumulator,
    ) -> Score {
        self.evaluate(game, state)
    }

    /// Whether it is to have the selective search. Callers test `HAS_TACTICS` first, so that other
    /// games are not even compiled for it.
    #[inline(always)]
    #[doc(hidden)]
    fn uses_tactics(&self) -> bool {
        Self::HAS_TACTICS
    }

    /// The same as a beginner would judge it, in a game where that differs by more than chance.
    #[inline(always)]
    #[doc(hidden)]
    fn evaluate_naively(&self, _game: &G, _state: &G::State) -> Option<Score> {
        None
    }

    /// The worth to `seat` of a game that ended `ply` plies below the root.
    #[inline(always)]
    #[doc(hidden)]
    fn final_score(&self, game: &G, state: &G::State, seat: Seat, ply: usize) -> Score {
        match game.outcome(state, seat) {
            Outcome::Win => Score::win_in(ply),
            Outcome::Loss => -Score::win_in(ply),
            Outcome::Draw => Score::DRAW,
            Outcome::Value(value) => Score::new(value as i32),
        }
    }

    /// A score that is no forced win or loss, in the units that users see.
    fn value(&self, _root: &G::State, score: Score) -> f64 {
        f64::from(score.points())
    }

    /// Appends the moves worth searching, at least one, the likeliest first.
    #[inline(always)]
    fn list_moves(&self, game: &G, state: &G::State, moves: &mut G::Moves) {
        game.list_moves(state, moves);
    }

    /// Whether [`list_moves`](Self::list_moves) may leave out a best move, so that no result is
    /// a proof.
    #[doc(hidden)]
    fn is_selective(&self, _game: &G) -> bool {
        false
    }

    /// Whether a score of the root, though no forced win or loss, makes deeper search needless.
    #[doc(hidden)]
    fn is_good_enough(&self, _score: Score) -> bool {
        false
    }

    /// How promising a move looks, with `depth` plies to search. It outranks the killers and the
    /// history, which order the moves that it leaves equal.
    #[inline(always)]
    fn move_score(&self, _game: &G, _state: &G::State, _choice: G::Move, _depth: u32) -> i16 {
        0
    }

    /// Appends the moves that quiescence follows past the depth limit; at least one if it says
    /// that a move must be played.
    #[inline(always)]
    #[doc(hidden)]
    fn list_noisy_moves(&self, _game: &G, _state: &G::State, _moves: &mut G::Moves) -> Quiescence {
        Quiescence::StandPat
    }

    /// The Multi-ProbCut parameters for a search of `depth` plies, if it may be pruned. There must
    /// be none where the depth reaches the end of the game, since that result is taken for a proof.
    #[inline(always)]
    #[doc(hidden)]
    fn probcut(&self, _game: &G, _state: &G::State, _depth: u32) -> Option<ProbCut> {
        None
    }

    /// Whether a position that is reached with `depth` plies left gets one more.
    #[inline(always)]
    #[doc(hidden)]
    fn extends(&self, _game: &G, _state: &G::State, _depth: u32) -> bool {
        false
    }

    /// The mover's score in a position `ply` plies below the root, if a database has it.
    #[inline(always)]
    #[doc(hidden)]
    fn probe(&self, _game: &G, _state: &G::State, _ply: usize) -> Option<Score> {
        None
    }
}
