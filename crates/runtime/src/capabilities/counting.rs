//! A game that ends in a count, after the players agree on which stones are dead.

use langkah_core::{Game, Message, Notation, Random, Turn, message, text};

use crate::erased::Erased;
use crate::{DynGame, DynMove, DynState, GameBuilder};

/// A finished game may hold dead stones. A stone is named by the move that puts it down.
pub trait Counting: Notation {
    /// A finished game, counted with these stones as dead.
    fn with_dead(&self, end: Self::State, dead: &[Self::Move]) -> Self::State;

    /// The stones of a finished game that the engine takes to be dead.
    fn propose_dead(&self, end: &Self::State, random: &mut Random) -> Vec<Self::Move>;

    /// The stones that live or die with the one that `word` names; none if no stone is there.
    fn group_at(&self, end: &Self::State, word: &str) -> Vec<Self::Move>;
}

impl<G: Counting> GameBuilder<G> {
    #[doc(hidden)]
    pub fn counting(mut self) -> Self {
        self.0.counting = Some(|game| game);
        self
    }
}

pub(crate) trait DynCounting {
    fn with_dead(&self, end: &DynState, dead: &[DynMove]) -> DynState;
    fn propose_dead(&self, end: &DynState, random: &mut Random) -> Vec<DynMove>;
    fn group_at(&self, end: &DynState, word: &str) -> Vec<DynMove>;
}

impl<G: Counting> DynCounting for Erased<G> {
    fn with_dead(&self, end: &DynState, dead: &[DynMove]) -> DynState {
        let dead: Vec<_> = dead.iter().map(DynMove::get).collect();
        DynState::new(self.rules.with_dead(end.get::<G::State>().clone(), &dead))
    }

    fn propose_dead(&self, end: &DynState, random: &mut Random) -> Vec<DynMove> {
        self.rules.propose_dead(end.get(), random).into_iter().map(DynMove::new).collect()
    }

    fn group_at(&self, end: &DynState, word: &str) -> Vec<DynMove> {
        self.rules.group_at(end.get(), word).into_iter().map(DynMove::new).collect()
    }
}

impl DynGame {
    /// Whether the game has [`Counting`].
    pub fn ends_in_count(&self) -> bool {
        self.inner.counting().is_some()
    }

    /// [`Counting::with_dead`], or the same position in any other game.
    pub fn with_dead(&self, end: DynState, dead: &[DynMove]) -> DynState {
        self.inner.counting().map(|game| game.with_dead(&end, dead)).unwrap_or(end)
    }

    /// [`Counting::propose_dead`], or none in any other game.
    pub fn propose_dead(&self, end: &DynState, random: &mut Random) -> Vec<DynMove> {
        self.inner.counting().map(|game| game.propose_dead(end, random)).unwrap_or_default()
    }

    /// The stones of the groups that the words name in a finished game, each once.
    pub fn read_dead(&self, end: &DynState, words: &[String]) -> Result<Vec<DynMove>, Message> {
        let counting = self.inner.counting().filter(|_| self.turn(end) == Turn::Over);
        let counting = counting.ok_or_else(|| message!("nothing-to-count"))?;
        let mut dead = Vec::new();
        for word in text::words(&text::clean(&words.join(" "))) {
            match counting.group_at(end, word) {
                group if group.is_empty() => return Err(message!("no-stone-there", word = word)),
                group if dead.contains(&group[0]) => {}
                group => dead.extend(group),
            }
        }
        Ok(dead)
    }
}
