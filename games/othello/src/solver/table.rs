//! The solver's table. An entry holds the whole position, so that no clash of hashes can give a
//! wrong score.

use langkah_search::SharedWords;

use super::Discs;
use crate::rules::PASS;

/// What is known about a position.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub low: i32,
    pub high: i32,
    /// The best move so far, or `PASS` for none.
    pub square: u8,
}

impl Entry {
    pub const NOTHING: Self = Self { low: -64, high: 64, square: PASS };
}

/// Two entries to a cache line. Each is its data, and both sides' discs exclusive-ored with the
/// data, so that a mix of two threads' writes matches no position.
#[derive(Clone, Copy, Debug)]
pub struct Table<'a>(pub &'a SharedWords<WORDS>);

/// The words in a bucket.
pub const WORDS: usize = 8;

/// The levels of selectivity, which share a byte with the number of empty squares.
const SELECTIVITY_LEVELS: u8 = 4;

const SLOTS: [usize; 2] = [0, 4];

impl Table<'_> {
    #[inline(always)]
    pub fn prefetch(self, discs: Discs) {
        self.0.bucket(discs.hash()).prefetch();
    }

    /// Bounds that were found at a higher `selectivity` are left out.
    #[inline(always)]
    pub fn get(self, discs: Discs, selectivity: u8) -> Entry {
        let bucket = self.0.bucket(discs.hash());
        for slot in SLOTS {
            let data = bucket.get(slot);
            if bucket.get(slot + 1) ^ data == discs.own
                && bucket.get(slot + 2) ^ data == discs.theirs
            {
                let [grade, low, high, square, ..] = data.to_le_bytes();
                if grade % SELECTIVITY_LEVELS > selectivity {
                    return Entry { square, ..Entry::NOTHING };
                }
                return Entry { low: (low as i8).into(), high: (high as i8).into(), square };
            }
        }
        Entry::NOTHING
    }

    /// Replaces the position's own entry, or else the one with fewer empty squares.
    #[inline(always)]
    pub fn put(self, discs: Discs, empties: i32, selectivity: u8, entry: Entry) {
        let bucket = self.0.bucket(discs.hash());
        let worth = |slot: usize| {
            let data = bucket.get(slot);
            let same = bucket.get(slot + 1) ^ data == discs.own
                && bucket.get(slot + 2) ^ data == discs.theirs;
            if same { -1 } else { i32::from(data as u8) }
        };
        let slot = SLOTS[usize::from(worth(SLOTS[1]) < worth(SLOTS[0]))];
        let grade = empties as u8 * SELECTIVITY_LEVELS + selectivity;
        let fields = u32::from_le_bytes([grade, entry.low as u8, entry.high as u8, entry.square]);
        // The top half spreads the fields, so that a mixed entry is far from any real position.
        let data = u64::from(fields.wrapping_mul(0x9E37_79B9)) << 32 | u64::from(fields);
        bucket.set(slot, data);
        bucket.set(slot + 1, discs.own ^ data);
        bucket.set(slot + 2, discs.theirs ^ data);
    }
}

/// A table small enough to stay in a core's own cache. Near the end, searching a position again is
/// quicker than waiting for main memory.
pub struct NearEndTable(Vec<Slot>);

#[derive(Clone, Copy)]
pub struct Slot {
    pub discs: Discs,
    pub low: i8,
    pub high: i8,
}

impl NearEndTable {
    /// One that suits a search of about so many nodes.
    pub fn new(nodes: f64) -> Self {
        let slots = ((nodes / 256.0) as usize).clamp(1, 1 << 14).next_power_of_two();
        Self(vec![Slot { discs: Discs { own: 0, theirs: 0 }, low: 0, high: 0 }; slots])
    }

    /// The one place for a position, which may hold another.
    #[inline(always)]
    pub fn slot(&mut self, hash: u64) -> &mut Slot {
        let index = (hash >> 32) as usize & (self.0.len() - 1);
        &mut self.0[index]
    }
}
