//! The options of the agents for dice, hidden hands and more than two seats.

use langkah_core::{
    Agent, Context, Decision, Game, Halt, Hidden, Limits, Message, Observer, ZeroSum,
};
use langkah_search::monte_carlo::{Ismcts, Mcts};
use langkah_search::textbook::{
    Determinized, DivideAndConquer, Expectimax, HasHand, Lookahead, MaxN, Minimax, Others, Ties,
};

use super::bounded::{DepthFallback, PliesLeft};
use super::engine::DEFAULT_TIME;
use super::evaluation::{Evaluator, read_evaluation};
use super::level::MAX_LEVEL;
use super::textbook::{read_mcts, read_pruning};
use super::{Built, DEFAULT_TIME_LIMIT, or_time, read_budget, read_depth, read_ties};
use crate::{GameBuilder, Multiplayer, Options};

/// Enough deals to be steady, and few enough for minimax to answer at once.
const DEFAULT_DEALS: u64 = 20;

/// Above any evaluation by a game's own terms, and low enough for those to matter beside it.
const WIN_IN_A_MEAN: f64 = 200.0;

/// `maxn`, for a game with nothing hidden.
pub fn max_n<G: Multiplayer>(_: &G, options: &mut Options) -> Built<G> {
    Ok(Box::new(MaxN(read_to_depth::<G>(options)?)))
}

/// `maxn`, for a game of hidden hands.
pub fn max_n_over_deals<G: Multiplayer + Hidden>(_: &G, options: &mut Options) -> Built<G> {
    over_deals(read_lookahead(options)?, options, MaxN, |_, _| u32::MAX)
}

/// `ismcts`.
pub fn ismcts<G: Hidden>(_: &G, options: &mut Options) -> Built<G> {
    Ok(Box::new(Ismcts(read_mcts(options)?)))
}

/// `engine`, for a game that has none of its own.
pub(crate) fn mcts_engine<G: Game>(_: &G, options: &mut Options) -> Built<G> {
    with_level(options, |budget, _| Ok(until_spent(budget)))
}

/// The same, for a game of hidden hands.
pub(crate) fn ismcts_engine<G: Hidden>(_: &G, options: &mut Options) -> Built<G> {
    with_level(options, |budget, _| Ok(Ismcts(until_spent(budget))))
}

fn until_spent(budget: Limits) -> Mcts {
    Mcts { simulations: u32::MAX, limits: or_time(budget, DEFAULT_TIME), ..Mcts::default() }
}

impl<G: Multiplayer + Hidden + ZeroSum + HasHand> GameBuilder<G> {
    /// Adds the searches for a game of hands in which one side's gain is the other's loss.
    #[doc(hidden)]
    pub fn zero_sum_hands(self) -> Self {
        self.agent_before("maxn", "divide-and-conquer", |_, _| Ok(Box::new(DivideAndConquer)))
            .agent_before("maxn", "minimax", |_, options| {
                over_deals(read_lookahead(options)?, options, Minimax, G::plies_left)
            })
            .agent_before("maxn", "alphabeta", alpha_beta)
            .agent("maxn", |_, options| {
                over_deals(read_lookahead(options)?, options, MaxN, G::plies_left)
            })
    }
}

fn read_lookahead<G: Multiplayer>(
    options: &mut Options,
) -> Result<Lookahead<G, Evaluator>, Message> {
    let limits = Limits {
        depth: read_depth::<G>(options)?,
        ..read_budget(options, Some(DEFAULT_TIME_LIMIT))?
    };
    let (evaluation, infinite_wins) = read_evaluation(G::TERMS, options)?;
    Ok(Lookahead { infinite_wins, ties: read_ties(options)?, ..Lookahead::new(evaluation, limits) })
}

fn read_to_depth<G: Multiplayer>(
    options: &mut Options,
) -> Result<Lookahead<G, Evaluator>, Message> {
    let lookahead = read_lookahead::<G>(options)?;
    let depth = lookahead.limits.depth.or(Some(G::DEFAULT_DEPTH));
    Ok(Lookahead {
        limits: Limits { depth, ..or_time(lookahead.limits, DEFAULT_TIME_LIMIT) },
        ..lookahead
    })
}

/// `expectimax`.
pub fn expectimax<G: Multiplayer>(_: &G, options: &mut Options) -> Built<G> {
    let lookahead = read_to_depth::<G>(options)?;
    let others = options.choice("others", &[("min", Others::Min), ("random", Others::Random)])?;
    Ok(Box::new(Expectimax { lookahead, others, non_exhaustive: () }))
}

fn alpha_beta<G: Multiplayer + Hidden + ZeroSum>(_: &G, options: &mut Options) -> Built<G> {
    let search = read_pruning(read_lookahead::<G>(options)?, options)?;
    over_deals(
        search.lookahead.clone(),
        options,
        move |lookahead| search.with_lookahead(lookahead),
        G::plies_left,
    )
}

/// With no depth, a sampled deal is searched to the stated one, and the real deal to its end if that can be done.
fn over_deals<G: Multiplayer + Hidden, A: Agent<G>>(
    lookahead: Lookahead<G, Evaluator>,
    options: &mut Options,
    search: impl Fn(Lookahead<G, Evaluator>) -> A + 'static,
    plies_left: PliesLeft<G>,
) -> Built<G> {
    let (given, ties) = (lookahead.limits, lookahead.ties);
    let make = move |only: Option<G::Move>, left: Limits| {
        let limits = if only.is_some() {
            Limits { depth: left.depth.or(Some(G::DEFAULT_DEPTH)), ..left }
        } else {
            given
        };
        let ties = if only.is_some() { Ties::First } else { ties };
        DepthFallback::new(limits, G::DEFAULT_DEPTH, plies_left, |limits| {
            search(Lookahead { limits, only, ties, ..lookahead.clone() })
        })
    };
    let deals = options.count_or("deals", 1..=1_000_000_000, DEFAULT_DEALS)?;
    Ok(Box::new(Determinized {
        make,
        deals,
        limits: or_time(given, DEFAULT_TIME_LIMIT),
        win: WIN_IN_A_MEAN,
        ties,
    }))
}

/// The same limits, with a time if nothing else would be sure to stop a search.
pub fn with_default_time(limits: Limits) -> Limits {
    or_time(limits, DEFAULT_TIME_LIMIT)
}

/// Reads an engine's `level`, `time` and `nodes`, and has `make` read the rest.
///
/// Below the strongest level the engine sometimes plays at random: nine times in ten at level 1.
pub fn with_level<G: Game, A: Agent<G> + 'static>(
    options: &mut Options,
    make: impl FnOnce(Limits, &mut Options) -> Result<A, Message>,
) -> Built<G> {
    let level = options.count_or("level", 1..=MAX_LEVEL, MAX_LEVEL)?;
    Ok(Box::new(EpsilonRandom { agent: make(read_budget(options, None)?, options)?, level }))
}

struct EpsilonRandom<A> {
    agent: A,
    level: u64,
}

impl<G: Game, A: Agent<G>> Agent<G> for EpsilonRandom<A> {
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
