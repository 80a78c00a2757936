//! Finding moves and flips, where Othello spends its time. There is a kernel for any processor,
//! and twins of it for the vectors of AVX2 and AVX-512, and for the shorter ones of NEON and
//! WebAssembly.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub mod lines;
#[cfg(any(test, target_arch = "aarch64", target_feature = "simd128"))]
mod mirrored;
mod scalar;

#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
pub use mirrored::Mirrored as Baseline;
pub use scalar::Scalar;
#[cfg(not(any(target_arch = "aarch64", target_feature = "simd128")))]
pub use scalar::Scalar as Baseline;

/// One way to find moves and flips.
pub trait Kernel: Copy {
    /// The empty squares at which `own` would flip something.
    fn moves(self, own: u64, theirs: u64) -> u64;

    /// The discs that `own` flips by playing on an empty square; none if the move is illegal.
    fn flips(self, own: u64, theirs: u64, square: u32) -> u64;

    /// Runs `work` in a function of its own, compiled for the kernel's instructions.
    fn call<R>(self, work: impl FnOnce() -> R) -> R;
}

/// Evaluates `$work` with `$kernel` bound to the best kernel that `$cpu` allows.
macro_rules! with_kernel {
    ($cpu:expr, |$kernel:ident| $work:expr) => {
        match $cpu.avx2() {
            #[cfg(target_arch = "x86_64")]
            Some($kernel) => $kernel.run(
                #[inline(always)]
                || $work,
            ),
            _ => {
                let $kernel = $crate::kernel::Baseline;
                langkah_core::cpu::run_baseline(
                    #[inline(always)]
                    || $work,
                )
            }
        }
    };
}
pub(crate) use with_kernel;

/// The step in bits to the next square of each line: across, down, and the two diagonals.
const STEPS: [u32; 4] = [1, 8, 9, 7];

/// The squares that lie in each direction from one square.
#[repr(align(64))]
struct Rays {
    /// Towards the higher bits, in the order of [`STEPS`].
    ahead: [u64; 4],
    /// Towards the lower bits.
    behind: [u64; 4],
}

const fn ray(square: usize, right: isize, down: isize) -> u64 {
    let (mut column, mut row) = ((square % 8) as isize + right, (square / 8) as isize + down);
    let mut squares = 0;
    while 0 <= column && column < 8 && 0 <= row && row < 8 {
        squares |= 1 << (8 * row + column);
        (column, row) = (column + right, row + down);
    }
    squares
}

static RAYS: [Rays; 64] = {
    let mut rays = [const { Rays { ahead: [0; 4], behind: [0; 4] } }; 64];
    let mut square = 0;
    while square < 64 {
        rays[square] = Rays {
            ahead: [ray(square, 1, 0), ray(square, 0, 1), ray(square, 1, 1), ray(square, -1, 1)],
            behind: [
                ray(square, -1, 0),
                ray(square, 0, -1),
                ray(square, -1, -1),
                ray(square, 1, -1),
            ],
        };
        square += 1;
    }
    rays
};

/// For each step, the squares whose line has none of the `empty` ones. It is quick if those are few.
#[inline(always)]
pub fn full_lines(empty: u64) -> [u64; 4] {
    let mut open = [empty; 4];
    for square in langkah_core::cpu::SetBits(empty) {
        let Rays { ahead, behind } = &RAYS[square as usize];
        open = std::array::from_fn(|step| open[step] | ahead[step] | behind[step]);
    }
    [!open[0], !open[1], !open[2], !open[3]]
}

/// For each step, the squares at which a disc can be outflanked without a shift wrapping round.
const INSIDE: [u64; 4] = {
    let inner_columns = !crate::bits::SIDE_COLUMNS;
    [inner_columns, u64::MAX, inner_columns, inner_columns]
};

#[cfg(test)]
mod tests {
    use langkah_core::cpu::SetBits;
    use proptest::prelude::*;

    use super::*;

    /// The rule as the rule book has it, a square at a time.
    fn flips_by_walking(own: u64, theirs: u64, square: u32) -> u64 {
        let mut flips = 0;
        for (right, down) in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)]
        {
            let (mut column, mut row, mut run) =
                (square as i32 % 8 + right, square as i32 / 8 + down, 0);
            while (0..8).contains(&column) && (0..8).contains(&row) {
                let disc = 1_u64 << (8 * row + column);
                if own & disc != 0 {
                    flips |= run;
                }
                if theirs & disc == 0 {
                    break;
                }
                (column, row, run) = (column + right, row + down, run | disc);
            }
        }
        flips
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(4000))]

        #[test]
        fn every_kernel_follows_the_rule_book(bits: [u64; 5], long_runs: bool) {
            let filled = bits[0] | bits[1] | if long_runs { bits[2] } else { 0 };
            let own = filled & bits[3] & if long_runs { bits[4] } else { u64::MAX };
            let theirs = filled ^ own;
            check(Scalar, own, theirs);
            check(mirrored::Mirrored, own, theirs);
            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = langkah_core::cpu::Cpu::detect().avx2() {
                check(avx2, own, theirs);
                avx2.avx512().inspect(|&avx512| check(avx512, own, theirs));
                // The same source as AVX-512 has, compiled for a processor that may lack it.
                for square in SetBits(!filled) {
                    let flips = avx512::flips(avx2, own, theirs, square);
                    prop_assert_eq!(flips, flips_by_walking(own, theirs, square));
                }
            }
            for square in SetBits(!filled) {
                let expected = flips_by_walking(own, theirs, square);
                prop_assert_eq!(lines::flips(own, theirs, square), expected);
                let last = flips_by_walking(own, !own ^ 1 << square, square);
                prop_assert_eq!(lines::last_flips(own, square), 2 * last.count_ones() as i32);
            }
        }
    }

    fn check(kernel: impl Kernel, own: u64, theirs: u64) {
        let mut moves = 0;
        for square in SetBits(!(own | theirs)) {
            let expected = flips_by_walking(own, theirs, square);
            assert_eq!(kernel.call(|| kernel.flips(own, theirs, square)), expected);
            moves |= u64::from(expected != 0) << square;
        }
        assert_eq!(kernel.call(|| kernel.moves(own, theirs)), moves);
    }
}
