//! A game that ends in a count, after the players agree on which stones are dead.

use langkah_core::{Game, Message, Notation, Turn, message, text};

use crate::erased::Erased;
use crate::record::Record;
use crate::{DynGame, DynMove, DynState, GameBuilder};

/// A finished game may hold dead stones. A stone is named by the move that puts it down.
pub trait Counting: Notation {
    /// A finished game, counted with these stones as dead.
    fn with_dead(&self, end: Self::State, dead: &[Self::Move]) -> Self::State;

    /// The stones of a finished game that the engine takes to be dead.
    fn propose_dead(&self, end: &Self::State) -> Vec<Self::Move>;

    /// Whether capturing dead stones costs points, so that even an engine leaves them.
    fn leaves_dead_stones(&self) -> bool;

    /// The count of a finished game, if a record's `result` can be read and says otherwise.
    fn differing_count(&self, end: &Self::State, result: &str) -> Option<String>;

    /// A counted game in which a record's result stands in the place of the count.
    fn with_result(&self, end: Self::State, result: &str) -> Self::State;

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
    fn propose_dead(&self, end: &DynState) -> Vec<DynMove>;
    fn leaves_dead_stones(&self) -> bool;
    fn differing_count(&self, end: &DynState, result: &str) -> Option<String>;
    fn with_result(&self, end: &DynState, result: &str) -> DynState;
    fn group_at(&self, end: &DynState, word: &str) -> Vec<DynMove>;
}

impl<G: Counting> DynCounting for Erased<G> {
    fn with_dead(&self, end: &DynState, dead: &[DynMove]) -> DynState {
        let dead: Vec<_> = dead.iter().map(DynMove::get).collect();
        DynState::new(self.rules.with_dead(end.get::<G::State>().clone(), &dead))
    }

    fn propose_dead(&self, end: &DynState) -> Vec<DynMove> {
        self.rules.propose_dead(end.get()).into_iter().map(DynMove::new).collect()
    }

    fn leaves_dead_stones(&self) -> bool {
        self.rules.leaves_dead_stones()
    }

    fn differing_count(&self, end: &DynState, result: &str) -> Option<String> {
        self.rules.differing_count(end.get(), result)
    }

    fn with_result(&self, end: &DynState, result: &str) -> DynState {
        DynState::new(self.rules.with_result(end.get::<G::State>().clone(), result))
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
    pub fn propose_dead(&self, end: &DynState) -> Vec<DynMove> {
        self.inner.counting().map(|game| game.propose_dead(end)).unwrap_or_default()
    }

    /// [`Counting::leaves_dead_stones`], or `false` in any other game.
    pub fn leaves_dead_stones(&self) -> bool {
        self.inner.counting().is_some_and(DynCounting::leaves_dead_stones)
    }

    /// [`Counting::with_result`], or the same position in any other game.
    pub fn with_result(&self, end: DynState, result: &str) -> DynState {
        self.inner.counting().map(|game| game.with_result(&end, result)).unwrap_or(end)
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

impl Record {
    /// Holds the count of a game from another program against its `Result` header. Dead stones that
    /// it does not mark are judged. If the two still differ the header stands, and a note says so.
    pub fn reconcile_result(&mut self) -> Option<Message> {
        let game = self.game.clone();
        // A game that was saved here has a seed, and keeps the result that it had.
        let counting = game.inner.counting().filter(|_| self.seed.is_none())?;
        let result = self.header("Result").unwrap_or_default().to_owned();
        let end = Some(self.end()).filter(|end| game.turn(end) == Turn::Over)?;
        let fits_as_it_stands = counting.differing_count(&end, &result).is_none();
        if fits_as_it_stands && (self.dead.is_some() || !counting.leaves_dead_stones()) {
            return None;
        }
        let dead = self.dead.get_or_insert_with(|| counting.propose_dead(&end));
        let count = counting.differing_count(&counting.with_dead(&end, dead), &result)?;
        if fits_as_it_stands {
            dead.clear();
            return None;
        }
        let note =
            message!("note-result-differs", result = text::printable(&result, 30), count = count);
        self.result = Some(result);
        Some(note)
    }
}
