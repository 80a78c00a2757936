//! A position of any game.

use std::any::Any;
use std::fmt::Debug;

/// A borrowed position of any game. Events carry one, so that a search copies nothing for them.
pub trait AnyState: Any + Debug + Send + Sync {
    /// A copy to keep.
    fn to_state(&self) -> DynState;
}

impl<S: Any + Clone + Debug + Send + Sync> AnyState for S {
    fn to_state(&self) -> DynState {
        DynState::new(self.clone())
    }
}

/// An owned position of any game.
#[derive(Debug)]
pub struct DynState(Box<dyn AnyState>);

const OTHER_GAME: &str = "a position is used only with its own game";

impl DynState {
    /// Erases a position's type.
    pub fn new(state: impl AnyState) -> Self {
        Self(Box::new(state))
    }

    /// The position, as its game's `State`.
    #[inline]
    pub fn get<S: Any>(&self) -> &S {
        (&*self.0 as &dyn Any).downcast_ref().expect(OTHER_GAME)
    }

    /// The position, as an event carries it.
    pub fn as_any(&self) -> &dyn AnyState {
        &*self.0
    }

    #[inline]
    pub(crate) fn get_mut<S: Any>(&mut self) -> &mut S {
        (&mut *self.0 as &mut dyn Any).downcast_mut().expect(OTHER_GAME)
    }
}

impl Clone for DynState {
    fn clone(&self) -> Self {
        (*self.0).to_state()
    }
}
