//! From yes-or-no questions about a position to its exact score and a line of best play.

use std::ops::RangeInclusive;

use langkah_core::{Cancel, Game, Halt, Limits, Line, Meter, Turn};

use super::{Attempt, Claims, Solver};
use crate::SharedWords;
use crate::team::work_as_team;

/// What a thread brings to a question.
#[derive(Debug)]
pub struct Probe<'a> {
    /// Its node count and its limits.
    pub meter: &'a mut Meter,
    /// The other threads' positions, if there are other threads.
    pub claims: Option<&'a Claims>,
    /// How boldly to prune: 0 for a proof, or one of [`NullWindowSolver::doubts`].
    pub doubt: u8,
}

/// The core of a solver for a game of alternating turns and whole-number scores. Its table has
/// buckets of `WORDS` words.
pub trait NullWindowSolver<G: Game, const WORDS: usize>: Sync {
    /// As [`Solver::effort`].
    fn effort(&self, state: &G::State) -> f64;

    /// The selective solves to make before the exact one, the boldest first. Each leaves its best
    /// moves in the table and its score as a first guess, which repays its cost.
    fn doubts(&self, _state: &G::State) -> &'static [u8] {
        &[]
    }

    /// As [`Solver::effort_to_estimate`].
    fn effort_to_estimate(&self, state: &G::State) -> f64 {
        self.effort(state)
    }

    /// The size of table that suits this position.
    fn table_bytes(&self, state: &G::State) -> usize;

    /// The scores that a position could have; just one, if the game is over.
    fn possible_scores(&self, state: &G::State) -> RangeInclusive<i32>;

    /// The threshold to ask about next, at least `low` and below `high`, given the answer to
    /// the last question, if any. That may be an earlier solve's score, which bounds nothing.
    fn next_threshold(&self, state: &G::State, low: i32, high: i32, last: Option<i32>) -> i32;

    /// Is the score of an unfinished position above `threshold`? If so, gives a lower bound
    /// above it; if not, an upper bound no higher than it.
    fn test(
        &self,
        table: &SharedWords<WORDS>,
        state: &G::State,
        threshold: i32,
        probe: Probe,
    ) -> Result<i32, Halt>;

    /// Legal moves that include a best one, with the one that the table found best first.
    fn likely_moves(&self, table: &SharedWords<WORDS>, game: &G, state: &G::State) -> Vec<G::Move>;
}

/// Solves by narrowing the range of possible scores with null-window searches, which prune far
/// more than one search with a wide window does.
#[derive(Debug)]
pub struct Mtd<G: Game, P, const WORDS: usize> {
    prover: P,
    /// Kept from one position to the next: what it holds stays true.
    table: Option<SharedWords<WORDS>>,
    estimate: Option<Line<G::Move>>,
}

impl<G: Game, P, const WORDS: usize> Mtd<G, P, WORDS> {
    /// A solver that has no table until it meets a position.
    pub fn new(prover: P) -> Self {
        Self { prover, table: None, estimate: None }
    }
}

impl<G: Game, P: NullWindowSolver<G, WORDS>, const WORDS: usize> Solver<G> for Mtd<G, P, WORDS> {
    fn effort(&self, _: &G, state: &G::State) -> f64 {
        self.prover.effort(state)
    }

    fn effort_to_estimate(&self, _: &G, state: &G::State) -> f64 {
        self.prover.effort_to_estimate(state)
    }

    fn estimate(&self) -> Option<Line<G::Move>> {
        self.estimate.clone()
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
        self.estimate = None;
        let bytes = self.prover.table_bytes(state).max(SMALLEST_TABLE_BYTES);
        let kept = self.table.take().filter(|table| 2 * table.bytes() > bytes);
        let result = kept.map_or_else(|| SharedWords::new(bytes), Ok).and_then(|table| {
            let table = &*self.table.insert(table);
            let claims = (threads > 1).then(Claims::new).transpose()?;
            let (prover, meter) = (&self.prover, &mut meter);
            let mut inquiry = Inquiry { game, prover, table, meter, claims, threads, doubt: 0 };
            let mut guess = None;
            for &doubt in prover.doubts(state) {
                inquiry.doubt = doubt;
                let score = inquiry.score(state, guess)?;
                let moves = vec![inquiry.best_move(state, score)?];
                self.estimate = Some(Line { moves, value: Some(score.into()), decided_in: None });
                guess = Some(score);
            }
            inquiry.doubt = 0;
            let score = inquiry.score(state, guess)?;
            let moves = inquiry.best_line(state, score)?;
            Ok(Line { decided_in: Some(moves.len() as u32), moves, value: Some(score.into()) })
        });
        Attempt { result, nodes: meter.nodes() }
    }

    fn final_value(&self, _: &G, state: &G::State) -> f64 {
        (*self.prover.possible_scores(state).start()).into()
    }
}

struct Inquiry<'a, G, P, const WORDS: usize> {
    game: &'a G,
    prover: &'a P,
    table: &'a SharedWords<WORDS>,
    meter: &'a mut Meter,
    claims: Option<Claims>,
    threads: usize,
    doubt: u8,
}

const SMALLEST_TABLE_BYTES: usize = 64 << 10;

/// Below this many expected nodes, starting threads costs more than they save.
const SMALLEST_SHARED_EFFORT: f64 = 1e5;

impl<G: Game, P: NullWindowSolver<G, WORDS>, const WORDS: usize> Inquiry<'_, G, P, WORDS> {
    fn test(&mut self, state: &G::State, threshold: i32) -> Result<i32, Halt> {
        let (prover, table, doubt) = (self.prover, self.table, self.doubt);
        if self.game.turn(state) == Turn::Over {
            self.meter.visit()?;
            return Ok(*prover.possible_scores(state).start());
        }
        let claims =
            self.claims.as_ref().filter(|_| prover.effort(state) >= SMALLEST_SHARED_EFFORT);
        let ask = |meter: &mut Meter| {
            prover.test(table, state, threshold, Probe { meter, claims, doubt })
        };
        // A helper's answer reaches the leader through the table.
        work_as_team(claims.map_or(1, |_| self.threads), self.meter, |_, meter| _ = ask(meter), ask)
    }

    fn score(&mut self, state: &G::State, mut last: Option<i32>) -> Result<i32, Halt> {
        let (mut low, mut high) = self.prover.possible_scores(state).into_inner();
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

    /// A move that keeps the score. The table has just seen most of the proofs.
    fn best_move(&mut self, state: &G::State, score: i32) -> Result<G::Move, Halt> {
        let moves = self.prover.likely_moves(self.table, self.game, state);
        let mut index = 0;
        // Some move keeps the score, so the last needs no proof. Selective answers may contradict
        // each other, so there the table's move is trusted.
        while self.doubt == 0
            && index + 1 < moves.len()
            && self.test(&self.game.play(state, moves[index]), -score)? > -score
        {
            index += 1;
        }
        Ok(moves[index])
    }

    fn best_line(&mut self, root: &G::State, mut score: i32) -> Result<Vec<G::Move>, Halt> {
        let (mut state, mut line) = (root.clone(), Vec::new());
        while self.game.turn(&state) != Turn::Over {
            let choice = self.best_move(&state, score)?;
            line.push(choice);
            (state, score) = (self.game.play(&state, choice), -score);
        }
        Ok(line)
    }
}
