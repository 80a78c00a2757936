//! The exact solver. A score is Pascal Pons's: 22 less the stones that the winner has played,
//! negative for a loss, and 0 for a draw.

mod search;
mod table;

use std::ops::RangeInclusive;

use langkah_core::Halt;
use langkah_core::cpu::Cpu;
use langkah_search::SharedWords;
use langkah_search::exact::{NullWindowSolver, ThreadContext};
use langkah_search::tuned::SearchHeuristics;

use crate::bits;
use crate::evaluation::ConnectFourHeuristics;
use crate::rules::{ConnectFour, Moves, Position};
use search::{Node, Search};
use table::{Table, WORDS};

/// The score of a win by the very next move.
#[inline(always)]
fn win_now(empties: i32) -> i32 {
    (empties + 1) / 2
}

#[derive(Debug)]
pub struct FourSolver(pub Cpu);

impl NullWindowSolver<ConnectFour, WORDS> for FourSolver {
    fn effort(&self, state: &Position) -> f64 {
        1.65_f64.powi(state.empties() as i32 - 3)
    }

    fn table_bytes(&self, state: &Position) -> usize {
        // A table larger than the search needs is slower, since less of it stays in the cache.
        (16.0 * self.effort(state)).min(f64::from(256 << 20)) as usize
    }

    fn possible_scores(&self, state: &Position) -> RangeInclusive<i32> {
        let empties = state.empties() as i32;
        if state.lost {
            -win_now(empties + 1)..=-win_now(empties + 1)
        } else {
            -(empties / 2)..=win_now(empties)
        }
    }

    /// Bisection, leaning away from a draw: a quick win or loss is cheap to prove or refute, and
    /// leaves good moves in the table for the dear questions near 0.
    fn next_threshold(&self, _: &Position, low: i32, high: i32, _: Option<i32>) -> i32 {
        let middle = low + (high - low) / 2;
        if middle <= 0 { middle.min(low / 2) } else { middle.max(high / 2) }
    }

    fn test(
        &self,
        words: &SharedWords<WORDS>,
        state: &Position,
        threshold: i32,
        thread: ThreadContext,
    ) -> Result<i32, Halt> {
        let node = Node::new(state);
        if bits::threats(state.own, state.filled) & state.playable() != 0 {
            thread.meter.visit()?;
            return Ok(win_now(node.empties));
        }
        Search { cpu: self.0, table: Table(words), thread }.test(node, threshold)
    }

    fn likely_moves(
        &self,
        words: &SharedWords<WORDS>,
        game: &ConnectFour,
        state: &Position,
    ) -> Vec<u8> {
        let mut moves = Moves::new();
        ConnectFourHeuristics.list_moves(game, state, &mut moves);
        let best = Table(words).get(Node::new(state).key()).column;
        moves.sort_by_key(|&column| {
            (column != best, -ConnectFourHeuristics.move_score(game, state, column, 0))
        });
        moves.to_vec()
    }
}
