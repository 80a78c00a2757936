//! From yes-or-no questions about a position to its exact score and a line of best play.

use std::ops::RangeInclusive;

use langkah_core::{Cancel, Game, Halt, Limits, Line, Meter, Turn};

use super::{Attempt, Claims, Solver};
use crate::team::work_as_team;

/// What a thread brings to a question.
#[derive(Debug)]
pub struct Probe<'a> {
    /// Its node count and its limits.
    pub meter: &'a mut Meter,
    /// The other threads' positions, if there are other threads.
    pub claims: Option<&'a Claims>,
}

/// The core of a solver for a game of alternating turns and whole-number scores.
pub trait Prover<G: Game>: Sync {
    /// As [`Solver::effort`].
    fn effort(&self, state: &G::State) -> f64;

    /// Makes the table big enough for this position.
    fn prepare(&mut self, state: &G::State) -> Result<(), Halt>;

    /// The scores that a position could have; just one, if the game is over.
    fn possible_scores(&self, state: &G::State) -> RangeInclusive<i32>;

    /// The threshold to ask about next, at least `low` and below `high`, given the answer to
    /// the last question, if any.
    fn next_threshold(&self, state: &G::State, low: i32, high: i32, last: Option<i32>) -> i32;

    /// Is the score of an unfinished position above `threshold`? If so, gives a lower bound
    /// above it; if not, an upper bound no higher than it.
    fn test(&self, state: &G::State, threshold: i32, probe: Probe) -> Result<i32, Halt>;

    /// Legal moves that include a best one, with the one that the table found best first.
    fn likely_moves(&self, game: &G, state: &G::State) -> Vec<G::Move>;
}

/// Solves by narrowing the range of possible scores with null-window searches, which prune far
/// more than one search with a wide window does.
#[derive(Debug)]
pub struct Narrowing<P>(pub P);

impl<G: Game, P: Prover<G>> Solver<G> for Narrowing<P> {
    fn effort(&self, _: &G, state: &G::State) -> f64 {
        self.0.effort(state)
    }

    fn solve(
        &mut self,
        game: &G,
        state: &G::State,
        limits: &Limits,
        threads: usize,
        cancel: &Cancel,
    ) -> Attempt<G::Move> {
        let mut meter = Meter::start(limits, cancel);
        let result = self.0.prepare(state).and_then(|()| {
            let claims = (threads > 1).then(Claims::new).transpose()?;
            let mut inquiry = Inquiry { game, prover: &self.0, meter: &mut meter, claims, threads };
            let score = inquiry.exact_score(state)?;
            let moves = inquiry.best_line(state, score)?;
            Ok(Line { decided_in: Some(moves.len() as u32), moves, value: Some(score.into()) })
        });
        Attempt { result, nodes: meter.nodes() }
    }

    fn final_value(&self, _: &G, state: &G::State) -> f64 {
        (*self.0.possible_scores(state).start()).into()
    }
}

struct Inquiry<'a, G, P> {
    game: &'a G,
    prover: &'a P,
    meter: &'a mut Meter,
    claims: Option<Claims>,
    threads: usize,
}

/// Below this many expected nodes, starting threads costs more than they save.
const SMALLEST_SHARED_EFFORT: f64 = 1e5;

impl<G: Game, P: Prover<G>> Inquiry<'_, G, P> {
    fn test(&mut self, state: &G::State, threshold: i32) -> Result<i32, Halt> {
        let prover = self.prover;
        if self.game.turn(state) == Turn::Over {
            self.meter.visit()?;
            return Ok(*prover.possible_scores(state).start());
        }
        let claims =
            self.claims.as_ref().filter(|_| prover.effort(state) >= SMALLEST_SHARED_EFFORT);
        let ask = |meter: &mut Meter| prover.test(state, threshold, Probe { meter, claims });
        // A helper's answer reaches the leader through the table.
        work_as_team(claims.map_or(1, |_| self.threads), self.meter, |_, meter| _ = ask(meter), ask)
    }

    fn exact_score(&mut self, state: &G::State) -> Result<i32, Halt> {
        let (mut low, mut high) = self.prover.possible_scores(state).into_inner();
        let mut last = None;
        while low < high {
            let threshold = self.prover.next_threshold(state, low, high, last);
            let bound = self.test(state, threshold)?;
            if bound > threshold {
                low = bound
            } else {
                high = bound
            }
            last = Some(bound);
        }
        Ok(low)
    }

    /// Follows moves that keep the score. The table has just seen most of the proofs.
    fn best_line(&mut self, root: &G::State, mut score: i32) -> Result<Vec<G::Move>, Halt> {
        let (mut state, mut line) = (root.clone(), Vec::new());
        while self.game.turn(&state) != Turn::Over {
            let moves = self.prover.likely_moves(self.game, &state);
            let mut index = 0;
            // Some move keeps the score, so the last needs no proof.
            while index + 1 < moves.len()
                && self.test(&self.game.play(&state, moves[index]), -score)? > -score
            {
                index += 1;
            }
            line.push(moves[index]);
            (state, score) = (self.game.play(&state, moves[index]), -score);
        }
        Ok(line)
    }
}
