//! Lets threads that search one tree keep out of each other's branches.

use langkah_core::Halt;

use crate::SharedWords;

/// The positions that some thread is searching now. A thread that finds a move claimed leaves
/// it until later, by when the table usually has the answer. A lost claim only costs time.
#[derive(Debug)]
pub struct Claims(SharedWords<1>);

/// A claim on one position, given up when it is dropped.
#[derive(Debug)]
pub struct Claim<'a> {
    claims: &'a Claims,
    hash: u64,
}

impl Claims {
    pub(super) fn new() -> Result<Self, Halt> {
        SharedWords::new(32 << 10).map(Self)
    }

    fn is_taken(&self, hash: u64) -> bool {
        self.0.bucket(hash).get(0) == hash
    }

    /// Brings the first unclaimed child from `index` on to `index`, and claims it. The eldest
    /// child is never put off: it usually cuts, which would waste all work on the others.
    pub fn take_next<T>(
        &self,
        children: &mut [T],
        index: usize,
        hash: impl Fn(&T) -> u64,
    ) -> Claim<'_> {
        let waiting = &mut children[index..];
        if index > 0
            && let Some(free) = waiting.iter().position(|child| !self.is_taken(hash(child)))
        {
            waiting[..=free].rotate_right(1);
        }
        let hash = hash(&waiting[0]);
        self.0.bucket(hash).set(0, hash);
        Claim { claims: self, hash }
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        if self.claims.is_taken(self.hash) {
            self.claims.0.bucket(self.hash).set(0, 0);
        }
    }
}
