//! What the textbook transposition tables keep their entries in.

use std::collections::HashMap;

use langkah_core::Game;

use super::lookahead::KeyOf;

/// About 70 MB. A full map keeps what it has and takes no new positions.
const MAX_ENTRIES: usize = 1_800_000;

/// An entry is kept under the depth that was left to search, and is used only at that depth, so
/// that a table never changes the minimax value.
pub(super) struct PositionMap<G: Game, T> {
    key_of: Option<KeyOf<G>>,
    entries: HashMap<(u64, Option<u32>), T>,
}

impl<G: Game, T: Copy> PositionMap<G, T> {
    /// With no key the map is off: it stores nothing and finds nothing.
    pub fn new(key_of: Option<KeyOf<G>>) -> Self {
        Self { key_of, entries: HashMap::new() }
    }

    #[inline(always)]
    pub fn get(&self, game: &G, state: &G::State, depth_left: Option<u32>) -> Option<T> {
        self.entries.get(&(self.key_of?(game, state), depth_left)).copied()
    }

    /// The entry of this depth, or else that of the iteration before.
    #[inline(always)]
    pub fn latest(&self, game: &G, state: &G::State, depth_left: Option<u32>) -> Option<T> {
        self.get(game, state, depth_left).or_else(|| self.get(game, state, Some(depth_left? - 1)))
    }

    /// A position's entry, which starts as `initial`. `None` if there is no room for it.
    #[inline(always)]
    pub fn slot(
        &mut self,
        game: &G,
        state: &G::State,
        depth_left: Option<u32>,
        initial: T,
    ) -> Option<&mut T> {
        let key = (self.key_of?(game, state), depth_left);
        (self.entries.len() < MAX_ENTRIES || self.entries.contains_key(&key))
            .then(|| self.entries.entry(key).or_insert(initial))
    }
}
