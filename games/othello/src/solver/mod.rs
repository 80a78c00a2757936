//! The exact solver. A score is the final disc difference for the side to move, with the empty
//! squares going to the winner, so it is always even.

mod deep;
mod last;
mod middle;
mod midgame;
mod ordering;
mod shallow;
pub(crate) mod small;
mod table;

use std::ops::RangeInclusive;

use langkah_core::cpu::Cpu;
use langkah_core::{Game, Halt};
use langkah_search::SharedWords;
use langkah_search::exact::{Mtd, NullWindowSolver, Solver, ThreadContext};

use crate::bits::{self, count};
use crate::evaluation::{DISC, OthelloHeuristics};
use crate::kernel::{Kernel, with_kernel};
use crate::rules::{Othello, Position};
use midgame::MidgameSearch;
use table::{NearEndTable, Table, WORDS};

/// A position as the solver needs it: the mover's discs, and the opponent's.
#[derive(Clone, Copy, Debug)]
struct Discs {
    own: u64,
    theirs: u64,
}

impl Discs {
    fn of(state: &Position) -> Self {
        Self { own: state.own, theirs: state.theirs }
    }

    #[inline(always)]
    fn empty(self) -> u64 {
        !(self.own | self.theirs)
    }

    #[inline(always)]
    fn moves(self, kernel: impl Kernel) -> u64 {
        kernel.moves(self.own, self.theirs)
    }

    #[inline(always)]
    fn flips(self, kernel: impl Kernel, square: u32) -> u64 {
        kernel.flips(self.own, self.theirs, square)
    }

    #[inline(always)]
    fn play(self, square: u32, flips: u64) -> Self {
        Self { own: self.theirs ^ flips, theirs: self.own | flips | 1 << square }
    }

    #[inline(always)]
    fn pass(self) -> Self {
        Self { own: self.theirs, theirs: self.own }
    }

    #[inline(always)]
    fn final_margin(self) -> i32 {
        bits::final_margin(self.own, self.theirs)
    }

    /// Cheaper than the game's hash; a clash here costs only a table slot.
    #[inline(always)]
    fn hash(self) -> u64 {
        let folded = u128::from(self.own ^ 0x9E37_79B9_7F4A_7C15)
            * u128::from(self.theirs ^ 0xD1B5_4A32_D192_ED03);
        ((folded >> 64) as u64 ^ folded as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
    }
}

/// One thread's search. Its methods answer as `NullWindowSolver::test` does.
struct Search<'a, K> {
    kernel: K,
    heuristics: OthelloHeuristics,
    table: Table<'a>,
    /// The thread's own table of the positions with few empty squares.
    near_end_table: NearEndTable,
    thread: ThreadContext<'a>,
    /// The nodes near the end that the meter has not yet been told of.
    nodes: u64,
    /// The root is never pruned, since its move is wanted.
    root_empties: i32,
}

impl<'a, K> Search<'a, K> {
    fn new(
        kernel: K,
        heuristics: OthelloHeuristics,
        (table, near_end_table): (Table<'a>, NearEndTable),
        thread: ThreadContext<'a>,
    ) -> Self {
        Self { kernel, heuristics, table, near_end_table, thread, nodes: 0, root_empties: 0 }
    }
}

#[derive(Debug)]
struct EndgameSolver {
    cpu: Cpu,
    heuristics: OthelloHeuristics,
}

impl OthelloHeuristics {
    /// The solver, which orders its moves by this evaluation.
    pub fn solver(self, game: &Othello) -> Box<dyn Solver<Othello>> {
        if !game.size.is_full() {
            return Box::new(Mtd::new(small::SmallSolver(*game)));
        }
        Box::new(Mtd::new(EndgameSolver { cpu: game.cpu, heuristics: self }))
    }
}

impl NullWindowSolver<Othello, WORDS> for EndgameSolver {
    fn effort(&self, state: &Position) -> f64 {
        2.2_f64.powi(count(state.empty()))
    }

    fn selectivity_levels(&self, state: &Position) -> &'static [u8] {
        match count(state.empty()) {
            ..17 => &[],
            17..20 => &[3],
            20..24 => &[3, 2],
            _ => &[3, 2, 1],
        }
    }

    fn effort_to_estimate(&self, state: &Position) -> f64 {
        self.effort(state).min(1.85_f64.powi(count(state.empty())).max(3e5))
    }

    fn table_bytes(&self, state: &Position) -> usize {
        self.effort(state).min(f64::from(128 << 20)) as usize
    }

    fn possible_scores(&self, state: &Position) -> RangeInclusive<i32> {
        let margin = bits::final_margin(state.own, state.theirs);
        if state.over { margin..=margin } else { -64..=64 }
    }

    /// MTD(f): starts at a shallow search's score and steps towards the score. Each question reuses
    /// the table that the last one filled.
    fn next_threshold(&self, state: &Position, low: i32, high: i32, last: Option<i32>) -> i32 {
        let (depth, heuristics) = (count(state.empty()) / 4, self.heuristics);
        let threshold = match last {
            None => {
                with_kernel!(self.cpu, |kernel| MidgameSearch { kernel, heuristics, nodes: 0 }
                    .score(Discs::of(state), depth))
                    / DISC
            }
            Some(bound) if bound == low => low,
            Some(bound) => bound - 1,
        };
        threshold.clamp(low, high - 1)
    }

    fn test(
        &self,
        words: &SharedWords<WORDS>,
        state: &Position,
        threshold: i32,
        thread: ThreadContext,
    ) -> Result<i32, Halt> {
        let tables = (Table(words), NearEndTable::new(self.effort(state)));
        let (discs, heuristics) = (Discs::of(state), self.heuristics);
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = self.cpu.avx2().and_then(|avx2| avx2.avx512()) {
            return Search::new(kernel, heuristics, tables, thread).root(discs, threshold);
        }
        with_kernel!(self.cpu, |kernel| {
            Search::new(kernel, heuristics, tables, thread).root(discs, threshold)
        })
    }

    fn likely_moves(
        &self,
        words: &SharedWords<WORDS>,
        game: &Othello,
        state: &Position,
    ) -> Vec<u8> {
        likely_moves(words, game, state)
    }
}

fn likely_moves(words: &SharedWords<WORDS>, game: &Othello, state: &Position) -> Vec<u8> {
    let best = Table(words).get(Discs::of(state), 0).square;
    let mut moves = game.moves(state).to_vec();
    moves.sort_by_key(|&choice| (choice != best, game.count_moves(&game.play(state, choice))));
    moves
}
