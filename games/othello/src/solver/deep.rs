//! The search far from the end, where a table and careful ordering repay their cost.

use arrayvec::ArrayVec;
use langkah_core::Halt;

use super::midgame::MidgameSearch;
use super::ordering::{self, Child};
use super::table::Entry;
use super::{Discs, Search};
use crate::bits::{self, count};
use crate::kernel::{Kernel, full_lines};

/// With fewer empty squares the middle search takes over.
pub(super) const MIN_EMPTIES: i32 = 10;
/// With fewer, looking the children up costs more than it saves.
const MIN_EMPTIES_FOR_ETC: i32 = 13;
/// With fewer, a position is not worth marking as busy.
const MIN_EMPTIES_FOR_ABDADA: i32 = 13;
/// With fewer, even a selective solve is exact.
const MIN_EMPTIES_FOR_PROBCUT: i32 = 11;

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn root(&mut self, discs: Discs, threshold: i32) -> Result<i32, Halt> {
        self.root_empties = count(discs.empty());
        // Even a small position gets an entry in the table, for its move.
        self.deep_node(discs, discs.moves(self.kernel), self.root_empties, threshold)
    }

    #[inline(always)]
    fn test(
        &mut self,
        discs: Discs,
        moves: u64,
        empties: i32,
        threshold: i32,
    ) -> Result<i32, Halt> {
        if empties < MIN_EMPTIES {
            let score = self.middle_or_less(discs, moves, empties, threshold);
            self.thread.meter.add(std::mem::take(&mut self.nodes));
            return Ok(score);
        }
        self.deep_node(discs, moves, empties, threshold)
    }

    #[inline(always)]
    fn deep_node(
        &mut self,
        discs: Discs,
        moves: u64,
        empties: i32,
        threshold: i32,
    ) -> Result<i32, Halt> {
        self.kernel.call(
            #[inline(always)]
            move || self.deep(discs, moves, empties, threshold),
        )
    }

    #[inline(always)]
    fn midgame(&self) -> MidgameSearch<K> {
        MidgameSearch { kernel: self.kernel, heuristics: self.heuristics, nodes: 0 }
    }

    /// Stability cutoff: the most that the mover can get, if the opponent's stable discs hold that
    /// to `threshold`.
    #[inline(always)]
    pub(super) fn stability_bound(discs: Discs, empties: i32, threshold: i32) -> Option<i32> {
        // Finding stable discs is dear, and few are stable while many squares are empty.
        if (threshold < 2 * empties - 6) | (64 - 2 * count(discs.theirs) > threshold) {
            return None;
        }
        let enough = (65 - threshold) / 2;
        let stable = bits::stable_given(discs.theirs, full_lines(discs.empty()), enough);
        let most = 64 - 2 * count(stable);
        (most <= threshold).then_some(most)
    }

    #[inline(always)]
    fn deep(
        &mut self,
        discs: Discs,
        moves: u64,
        empties: i32,
        threshold: i32,
    ) -> Result<i32, Halt> {
        self.thread.meter.visit()?;
        if let Some(most) = Self::stability_bound(discs, empties, threshold) {
            return Ok(most);
        }
        if moves == 0 {
            return match discs.pass().moves(self.kernel) {
                0 => Ok(discs.final_margin()),
                replies => Ok(-self.test(discs.pass(), replies, empties, -threshold - 1)?),
            };
        }
        let selectivity =
            if empties < MIN_EMPTIES_FOR_PROBCUT { 0 } else { self.thread.selectivity };
        let entry = self.table.get(discs, selectivity);
        if entry.low > threshold {
            return Ok(entry.low);
        }
        if entry.high <= threshold {
            return Ok(entry.high);
        }
        if selectivity > 0 && empties < self.root_empties {
            let mut midgame = self.midgame();
            let probcut_bound = midgame.probcut(discs, moves, threshold, selectivity);
            self.thread.meter.add(midgame.nodes);
            if let Some(bound) = probcut_bound {
                return Ok(bound);
            }
        }
        let mut children = ArrayVec::new();
        ordering::list_children(self.kernel, discs, moves, &mut children);
        if empties > MIN_EMPTIES {
            children.iter().for_each(|child| self.table.prefetch(child.discs));
        }
        let (score, square) =
            match self.enhanced_transposition_cutoff(&children, empties, threshold) {
                Some(found) => found,
                None => self.search_children(&mut children, entry.square, empties, threshold)?,
            };
        let entry = if score > threshold {
            Entry { low: score, square, ..entry }
        } else {
            Entry { high: score, ..entry }
        };
        self.table.put(discs, empties, selectivity, entry);
        Ok(score)
    }

    /// Enhanced transposition cutoff (ETC): a child whose entry already proves the point saves
    /// searching its elder siblings.
    #[inline(always)]
    fn enhanced_transposition_cutoff(
        &self,
        children: &[Child],
        empties: i32,
        threshold: i32,
    ) -> Option<(i32, u8)> {
        if empties >= MIN_EMPTIES_FOR_ETC {
            for child in children {
                let score = -self.table.get(child.discs, self.thread.selectivity).high;
                if score > threshold {
                    return Some((score, child.square));
                }
            }
        }
        None
    }

    #[inline(always)]
    fn search_children(
        &mut self,
        children: &mut [Child],
        tt_move: u8,
        empties: i32,
        threshold: i32,
    ) -> Result<(i32, u8), Halt> {
        // The table's move usually cuts, so the others are ranked only if it does not.
        let tt_index = children.iter().position(|child| child.square == tt_move);
        children.swap(0, tt_index.unwrap_or(0));
        let first_ranked = usize::from(tt_index.is_some());
        let busy = self.thread.busy.filter(|_| empties >= MIN_EMPTIES_FOR_ABDADA);
        let mut best = (i32::MIN, 0);
        for index in 0..children.len() {
            let waiting = &mut children[index..];
            if index >= first_ranked && waiting.len() > 1 {
                if index == first_ranked {
                    self.thread.meter.add(ordering::rank(
                        self.midgame(),
                        waiting,
                        empties,
                        threshold,
                    ));
                }
                ordering::bring_best_forward(waiting);
            }
            let busy_mark =
                busy.map(|busy| busy.take_next(children, index, |child| child.discs.hash()));
            let Child { discs, replies, square, .. } = children[index];
            best = best.max((-self.test(discs, replies, empties - 1, -threshold - 1)?, square));
            drop(busy_mark);
            if best.0 > threshold {
                break;
            }
        }
        Ok(best)
    }
}
