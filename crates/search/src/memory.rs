//! Memory for the tables that threads share.
#![allow(unsafe_code)]

use std::sync::atomic::{AtomicU64, Ordering};

use langkah_core::Halt;

const WORDS_PER_CACHE_LINE: usize = 8;
const HUGE_PAGE_BYTES: usize = 2 << 20;

/// Zeroed buckets of `WORDS` words, none of which straddles a cache line. Words are read and
/// written whole and without locks; a table that spreads an entry over several checks for a mix.
#[derive(Debug)]
pub struct SharedWords<const WORDS: usize> {
    words: Box<[AtomicU64]>,
    first: usize,
    index_shift: u32,
}

impl<const WORDS: usize> SharedWords<WORDS> {
    /// The largest power of two of buckets that fits in `bytes`, and at least two.
    pub fn new(bytes: usize) -> Result<Self, Halt> {
        const { assert!(WORDS_PER_CACHE_LINE.is_multiple_of(WORDS)) };
        let index_bits = (bytes / (8 * WORDS)).max(2).ilog2();
        let length = WORDS << index_bits;
        let huge = 8 * length >= HUGE_PAGE_BYTES;
        let alignment = if huge { HUGE_PAGE_BYTES } else { 8 * WORDS_PER_CACHE_LINE };
        // Zeroed pages come from the system as they are touched, so a short search pays little.
        let words = bytemuck::allocation::try_zeroed_slice_box::<AtomicU64>(length + alignment / 8)
            .map_err(|()| Halt::Memory)?;
        let address = words.as_ptr().addr();
        let first = (address.next_multiple_of(alignment) - address) / 8;
        if huge {
            ask_for_huge_pages(&words[first..first + length]);
        }
        Ok(Self { words, first, index_shift: 64 - index_bits })
    }

    /// The size in use.
    pub fn bytes(&self) -> usize {
        (8 * WORDS) << (64 - self.index_shift)
    }

    /// Every bucket, in the order of their hashes.
    pub fn buckets(&self) -> impl Iterator<Item = Bucket<'_, WORDS>> {
        (0..=u64::MAX >> self.index_shift).map(|index| self.bucket(index << self.index_shift))
    }

    /// The bucket chosen by the top bits of `hash`.
    #[inline(always)]
    pub fn bucket(&self, hash: u64) -> Bucket<'_, WORDS> {
        let start = self.first + WORDS * (hash >> self.index_shift) as usize;
        // SAFETY: the index has `index_bits` bits, and `new` allocated that many buckets after
        // `first`.
        Bucket(unsafe { &*self.words.as_ptr().add(start).cast() })
    }
}

/// One bucket of a [`SharedWords`].
#[derive(Clone, Copy, Debug)]
pub struct Bucket<'a, const WORDS: usize>(&'a [AtomicU64; WORDS]);

impl<const WORDS: usize> Bucket<'_, WORDS> {
    /// Reads a word.
    #[inline(always)]
    pub fn get(self, index: usize) -> u64 {
        self.0[index].load(Ordering::Relaxed)
    }

    /// Writes a word.
    #[inline(always)]
    pub fn set(self, index: usize, word: u64) {
        self.0[index].store(word, Ordering::Relaxed);
    }

    /// Starts bringing the bucket into the cache, ahead of its use.
    #[inline(always)]
    pub fn prefetch(self) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch has no visible effect, and every x86-64 processor has the instruction.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(self.0.as_ptr().cast());
        }
    }
}

/// With ordinary pages nearly every probe of a large table also misses the address cache.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(words: &[AtomicU64]) {
    // SAFETY: the range is memory of ours, and the advice leaves its contents alone. A refusal
    // only costs speed.
    unsafe {
        libc::madvise(words.as_ptr().cast_mut().cast(), size_of_val(words), libc::MADV_HUGEPAGE)
    };
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_: &[AtomicU64]) {}
