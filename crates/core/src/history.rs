//! What a position remembers of the positions before it, to know when it is a repetition.

/// The positions since the last move that cannot be undone, up to `PLIES` of them.
///
/// It is copied with every position, so it keeps only 32 bits of each hash. A false third
/// repetition then comes about once in 10⁸ true second ones.
#[derive(Clone, Copy, Debug)]
pub struct History<const PLIES: usize> {
    /// The oldest first.
    keys: [u32; PLIES],
    length: u8,
    /// How often the present position has stood before.
    repetitions: u8,
    /// The plies since it last did, if it has.
    distance: u8,
}

impl<const PLIES: usize> History<PLIES> {
    /// No past.
    pub const EMPTY: Self = Self { keys: [0; PLIES], length: 0, repetitions: 0, distance: 0 };

    /// Notes a move after which no earlier position can return.
    #[inline(always)]
    pub fn forget(&mut self) {
        (self.length, self.repetitions) = (0, 0);
    }

    /// Notes any other move, by the hashes of the positions before and after it.
    #[inline(always)]
    pub fn step(&mut self, left: u64, reached: u64) {
        const { assert!(PLIES <= u8::MAX as usize) };
        if usize::from(self.length) == PLIES {
            self.keys.copy_within(1.., 0);
            self.length -= 1;
        }
        self.keys[usize::from(self.length)] = left as u32;
        self.length += 1;
        self.repetitions = 0;
        // Each side needs two moves to come back, and the same side must be to move.
        let mut place = usize::from(self.length) % 2;
        while place + 4 <= usize::from(self.length) {
            if self.keys[place] == reached as u32 {
                (self.repetitions, self.distance) =
                    (self.repetitions + 1, self.length - place as u8);
            }
            place += 2;
        }
    }

    /// Whether the position stands for the third time or more.
    #[inline(always)]
    pub fn is_third_repetition(&self) -> bool {
        self.repetitions >= 2
    }

    /// Whether the position also stood within the last `plies`.
    #[inline(always)]
    pub fn repeats_within(&self, plies: usize) -> bool {
        self.repetitions > 0 && usize::from(self.distance) <= plies
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after<const PLIES: usize>(positions: &[u64]) -> History<PLIES> {
        let mut history = History::EMPTY;
        positions.windows(2).for_each(|pair| history.step(pair[0], pair[1]));
        history
    }

    #[test]
    fn repetitions_are_counted_and_the_nearest_is_measured() {
        let twice = after::<20>(&[1, 2, 3, 4, 5, 6, 1]);
        assert!(
            twice.repeats_within(6) && !twice.repeats_within(5) && !twice.is_third_repetition()
        );
        let thrice = after::<20>(&[9, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 1]);
        assert!(thrice.repeats_within(4) && thrice.is_third_repetition());
    }

    #[test]
    fn a_full_history_drops_its_oldest_position() {
        assert!(!after::<5>(&[1, 2, 3, 4, 5, 6, 1]).repeats_within(99));
        assert!(after::<5>(&[1, 2, 3, 4, 5, 6, 3]).repeats_within(4));
    }
}
