//! Finding moves and flips, where Othello spends its time. There are two twins: one for any
//! processor, and one that works on four directions at once with AVX2.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod scalar;

pub use scalar::Scalar;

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
                let $kernel = $crate::kernel::Scalar;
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

/// For each step, the squares at which a disc can be outflanked without a shift wrapping round.
const INSIDE: [u64; 4] = {
    let inner_columns = !crate::bits::SIDE_COLUMNS;
    [inner_columns, u64::MAX, inner_columns, inner_columns]
};

#[cfg(test)]
mod tests {
    use langkah_core::cpu::{Cpu, SetBits};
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
        fn both_twins_follow_the_rule_book(bits: [u64; 5], long_runs: bool) {
            let filled = bits[0] | bits[1] | if long_runs { bits[2] } else { 0 };
            let own = filled & bits[3] & if long_runs { bits[4] } else { u64::MAX };
            let theirs = filled ^ own;
            for cpu in [Cpu::BASELINE, Cpu::detect()] {
                let mut moves = 0;
                for square in SetBits(!filled) {
                    let expected = flips_by_walking(own, theirs, square);
                    prop_assert_eq!(with_kernel!(cpu, |kernel| kernel.flips(own, theirs, square)), expected);
                    moves |= u64::from(expected != 0) << square;
                }
                prop_assert_eq!(with_kernel!(cpu, |kernel| kernel.moves(own, theirs)), moves);
            }
        }
    }
}
