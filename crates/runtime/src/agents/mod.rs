//! Agents by name.

mod bounded;
pub(crate) mod engine;
mod evaluation;
mod factory;
mod level;
pub mod multiplayer;
mod outside_judge;
mod strength;
pub mod textbook;
pub mod weights;

use std::time::Duration;

use langkah_core::{Game, Halt, Limits, Message, message, text};
use langkah_search::textbook::Ties;

pub use engine::{DEFAULT_TIME, read_monte_carlo};
pub use evaluation::EvalFn;
pub use factory::{AgentFactory, Build, SeatedAgent};
pub use level::{Handicapped, MAX_LEVEL};
pub use outside_judge::OutsideJudge;
pub use strength::Strength;

use crate::erased::AnyAgent;
use crate::{DynAgent, DynGame, Options, Setting, Spec};

/// The name of the seat that a person takes. It is no agent: the referee waits for the move.
pub const HUMAN: &str = "human";

/// The most threads that a search may be given.
pub const MAX_THREADS: usize = 256;

/// A search that was given neither a time nor a number of nodes is stopped after this long.
const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(20);

/// Other names that people use, and the agents they mean.
const ALIASES: &[(&str, &str)] = &[
    ("manusia", HUMAN),
    ("acak", "random"),
    ("brute-force", "first"),
    ("rakus", "greedy"),
    ("minmax", "minimax"),
    ("alfa-beta", "alphabeta"),
    ("pvs", "negascout"),
    ("mtd(f)", "mtdf"),
    ("bnb", "branch-and-bound"),
    ("runut-balik", "backtracking"),
    ("expectiminimax", "expectimax"),
    ("bagi-dan-taklukkan", "divide-and-conquer"),
    ("monte-carlo", "mcts"),
    ("uct", "mcts"),
    ("mesin", "engine"),
];

/// An agent, or what was wrong with its options.
pub type Built<G> = Result<Box<dyn AnyAgent<G>>, Message>;

/// Makes an agent from its options.
pub type BuildAgent<G> = fn(&G, &mut Options) -> Built<G>;

/// The name in a spec, with an alias resolved.
pub fn name_in(spec: &str) -> &str {
    let typed = spec.split(':').next().unwrap_or_default().trim();
    ALIASES.iter().find(|(alias, _)| text::same_name(typed, alias)).map_or(typed, |&(_, name)| name)
}

/// Whether a spec seats a person.
pub fn is_human(spec: &str) -> bool {
    !spec.contains(':') && text::same_name(name_in(spec), HUMAN)
}

impl Spec {
    /// The name of an agent, with an alias resolved.
    pub fn agent(&self) -> &str {
        name_in(self.name())
    }

    /// Whether it names this agent.
    pub fn is_agent(&self, name: &str) -> bool {
        text::same_name(self.agent(), name)
    }
}

impl DynGame {
    /// Makes the agent that a spec names. `eval_fn` takes the place of the terms that `eval=` names.
    pub fn build_agent(
        &self,
        spec: &Spec,
        eval_fn: Option<EvalFn>,
    ) -> Result<Box<dyn DynAgent>, Message> {
        let names = &self.info().agents;
        let index = text::find_name(spec.agent(), names).ok_or_else(|| {
            message!(
                "unknown-agent",
                name = spec.agent(),
                game = self.name(),
                names = names.join(", ")
            )
        })?;
        let mut options = spec.options();
        options.eval_fn = eval_fn;
        let agent = self.inner.build_agent(index, &mut options)?;
        options.finish(names[index]).map(|_| agent)
    }

    /// The options of the agent with this name. `None` if the game has no such agent.
    pub fn agent_settings(&self, name: &str) -> Option<Vec<Setting>> {
        let (index, mut options) =
            (text::find_name(name, &self.info().agents)?, Options::default());
        self.inner.build_agent(index, &mut options).ok()?;
        options.finish(name).ok()
    }

    /// Whether the agent that a spec names has this option.
    pub fn agent_takes(&self, spec: &Spec, option: &str) -> bool {
        let is_users = spec.is_agent("bot") || spec.is_agent("uci") || spec.name().ends_with("()");
        is_users && option == "depth"
            || self
                .agent_settings(spec.agent())
                .into_iter()
                .flatten()
                .any(|setting| setting.name == option)
    }
}

/// Why an agent gave no move, and what to change.
pub fn explain_halt(halt: Halt) -> Message {
    match halt {
        Halt::Time => message!("halt-time", seconds = DEFAULT_TIME_LIMIT.as_secs()),
        Halt::Nodes => message!("halt-nodes"),
        Halt::Memory => message!("halt-memory"),
        Halt::Cancelled => message!("halt-cancelled"),
    }
}

fn read_depth<G: Game>(options: &mut Options) -> Result<Option<u32>, Message> {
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
