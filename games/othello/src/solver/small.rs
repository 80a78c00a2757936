//! The solver and the evaluation for the smaller boards, on which the learned patterns mean nothing.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use langkah_core::cpu::SetBits;
use langkah_core::{Halt, Meter};
use langkah_search::SharedWords;
use langkah_search::exact::{NullWindowSolver, ThreadContext};

use super::Discs;
use super::table::{Entry, Table, WORDS};
use crate::bits::{self, around, count, potential_mobility};
use crate::evaluation::DISC;
use crate::kernel::{Kernel, with_kernel};
use crate::rules::{Othello, Position};
use crate::size::Size;

/// With fewer empty squares than these, the table and then the ordering cost more than they save.
const MIN_TABLE_EMPTIES: i32 = 9;
const MIN_ORDERING_EMPTIES: i32 = 5;
/// With so many, moves are ordered by a search of their own.
const MIN_LOOKAHEAD_EMPTIES: i32 = 14;
/// A position of so few discs may have mirror images among its siblings.
const MAX_SYMMETRIC_DISCS: i32 = 8;

/// A position's worth to `own`, who is to move and has the moves `legal`, in points.
#[inline(always)]
pub(crate) fn evaluate(kernel: impl Kernel, size: Size, own: u64, theirs: u64, legal: u64) -> i32 {
    let (empty, replies) = (size.empty(own, theirs), kernel.moves(theirs, own) & size.squares);
    let lead = |squares: u64| count(own & squares) - count(theirs & squares);
    let open = size.corners & empty;
    let diagonal = open << 7 | open << 9 | open >> 7 | open >> 9;
    let points = 14 * (count(legal) - count(replies))
        + 5 * (potential_mobility(theirs, empty) - potential_mobility(own, empty))
        + 60 * lead(size.corners)
        + 30 * count(legal & open).min(1)
        - 8 * lead(around(open))
        - 22 * lead(diagonal);
    let most = (size.cells() as i32 - 1) * DISC;
    points.clamp(-most, most)
}

pub(super) struct SmallSolver(pub Othello);

struct Search<'a, K> {
    kernel: K,
    size: Size,
    table: Table<'a>,
    meter: &'a mut Meter,
}

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    fn moves(&self, discs: Discs) -> u64 {
        discs.moves(self.kernel) & self.size.squares
    }

    #[inline(always)]
    fn play(&self, discs: Discs, square: u32) -> Discs {
        discs.play(square, discs.flips(self.kernel, square))
    }

    /// Answers as `NullWindowSolver::test` does.
    fn test(&mut self, discs: Discs, moves: u64, threshold: i32) -> Result<i32, Halt> {
        self.kernel.call(
            #[inline(always)]
            || self.node(discs, moves, threshold),
        )
    }

    #[inline(always)]
    fn node(&mut self, discs: Discs, moves: u64, threshold: i32) -> Result<i32, Halt> {
        let (size, Discs { own, theirs }) = (self.size, discs);
        let (cells, empties) = (size.cells() as i32, count(size.empty(own, theirs)));
        if empties < MIN_ORDERING_EMPTIES {
            return Ok(self.near_end(discs, threshold, false));
        }
        self.meter.visit()?;
        if moves == 0 {
            return match self.moves(discs.pass()) {
                0 => Ok(size.final_margin(own, theirs)),
                replies => Ok(-self.test(discs.pass(), replies, -threshold - 1)?),
            };
        }
        if theirs & size.corners != 0 && cells - 2 * count(theirs) <= threshold {
            let most = cells - 2 * count(size.stable(theirs, own));
            if most <= threshold {
                return Ok(most);
            }
        }
        let mut entry =
            if empties < MIN_TABLE_EMPTIES { Entry::NOTHING } else { self.table.get(discs, 0) };
        if entry.low > threshold || entry.high <= threshold {
            return Ok(if entry.low > threshold { entry.low } else { entry.high });
        }
        let (mut children, mut best) =
            (self.children(discs, moves, empties, entry.square), i32::MIN);
        while best <= threshold
            && let Some(next) = (0..children.len()).min_by_key(|&index| children[index].0)
        {
            let (_, square, child, replies) = children.swap_remove(next);
            best = best.max(-self.test(child, replies, -threshold - 1)?);
            if best > threshold {
                entry.square = square;
            }
        }
        if empties >= MIN_TABLE_EMPTIES {
            *(if best > threshold { &mut entry.low } else { &mut entry.high }) = best;
            self.table.put(discs, empties, 0, entry);
        }
        Ok(best)
    }

    /// Each move's rank, of which the least is tried first; its square; and the position and replies after it.
    #[inline(always)]
    fn children(
        &mut self,
        discs: Discs,
        moves: u64,
        empties: i32,
        tt_square: u8,
    ) -> ArrayVec<(i32, u8, Discs, u64), 32> {
        let mut children = ArrayVec::<(i32, u8, Discs, u64), 32>::new();
        for square in SetBits(moves) {
            let child = self.play(discs, square);
            if count(discs.own | discs.theirs) <= MAX_SYMMETRIC_DISCS
                && children.iter().any(|other| are_images(other.2, child))
            {
                continue;
            }
            let replies = self.moves(child);
            let rank = match empties {
                _ if square == u32::from(tt_square) => i32::MIN,
                ..MIN_TABLE_EMPTIES => {
                    2 * (count(replies) + count(replies & self.size.corners))
                        - count(1 << square & self.size.corners)
                }
                _ => {
                    self.table.prefetch(child);
                    let depth = if empties < MIN_LOOKAHEAD_EMPTIES {
                        0
                    } else {
                        (empties - MIN_LOOKAHEAD_EMPTIES) / 2 + 1
                    };
                    self.estimate(child, replies, depth, -i32::MAX, i32::MAX) + 12 * count(replies)
                }
            };
            children.push((rank, square as u8, child, replies));
        }
        children
    }

    /// Alpha-beta over the evaluation.
    fn estimate(&mut self, discs: Discs, moves: u64, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        self.kernel.call(
            #[inline(always)]
            || {
                if depth == 0 {
                    return evaluate(self.kernel, self.size, discs.own, discs.theirs, moves);
                }
                self.meter.add(1);
                if moves == 0 {
                    return -self.estimate(
                        discs.pass(),
                        self.moves(discs.pass()),
                        depth - 1,
                        -beta,
                        -alpha,
                    );
                }
                let corners = self.size.corners;
                for square in SetBits(moves & corners).chain(SetBits(moves & !corners)) {
                    let child = self.play(discs, square);
                    alpha = alpha.max(-self.estimate(
                        child,
                        self.moves(child),
                        depth - 1,
                        -beta,
                        -alpha,
                    ));
                    if alpha >= beta {
                        break;
                    }
                }
                alpha
            },
        )
    }

    /// Trying each of the last few squares is cheaper than finding the moves.
    fn near_end(&mut self, discs: Discs, threshold: i32, has_passed: bool) -> i32 {
        self.kernel.call(
            #[inline(always)]
            || {
                self.meter.add(1);
                let (empty, mut best) = (self.size.empty(discs.own, discs.theirs), i32::MIN);
                // A square with no empty neighbour gives the opponent no reply beside it.
                let has_neighbour = |square: u32| around(1 << square) & empty != 1 << square;
                let alone = SetBits(empty)
                    .fold(0, |alone, square| alone | u64::from(!has_neighbour(square)) << square);
                for square in SetBits(alone).chain(SetBits(empty ^ alone)) {
                    let flips = discs.flips(self.kernel, square);
                    if flips != 0 {
                        let child = discs.play(square, flips);
                        best = best.max(match empty.is_power_of_two() {
                            true => count(child.theirs) - count(child.own),
                            false => -self.near_end(child, -threshold - 1, false),
                        });
                        if best > threshold {
                            break;
                        }
                    }
                }
                match best {
                    i32::MIN if has_passed => self.size.final_margin(discs.own, discs.theirs),
                    i32::MIN => -self.near_end(discs.pass(), -threshold - 1, true),
                    score => score,
                }
            },
        )
    }
}

#[cold]
fn are_images(one: Discs, other: Discs) -> bool {
    bits::images(one.own)
        .into_iter()
        .zip(bits::images(one.theirs))
        .any(|image| image == (other.own, other.theirs))
}

impl NullWindowSolver<Othello, WORDS> for SmallSolver {
    fn effort(&self, state: &Position) -> f64 {
        2.1_f64.powi(count(self.0.empty(state)))
    }

    fn table_bytes(&self, state: &Position) -> usize {
        self.effort(state).min(f64::from(256 << 20)) as usize
    }

    fn possible_scores(&self, state: &Position) -> RangeInclusive<i32> {
        let (margin, most) =
            (self.0.size.final_margin(state.own, state.theirs), self.0.size.cells() as i32);
        if state.over { margin..=margin } else { -most..=most }
    }

    /// From a draw, in steps towards the score.
    fn next_threshold(&self, _: &Position, low: i32, high: i32, last: Option<i32>) -> i32 {
        last.map_or(-1, |bound| if bound == low { low } else { bound - 1 }).clamp(low, high - 1)
    }

    fn test(
        &self,
        words: &SharedWords<WORDS>,
        state: &Position,
        threshold: i32,
        thread: ThreadContext,
    ) -> Result<i32, Halt> {
        let (size, table, meter) = (self.0.size, Table(words), thread.meter);
        with_kernel!(self.0.cpu, |kernel| Search { kernel, size, table, meter }.test(
            Discs::of(state),
            state.legal,
            threshold
        ))
    }

    fn likely_moves(
        &self,
        words: &SharedWords<WORDS>,
        game: &Othello,
        state: &Position,
    ) -> Vec<u8> {
        super::likely_moves(words, game, state)
    }
}
