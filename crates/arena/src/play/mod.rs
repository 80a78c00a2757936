//! Playing the games.

mod game;
mod openings;
mod player;
mod run;

use std::hash::Hasher;

use langkah_core::mix;

pub use game::MatchRunner;
pub use openings::Openings;
pub use run::Run;

/// Tells games apart by their moves. Its results are in logs, so it must not change.
struct Fingerprint(u64);

impl Hasher for Fingerprint {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| {
            self.0 = (self.0.rotate_left(23) ^ u64::from(byte)).wrapping_mul(mix(0) | 1)
        });
    }

    fn finish(&self) -> u64 {
        mix(self.0)
    }
}
