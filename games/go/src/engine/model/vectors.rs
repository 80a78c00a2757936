//! The arithmetic of the value network. The compiler does not vectorise it well by itself. No
//! product is fused with a sum, so every kind of vector gives the same result.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use langkah_core::cpu::{Avx2, Avx512, Cpu, run_baseline};

pub const CHANNELS: usize = 32;
pub type Channels = [f32; CHANNELS];

/// The instructions to use, with the proof that the processor has them.
#[derive(Clone, Copy)]
pub enum Vectors {
    Plain,
    Avx2(Avx2),
    Avx512(Avx512),
}

impl Vectors {
    /// As [`Cpu::run`], with the widest vectors that there are.
    #[inline(always)]
    pub fn run<R>(work: impl FnOnce(Self) -> R) -> R {
        match Cpu::detect().avx2().map(|avx2| (avx2, avx2.avx512())) {
            Some((_, Some(avx512))) => avx512.run(
                #[inline(always)]
                move || work(Self::Avx512(avx512)),
            ),
            Some((avx2, None)) => avx2.run(
                #[inline(always)]
                move || work(Self::Avx2(avx2)),
            ),
            None => run_baseline(
                #[inline(always)]
                move || work(Self::Plain),
            ),
        }
    }

    #[inline(always)]
    pub fn add_scaled(self, sum: &mut Channels, values: &Channels, factor: f32) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => {
                for (sum, values) in
                    sum.as_chunks_mut::<16>().0.iter_mut().zip(values.as_chunks::<16>().0)
                {
                    // SAFETY: the instructions are proven, and each chunk is as long as a vector.
                    unsafe {
                        let term =
                            _mm512_mul_ps(_mm512_set1_ps(factor), _mm512_loadu_ps(values.as_ptr()));
                        let total = _mm512_add_ps(_mm512_loadu_ps(sum.as_ptr()), term);
                        _mm512_storeu_ps(sum.as_mut_ptr(), total);
                    }
                }
            }
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => {
                for (sum, values) in
                    sum.as_chunks_mut::<8>().0.iter_mut().zip(values.as_chunks::<8>().0)
                {
                    // SAFETY: as above.
                    unsafe {
                        let term =
                            _mm256_mul_ps(_mm256_set1_ps(factor), _mm256_loadu_ps(values.as_ptr()));
                        let total = _mm256_add_ps(_mm256_loadu_ps(sum.as_ptr()), term);
                        _mm256_storeu_ps(sum.as_mut_ptr(), total);
                    }
                }
            }
            _ => (0..CHANNELS).for_each(|channel| sum[channel] += factor * values[channel]),
        }
    }

    /// Adds the product of two matrices to `sums`. `left(row)(column)` is an entry of the first.
    #[inline(always)]
    pub fn add_product<Row: Fn(usize) -> f32>(
        self,
        sums: &mut [Channels],
        left: impl Fn(usize) -> Row,
        right: &[Channels],
    ) {
        // Three rows of sums fill the registers of AVX2.
        let (blocks, rest) = sums.as_chunks_mut::<3>();
        for (block, sums) in blocks.iter_mut().enumerate() {
            let [mut first, mut second, mut third] = *sums;
            let rows = (left(3 * block), left(3 * block + 1), left(3 * block + 2));
            for (column, values) in right.iter().enumerate() {
                self.add_scaled(&mut first, values, rows.0(column));
                self.add_scaled(&mut second, values, rows.1(column));
                self.add_scaled(&mut third, values, rows.2(column));
            }
            *sums = [first, second, third];
        }
        for (sum, row) in rest.iter_mut().zip(3 * blocks.len()..) {
            for (column, values) in right.iter().enumerate() {
                self.add_scaled(sum, values, left(row)(column));
            }
        }
    }
}
