//! Exact solving. A game with a solver of its own supplies a [`NullWindowSolver`] and gets the rest
//! from [`Mtd`]. Any other uses [`Exhaustive`], or [`ForcedResultSolver`] if its lines have no end
//! in sight.

mod abdada;
mod forced_result;
mod mtd;

pub use abdada::{BusyMark, BusyTable};
pub use forced_result::ForcedResultSolver;
pub use mtd::{Mtd, NullWindowSolver, ThreadContext};

use langkah_core::{
    Agent, Cancel, Context, Game, Halt, Hashed, Limits, Line, Message, Silent, Turn, ZeroSum,
};

use crate::textbook::mover;
use crate::tuned::{SearchHeuristics, Tuned};

/// How a solver's attempt ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt<M> {
    /// A line of best play to the end, with the exact score for the side to move.
    pub result: Result<Line<M>, Halt>,
    /// Positions visited, with or without success.
    pub nodes: u64,
}

/// Finds the exact results of a game's positions. One solver may keep its table between them.
pub trait Solver<G: Game> {
    /// Why a position has no exact result, if it has none.
    fn objection(&self, _game: &G, _state: &G::State) -> Option<Message> {
        None
    }

    /// What a result proven here takes for granted.
    fn caveats(&self, _game: &G, _state: &G::State) -> Vec<Message> {
        Vec::new()
    }

    /// Roughly how many nodes a position needs, to tell what is worth trying.
    fn effort(&self, game: &G, state: &G::State) -> f64;

    /// Roughly how many nodes it needs to reach an [`estimate`](Self::estimate), or else a proof.
    fn effort_to_estimate(&self, game: &G, state: &G::State) -> f64 {
        self.effort(game, state)
    }

    /// The likely move and score that the last attempt found on its way to a proof.
    fn estimate(&self) -> Option<Line<G::Move>> {
        None
    }

    /// A win that the last attempt proved before it gave up: moves that force it, and a score that
    /// the exact one is at least.
    fn lower_bound(&self) -> Option<Line<G::Move>> {
        None
    }

    /// Solves an unfinished position.
    fn solve(
        &mut self,
        game: &G,
        state: &G::State,
        limits: &Limits,
        threads: usize,
        cancel: &Cancel,
    ) -> Attempt<G::Move>;

    /// The exact score of a finished game, for the side that would move next.
    fn final_value(&self, game: &G, state: &G::State) -> f64;
}

/// Solves by running the tuned search to the end of the game. A win is worth 1 and a loss -1.
#[derive(Clone, Debug)]
pub struct Exhaustive<G: Game, U> {
    /// Heuristics that are not selective.
    pub heuristics: U,
    /// The side that would move next in a finished game.
    pub next_mover: fn(&G::State) -> langkah_core::Seat,
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G> + Clone> Solver<G> for Exhaustive<G, U> {
    fn effort(&self, game: &G, state: &G::State) -> f64 {
        crate::estimate_nodes(game, state, None).sqrt()
    }

    fn solve(
        &mut self,
        game: &G,
        state: &G::State,
        limits: &Limits,
        threads: usize,
        cancel: &Cancel,
    ) -> Attempt<G::Move> {
        let mut search =
            Tuned { threads, memory: 256 << 20, ..Tuned::new(self.heuristics.clone(), *limits) };
        let mut context = Context::seeded(0).with_cancel(cancel.clone());
        let decision = match search.choose(game, state, &mut context, &mut Silent) {
            Ok(decision) => decision,
            Err(halt) => return Attempt { result: Err(halt), nodes: 0 },
        };
        let (line, end) = (&decision.best, game.play_line(state, &decision.best.moves));
        // A win found beyond the depth completed may not be the quickest.
        let result = if game.turn(&end) == Turn::Over
            && line.decided_in.is_some()
            && line.decided_in <= decision.depth
        {
            Ok(Line {
                value: Some(game.outcome(&end, mover(game, state)).plain()),
                ..decision.best
            })
        } else {
            Err(cause_of_failure(limits, cancel))
        };
        Attempt { result, nodes: decision.nodes }
    }

    fn final_value(&self, game: &G, state: &G::State) -> f64 {
        game.outcome(state, (self.next_mover)(state)).plain()
    }
}

/// Why a tuned search, which answers whatever stops it, has no proof.
fn cause_of_failure(limits: &Limits, cancel: &Cancel) -> Halt {
    match limits.time {
        _ if cancel.is_cancelled() => Halt::Cancelled,
        Some(_) => Halt::Time,
        None => Halt::Nodes,
    }
}
