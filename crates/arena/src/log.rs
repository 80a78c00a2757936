//! The log: a plan on the first line, and then a line to each game, in the order in which they
//! ended. Every later release must open it.

use std::io::Read;

use langkah_core::text::Lines;
use langkah_core::{Message, message};
use serde::{Deserialize, Serialize};

use crate::Plan;
use crate::outside::Fault;

const FORMAT: &str = "langkah-match";
/// Version 2 adds a game's own `rules`. A log that has no use for them is written as 1.
const VERSION: u32 = 2;

/// The part that no version may change.
#[derive(Serialize, Deserialize)]
struct Label {
    format: String,
    version: u32,
}

/// A game that has ended. Its lists go by seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// Its place in the plan, from 1.
    pub number: u64,
    /// The agents, by their places in the plan, from 1.
    pub players: Vec<usize>,
    /// The shares of the win.
    pub payoffs: Vec<f64>,
    /// The same for games with the same start, moves and seat of the first agent.
    pub key: u64,
    /// The game with its options, where its opening brought others than the plan's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<String>,
    /// Where it began, if not at the usual start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// How many of the moves the agents did not choose.
    pub opening: usize,
    /// With spaces between them.
    pub moves: String,
    /// The stones that the referee judged to be dead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dead: Option<Vec<String>>,
    /// Empty if no agent thought about a move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub effort: Vec<Effort>,
    /// Why it ended early.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

/// What an agent's choices cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    /// The moves that it thought about.
    pub choices: u64,
    /// The positions that it visited.
    pub nodes: u64,
    /// The time on the wall clock.
    pub nanoseconds: u64,
    /// Whether the nodes are another program's own count, which nothing bears out.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub are_nodes_claimed: bool,
}

impl Effort {
    pub(crate) fn add(&mut self, more: &Self) {
        self.choices = self.choices.saturating_add(more.choices);
        self.nodes = self.nodes.saturating_add(more.nodes);
        self.are_nodes_claimed |= more.are_nodes_claimed;
        self.nanoseconds = self.nanoseconds.saturating_add(more.nanoseconds);
    }
}

/// A seat's loss before the end of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    /// From 1.
    pub seat: usize,
    /// Why.
    #[serde(flatten)]
    pub fault: Fault,
    /// The last line that its program was sent.
    pub sent: String,
    /// The end of its program's standard error.
    pub stderr: String,
}

impl Played {
    /// Appends its line.
    pub fn write(&self, lines: &mut Vec<u8>) {
        serde_json::to_writer(&mut *lines, self).expect("it goes to memory");
        lines.push(b'\n');
    }
}

/// The line that begins a log. A plan that grows is written again.
pub fn heading(plan: &Plan) -> String {
    #[derive(Serialize)]
    struct Heading<'a> {
        #[serde(flatten)]
        label: Label,
        #[serde(flatten)]
        plan: &'a Plan,
    }
    let version =
        if plan.book.as_ref().is_some_and(|book| book.has_own_rules) { VERSION } else { 1 };
    let label = Label { format: FORMAT.to_owned(), version };
    serde_json::to_string(&Heading { label, plan }).expect("it goes to memory") + "\n"
}

/// Whether a file that holds only this could be a log that was cut short in its first line.
pub fn begins_heading(bytes: &[u8]) -> bool {
    bytes.iter().zip(format!("{{\"format\":\"{FORMAT}\"").bytes()).all(|(&one, other)| one == other)
}

fn read_plan(line: &str) -> Result<Plan, Message> {
    match serde_json::from_str(line) {
        Ok(Label { format, version: 1..=VERSION }) if format == FORMAT => {
            serde_json::from_str(line).map_err(|_| message!("arena-not-a-log"))
        }
        Ok(Label { format, version }) if format == FORMAT => {
            Err(message!("arena-newer-log", version = version, known = VERSION))
        }
        _ => Err(message!("arena-not-a-log")),
    }
}

/// A line after the first.
pub enum Entry {
    /// A game, which may not fit the plan.
    Game(Played),
    /// The plan again.
    Plan(Plan),
    /// Neither.
    Damaged,
}

/// A log that is being read.
pub struct Reader<R> {
    /// What its first line says.
    pub plan: Plan,
    lines: Lines<R>,
}

impl<R: Read> Reader<R> {
    /// Reads the first line.
    pub fn new(source: R) -> Result<Self, Message> {
        let mut lines = Lines::new(source);
        let (_, first) = next_line(&mut lines).ok_or_else(|| message!("arena-not-a-log"))?;
        Ok(Self { plan: read_plan(&first?)?, lines })
    }
}

fn next_line(lines: &mut Lines<impl Read>) -> Option<(usize, Result<String, Message>)> {
    lines.find(|(_, line)| !line.as_ref().is_ok_and(|line| line.trim().is_empty()))
}

impl<R: Read> Iterator for Reader<R> {
    /// With its line's number.
    type Item = (usize, Result<Entry, Message>);

    fn next(&mut self) -> Option<Self::Item> {
        let (number, line) = next_line(&mut self.lines)?;
        let read = |line: String| match serde_json::from_str(&line) {
            Ok(played) => Entry::Game(played),
            Err(_) => read_plan(&line).map_or(Entry::Damaged, Entry::Plan),
        };
        Some((number, line.map(read)))
    }
}
