//! The games by name.

use std::sync::Arc;

use langkah_core::{Message, message};

use crate::{GameEntry, Spec};

/// The games that a program offers. A clone is cheap.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    entries: Arc<Vec<GameEntry>>,
}

impl Registry {
    /// A registry with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a game. It hides any earlier game of the same name.
    pub fn add(&mut self, game: impl Into<GameEntry>) -> &mut Self {
        Arc::make_mut(&mut self.entries).push(game.into());
        self
    }
}

#[doc(hidden)]
impl Registry {
    /// The game that has this name or alias.
    pub fn find(&self, name: &str) -> Option<&GameEntry> {
        self.entries.iter().rfind(|entry| entry.info().answers_to(name))
    }

    /// The games that lists show, in the order in which they were added.
    pub fn listed(&self) -> impl Iterator<Item = &GameEntry> {
        self.entries.iter().filter(|&entry| {
            let found = self.find(&entry.info().name);
            !entry.info().is_unlisted && found.is_some_and(|found| std::ptr::eq(found, entry))
        })
    }

    /// The game that a spec names, or a sentence about those that there are.
    pub fn get(&self, spec: &Spec) -> Result<&GameEntry, Message> {
        let Some(entry) = self.find(spec.name()) else {
            let unlisted = self.entries.iter().filter(|entry| entry.info().is_unlisted);
            let names: Vec<_> =
                unlisted.chain(self.listed()).map(|entry| &*entry.info().name).collect();
            return Err(message!("unknown-game", name = spec.name(), names = names.join(", ")));
        };
        Ok(entry)
    }
}
