//! Agents and evaluations that are functions of the calling language.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError};

use langkah_core::{Context, Decision, Game, Halt, Message, Random, Seat};
use langkah_runtime::agents::EvalFn;
use langkah_runtime::{DynAgent, DynGame, DynMove, DynObserver, DynState, Spec};

use super::position::Position;
use super::programs::decision_of;
use crate::Api;
use langkah_runtime::exploration::Exploration;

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
    let (callbacks, rules, name) = (api.callbacks.clone()?, game.clone(), spec.name().to_owned());
    if callbacks.has(&name) {
        let mut options = spec.options();
        let depth =
            options.count("depth", 1..=255).and_then(|depth| options.finish(&name).map(|_| depth));
        let agent = |depth: Option<u64>| CallbackAgent {
            callbacks,
            rules,
            name,
            depth: depth.map(|depth| depth as u32),
            last: None,
        };
        return Some(depth.map(|depth| Box::new(agent(depth)) as Box<dyn DynAgent>));
    }
    let name = spec.options().text("eval", "", None).filter(|name| callbacks.has(name))?;
    let eval_fn: EvalFn = Arc::new(move |state, seat: Seat| {
        callbacks.evaluate(&name, Position::of_search(&rules, state.to_state()), seat.number())
    });
    Some(game.build_agent(spec, Some(eval_fn)))
}

/// Has a function choose at the root of an exploration, which takes note of what it looks at.
pub(crate) fn search(
    callbacks: &dyn Callbacks,
    name: &str,
    exploration: Exploration,
) -> Option<(DynMove, Exploration)> {
    let legal = exploration.game.moves(exploration.root());
    let shared = Arc::new(Mutex::new(exploration));
    let place = callbacks.choose(name, Position::explored(&shared))?;
    let exploration = shared.lock().unwrap_or_else(PoisonError::into_inner).clone();
    Some((*legal.get(place)?, exploration))
}

struct CallbackAgent {
    callbacks: Arc<dyn Callbacks>,
    rules: DynGame,
    name: String,
    depth: Option<u32>,
    last: Option<Exploration>,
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
        observer: Option<DynObserver>,
    ) -> Result<Decision<DynMove>, Halt> {
        let exploration = Exploration::of_view(&self.rules, view.clone(), self.depth);
        let (choice, exploration) =
            search(&*self.callbacks, &self.name, exploration).ok_or(Halt::Cancelled)?;
        // A view is no position to play through again.
        let is_whole = !self.rules.info().hidden_information;
        let decision = decision_of(choice, &exploration, observer.filter(|_| is_whole));
        self.last = is_whole.then_some(exploration);
        Ok(decision)
    }

    fn take_exploration(&mut self) -> Option<Exploration> {
        self.last.take()
    }
}
