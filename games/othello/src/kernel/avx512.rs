//! The kernel of AVX2, but for one step that AVX-512 has an instruction for. The compiler also
//! fuses its logic into fewer instructions.

use langkah_core::cpu::{Avx2, Avx512};

use super::avx2::{Lanes, flips_ahead};
use super::{Kernel, RAYS};

/// Behind, a count of leading zeros finds the square that ends each run.
#[inline(always)]
pub(super) fn flips(proof: Avx2, own: u64, theirs: u64, square: u32) -> u64 {
    let rays = &RAYS[square as usize % 64];
    let all = |bits| Lanes::new(proof, [bits; 4]);
    let (own, theirs, ray) = (all(own), all(theirs), Lanes::new(proof, rays.behind));
    let zeros = theirs.removed_from(ray).leading_zeros(proof);
    let anchor = all(1 << 63) >> zeros & own;
    let behind = anchor.equals(all(0)).removed_from((all(u64::MAX) >> zeros).removed_from(ray));
    (flips_ahead(proof, own, theirs, Lanes::new(proof, rays.ahead)) | behind).union()
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn moves(self, own: u64, theirs: u64) -> u64 {
        self.0.moves(own, theirs)
    }

    #[inline(always)]
    fn flips(self, own: u64, theirs: u64, square: u32) -> u64 {
        flips(self.0, own, theirs, square)
    }

    #[inline(always)]
    fn call<R>(self, work: impl FnOnce() -> R) -> R {
        self.run(work)
    }
}
