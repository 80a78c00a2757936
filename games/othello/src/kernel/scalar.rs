//! Moves and flips, one direction at a time.

use super::{INSIDE, Kernel, RAYS, STEPS};

/// The kernel for any processor.
#[derive(Clone, Copy, Debug)]
pub struct Scalar;

/// The squares just past the runs of `theirs` that begin beside `own`. A run has at most six
/// discs, and is followed two at a time.
#[inline(always)]
fn past_runs(own: u64, theirs: u64, step: u32, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = theirs & shift(theirs, step);
    let mut runs = theirs & shift(own, step);
    runs |= theirs & shift(runs, step);
    runs |= pairs & shift(runs, 2 * step);
    runs |= pairs & shift(runs, 2 * step);
    shift(runs, step)
}

/// The moves along one line, in both senses.
#[inline(always)]
pub(super) fn moves_along(own: u64, inside: u64, step: u32) -> u64 {
    past_runs(own, inside, step, |bits, by| bits << by)
        | past_runs(own, inside, step, |bits, by| bits >> by)
}

impl Kernel for Scalar {
    #[inline(always)]
    fn moves(self, own: u64, theirs: u64) -> u64 {
        let mut moves = 0;
        for (step, inside) in STEPS.into_iter().zip(INSIDE) {
            moves |= moves_along(own, theirs & inside, step);
        }
        moves & !(own | theirs)
    }

    /// Along each ray the run ends at the nearest square that is not theirs, and is flipped if
    /// that square is our own.
    #[inline(always)]
    fn flips(self, own: u64, theirs: u64, square: u32) -> u64 {
        let rays = &RAYS[square as usize % 64];
        let mut flips = 0;
        for ray in rays.ahead {
            let ends = ray & !theirs;
            flips |= ray & (ends & ends.wrapping_neg() & own).saturating_sub(1);
        }
        for ray in rays.behind {
            let ends = ray & !theirs;
            let nearest = ends & 1 << (ends | 1).ilog2();
            flips |= ray & ((nearest & own) << 1).wrapping_neg();
        }
        flips
    }

    #[inline(always)]
    fn call<R>(self, work: impl FnOnce() -> R) -> R {
        langkah_core::cpu::run_baseline(work)
    }
}
