//! Keeps a textbook search from running for ever.

use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Limits, Observer, message, observe,
};
use langkah_search::estimate_nodes;
use langkah_search::tuned::MAX_DEPTH;

use super::{DEFAULT_TIME_LIMIT, has_budget, or_time};
use crate::TwoPlayer;
use crate::erased::AnyAgent;

/// The nodes allowed for an attempt to reach the end of the game: a second or so. Counting nodes
/// rather than time gives the same answer on every machine.
const ATTEMPT_NODES: u64 = 20_000_000;

/// Pruning at its best searches the square root of a tree, so a tree above this is not tried.
const HOPELESS_NODES: f64 = (ATTEMPT_NODES * ATTEMPT_NODES) as f64;

/// The agent that `make` builds from limits. With no depth it searches to the end of the game if
/// it can, and otherwise to the game's stated depth.
pub(super) fn bounded<G: TwoPlayer, A: Agent<G> + 'static>(
    game: &G,
    limits: Limits,
    make: impl Fn(Limits) -> A,
) -> Box<dyn AnyAgent<G>> {
    Box::new(DepthFallback::new(limits, game.default_depth(), G::plies_left, make))
}

/// [`ZeroSum::plies_left`](langkah_core::ZeroSum::plies_left), which not every game has.
pub(super) type PliesLeft<G> = fn(&G, &<G as Game>::State) -> u32;

pub(super) struct DepthFallback<G: Game, A> {
    plies_left: PliesLeft<G>,
    /// `None` if a depth was given.
    to_the_end: Option<A>,
    to_depth: A,
    depth: u32,
}

impl<G: Game, A> DepthFallback<G, A> {
    pub fn new(
        limits: Limits,
        default_depth: u32,
        plies_left: PliesLeft<G>,
        make: impl Fn(Limits) -> A,
    ) -> Self {
        let (timed, depth) =
            (or_time(limits, DEFAULT_TIME_LIMIT), limits.depth.unwrap_or(default_depth));
        let attempt = if has_budget(&limits) {
            limits
        } else {
            Limits { nodes: Some(ATTEMPT_NODES), ..timed }
        };
        let to_the_end = limits.depth.is_none().then(|| make(attempt));
        Self {
            plies_left,
            to_the_end,
            to_depth: make(Limits { depth: Some(depth), ..timed }),
            depth,
        }
    }
}

impl<G: Game, A: Agent<G>> Agent<G> for DepthFallback<G, A> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let Some(to_the_end) = &mut self.to_the_end else {
            return self.to_depth.choose(game, view, context, observer);
        };
        let tried = (self.plies_left)(game, view) <= MAX_DEPTH
            && estimate_nodes(game, view, None) < HOPELESS_NODES;
        if tried {
            match to_the_end.choose(game, view, &mut context.clone(), observer) {
                answer @ (Ok(_) | Err(Halt::Cancelled)) => return answer,
                Err(_) => observe!(observer, Event::Restart),
            }
        }
        let mut decision = self.to_depth.choose(game, view, context, observer)?;
        if decision.best.decided_in.is_none() {
            decision.notes.push(message!("note-stated-depth", depth = self.depth));
        }
        decision.notes.extend(tried.then(|| message!("note-failed-attempt")));
        Ok(decision)
    }
}
