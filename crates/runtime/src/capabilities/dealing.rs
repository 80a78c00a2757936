//! A game whose positions may be typed in with some hands or all, and which deals again in play.

use langkah_core::{Hidden, Message, Notation, Random};

use crate::erased::Erased;
use crate::{DynGame, DynState, GameBuilder};

/// What a game of hands needs beyond [`Hidden`].
pub trait Dealing: Notation + Hidden {
    /// A position that was read, with whatever of it follows from the seed.
    fn seeded(&self, state: Self::State, seed: u64) -> Self::State;

    /// For a position that was typed in with every hand given: the whole of it, as an agent may search it.
    fn laid_open(&self, state: &Self::State) -> Option<Self::State>;

    /// For a position that leaves some hands out, a whole one that a game can go on from.
    fn determinize(&self, state: &Self::State, random: &mut Random) -> Option<Self::State>;

    /// Refuses a view from which no agent can choose.
    fn check_view(&self, view: &Self::State) -> Result<(), Message>;
}

impl<G: Dealing> GameBuilder<G> {
    /// Call it after [`hidden_information`](Self::hidden_information).
    #[doc(hidden)]
    pub fn dealing(mut self) -> Self {
        self.0.dealing = Some(|game| game);
        self.0.determinize = Some(G::determinize);
        self
    }
}

pub(crate) trait DynDealing {
    fn seeded(&self, state: &DynState, seed: u64) -> DynState;
    fn laid_open(&self, state: &DynState) -> Option<DynState>;
    fn check_view(&self, view: &DynState) -> Result<(), Message>;
}

impl<G: Dealing> DynDealing for Erased<G> {
    fn seeded(&self, state: &DynState, seed: u64) -> DynState {
        DynState::new(self.rules.seeded(state.get::<G::State>().clone(), seed))
    }

    fn laid_open(&self, state: &DynState) -> Option<DynState> {
        self.rules.laid_open(state.get()).map(DynState::new)
    }

    fn check_view(&self, view: &DynState) -> Result<(), Message> {
        self.rules.check_view(view.get())
    }
}

impl DynGame {
    /// [`Dealing::seeded`], or the same position in any other game.
    pub fn seeded(&self, state: DynState, seed: u64) -> DynState {
        self.inner.dealing().map(|game| game.seeded(&state, seed)).unwrap_or(state)
    }

    pub(crate) fn laid_open(&self, state: &DynState) -> Option<DynState> {
        self.inner.dealing()?.laid_open(state)
    }
}
