//! Chooses at run time between baseline code and code for processors with AVX2, so that a plain
//! `cargo install` gets the fast path.
#![allow(unsafe_code)]

use std::sync::LazyLock;

/// Proof that this processor has AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

/// Proof that it also has AVX-512, with the extensions VL and CD.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Avx512(pub Avx2);

/// The instructions that hot loops may use.
#[derive(Clone, Copy, Debug)]
pub struct Cpu(Option<Avx2>);

impl Cpu {
    /// Only what every processor of the target has.
    pub const BASELINE: Self = Self(None);

    /// What this processor has, unless the environment says `LANGKAH_CPU=baseline`.
    pub fn detect() -> Self {
        static DETECTED: LazyLock<Cpu> =
            LazyLock::new(|| Cpu((!is_limited_to("baseline") && has_avx2()).then_some(Avx2(()))));
        *DETECTED
    }

    /// The proof of AVX2, if it may be used.
    #[inline(always)]
    pub fn avx2(self) -> Option<Avx2> {
        // Known at compile time, so that other targets get no second copy of each hot loop.
        self.0.filter(|_| cfg!(target_arch = "x86_64"))
    }

    /// Runs `work`, compiled for this processor. Only code inlined into the closure gains, so
    /// the closure and what it calls should be `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        match self.avx2() {
            Some(avx2) => avx2.run(work),
            None => run_baseline(work),
        }
    }

    /// The position of the set bit of `bits` that has `rank` set bits below it.
    #[inline(always)]
    pub fn nth_set_bit(self, mut bits: u64, rank: usize) -> u32 {
        #[cfg(target_arch = "x86_64")]
        if self.0.is_some() {
            // SAFETY: an `Avx2` exists only where BMI2 was detected.
            return unsafe { std::arch::x86_64::_pdep_u64(1 << rank, bits) }.trailing_zeros();
        }
        for _ in 0..rank {
            bits &= bits - 1;
        }
        bits.trailing_zeros()
    }
}

impl Avx2 {
    /// As [`Cpu::run`].
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt"))]
        unsafe fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: an `Avx2` exists only where all of these features were detected.
        unsafe { with_features(work) }
    }

    /// The proof of AVX-512, unless the environment says `LANGKAH_CPU=avx2`.
    pub fn avx512(self) -> Option<Avx512> {
        static DETECTED: LazyLock<bool> = LazyLock::new(|| !is_limited_to("avx2") && has_avx512());
        DETECTED.then_some(Avx512(self))
    }
}

impl Avx512 {
    /// As [`Cpu::run`].
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg_attr(
            target_arch = "x86_64",
            target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512vl,avx512cd")
        )]
        unsafe fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: an `Avx512` exists only where all of these features were detected.
        unsafe { with_features(work) }
    }
}

/// Runs `work` in a function of its own, which keeps the baseline copy of a hot loop out of its
/// callers and lets an always-inlined function recurse.
#[inline(never)]
pub fn run_baseline<R>(work: impl FnOnce() -> R) -> R {
    work()
}

fn is_limited_to(name: &str) -> bool {
    std::env::var_os("LANGKAH_CPU").is_some_and(|cpu| cpu == name)
}

fn has_avx512() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512cd");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// The positions of the set bits of a word, lowest first.
#[derive(Clone, Copy, Debug)]
pub struct SetBits(pub u64);

impl Iterator for SetBits {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let lowest = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}
