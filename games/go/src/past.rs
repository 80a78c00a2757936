//! Every earlier position of a game, for the superko rule.

use std::sync::Arc;

use arrayvec::ArrayVec;

/// Hashes. The newest are copied with the position and the rest are shared, so that a long game
/// costs no more to copy than a short one, and only one move in 32 allocates.
#[derive(Clone, Debug, Default)]
pub struct Past {
    newest: ArrayVec<u64, 32>,
    older: Option<Arc<Past>>,
}

impl Past {
    pub fn push(&mut self, hash: u64) {
        if self.newest.is_full() {
            self.older = Some(Arc::new(std::mem::take(self)));
        }
        self.newest.push(hash);
    }

    pub fn contains(&self, hash: u64) -> bool {
        let mut parts = std::iter::successors(Some(self), |part| part.older.as_deref());
        parts.any(|part| part.newest.contains(&hash))
    }
}

/// One part at a time, since a very long game would overflow the stack.
impl Drop for Past {
    fn drop(&mut self) {
        while let Some(mut part) = self.older.take().and_then(Arc::into_inner) {
            self.older = part.older.take();
        }
    }
}
