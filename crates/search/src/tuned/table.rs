//! The transposition table, shared by threads without locks.

use langkah_core::{Bound, Halt, Meter};

use crate::SharedWords;

/// A search's first table is this small, since fresh memory costs more than a short search does.
const FIRST_BYTES: usize = 16 << 10;
const ENTRIES_PER_BUCKET: usize = 4;
/// The bits of an entry, between its bound and its move, that tell which search made it.
const AGE_BITS: u64 = 0xf800;

/// What a search of a position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// In the form given by `Score::to_stored`.
    pub score: i32,
    pub bound: Bound,
    /// 0 past the depth limit.
    pub depth: u8,
    pub move_key: u16,
    /// The position has been on a principal variation.
    pub was_pv: bool,
}

impl Entry {
    #[inline(always)]
    fn pack(self) -> u64 {
        let bound = match self.bound {
            Bound::Exact => 0,
            Bound::Lower => 1,
            Bound::Upper => 2,
        };
        u64::from(self.score as u32) << 32
            | u64::from(self.move_key) << 16
            | u64::from(self.was_pv) << 10
            | bound << 8
            | u64::from(self.depth)
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        let bound = match word >> 8 & 3 {
            0 => Bound::Exact,
            1 => Bound::Lower,
            _ => Bound::Upper,
        };
        let (move_key, was_pv) = ((word >> 16) as u16, word >> 10 & 1 == 1);
        Self { score: (word >> 32) as i32, bound, depth: word as u8, move_key, was_pv }
    }
}

/// An entry is two words: its data, and its hash exclusive-ored with its data. If two threads
/// write at once and the words come from different entries, the hash no longer matches.
#[derive(Debug)]
pub(super) struct TranspositionTable {
    words: SharedWords<{ 2 * ENTRIES_PER_BUCKET }>,
    /// Marks the entries of the search in progress, in a table that serves one after another.
    age: u64,
}

impl TranspositionTable {
    pub fn with_bytes(bytes: usize) -> Result<Self, Halt> {
        Ok(Self { words: SharedWords::new(bytes)?, age: 0 })
    }

    pub fn new() -> Result<Self, Halt> {
        Self::with_bytes(FIRST_BYTES)
    }

    pub fn bytes(&self) -> usize {
        self.words.bytes()
    }

    pub fn clear(&self, bytes: usize) {
        for bucket in self.words.buckets().take(bytes / (16 * ENTRIES_PER_BUCKET)) {
            (0..2 * ENTRIES_PER_BUCKET).for_each(|word| bucket.set(word, 0));
        }
    }

    /// How many of the first thousand entries are the present search's.
    pub fn permille_full(&self) -> usize {
        let slots = self
            .words
            .buckets()
            .flat_map(|bucket| (0..ENTRIES_PER_BUCKET).map(move |slot| bucket.get(2 * slot)));
        slots.take(1000).filter(|&data| data != 0 && data & AGE_BITS == self.age).count()
    }

    /// Makes the entries so far the first to be replaced.
    pub fn next_generation(&mut self) {
        self.age = (self.age + (1 << AGE_BITS.trailing_zeros())) & AGE_BITS;
    }

    /// Grows to about `wanted` bytes, keeping the entries. If the system has no more memory, the
    /// table stays as it is.
    pub fn grow(&mut self, wanted: usize, meter: &mut Meter) -> Result<(), Halt> {
        if wanted < 2 * self.words.bytes() {
            return Ok(());
        }
        let Ok(larger) = Self::with_bytes(wanted) else { return Ok(()) };
        let larger = Self { age: self.age, ..larger };
        for (index, bucket) in self.words.buckets().enumerate() {
            if index % 1024 == 0 {
                meter.poll()?;
            }
            for slot in 0..ENTRIES_PER_BUCKET {
                let data = bucket.get(2 * slot);
                if data != 0 {
                    larger.put(bucket.get(2 * slot + 1) ^ data, Entry::unpack(data));
                }
            }
        }
        *self = larger;
        Ok(())
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        self.words.bucket(hash).prefetch();
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<Entry> {
        let bucket = self.words.bucket(hash);
        for slot in 0..ENTRIES_PER_BUCKET {
            let data = bucket.get(2 * slot);
            if bucket.get(2 * slot + 1) ^ data == hash && data != 0 {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    /// Replaces the position's own entry, or else one of an earlier search, or else the
    /// shallowest, which is the cheapest to redo.
    #[inline(always)]
    pub fn put(&self, hash: u64, entry: Entry) {
        let bucket = self.words.bucket(hash);
        let mut victim = usize::MAX;
        for slot in 0..ENTRIES_PER_BUCKET {
            let data = bucket.get(2 * slot);
            let worth = if bucket.get(2 * slot + 1) ^ data == hash {
                0
            } else if data & AGE_BITS != self.age {
                1 + usize::from(data != 0)
            } else {
                2 + usize::from(data as u8)
            };
            victim = victim.min(worth * ENTRIES_PER_BUCKET + slot);
        }
        let (slot, data) = (victim % ENTRIES_PER_BUCKET, entry.pack() | self.age);
        bucket.set(2 * slot, data);
        bucket.set(2 * slot + 1, hash ^ data);
    }
}
