//! `engine`: maxⁿ over the learned evaluation.

use std::sync::LazyLock;

use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Limits, Meter, Observer, observe, weights,
};
use langkah_runtime::Options;
use langkah_runtime::agents::{Built, multiplayer};
use langkah_search::textbook::{Lookahead, MaxN};

use crate::{Ludo, Move, Network, Position};

/// Each ply is about fifteen times the work. This many take well under a millisecond.
const DEFAULT_DEPTH: u64 = 3;

/// `tools/trainers/train-ludo` makes these.
static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| {
    [weights!("ludo", "classic.bin"), weights!("ludo", "mobile.bin")]
        .map(|bytes| Network::from_bytes(bytes).expect("a test loads the weights"))
});

pub fn build(_: &Ludo, options: &mut Options) -> Built<Ludo> {
    multiplayer::with_level(options, |budget, options| {
        let depth = options.count_or("depth", 1..=Ludo::MAX_DEPTH.into(), DEFAULT_DEPTH)? as u32;
        Ok(Engine { budget: multiplayer::with_default_time(budget), depth })
    })
}

struct Engine {
    budget: Limits,
    depth: u32,
}

impl Agent<Ludo> for Engine {
    /// It deepens, so that a limit leaves it with a move. The first ply ignores the limits.
    fn choose<O: Observer<Position, Move>>(
        &mut self,
        game: &Ludo,
        view: &Position,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<Move>, Halt> {
        let network = &NETWORKS[usize::from(game.mobile)];
        let search = |limits| MaxN(Lookahead::new(network, limits));
        let mut spent = Meter::start(&self.budget, &context.cancel);
        let mut completed = None;
        for depth in 1..=self.depth {
            let found = if depth == 1 {
                let unstoppable = &mut Context::new(context.random.clone());
                search(Limits::depth(1)).choose(game, view, unstoppable, observer)
            } else {
                let limits = Limits { depth: Some(depth), ..spent.what_is_left(&self.budget) };
                search(limits).choose(game, view, context, observer)
            };
            let Ok(decision) = found else { break };
            spent.add(decision.nodes);
            let (lines, nodes) = (std::slice::from_ref(&decision.best), spent.nodes());
            observe!(observer, Event::Iteration { depth, lines, nodes });
            completed = Some(decision);
        }
        let decision = completed.ok_or(Halt::Cancelled)?;
        Ok(Decision { nodes: spent.nodes(), ..decision })
    }
}
