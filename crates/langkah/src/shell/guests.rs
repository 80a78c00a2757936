//! Agents and evaluations that are functions of the calling language.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use langkah_core::{Agent, Context, Decision, Halt, Observer, Seat};
use langkah_runtime::agents::{self, Built, EvalFn};
use langkah_runtime::{Listing, split_spec};

use super::position::{self, Position};
use crate::Api;

/// The caller's functions. Each has a name that ends in `()`, so none can hide an agent or a term.
///
/// One that fails cancels the API, keeps its own error, and answers anything.
pub trait Guests: Debug + Send + Sync + RefUnwindSafe {
    /// Whether a function has this name.
    fn has(&self, name: &str) -> bool;
    /// The place of its move among the legal ones.
    fn choose(&self, name: &str, position: Position) -> Option<usize>;
    /// The position's worth to a seat, from 1.
    fn evaluate(&self, name: &str, position: Position, seat: usize) -> f64;
}

/// The same API, in which a guest's name is an agent, or a value of `eval=`.
pub fn hosting(api: Api, guests: Arc<dyn Guests>) -> Api {
    Api { guests: Some(guests), ..api }
}

/// The agent that a spec names, if the spec has a guest in it.
pub(crate) fn build<G: Listing>(api: &Api, game: &G, spec: &str) -> Option<Built<G>> {
    let (guests, rules) = (api.guests.clone()?, Arc::new(game.clone()));
    if guests.has(spec) {
        return Some(Ok(Box::new(Guest { guests, rules, name: spec.to_owned() })));
    }
    let name = split_spec(spec).ok()?.1.text("eval", "", None).filter(|name| guests.has(name))?;
    let lent: EvalFn<G> = Arc::new(move |state, seat: Seat| {
        guests.evaluate(&name, position::of_search(&rules, state), seat.number())
    });
    agents::build_with(game, spec, Some(lent))
}

struct Guest<G> {
    guests: Arc<dyn Guests>,
    rules: Arc<G>,
    name: String,
}

impl<G: Listing> Agent<G> for Guest<G> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        _: &mut Context,
        _: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let place = self.guests.choose(&self.name, position::of_search(&self.rules, view));
        let choice = place.and_then(|place| game.moves(view).get(place).copied());
        Ok(Decision::of_move(choice.ok_or(Halt::Cancelled)?, None, 0))
    }
}
