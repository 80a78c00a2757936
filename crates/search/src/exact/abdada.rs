//! ABDADA: threads that search one tree keep out of each other's branches.

use langkah_core::Halt;

use crate::SharedWords;

/// The positions that some thread is searching now. A thread that finds a move busy leaves it until
/// later, by when the table usually has the answer. A lost mark only costs time.
#[derive(Debug)]
pub struct BusyTable(SharedWords<1>);

/// Marks one position as busy until it is dropped.
#[derive(Debug)]
pub struct BusyMark<'a> {
    busy: &'a BusyTable,
    hash: u64,
}

impl BusyTable {
    pub(super) fn new() -> Result<Self, Halt> {
        SharedWords::new(32 << 10).map(Self)
    }

    fn is_busy(&self, hash: u64) -> bool {
        self.0.bucket(hash).get(0) == hash
    }

    /// Brings the first free child from `index` on to `index`, and marks it busy. The eldest child
    /// is never put off: it usually cuts, which would waste all work on the others.
    pub fn take_next<T>(
        &self,
        children: &mut [T],
        index: usize,
        hash: impl Fn(&T) -> u64,
    ) -> BusyMark<'_> {
        let waiting = &mut children[index..];
        if index > 0
            && let Some(free) = waiting.iter().position(|child| !self.is_busy(hash(child)))
        {
            waiting[..=free].rotate_right(1);
        }
        let hash = hash(&waiting[0]);
        self.0.bucket(hash).set(0, hash);
        BusyMark { busy: self, hash }
    }
}

impl Drop for BusyMark<'_> {
    fn drop(&mut self) {
        if self.busy.is_busy(self.hash) {
            self.busy.0.bucket(self.hash).set(0, 0);
        }
    }
}
