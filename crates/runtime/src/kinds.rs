//! The kinds of game. Each says which searches suit it, and adds the little that they need.

use langkah_core::{Game, Hashed, Message, Notation, Score, Seat, Symmetric, Terms, ZeroSum};
use langkah_search::textbook::Criteria;
use langkah_search::tuned::SearchHeuristics;

use crate::Options;

/// A game whose rules depend on options, as in `mnk:m=5,n=5,k=4`.
pub trait Configurable: Game {
    /// The rules that the options select. It should ask about every option each time, since that
    /// is how the list of options is made.
    fn configure(options: &mut Options) -> Result<Self, Message>;

    /// The keys and values that select these rules. Saved games and logs keep them.
    fn options(&self) -> Vec<(&'static str, String)>;
}

/// A game for two with no chance and nothing hidden, which gets the whole minimax family.
pub trait TwoPlayer: Notation + ZeroSum + Hashed + Symmetric + Criteria {
    /// The depth of a textbook search that was given none and cannot reach the end. By default it
    /// is the deepest at which minimax stays within about a million nodes, going by the start.
    fn default_depth(&self) -> u32 {
        1_000_000_usize.ilog(self.count_moves(&self.initial_state(0)).max(6))
    }
}

/// A [`TwoPlayer`] game whose engine is the tuned search.
pub trait HasEngine: TwoPlayer {
    /// The engine's knowledge. [`FirstTerm`] will do to begin with.
    type Heuristics: SearchHeuristics<Self> + Clone + 'static;

    /// About the smallest advantage that a beginner notices, in the evaluation's points. The low
    /// levels add noise in multiples of it.
    const SMALL_ADVANTAGE: i32 = 1;

    /// The Elo ratings of the levels from 1 up, where they have been measured. They must rise.
    #[doc(hidden)]
    const RATINGS: &'static [u64] = &[];

    /// The engine's knowledge, for these rules.
    fn heuristics(&self) -> Self::Heuristics;

    /// The solver for positions near the end, and what turns its score into the engine's value.
    #[doc(hidden)]
    fn endgame_solver(&self) -> Option<EndgameSolver<Self>> {
        None
    }
}

/// See [`HasEngine::endgame_solver`].
pub type EndgameSolver<G> = (Box<dyn langkah_search::exact::Solver<G>>, fn(f64) -> f64);

/// A game with chance, hidden hands or more than two seats.
pub trait Multiplayer: Notation + Criteria {
    /// The depth of a textbook search that was given none. Turns of chance are not counted.
    const DEFAULT_DEPTH: u32;
}

/// Heuristics that know only the first of a game's [`Terms`], rounded to a whole number.
#[derive(Clone, Copy, Debug, Default)]
pub struct FirstTerm;

impl<G: Terms> SearchHeuristics<G> for FirstTerm {
    #[inline(always)]
    fn evaluate(&self, game: &G, state: &G::State) -> Score {
        let mover = game.turn(state).seat().unwrap_or(Seat::FIRST);
        Score::new(game.term(0, state, mover).round() as i32)
    }
}
