//! What the agents of one game in progress keep from move to move.

use std::sync::{Mutex, MutexGuard, PoisonError};

use langkah_core::{Kept, Seat};

use crate::Spec;

/// The most agents whose tables are kept. The one that searched longest ago loses its own.
const MAX_AGENTS: usize = 4;

/// The tables and trees of a session's agents. A search takes its own out while it runs, so two
/// searches at once never share one: the second starts with none.
#[derive(Debug, Default)]
pub struct SearchCache(Mutex<Vec<(Owner, Kept)>>);

/// Whose tables these are. Tables are sound only under the rules and the evaluation that filled them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Owner {
    /// The rules and the first position. A typed-in tree's keys hold only within that tree.
    pub game: String,
    /// Without the options that only limit a search.
    pub agent: Spec,
    /// Where hands are hidden, what one seat has learned must not reach another.
    pub seat: Option<Seat>,
}

impl SearchCache {
    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        self.lock().iter().map(|(_, kept)| kept.bytes).sum()
    }

    pub(crate) fn take(&self, owner: &Owner) -> Option<Kept> {
        self.lock().extract_if(.., |(known, _)| known == owner).last().map(|(_, kept)| kept)
    }

    pub(crate) fn put(&self, owner: Owner, kept: Kept) {
        let mut all = self.lock();
        all.retain(|(known, _)| known.game == owner.game && *known != owner);
        if all.len() == MAX_AGENTS {
            all.remove(0);
        }
        all.push((owner, kept));
    }

    fn lock(&self) -> MutexGuard<'_, Vec<(Owner, Kept)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
