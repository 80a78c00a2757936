//! Agents and evaluations that are functions of the calling language.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use langkah_core::{Context, Decision, Game, Halt, Message, Random, Seat};
use langkah_runtime::agents::EvalFn;
use langkah_runtime::{DynAgent, DynGame, DynMove, DynObserver, DynState, Spec};

use super::position::Position;
use crate::Api;

/// The caller's functions. Each has a name that ends in `()`, so none can hide an agent or a term.
///
/// One that fails cancels the API, keeps its own error, and answers anything.
pub trait Callbacks: Debug + Send + Sync + RefUnwindSafe {
    /// Whether a function has this name.
    fn has(&self, name: &str) -> bool;
    /// The place of its move among the legal ones.
    fn choose(&self, name: &str, position: Position) -> Option<usize>;
    /// The position's worth to a seat, from 1.
    fn evaluate(&self, name: &str, position: Position, seat: usize) -> f64;
}

/// The same API, in which a callback's name is an agent, or a value of `eval=`.
pub fn with_callbacks(api: Api, callbacks: Arc<dyn Callbacks>) -> Api {
    Api { callbacks: Some(callbacks), ..api }
}

/// The agent that a spec names, if the spec has a callback in it.
pub(crate) fn build(
    api: &Api,
    game: &DynGame,
    spec: &Spec,
) -> Option<Result<Box<dyn DynAgent>, Message>> {
    let (callbacks, rules, name) = (api.callbacks.clone()?, game.clone(), spec.to_string());
    if callbacks.has(&name) {
        return Some(Ok(Box::new(CallbackAgent { callbacks, rules, name })));
    }
    let name = spec.options().text("eval", "", None).filter(|name| callbacks.has(name))?;
    let eval_fn: EvalFn = Arc::new(move |state, seat: Seat| {
        callbacks.evaluate(&name, Position::of_search(&rules, state.to_state()), seat.number())
    });
    Some(game.build_agent(spec, Some(eval_fn)))
}

struct CallbackAgent {
    callbacks: Arc<dyn Callbacks>,
    rules: DynGame,
    name: String,
}

impl DynAgent for CallbackAgent {
    fn uses_open_hands(&self) -> bool {
        false
    }

    fn quick_move(&mut self, _: &DynState, _: &mut Random) -> Option<DynMove> {
        None
    }

    fn decide(
        &mut self,
        view: &DynState,
        _: &mut Context,
        _: Option<DynObserver>,
    ) -> Result<Decision<DynMove>, Halt> {
        let place =
            self.callbacks.choose(&self.name, Position::of_search(&self.rules, view.clone()));
        let choice = place.and_then(|place| self.rules.moves(view).get(place).copied());
        Ok(Decision::of_move(choice.ok_or(Halt::Cancelled)?, None, 0))
    }
}
