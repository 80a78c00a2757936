//! Every earlier position of a game, for the superko rule.

use std::sync::Arc;

use arrayvec::ArrayVec;

/// More parts than this are merged, so that a lookup stays quick in a game of any length.
const MAX_PARTS: u32 = 64;

/// Hashes. The newest are copied with the position and the rest are shared, so that a long game
/// costs no more to copy than a short one, and only one move in 32 allocates.
#[derive(Clone, Debug, Default)]
pub struct Past {
    newest: ArrayVec<u64, 32>,
    older: Option<Arc<Older>>,
}

#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every one is a part")]
enum Older {
    Part { past: Past, parts: u32 },
    Sorted(Vec<u64>),
}

impl Past {
    pub fn push(&mut self, hash: u64) {
        if self.newest.is_full() {
            let past = std::mem::take(self);
            self.older = Some(Arc::new(match past.older.as_deref() {
                Some(Older::Part { parts: MAX_PARTS, .. }) => Older::Sorted(past.sorted()),
                Some(&Older::Part { parts, .. }) => Older::Part { past, parts: parts + 1 },
                _ => Older::Part { past, parts: 1 },
            }));
        }
        self.newest.push(hash);
    }

    pub fn contains(&self, hash: u64) -> bool {
        self.newest.contains(&hash)
            || self.older.as_deref().is_some_and(|older| match older {
                Older::Part { past, .. } => past.contains(hash),
                Older::Sorted(hashes) => hashes.binary_search(&hash).is_ok(),
            })
    }

    fn sorted(&self) -> Vec<u64> {
        let (mut hashes, mut next) = (Vec::new(), Some(self));
        while let Some(part) = next.take() {
            hashes.extend(&part.newest);
            match part.older.as_deref() {
                Some(Older::Part { past, .. }) => next = Some(past),
                Some(Older::Sorted(sorted)) => hashes.extend(sorted),
                None => {}
            }
        }
        // The stable sort merges the part that is already in order.
        hashes.sort();
        hashes
    }
}

#[cfg(test)]
mod tests {
    use langkah_core::mix;

    use super::*;

    #[test]
    fn a_long_game_forgets_no_position() {
        let mut past = Past::default();
        (0..7000).for_each(|number| past.push(mix(number)));
        assert!((0..7000).all(|number| past.contains(mix(number))));
        assert!((7000..7100).all(|number| !past.contains(mix(number))));
    }
}
