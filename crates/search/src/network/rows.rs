//! Arithmetic on whole rows. The loops are written for the compiler to vectorise: under
//! [`Cpu::run`](langkah_core::cpu::Cpu) they become AVX2.

use super::{Row, SUM_ONE, WIDTH};

#[inline(always)]
pub fn add(sums: &mut [i16; WIDTH], row: &Row) {
    combine(sums, row, i16::wrapping_add);
}

#[inline(always)]
pub fn subtract(sums: &mut [i16; WIDTH], row: &Row) {
    combine(sums, row, i16::wrapping_sub);
}

#[inline(always)]
fn combine(sums: &mut [i16; WIDTH], row: &Row, operation: impl Fn(i16, i16) -> i16) {
    for lane in 0..WIDTH {
        sums[lane] = operation(sums[lane], i16::from_le_bytes(row[lane]));
    }
}

#[inline(always)]
pub fn output(sums: &[i16; WIDTH], weights: &Row) -> i32 {
    let mut total = 0_i32;
    for lane in 0..WIDTH {
        let clipped = sums[lane].clamp(0, SUM_ONE);
        let weighted = clipped.wrapping_mul(i16::from_le_bytes(weights[lane]));
        total = total.wrapping_add(i32::from(weighted) * i32::from(clipped));
    }
    total
}
