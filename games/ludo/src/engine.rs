//! `engine`: maxⁿ over the learned evaluation.

use std::sync::LazyLock;

use langkah_core::{Agent, Context, Decision, Halt, Limits, Meter, Observer, Silent};
use langkah_kit::agents::{Built, party};
use langkah_kit::{Listing, Options};
use langkah_search::textbook::{Lookahead, MaxN};

use crate::{Ludo, Move, Network, Position};

/// Each ply is about fifteen times the work. This many take well under a millisecond.
const USUAL_DEPTH: u64 = 3;

/// `tools/train-ludo` makes these.
static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| {
    [&include_bytes!("../weights/classic.bin")[..], include_bytes!("../weights/mobile.bin")]
        .map(|bytes| Network::from_bytes(bytes).expect("a test loads the weights"))
});

pub fn build(game: &Ludo, options: &mut Options) -> Built<Ludo> {
    party::levelled(options, |budget, options| {
        let depth = options.count_or("depth", 1..=Ludo::DEEPEST.into(), USUAL_DEPTH)? as u32;
        Ok(Engine {
            network: &NETWORKS[usize::from(game.mobile)],
            budget: party::patient(budget),
            depth,
        })
    })
}

struct Engine {
    network: &'static Network,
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
        let search = |limits| MaxN(Lookahead::new(self.network, limits));
        let mut spent = Meter::start(&self.budget, &context.cancel);
        let mut decision = search(Limits::depth(1)).choose(
            game,
            view,
            &mut Context::new(context.random.clone()),
            &mut Silent,
        )?;
        spent.add(decision.nodes);
        for depth in 2..=self.depth {
            let limits = Limits { depth: Some(depth), ..spent.what_is_left(&self.budget) };
            let Ok(deeper) = search(limits).choose(game, view, context, &mut Silent) else { break };
            spent.add(deeper.nodes);
            decision = deeper;
        }
        if O::ACTIVE {
            search(Limits::depth(decision.depth.unwrap_or(self.depth)))
                .choose(game, view, context, observer)?;
        }
        Ok(Decision { nodes: spent.nodes(), ..decision })
    }
}
