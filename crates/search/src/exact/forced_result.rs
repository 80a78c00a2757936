//! Solves positions that are decided long before the longest line from them ends.

use langkah_core::{
    Agent, Cancel, Context, Game, Halt, Hashed, Limits, Line, Meter, Score, Seat, Silent, Turn,
    ZeroSum,
};

use super::{Attempt, Solver, cause_of_failure};
use crate::textbook::mover;
use crate::tuned::{SearchHeuristics, Tuned};

/// Finds the quickest forced win, or a draw that both sides can force. A win is worth 1.
///
/// It deepens with every unfinished line counted for the mover. If that comes to a draw the mover
/// cannot win, and a second search, with those lines counted against it, tells a draw from a loss.
#[derive(Clone, Debug)]
pub struct ForcedResultSolver<G: Game, U> {
    /// Heuristics that are not selective. Only their order of moves is used.
    pub heuristics: U,
    /// The side that would move next in a finished game.
    pub next_mover: fn(&G::State) -> Seat,
}

/// Counts every unfinished position as slightly good for one seat.
struct Biased<'a, U> {
    heuristics: &'a U,
    favoured: Seat,
}

impl<G: Game, U: SearchHeuristics<G>> SearchHeuristics<G> for Biased<'_, U> {
    #[inline(always)]
    fn evaluate(&self, game: &G, state: &G::State) -> Score {
        Score::new(if game.turn(state) == Turn::Seat(self.favoured) { 1 } else { -1 })
    }

    #[inline(always)]
    fn list_moves(&self, game: &G, state: &G::State, moves: &mut G::Moves) {
        self.heuristics.list_moves(game, state, moves);
    }

    fn is_good_enough(&self, score: Score) -> bool {
        score == Score::DRAW
    }
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> ForcedResultSolver<G, U> {
    fn prove(
        &self,
        game: &G,
        state: &G::State,
        limits: &Limits,
        threads: usize,
        context: &mut Context,
        spent: &mut Meter,
    ) -> Result<Line<G::Move>, Halt> {
        let own = mover(game, state);
        let mut drawn = Err(Halt::Nodes);
        for favoured in [own, own.opponent()] {
            let heuristics = Biased { heuristics: &self.heuristics, favoured };
            let usual = Tuned::new(heuristics, spent.what_is_left(limits));
            let mut search = Tuned { threads, memory: 256 << 20, ..usual };
            let decision = search.choose(game, state, context, &mut Silent)?;
            spent.add(decision.nodes);
            let line = decision.best;
            match line.value {
                Some(value) if value.is_infinite() => {
                    return Ok(Line { value: Some(value.signum()), ..line });
                }
                Some(0.0) => drawn = Ok(Line { decided_in: Some(line.moves.len() as u32), ..line }),
                _ => return Err(cause_of_failure(limits, &context.cancel)),
            }
        }
        drawn
    }
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Solver<G> for ForcedResultSolver<G, U> {
    /// Nothing short of searching shows whether a result can be forced.
    fn effort(&self, _: &G, _: &G::State) -> f64 {
        f64::INFINITY
    }

    fn solve(
        &mut self,
        game: &G,
        state: &G::State,
        limits: &Limits,
        threads: usize,
        cancel: &Cancel,
    ) -> Attempt<G::Move> {
        let mut spent = Meter::start(limits, cancel);
        let mut context = Context::seeded(0).with_cancel(cancel.clone());
        let result = self.prove(game, state, limits, threads, &mut context, &mut spent);
        Attempt { result, nodes: spent.nodes() }
    }

    fn final_value(&self, game: &G, state: &G::State) -> f64 {
        game.outcome(state, (self.next_mover)(state)).plain()
    }
}
