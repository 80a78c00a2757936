//! MTD: from null-window searches of a position to its exact score and principal variation.

use std::ops::RangeInclusive;

use langkah_core::{Cancel, Game, Halt, Limits, Line, Meter, Turn};

use super::{Attempt, BusyTable, Solver};
use crate::SharedWords;
use crate::threads::run_with_helpers;

/// What a thread brings to a null-window search.
#[derive(Debug)]
pub struct ThreadContext<'a> {
    /// Its node count and its limits.
    pub meter: &'a mut Meter,
    /// The other threads' positions, if there are other threads.
    pub busy: Option<&'a BusyTable>,
    /// How boldly to prune: 0 for a proof, or one of [`NullWindowSolver::selectivity_levels`].
    pub selectivity: u8,
}

/// The core of a solver for a game of alternating turns and whole-number scores. Its table has
/// buckets of `WORDS` words.
pub trait NullWindowSolver<G: Game, const WORDS: usize>: Sync {
    /// As [`Solver::effort`].
    fn effort(&self, state: &G::State) -> f64;

    /// The selective solves to make before the exact one, the boldest first. Each leaves its best
    /// moves in the table and its score as a first guess, which repays its cost.
    fn selectivity_levels(&self, _state: &G::State) -> &'static [u8] {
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
        thread: ThreadContext,
    ) -> Result<i32, Halt>;

    /// Legal moves that include a best one, with the one that the table found best first.
    fn likely_moves(&self, table: &SharedWords<WORDS>, game: &G, state: &G::State) -> Vec<G::Move>;
}

/// Solves by narrowing the range of possible scores with null-window searches, which prune far
/// more than one search with a wide window does.
#[derive(Debug)]
pub struct Mtd<G: Game, P, const WORDS: usize> {
    solver: P,
    /// Kept from one position to the next: what it holds stays true.
    table: Option<SharedWords<WORDS>>,
    estimate: Option<Line<G::Move>>,
}

impl<G: Game, P, const WORDS: usize> Mtd<G, P, WORDS> {
    /// A solver that has no table until it meets a position.
    pub fn new(solver: P) -> Self {
        Self { solver, table: None, estimate: None }
    }
}

impl<G: Game, P: NullWindowSolver<G, WORDS>, const WORDS: usize> Solver<G> for Mtd<G, P, WORDS> {
    fn effort(&self, _: &G, state: &G::State) -> f64 {
        self.solver.effort(state)
    }

    fn effort_to_estimate(&self, _: &G, state: &G::State) -> f64 {
        self.solver.effort_to_estimate(state)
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
        let bytes = self.solver.table_bytes(state).max(MIN_TABLE_BYTES);
        let kept = self.table.take().filter(|table| 2 * table.bytes() > bytes);
        let result = kept.map_or_else(|| SharedWords::new(bytes), Ok).and_then(|table| {
            let table = &*self.table.insert(table);
            let busy = (threads > 1).then(BusyTable::new).transpose()?;
            let (solver, meter) = (&self.solver, &mut meter);
            let mut search =
                MtdSearch { game, solver, table, meter, busy, threads, selectivity: 0 };
            let mut guess = None;
            for &selectivity in solver.selectivity_levels(state) {
                search.selectivity = selectivity;
                let score = search.score(state, guess)?;
                let moves = vec![search.best_move(state, score)?];
                self.estimate = Some(Line { moves, value: Some(score.into()), decided_in: None });
                guess = Some(score);
            }
            search.selectivity = 0;
            let score = search.score(state, guess)?;
            let moves = search.best_line(state, score)?;
            Ok(Line { decided_in: Some(moves.len() as u32), moves, value: Some(score.into()) })
        });
        Attempt { result, nodes: meter.nodes() }
    }

    fn final_value(&self, _: &G, state: &G::State) -> f64 {
        (*self.solver.possible_scores(state).start()).into()
    }
}

struct MtdSearch<'a, G, P, const WORDS: usize> {
    game: &'a G,
    solver: &'a P,
    table: &'a SharedWords<WORDS>,
    meter: &'a mut Meter,
    busy: Option<BusyTable>,
    threads: usize,
    selectivity: u8,
}

const MIN_TABLE_BYTES: usize = 64 << 10;

/// Below this many expected nodes, starting threads costs more than they save.
const MIN_SHARED_EFFORT: f64 = 1e5;

impl<G: Game, P: NullWindowSolver<G, WORDS>, const WORDS: usize> MtdSearch<'_, G, P, WORDS> {
    fn test(&mut self, state: &G::State, threshold: i32) -> Result<i32, Halt> {
        let (solver, table, selectivity) = (self.solver, self.table, self.selectivity);
        if self.game.turn(state) == Turn::Over {
            self.meter.visit()?;
            return Ok(*solver.possible_scores(state).start());
        }
        let busy = self.busy.as_ref().filter(|_| solver.effort(state) >= MIN_SHARED_EFFORT);
        let ask = |meter: &mut Meter| {
            solver.test(table, state, threshold, ThreadContext { meter, busy, selectivity })
        };
        // A helper's answer reaches the leader through the table.
        run_with_helpers(
            busy.map_or(1, |_| self.threads),
            self.meter,
            |_, meter| _ = ask(meter),
            ask,
        )
    }

    fn score(&mut self, state: &G::State, mut last: Option<i32>) -> Result<i32, Halt> {
        let (mut low, mut high) = self.solver.possible_scores(state).into_inner();
        while low < high {
            let threshold = self.solver.next_threshold(state, low, high, last);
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
        let moves = self.solver.likely_moves(self.table, self.game, state);
        let mut index = 0;
        // Some move keeps the score, so the last needs no proof. Selective answers may contradict
        // each other, so there the table's move is trusted.
        while self.selectivity == 0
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
