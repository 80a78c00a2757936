//! The solver's table. An entry is one word and holds the whole position, so it is never wrong.

use langkah_search::SharedWords;

/// Added to a score, from -21 to 21, to fit it into six bits.
const OFFSET: i32 = 32;
const KEY_SHIFT: u32 = 15;

/// The column of no move.
pub const NO_COLUMN: u8 = 7;

/// What is known about a position.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub low: i32,
    pub high: i32,
    /// The move that proved `low`.
    pub column: u8,
}

impl Entry {
    pub const NOTHING: Self = Self { low: 1 - OFFSET, high: OFFSET - 1, column: NO_COLUMN };
}

#[derive(Clone, Copy, Debug)]
pub struct Table<'a>(pub &'a SharedWords<WORDS>);

/// The words in a bucket.
pub const WORDS: usize = 1;

/// Only the top bits are used, and one multiplication mixes those well.
#[inline(always)]
pub fn hash(key: u64) -> u64 {
    key.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

impl Table<'_> {
    #[inline(always)]
    pub fn prefetch(self, key: u64) {
        self.0.bucket(hash(key)).prefetch();
    }

    #[inline(always)]
    pub fn get(self, key: u64) -> Entry {
        let word = self.0.bucket(hash(key)).get(0);
        if word >> KEY_SHIFT != key {
            return Entry::NOTHING;
        }
        let score = |shift: u32| (word >> shift & 63) as i32 - OFFSET;
        Entry { low: score(9), high: score(3), column: word as u8 & 7 }
    }

    #[inline(always)]
    pub fn put(self, key: u64, entry: Entry) {
        let bits = |score: i32| (score + OFFSET) as u64;
        let word = key << KEY_SHIFT
            | bits(entry.low) << 9
            | bits(entry.high) << 3
            | u64::from(entry.column);
        self.0.bucket(hash(key)).set(0, word);
    }
}
