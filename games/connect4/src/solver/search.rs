//! The null-window search.

use arrayvec::ArrayVec;
use langkah_core::Halt;
use langkah_core::cpu::Cpu;
use langkah_search::exact::ThreadContext;

use super::table::{self, Entry, Table};
use super::win_now;
use crate::bits::{self, BOARD, CENTRE_FIRST, COLUMNS, EVEN_ROWS, ODD_ROWS};
use crate::rules::Position;

/// With fewer empty cells, waiting for a child's entry costs more than it saves.
const MIN_EMPTIES_FOR_ETC: i32 = 12;
/// With fewer, a position is not worth marking as busy.
const MIN_EMPTIES_FOR_ABDADA: i32 = 20;

/// A position in which the mover cannot win at once.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    own: u64,
    filled: u64,
    /// The cells at which the opponent would complete a line.
    dangers: u64,
    pub empties: i32,
}

impl Node {
    pub fn new(state: &Position) -> Self {
        let Position { own, filled, .. } = *state;
        Self {
            own,
            filled,
            dangers: bits::threats(own ^ filled, filled),
            empties: state.empties() as i32,
        }
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        bits::key(self.own, self.filled)
    }

    /// The cells that can be played without losing to the reply.
    #[inline(always)]
    fn safe_cells(&self) -> u64 {
        let playable = bits::playable(self.filled);
        let blocks = playable & self.dangers;
        let options = if blocks == 0 {
            playable
        } else if blocks.is_power_of_two() {
            blocks
        } else {
            0
        };
        options & !(self.dangers >> 1)
    }

    #[inline(always)]
    fn play(&self, cell: u64) -> Self {
        let filled = self.filled | cell;
        Self {
            own: self.own ^ self.filled,
            filled,
            dangers: bits::threats(self.own | cell, filled),
            empties: self.empties - 1,
        }
    }

    /// A bound that needs no search. When every column has an even number of empty cells, the
    /// opponent can answer each move in the same column, and so take all the even rows. If the
    /// odd rows give the mover no line, it cannot win; if the even rows give one, it loses.
    #[inline(always)]
    fn follow_up_bound(&self) -> Option<i32> {
        let empty = BOARD ^ self.filled;
        if bits::playable(self.filled) & EVEN_ROWS != 0
            || bits::has_four(self.own | empty & ODD_ROWS)
        {
            return None;
        }
        Some(-i32::from(bits::has_four(self.own ^ self.filled | empty & EVEN_ROWS)))
    }
}

#[derive(Clone, Copy)]
struct Child {
    node: Node,
    column: u8,
    rank: u32,
}

pub struct Search<'a> {
    pub cpu: Cpu,
    pub table: Table<'a>,
    pub thread: ThreadContext<'a>,
}

impl Search<'_> {
    /// As `NullWindowSolver::test`.
    #[inline(always)]
    pub fn test(&mut self, node: Node, threshold: i32) -> Result<i32, Halt> {
        self.thread.meter.visit()?;
        let safe = node.safe_cells();
        if safe == 0 {
            return Ok(-win_now(node.empties - 1));
        }
        if node.empties <= 2 {
            return Ok(0);
        }
        // Neither side wins with its next move.
        let low = -win_now(node.empties - 3);
        let high = node.follow_up_bound().unwrap_or(win_now(node.empties - 2));
        if low > threshold {
            return Ok(low);
        }
        if high <= threshold {
            return Ok(high);
        }
        self.cpu.run(
            #[inline(always)]
            || self.expand(node, safe, threshold),
        )
    }

    #[inline(always)]
    fn expand(&mut self, node: Node, safe: u64, threshold: i32) -> Result<i32, Halt> {
        let entry = self.table.get(node.key());
        if entry.low > threshold {
            return Ok(entry.low);
        }
        if entry.high <= threshold {
            return Ok(entry.high);
        }
        let mut children = ArrayVec::new();
        self.list_children(node, safe, entry.column, &mut children);
        let (score, column) = match self.enhanced_transposition_cutoff(&children, threshold) {
            Some(found) => found,
            None => self.search_children(&mut children, threshold)?,
        };
        let entry = if score > threshold {
            Entry { low: score, column, ..entry }
        } else {
            Entry { high: score, ..entry }
        };
        self.table.put(node.key(), entry);
        Ok(score)
    }

    /// Best first: the table's move, then those that leave the most threats, then the central.
    #[inline(always)]
    fn list_children(
        &self,
        node: Node,
        safe: u64,
        tt_move: u8,
        children: &mut ArrayVec<Child, COLUMNS>,
    ) {
        for column in CENTRE_FIRST {
            let cell = safe & bits::column(column);
            if cell != 0 {
                let node = node.play(cell);
                self.table.prefetch(node.key());
                let child = Child {
                    node,
                    column,
                    rank: node.dangers.count_ones() + 64 * u32::from(column == tt_move),
                };
                let mut place = children.len();
                children.push(child);
                while place > 0 && children[place - 1].rank < child.rank {
                    children[place] = children[place - 1];
                    place -= 1;
                }
                children[place] = child;
            }
        }
    }

    /// Enhanced transposition cutoff (ETC): a child whose entry already proves the point saves
    /// searching its elder siblings.
    #[inline(always)]
    fn enhanced_transposition_cutoff(
        &self,
        children: &[Child],
        threshold: i32,
    ) -> Option<(i32, u8)> {
        if children[0].node.empties < MIN_EMPTIES_FOR_ETC {
            return None;
        }
        for child in &children[1..] {
            let score = -self.table.get(child.node.key()).high;
            if score > threshold {
                return Some((score, child.column));
            }
        }
        None
    }

    #[inline(always)]
    fn search_children(
        &mut self,
        children: &mut [Child],
        threshold: i32,
    ) -> Result<(i32, u8), Halt> {
        let busy = self.thread.busy.filter(|_| children[0].node.empties >= MIN_EMPTIES_FOR_ABDADA);
        let mut best = i32::MIN;
        for index in 0..children.len() {
            let busy_mark = busy
                .map(|busy| busy.take_next(children, index, |child| table::hash(child.node.key())));
            let score = -self.test(children[index].node, -threshold - 1)?;
            drop(busy_mark);
            if score > threshold {
                return Ok((score, children[index].column));
            }
            best = best.max(score);
        }
        Ok((best, table::NO_COLUMN))
    }
}
