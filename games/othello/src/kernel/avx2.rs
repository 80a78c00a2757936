//! Moves and flips, with a direction in each of four 64-bit lanes.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr, Shl, Shr};

use langkah_core::cpu::Avx2;

use super::{INSIDE, Kernel, RAYS, STEPS};

/// Four bitboards. One can be made only with an [`Avx2`] in hand, which is what makes the
/// operations on it safe.
#[derive(Clone, Copy)]
pub(super) struct Lanes(__m256i);

macro_rules! operations {
    ($($visibility:vis $name:ident => $intrinsic:ident),*) => {$(
        #[inline(always)]
        $visibility fn $name(self, other: Self) -> Self {
            // SAFETY: a `Lanes` exists, so the processor has AVX2.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

macro_rules! operators {
    ($($operator:ident :: $name:ident => $intrinsic:ident),*) => {$(
        impl $operator for Lanes {
            type Output = Self;
            operations!($name => $intrinsic);
        }
    )*};
}

operators!(
    BitAnd::bitand => _mm256_and_si256,
    BitOr::bitor => _mm256_or_si256,
    Shl::shl => _mm256_sllv_epi64,
    Shr::shr => _mm256_srlv_epi64
);

impl Lanes {
    operations!(
        pub plus => _mm256_add_epi64,
        pub equals => _mm256_cmpeq_epi64,
        pub removed_from => _mm256_andnot_si256
    );

    /// Each lane's leading zeros. Under AVX-512 the compiler makes that one instruction.
    #[inline(always)]
    pub fn leading_zeros(self, proof: Avx2) -> Self {
        // SAFETY: both types are 32 bytes, any of which are valid.
        let mut lanes = unsafe { std::mem::transmute::<__m256i, [u64; 4]>(self.0) };
        for lane in &mut lanes {
            *lane = lane.leading_zeros().into();
        }
        Self::new(proof, lanes)
    }

    #[inline(always)]
    pub fn new(_: Avx2, lanes: [u64; 4]) -> Self {
        // SAFETY: both types are 32 bytes, any of which are valid.
        Self(unsafe { std::mem::transmute::<[u64; 4], __m256i>(lanes) })
    }

    /// The union of the four.
    #[inline(always)]
    pub fn union(self) -> u64 {
        // SAFETY: a `Lanes` exists, so the processor has AVX2.
        unsafe {
            let half =
                _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
        }
    }
}

#[inline(always)]
fn steps(proof: Avx2, times: u64) -> Lanes {
    let [across, down, falling, rising] = STEPS;
    Lanes::new(
        proof,
        [
            times * u64::from(across),
            times * u64::from(down),
            times * u64::from(falling),
            times * u64::from(rising),
        ],
    )
}

/// The flips along the rays towards the higher bits. Subtracting 1 borrows through the run and
/// stops at the square that ends it.
#[inline(always)]
pub(super) fn flips_ahead(proof: Avx2, own: Lanes, theirs: Lanes, ray: Lanes) -> Lanes {
    let ends = theirs.removed_from(ray);
    let borrowed = ends.plus(Lanes::new(proof, [u64::MAX; 4]));
    let anchor = borrowed.removed_from(ends) & own;
    anchor.equals(Lanes::new(proof, [0; 4])).removed_from(ends.removed_from(borrowed & ray))
}

impl Kernel for Avx2 {
    /// As the scalar twin, in both senses of four directions.
    #[inline(always)]
    fn moves(self, own: u64, theirs: u64) -> u64 {
        let (one, two) = (steps(self, 1), steps(self, 2));
        let (starts, inside) =
            (Lanes::new(self, [own; 4]), Lanes::new(self, [theirs; 4]) & Lanes::new(self, INSIDE));
        let pairs_ahead = inside & inside << one;
        let pairs_behind = pairs_ahead >> one;
        let (mut ahead, mut behind) = (inside & starts << one, inside & starts >> one);
        ahead = ahead | inside & ahead << one;
        behind = behind | inside & behind >> one;
        for _ in 0..2 {
            ahead = ahead | pairs_ahead & ahead << two;
            behind = behind | pairs_behind & behind >> two;
        }
        (ahead << one | behind >> one).union() & !(own | theirs)
    }

    #[inline(always)]
    fn flips(self, own: u64, theirs: u64, square: u32) -> u64 {
        let rays = &RAYS[square as usize % 64];
        let (own, theirs) = (Lanes::new(self, [own; 4]), Lanes::new(self, [theirs; 4]));
        let ahead = flips_ahead(self, own, theirs, Lanes::new(self, rays.ahead));

        // Behind, there is no such borrow, so each end is smeared over all that lies beyond it.
        let ray = Lanes::new(self, rays.behind);
        let mut beyond = theirs.removed_from(ray);
        for times in [1, 2, 4] {
            beyond = beyond | beyond >> steps(self, times);
        }
        let run = beyond.removed_from(ray);
        let anchor = run >> steps(self, 1) & ray & own;
        let behind = anchor.equals(Lanes::new(self, [0; 4])).removed_from(run);

        (ahead | behind).union()
    }

    #[inline(always)]
    fn call<R>(self, work: impl FnOnce() -> R) -> R {
        self.run(work)
    }
}
