//! `rows.rs` for WebAssembly. The site is optimised for size, and then no loop is vectorised.

use std::arch::wasm32::*;

use bytemuck::{bytes_of, bytes_of_mut, pod_read_unaligned};

use super::{Row, SUM_ONE, WIDTH};

#[inline(always)]
pub fn add(sums: &mut [i16; WIDTH], row: &Row) {
    combine(sums, row, |sums, weights| i16x8_add(sums, weights));
}

#[inline(always)]
pub fn subtract(sums: &mut [i16; WIDTH], row: &Row) {
    combine(sums, row, |sums, weights| i16x8_sub(sums, weights));
}

#[inline(always)]
fn vectors(bytes: &[u8]) -> impl Iterator<Item = v128> {
    bytes.as_chunks::<16>().0.iter().map(|chunk| pod_read_unaligned(chunk))
}

#[inline(always)]
fn combine(sums: &mut [i16; WIDTH], row: &Row, operation: impl Fn(v128, v128) -> v128) {
    let chunks = bytes_of_mut(sums).as_chunks_mut::<16>().0;
    for (chunk, weights) in chunks.iter_mut().zip(vectors(row.as_flattened())) {
        *chunk = bytemuck::cast(operation(pod_read_unaligned(chunk), weights));
    }
}

#[inline(always)]
pub fn output(sums: &[i16; WIDTH], weights: &Row) -> i32 {
    let mut totals = i32x4_splat(0);
    for (sums, weights) in vectors(bytes_of(sums)).zip(vectors(weights.as_flattened())) {
        let clipped = i16x8_min(i16x8_max(sums, i16x8_splat(0)), i16x8_splat(SUM_ONE));
        totals = i32x4_add(totals, i32x4_dot_i16x8(i16x8_mul(clipped, weights), clipped));
    }
    bytemuck::cast::<_, [i32; 4]>(totals).into_iter().fold(0, i32::wrapping_add)
}
