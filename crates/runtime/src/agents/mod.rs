//! Agents by name.

mod bounded;
mod engine;
mod judgement;
mod level;
pub mod party;
mod sitting;
mod textbook;

use std::time::Duration;

use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Limits, Message, Random, Silent, message, text,
};
use langkah_search::textbook::{LineGame, Ties};

pub use engine::read_monte_carlo;
pub use judgement::EvalFn;
pub use level::{Levelled, MAX_LEVEL};
pub use sitting::{Panel, Sitting};

use crate::{HasEngine, Listing, Options, Setting, TwoPlayer, split_spec};

/// The name of the seat that a person takes. It is no agent: the referee waits for the move.
pub const HUMAN: &str = "human";

/// The most threads that a search may be given.
pub const MAX_THREADS: usize = 256;

/// A search that was given neither a time nor a number of nodes is stopped after this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// Other names that people use, and the agents they mean.
const ALIASES: &[(&str, &str)] = &[
    ("manusia", HUMAN),
    ("acak", "random"),
    ("brute-force", "first"),
    ("rakus", "greedy"),
    ("minmax", "minimax"),
    ("alfa-beta", "alphabeta"),
    ("runut-balik", "backtracking"),
    ("expectiminimax", "expectimax"),
    ("bagi-dan-taklukkan", "divide-and-conquer"),
    ("monte-carlo", "mcts"),
    ("uct", "mcts"),
    ("mesin", "engine"),
];

/// An agent chosen at run time. The search behind it is compiled for its game.
pub trait AnyAgent<G: Game> {
    /// [`Agent::USES_OPEN_HANDS`].
    fn uses_open_hands(&self) -> bool;

    /// [`Agent::quick_move`].
    fn quick_move(&mut self, game: &G, view: &G::State, random: &mut Random) -> Option<G::Move>;

    /// [`Agent::choose`], unobserved.
    fn decide(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
    ) -> Result<Decision<G::Move>, Halt>;

    /// [`Agent::choose`], observed.
    fn decide_watched(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        watcher: Watcher<G>,
    ) -> Result<Decision<G::Move>, Halt>;
}

/// An observer chosen at run time.
pub type Watcher<'a, G> = &'a mut dyn FnMut(Event<<G as Game>::State, <G as Game>::Move>);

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
    ) -> Result<Decision<G::Move>, Halt> {
        self.choose(game, view, context, &mut Silent)
    }

    fn decide_watched(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        mut watcher: Watcher<G>,
    ) -> Result<Decision<G::Move>, Halt> {
        self.choose(game, view, context, &mut watcher)
    }
}

/// An agent, or what was wrong with its options.
pub type Built<G> = Result<Box<dyn AnyAgent<G>>, Message>;

/// An agent's line in a game's list. Its description is the message `agent-NAME`.
pub struct AgentEntry<G: Game> {
    /// The name that users type.
    pub name: &'static str,
    /// Makes the agent from its options.
    pub build: fn(&G, &mut Options) -> Built<G>,
}

impl<G: Game> AgentEntry<G> {
    /// The options that the agent takes in this game.
    pub fn settings(&self, game: &G) -> Result<Vec<Setting>, Message> {
        let mut options = Options::default();
        (self.build)(game, &mut options)?;
        options.finish(self.name)
    }
}

/// The agents that suit every [`TwoPlayer`], which are all but its engine.
pub fn textbook_for_duel<G: TwoPlayer>() -> Vec<AgentEntry<G>> {
    vec![
        AgentEntry { name: "random", build: textbook::random },
        AgentEntry { name: "first", build: textbook::first },
        AgentEntry { name: "greedy", build: textbook::greedy },
        AgentEntry { name: "minimax", build: textbook::minimax },
        AgentEntry { name: "alphabeta", build: textbook::alpha_beta },
        AgentEntry { name: "backtracking", build: textbook::backtracking },
        AgentEntry { name: "mcts", build: textbook::mcts },
    ]
}

/// Those, and the engine on the tuned search.
pub fn for_duel<G: HasEngine>() -> Vec<AgentEntry<G>> {
    let mut agents = textbook_for_duel();
    agents.push(AgentEntry { name: "engine", build: engine::build });
    agents
}

/// The agents that suit a [`TwoPlayer`] that is won by a line.
pub fn for_line_game<G: HasEngine + LineGame>() -> Vec<AgentEntry<G>> {
    let mut agents = for_duel();
    agents.insert(3, AgentEntry { name: "rules", build: textbook::rules });
    agents
}

/// The name in a spec, with an alias resolved.
pub fn name_in(spec: &str) -> &str {
    let typed = spec.split(':').next().unwrap_or_default().trim();
    ALIASES.iter().find(|(alias, _)| text::same_name(typed, alias)).map_or(typed, |&(_, name)| name)
}

/// Whether a spec seats a person.
pub fn is_human(spec: &str) -> bool {
    !spec.contains(':') && text::same_name(name_in(spec), HUMAN)
}

/// Makes the agent that a spec names. `None` if the game has no agent of that name.
pub fn build<G: Listing>(game: &G, spec: &str) -> Option<Built<G>> {
    build_with(game, spec, None)
}

/// The same, with a function in the place of the terms that `eval=` would name.
pub fn build_with<G: Listing>(game: &G, spec: &str, lent: Option<EvalFn<G>>) -> Option<Built<G>> {
    let entry = G::agents().into_iter().find(|entry| text::same_name(name_in(spec), entry.name))?;
    Some(split_spec(spec).and_then(|(_, mut options)| {
        lent.into_iter().for_each(|lent| options.lend(lent));
        let agent = (entry.build)(game, &mut options)?;
        options.finish(entry.name)?;
        Ok(agent)
    }))
}

/// The options of the agent that a spec names.
pub fn settings_of<G: Listing>(game: &G, spec: &str) -> Vec<Setting> {
    let entry = G::agents().into_iter().find(|entry| text::same_name(name_in(spec), entry.name));
    entry.and_then(|entry| entry.settings(game).ok()).unwrap_or_default()
}

/// Whether it has this one.
pub fn has_option<G: Listing>(game: &G, spec: &str, name: &str) -> bool {
    settings_of(game, spec).iter().any(|setting| setting.name == name)
}

/// Why an agent gave no move, and what to change.
pub fn explain_halt(halt: Halt) -> Message {
    match halt {
        Halt::Time => message!("halt-time", seconds = PATIENCE.as_secs()),
        Halt::Nodes => message!("halt-nodes"),
        Halt::Memory => message!("halt-memory"),
        Halt::Cancelled => message!("halt-cancelled"),
    }
}

fn read_depth<G: Listing>(options: &mut Options) -> Result<Option<u32>, Message> {
    Ok(options.count("depth", 1..=G::MAX_DEPTH.into())?.map(|depth| depth as u32))
}

/// `time` and `nodes`, as they were given.
fn read_budget(options: &mut Options, listed_time: Option<Duration>) -> Result<Limits, Message> {
    let time = options.duration("time", listed_time)?;
    Ok(Limits { time, nodes: options.count("nodes", 1..=u64::MAX)?, depth: None })
}

fn has_budget(limits: &Limits) -> bool {
    limits.time.is_some() || limits.nodes.is_some()
}

/// The same limits, with `time` if nothing else would be sure to stop the search.
fn or_time(limits: Limits, time: Duration) -> Limits {
    if has_budget(&limits) { limits } else { Limits { time: Some(time), ..limits } }
}

fn read_ties(options: &mut Options) -> Result<Ties, Message> {
    options.choice("ties", &[("first", Ties::First), ("random", Ties::Random)])
}

fn read_memory(options: &mut Options, megabytes: usize) -> Result<usize, Message> {
    let bytes = options.count_or("memory", 1..=65_536, megabytes as u64)? << 20;
    Ok(usize::try_from(bytes).unwrap_or(usize::MAX))
}
