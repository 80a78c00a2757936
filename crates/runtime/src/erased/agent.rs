//! An agent for any game. One virtual call is made for each move, and the search behind it is
//! compiled for its game.

use langkah_core::observer::Lazy;
use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Message, Observer, Random, Silent,
};

use super::{AnyState, DynMove, DynState};
use crate::exploration::Exploration;
use crate::record::Record;

/// A step of a search of any game.
pub type DynEvent<'a> = Event<'a, dyn AnyState, DynMove>;

/// An observer of a search of any game.
pub type DynObserver<'a> = &'a mut dyn FnMut(DynEvent);

/// An agent, with the rules that it was built for.
pub trait DynAgent {
    /// [`Agent::USES_OPEN_HANDS`].
    fn uses_open_hands(&self) -> bool;

    /// [`Agent::quick_move`].
    fn quick_move(&mut self, view: &DynState, random: &mut Random) -> Option<DynMove>;

    /// [`Agent::choose`]. With no observer it runs a copy of the search that builds no events.
    fn decide(
        &mut self,
        view: &DynState,
        context: &mut Context,
        observer: Option<DynObserver>,
    ) -> Result<Decision<DynMove>, Halt>;

    /// Tells another program how the position came about, before it is asked or timed.
    fn prepare(
        &mut self,
        _record: &Record,
        _state: &DynState,
        _plies: usize,
    ) -> Result<(), Message> {
        Ok(())
    }

    /// What a user's own search asked of the game for its last move, if it asked anything.
    fn take_exploration(&mut self) -> Option<Exploration> {
        None
    }
}

/// Any [`Agent`] for one game. The methods are those of [`DynAgent`].
#[allow(missing_docs)]
pub trait AnyAgent<G: Game> {
    fn uses_open_hands(&self) -> bool;

    fn quick_move(&mut self, game: &G, view: &G::State, random: &mut Random) -> Option<G::Move>;

    fn decide(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: Option<DynObserver>,
    ) -> Result<Decision<G::Move>, Halt>;
}

impl<G: Game, A: Agent<G>> AnyAgent<G> for A {
    fn uses_open_hands(&self) -> bool {
        A::USES_OPEN_HANDS
    }

    fn quick_move(&mut self, game: &G, view: &G::State, random: &mut Random) -> Option<G::Move> {
        Agent::quick_move(self, game, view, random)
    }

    fn decide(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: Option<DynObserver>,
    ) -> Result<Decision<G::Move>, Halt> {
        match observer {
            Some(_) if cfg!(feature = "play-only") => unreachable!("play observes no search"),
            Some(observer) => {
                self.choose(game, view, context, &mut Erasing { observer, moves: Vec::new() })
            }
            None => self.choose(game, view, context, &mut Silent),
        }
    }
}

pub(super) struct ErasedAgent<G> {
    pub rules: G,
    pub agent: Box<dyn AnyAgent<G>>,
}

impl<G: Game> DynAgent for ErasedAgent<G> {
    fn uses_open_hands(&self) -> bool {
        self.agent.uses_open_hands()
    }

    fn quick_move(&mut self, view: &DynState, random: &mut Random) -> Option<DynMove> {
        self.agent.quick_move(&self.rules, view.get(), random).map(DynMove::new)
    }

    fn decide(
        &mut self,
        view: &DynState,
        context: &mut Context,
        observer: Option<DynObserver>,
    ) -> Result<Decision<DynMove>, Halt> {
        Ok(self.agent.decide(&self.rules, view.get(), context, observer)?.map(DynMove::new))
    }
}

/// Passes a search's events on, without their types.
struct Erasing<'a> {
    observer: DynObserver<'a>,
    /// Room for the moves that a cut skips.
    moves: Vec<DynMove>,
}

impl<S: AnyState, M: Copy + Eq + std::hash::Hash + std::fmt::Debug + Send + Sync + 'static>
    Observer<S, M> for Erasing<'_>
{
    /// The events that come at every node are converted here, where the match is resolved at
    /// compile time and nothing is allocated.
    #[inline(always)]
    fn on(&mut self, event: Event<S, M>) {
        let (to, erase) = (&mut *self.observer, DynMove::new);
        match event {
            Event::Enter { state, via, role, window } => {
                to(Event::Enter { state, via: via.map(erase), role, window })
            }
            Event::Leaf { value, finished, terms } => to(Event::Leaf { value, finished, terms }),
            Event::Improve { choice, value, window } => {
                to(Event::Improve { choice: erase(choice), value, window })
            }
            Event::Leave { value, bound } => to(Event::Leave { value, bound }),
            Event::Skip { reason, skipped } => {
                self.moves.clear();
                self.moves.extend(skipped.iter().map(|&choice| erase(choice)));
                to(Event::Skip { reason, skipped: &self.moves })
            }
            Event::Select { node, choice, mean, exploration, rivals } => {
                let rival = |(choice, mean, exploration)| (erase(choice), mean, exploration);
                let rivals = Lazy(&|| rivals.0().into_iter().map(rival).collect());
                to(Event::Select { node, choice: erase(choice), mean, exploration, rivals })
            }
            Event::Backpropagate { node, seat, reward, visits } => {
                to(Event::Backpropagate { node, seat, reward, visits })
            }
            Event::Generate { node, from, state, role } => {
                let from = from.map(|(parent, choice)| (parent, erase(choice)));
                to(Event::Generate { node, from, state, role })
            }
            Event::Expand { node, parent, choice, state } => {
                to(Event::Expand { node, parent, choice: erase(choice), state })
            }
            Event::Simulate { end, plies } => to(Event::Simulate { end, plies }),
            Event::BackUp { node, value } => to(Event::BackUp { node, value }),
            rare => rare.map(|state| state as &dyn AnyState, erase, to),
        }
    }
}
