//! Moves and flips in vectors of two lanes, as NEON and WebAssembly have. One lane holds the board,
//! and the other holds it upside down, so one step upwards serves both senses of a line. Rows are
//! left to scalar code.
#![allow(unsafe_code)]

use std::ops::{BitAnd, BitOr};

use super::lines::flips_across;
use super::scalar::moves_along;
use super::{INSIDE, Kernel, RAYS, STEPS};

/// The instructions, under the same names on each target.
#[cfg(target_arch = "aarch64")]
mod vector {
    pub use std::arch::aarch64::{
        uint64x2_t as Vector, vandq_u64 as and, vbicq_u64 as and_not, vorrq_u64 as or,
        vsubq_u64 as minus,
    };
    use std::arch::aarch64::{vdupq_n_s64, vshlq_u64};

    #[inline(always)]
    pub unsafe fn left(vector: Vector, by: u32) -> Vector {
        // SAFETY: every 64-bit Arm processor has NEON.
        unsafe { vshlq_u64(vector, vdupq_n_s64(by.into())) }
    }

    #[inline(always)]
    pub unsafe fn right(vector: Vector, by: u32) -> Vector {
        // SAFETY: as above.
        unsafe { vshlq_u64(vector, vdupq_n_s64(-i64::from(by))) }
    }
}

#[cfg(target_feature = "simd128")]
mod vector {
    pub use std::arch::wasm32::{
        u64x2_shl as left, u64x2_shr as right, u64x2_sub as minus, v128 as Vector, v128_and as and,
        v128_andnot as and_not, v128_or as or,
    };
}

/// Lets the tests run on any other target.
#[cfg(not(any(target_arch = "aarch64", target_feature = "simd128")))]
mod vector {
    pub type Vector = [u64; 2];

    macro_rules! lanewise {
        ($($name:ident: $other:ty = |$a:ident, $b:ident, $lane:ident| $value:expr;)*) => {$(
            pub fn $name($a: Vector, $b: $other) -> Vector {
                [0, 1].map(|$lane| $value)
            }
        )*};
    }

    lanewise! {
        and: Vector = |a, b, lane| a[lane] & b[lane];
        or: Vector = |a, b, lane| a[lane] | b[lane];
        and_not: Vector = |a, b, lane| a[lane] & !b[lane];
        minus: Vector = |a, b, lane| a[lane].wrapping_sub(b[lane]);
        left: u32 = |a, by, lane| a[lane] << by;
        right: u32 = |a, by, lane| a[lane] >> by;
    }
}

/// Two bitboards.
#[derive(Clone, Copy)]
struct Pair(vector::Vector);

macro_rules! operations {
    ($($name:ident($other:ident: $kind:ty) => $instruction:ident($operand:expr)),*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "only NEON's instructions are unsafe functions")]
        fn $name(self, $other: $kind) -> Self {
            // SAFETY: every processor of the target has the instruction.
            Self(unsafe { vector::$instruction(self.0, $operand) })
        }
    )*};
}

impl BitAnd for Pair {
    type Output = Self;
    operations!(bitand(other: Self) => and(other.0));
}

impl BitOr for Pair {
    type Output = Self;
    operations!(bitor(other: Self) => or(other.0));
}

#[allow(clippy::useless_transmute, reason = "only the tests' vector is an array")]
impl Pair {
    operations!(
        without(other: Self) => and_not(other.0),
        minus(other: Self) => minus(other.0),
        left(by: u32) => left(by),
        right(by: u32) => right(by)
    );

    #[inline(always)]
    fn new(lanes: [u64; 2]) -> Self {
        // SAFETY: both types are 16 bytes, any of which are valid.
        Self(unsafe { std::mem::transmute::<[u64; 2], vector::Vector>(lanes) })
    }

    #[inline(always)]
    fn both_ways(squares: u64) -> Self {
        Self::new([squares, squares.swap_bytes()])
    }

    /// The squares of both lanes, the right way up.
    #[inline(always)]
    fn union(self) -> u64 {
        // SAFETY: as in `new`.
        let [upright, turned] = unsafe { std::mem::transmute::<vector::Vector, [u64; 2]>(self.0) };
        upright | turned.swap_bytes()
    }
}

/// The kernel for two lanes.
#[derive(Clone, Copy, Debug)]
pub struct Mirrored;

impl Kernel for Mirrored {
    #[inline(always)]
    fn moves(self, own: u64, theirs: u64) -> u64 {
        let (starts, others) = (Pair::both_ways(own), Pair::both_ways(theirs));
        let mut moves = Pair::new([0; 2]);
        for line in 1..4 {
            let (step, inside) = (STEPS[line], others & Pair::new([INSIDE[line]; 2]));
            let pairs = inside & inside.left(step);
            let mut runs = inside & starts.left(step);
            runs = runs | inside & runs.left(step);
            runs = runs | pairs & runs.left(2 * step);
            runs = runs | pairs & runs.left(2 * step);
            moves = moves | runs.left(step);
        }
        (moves.union() | moves_along(own, theirs & INSIDE[0], 1)) & !(own | theirs)
    }

    #[inline(always)]
    fn flips(self, own: u64, theirs: u64, square: u32) -> u64 {
        let square = square as usize % 64;
        let (anchors, others) = (Pair::both_ways(own), Pair::both_ways(theirs));
        let (one, mut flips) = (Pair::new([1; 2]), Pair::new([0; 2]));
        for line in 1..4 {
            let ray = Pair::new([RAYS[square].ahead[line], RAYS[square ^ 56].ahead[line]]);
            let ends = ray.without(others);
            let anchor = ends.without(ends.minus(one)) & anchors;
            // Only with no anchor does the borrow reach the top bit, and then nothing is flipped.
            let is_anchored = one.without(anchor.minus(one).right(63));
            flips = flips | ray & anchor.minus(is_anchored);
        }
        flips.union() | flips_across(own, theirs, square)
    }

    #[inline(always)]
    fn call<R>(self, work: impl FnOnce() -> R) -> R {
        langkah_core::cpu::run_baseline(work)
    }
}
