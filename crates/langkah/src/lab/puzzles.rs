//! The classic problems, which are no games but go by the same requests.

use langkah_core::{Message, message};
use langkah_lab::Focus;
use langkah_lab::explain::puzzles::{Answer, Kind, Run};
use langkah_runtime::Spec;
use schemars::JsonSchema;
use serde::Serialize;
use web_time::Instant;

use crate::commands::list::describe_options;
use crate::shell::quota::Quota;
use crate::{AgentInfo, Api, BestReply, OptionInfo, Setup};

/// A problem for one, which `best`, `explain` and `compare` take in the place of a game.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PuzzleInfo {
    /// The name to give in requests.
    pub name: String,
    /// Other names for it.
    pub aliases: Vec<String>,
    /// Its name in a heading.
    pub title: String,
    /// A sentence about it.
    pub about: String,
    /// Its options.
    pub options: Vec<OptionInfo>,
    /// The names of the agents that solve it, the usual one first.
    pub agents: Vec<String>,
}

impl Api {
    /// The puzzle that a spec names, unless a game has that name.
    pub(crate) fn puzzle(&self, spec: &str) -> Option<Kind> {
        Kind::named(spec)
            .filter(|_| self.registry.find(spec.split(':').next().unwrap_or(spec)).is_none())
    }

    pub(crate) fn puzzles(&self) -> Vec<PuzzleInfo> {
        let owned = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
        let describe = |(kind, names): (Kind, &[&str])| PuzzleInfo {
            name: names[0].to_owned(),
            aliases: owned(&names[1..]),
            title: self.say(&Message::new(format!("title-{}", names[0]))),
            about: self.say(&Message::new(format!("game-{}", names[0]))),
            options: describe_options(self, names[0], kind.settings(None)),
            agents: owned(kind.agents()),
        };
        Kind::ALL.map(describe).into()
    }

    pub(crate) fn puzzle_agents(&self, kind: Kind) -> Vec<AgentInfo> {
        let describe = |&name: &&str| AgentInfo {
            level_ratings: None,
            name: name.to_owned(),
            about: self.say(&Message::new(format!("agent-puzzle-{name}"))),
            options: describe_options(self, name, kind.settings(Some(name))),
            games: vec![kind.name().to_owned()],
        };
        kind.agents().iter().map(describe).collect()
    }

    /// A puzzle is given whole by its options.
    pub(crate) fn puzzle_spec(&self, setup: &Setup) -> Result<Spec, Message> {
        if setup.position.is_some() || !setup.moves.is_empty() {
            return Err(message!("puzzle-has-no-position"));
        }
        self.admit(Quota::SPEC, setup.game.len())?;
        Spec::parse(&setup.game)
    }

    pub(crate) fn solve_puzzle(
        &self,
        kind: Kind,
        setup: &Setup,
        agent: &str,
        (focus, deeper): (Focus, bool),
    ) -> Result<(BestReply, langkah_lab::Trace), Message> {
        let (spec, agent, started) =
            (self.puzzle_spec(setup)?, &Spec::parse(agent)?, Instant::now());
        let run = Run { agent, focus, deeper, cancel: &self.cancel, language: self.language };
        let Answer { taken, value, nodes, trace } = kind.solve(&spec, &run)?;
        let best = BestReply {
            choice: taken.first().cloned().unwrap_or_default(),
            value,
            max_value: None,
            values: Vec::new(),
            decided_in: None,
            pv: taken.clone(),
            pv_text: taken,
            nodes,
            seconds: started.elapsed().as_secs_f64(),
            depth: None,
            simulations: None,
            lines: Vec::new(),
            notes: Vec::new(),
        };
        Ok((best, trace))
    }
}
