//! The options of the agents for dice, hidden hands and more than two seats.

use langkah_core::{
    Agent, Context, Decision, Game, Halt, Hidden, Limits, Message, Observer, ZeroSum,
};
use langkah_search::monte_carlo::Ismcts;
use langkah_search::textbook::{
    Determinized, DivideAndConquer, Expectimax, HasHand, Lookahead, MaxN, Minimax, Others, Ties,
};

use super::bounded::Fallback;
use super::judgement::{Judgement, read_evaluation};
use super::level::MAX_LEVEL;
use super::textbook::{read_mcts, read_pruning};
use super::{AgentEntry, Built, PATIENCE, or_time, read_budget, read_depth, read_ties, textbook};
use crate::{Multiplayer, Options};

/// Enough deals to be steady, and few enough for minimax to answer at once.
const USUAL_DEALS: u64 = 20;

/// Above any evaluation by a game's own terms, and low enough for those to matter beside it.
const WIN_IN_A_MEAN: f64 = 200.0;

/// The agents that look no further than the move.
pub fn shallow<G: Multiplayer>() -> Vec<AgentEntry<G>> {
    vec![
        AgentEntry { name: "random", build: textbook::random },
        AgentEntry { name: "first", build: textbook::first },
        AgentEntry { name: "greedy", build: textbook::greedy },
    ]
}

/// The searches for a game with chance and nothing hidden.
pub fn for_chance<G: Multiplayer>() -> [AgentEntry<G>; 3] {
    [
        AgentEntry { name: "expectimax", build: expectimax },
        AgentEntry {
            name: "maxn",
            build: |_, options| Ok(Box::new(MaxN(read_to_depth::<G>(options)?))),
        },
        AgentEntry { name: "mcts", build: textbook::mcts },
    ]
}

/// The searches for a game of hidden hands.
pub fn for_hands<G: Multiplayer + Hidden + HasHand + ZeroSum>() -> [AgentEntry<G>; 5] {
    [
        AgentEntry { name: "divide-and-conquer", build: |_, _| Ok(Box::new(DivideAndConquer)) },
        AgentEntry {
            name: "minimax",
            build: |_, options| over_deals(read_lookahead(options)?, options, Minimax),
        },
        AgentEntry { name: "alphabeta", build: alpha_beta },
        AgentEntry {
            name: "maxn",
            build: |_, options| over_deals(read_lookahead(options)?, options, MaxN),
        },
        AgentEntry {
            name: "ismcts",
            build: |_, options| Ok(Box::new(Ismcts(read_mcts(options)?))),
        },
    ]
}

fn read_lookahead<G: Multiplayer>(
    options: &mut Options,
) -> Result<Lookahead<G, Judgement<G>>, Message> {
    let limits =
        Limits { depth: read_depth::<G>(options)?, ..read_budget(options, Some(PATIENCE))? };
    let (evaluation, infinite_wins) = read_evaluation::<G>(options)?;
    Ok(Lookahead { infinite_wins, ties: read_ties(options)?, ..Lookahead::new(evaluation, limits) })
}

fn read_to_depth<G: Multiplayer>(
    options: &mut Options,
) -> Result<Lookahead<G, Judgement<G>>, Message> {
    let lookahead = read_lookahead::<G>(options)?;
    let depth = lookahead.limits.depth.or(Some(G::DEFAULT_DEPTH));
    Ok(Lookahead { limits: Limits { depth, ..or_time(lookahead.limits, PATIENCE) }, ..lookahead })
}

fn expectimax<G: Multiplayer>(_: &G, options: &mut Options) -> Built<G> {
    let lookahead = read_to_depth::<G>(options)?;
    let others = options.choice("others", &[("min", Others::Min), ("random", Others::Random)])?;
    Ok(Box::new(Expectimax { lookahead, others }))
}

fn alpha_beta<G: Multiplayer + Hidden + ZeroSum>(_: &G, options: &mut Options) -> Built<G> {
    let search = read_pruning(read_lookahead::<G>(options)?, options)?;
    over_deals(search.lookahead.clone(), options, move |lookahead| search.with_lookahead(lookahead))
}

/// With no depth, a sampled deal is searched to the stated one, and the real deal to its end if that can be done.
fn over_deals<G: Multiplayer + Hidden + ZeroSum, A: Agent<G>>(
    lookahead: Lookahead<G, Judgement<G>>,
    options: &mut Options,
    search: impl Fn(Lookahead<G, Judgement<G>>) -> A + 'static,
) -> Built<G> {
    let (given, ties) = (lookahead.limits, lookahead.ties);
    let make = move |only: Option<G::Move>, left: Limits| {
        let limits = if only.is_some() {
            Limits { depth: left.depth.or(Some(G::DEFAULT_DEPTH)), ..left }
        } else {
            given
        };
        let ties = if only.is_some() { Ties::First } else { ties };
        Fallback::new(limits, G::DEFAULT_DEPTH, |limits| {
            search(Lookahead { limits, only, ties, ..lookahead.clone() })
        })
    };
    let deals = options.count_or("deals", 1..=1_000_000_000, USUAL_DEALS)?;
    Ok(Box::new(Determinized {
        make,
        deals,
        limits: or_time(given, PATIENCE),
        win: WIN_IN_A_MEAN,
        ties,
    }))
}

/// The same limits, with a time if nothing else would be sure to stop a search.
pub fn patient(limits: Limits) -> Limits {
    or_time(limits, PATIENCE)
}

/// Reads an engine's `level`, `time` and `nodes`, and has `make` read the rest.
///
/// Below the strongest level the engine sometimes plays at random: nine times in ten at level 1.
pub fn levelled<G: Game, A: Agent<G> + 'static>(
    options: &mut Options,
    make: impl FnOnce(Limits, &mut Options) -> Result<A, Message>,
) -> Built<G> {
    let level = options.count_or("level", 1..=MAX_LEVEL, MAX_LEVEL)?;
    Ok(Box::new(Erring { agent: make(read_budget(options, None)?, options)?, level }))
}

struct Erring<A> {
    agent: A,
    level: u64,
}

impl<G: Game, A: Agent<G>> Agent<G> for Erring<A> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        if context.random.below(MAX_LEVEL as usize) as u64 >= self.level {
            return langkah_search::textbook::RandomMove.choose(game, view, context, observer);
        }
        self.agent.choose(game, view, context, observer)
    }
}
