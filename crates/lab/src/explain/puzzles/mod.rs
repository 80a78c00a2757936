//! The classic problems of an algorithms course: coin change, the 0/1 knapsack and N queens.

mod greedy;
mod knapsack;
mod queens;

use langkah_core::{Cancel, Halt, Limits, Message, Meter, message, text};
use langkah_i18n::Language;
use langkah_runtime::{Options, Setting, Spec};

use crate::trace::{Focus, Trace};
pub(crate) use greedy::Things;
use queens::Queens;

/// A state-space search is stopped after so many E-nodes.
const MAX_NODES: u64 = 4_200_000;

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Kind {
    Coins,
    Knapsack,
    Queens,
}

/// An agent's answer to a puzzle.
pub struct Answer {
    /// What was taken or placed, in order.
    pub taken: Vec<String>,
    /// The objective; `None` if no solution was found.
    pub value: Option<f64>,
    /// The candidates or the nodes that were looked at.
    pub nodes: u64,
    /// The steps.
    pub trace: Trace,
}

enum Puzzle {
    Things(Things),
    Queens(Queens),
}

/// One run of an agent.
pub struct Run<'a> {
    /// The agent.
    pub agent: &'a Spec,
    /// What to keep of its search.
    pub focus: Focus,
    /// Whether greedy's answer is to be set beside the best one.
    pub deeper: bool,
    /// Stops it.
    pub cancel: &'a Cancel,
    /// The language of the sentences.
    pub language: Language,
}

impl Kind {
    /// Each with its name, and then its other names.
    pub const ALL: [(Self, &[&str]); 3] = [
        (Self::Coins, &["coins", "coin-change", "koin"]),
        (Self::Knapsack, &["knapsack", "ransel"]),
        (Self::Queens, &["queens", "n-queens", "ratu", "n-ratu"]),
    ];

    /// The puzzle that a spec names, if it names one.
    pub fn named(spec: &str) -> Option<Self> {
        let name = spec.split(':').next()?;
        Self::ALL
            .into_iter()
            .find(|(_, names)| text::find_name(name, names).is_some())
            .map(|(kind, _)| kind)
    }

    /// The name that users type.
    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1[0]
    }

    /// Its agents, the usual one first.
    pub fn agents(self) -> &'static [&'static str] {
        match self {
            Self::Coins => &["greedy"],
            Self::Knapsack => &["greedy", "brute-force", "backtracking", "branch-and-bound"],
            Self::Queens => &["backtracking"],
        }
    }

    fn read(self, options: &mut Options) -> Result<Puzzle, Message> {
        match self {
            Self::Coins => Things::coins(options).map(Puzzle::Things),
            Self::Knapsack => Things::knapsack(options).map(Puzzle::Things),
            Self::Queens => Queens::read(options).map(Puzzle::Queens),
        }
    }

    /// The options of the puzzle, or of one of its agents.
    pub fn settings(self, agent: Option<&str>) -> Vec<Setting> {
        let mut options = Options::default();
        match (self.read(&mut options), agent) {
            (_, None) => {}
            (Ok(Puzzle::Things(things)), Some("greedy")) => {
                options = Options::default();
                _ = things.read_criteria(&mut options);
            }
            _ => return Vec::new(),
        }
        options.finish(self.name()).unwrap_or_default()
    }

    /// Has an agent solve the puzzle that `spec` gives.
    pub fn solve(self, spec: &Spec, run: &Run) -> Result<Answer, Message> {
        let mut options = spec.options();
        let puzzle = self.read(&mut options)?;
        options.finish(self.name())?;
        let is_named = |name: &&&str| run.agent.is_agent(Spec::named(name).agent());
        let &agent = self.agents().iter().find(is_named).ok_or_else(|| {
            message!(
                "unknown-agent",
                name = run.agent.name(),
                game = self.name(),
                names = self.agents().join(", ")
            )
        })?;
        let mut options = run.agent.options();
        let puzzle = match puzzle {
            Puzzle::Things(things) if agent == "greedy" => {
                Puzzle::Things(things.read_criteria(&mut options)?)
            }
            other => other,
        };
        options.finish(agent)?;
        let trace = Trace::new(run.language, run.focus, false)?;
        let mut answer = match puzzle {
            Puzzle::Things(things) if agent == "greedy" => greedy::solve(things, run, trace),
            Puzzle::Things(things) => knapsack::solve(&things, agent, run, trace),
            Puzzle::Queens(queens) => queens.solve(run, trace),
        }?;
        let trace = &mut answer.trace;
        let result =
            trace.events.iter().find(|step| step.kind == "result").map(|step| step.text.clone());
        let agent = text::clean(&run.agent.to_string());
        trace.title = trace.say(message!(
            "trace-title",
            agent = agent,
            game = langkah_i18n::game_name(self.name(), run.language),
            result = result.unwrap_or_default()
        ));
        Ok(answer)
    }
}

impl Run<'_> {
    fn meter(&self) -> Meter {
        Meter::start(&Limits { nodes: Some(MAX_NODES), ..Limits::default() }, self.cancel)
    }
}

fn explain_halt(halt: Halt) -> Message {
    if halt == Halt::Cancelled {
        message!("halt-cancelled")
    } else {
        message!("halt-puzzle", most = MAX_NODES)
    }
}

/// The first step, which also stands under the figure.
fn state_task(trace: &mut Trace, task: Message) {
    trace.add_step("problem", None, task);
    trace.remarks.push(trace.events[0].text.clone());
}
