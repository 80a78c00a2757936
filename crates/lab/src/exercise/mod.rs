//! Questions for a class, their keys, and the marking of answers.
//!
//! A set holds its questions as positions. It is marked by running the real search on them, so
//! it stays good however the generator changes.

mod answer;
mod generate;
mod headings;
mod key;
mod mark_knapsack;
mod mark_maze;
mod mark_tree;
mod marks;
mod moodle;
mod responses;
mod roster;
mod sheets;
mod table;
mod window;

pub use generate::{ExerciseOptions, generate};
pub use marks::{Mark, Marks, mark};
pub use responses::mark_class;
pub use roster::{ListedStudent, read_roster};
pub use sheets::{Question, Sheets};

use std::io::Read;

use langkah_core::{Cancel, Message, message, text};
use langkah_i18n::Language;
use langkah_maze::{Direction, Marks as MazeMarks, Maze, Solution, Solver, Ways};
use langkah_runtime::Spec;
use langkah_runtime::agents::{self, AgentFactory};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::explain::{Explainer, maze};
use crate::trace::{Focus, Trace};

const FORMAT: &str = "langkah-exercise";
/// Version 2 has more kinds, and students' numbers and classes. A set that needs neither is written as 1.
const VERSION: u64 = 2;
/// A question must fit in a trace, and more would not fit on a sheet.
const MAX_NODES: usize = 1000;

/// What a set of questions practises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ExerciseKind")]
enum Kind {
    Minimax,
    Alphabeta,
    Expectimax,
    Backtracking,
    Negamax,
    Bfs,
    Astar,
    Greedy,
    #[serde(rename = "branch-and-bound")]
    BranchAndBound,
}

/// What a kind's questions are about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Tree,
    Maze,
    Knapsack,
}

/// A student's own questions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Student {
    name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    number: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    class: Option<String>,
    /// Each is a tree, a maze or a knapsack, as text.
    questions: Vec<String>,
}

impl Student {
    /// The number and the name.
    fn label(&self) -> String {
        self.number.as_ref().map_or(self.name.clone(), |number| format!("{number} {}", self.name))
    }
}

/// A set of questions. As JSON it is a stored format, with a version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    format: String,
    version: u64,
    kind: Kind,
    /// Alpha-beta cuts only when α > β.
    strict: bool,
    students: Vec<Student>,
}

impl Exercise {
    /// The questions of all the students.
    #[doc(hidden)]
    pub fn question_count(&self) -> usize {
        self.students.iter().map(|student| student.questions.len()).sum()
    }
}

impl Kind {
    /// Each with its name, and then its other names.
    const ALL: [(Self, &[&str]); 9] = [
        (Self::Minimax, &["minimax"]),
        (Self::Alphabeta, &["alphabeta"]),
        (Self::Expectimax, &["expectimax"]),
        (
            Self::Backtracking,
            &["backtracking", "maze", "labirin", "maze-backtracking", "runut-balik"],
        ),
        (Self::Negamax, &["negamax"]),
        (Self::Bfs, &["bfs", "breadth-first"]),
        (Self::Astar, &["astar", "a*"]),
        (Self::Greedy, &["greedy"]),
        (Self::BranchAndBound, &["branch-and-bound", "bnb"]),
    ];

    fn named(name: &str) -> Result<Self, Message> {
        let is_named = |names: &[&str]| {
            [name, agents::name_in(name)].iter().any(|name| text::find_name(name, names).is_some())
        };
        let found = Self::ALL.into_iter().find(|(_, names)| is_named(names) && !name.contains(':'));
        let names = Self::ALL.map(|(_, names)| names[0]).join(", ");
        found
            .map(|(kind, _)| kind)
            .ok_or_else(|| message!("exercise-unknown-kind", name = name, names = names))
    }

    fn name(self) -> &'static str {
        Self::ALL[self as usize].1[0]
    }

    fn subject(self) -> Subject {
        match self {
            Self::Minimax | Self::Alphabeta | Self::Expectimax | Self::Negamax => Subject::Tree,
            Self::Backtracking | Self::Bfs | Self::Astar => Subject::Maze,
            Self::Greedy | Self::BranchAndBound => Subject::Knapsack,
        }
    }

    fn has_cuts(self) -> bool {
        matches!(self, Self::Alphabeta | Self::Negamax)
    }

    /// The parts of an answer. The working, if there is any, is last.
    fn parts(self) -> &'static [&'static str] {
        match self {
            Self::Minimax | Self::Expectimax => &["value", "move", "values"],
            Self::Alphabeta | Self::Negamax => &["value", "move", "cuts", "values"],
            Self::Backtracking => &["nodes", "route", "dead", "order"],
            Self::Bfs | Self::Astar => &["value", "route", "nodes", "order"],
            Self::Greedy => &["taken", "value", "best"],
            Self::BranchAndBound => &["taken", "value", "nodes"],
        }
    }

    /// Those that are worth a point each.
    fn scored_parts(self) -> &'static [&'static str] {
        &self.parts()[..self.parts().len() - usize::from(self.subject() != Subject::Knapsack)]
    }

    fn agent(self, strict: bool) -> String {
        format!("{}{}", self.name(), if strict && self.has_cuts() { ":prune=strict" } else { "" })
    }
}

impl Exercise {
    /// Whether a word names a kind of exercise.
    pub fn is_kind(name: &str) -> bool {
        Kind::named(name).is_ok()
    }

    /// A set for each student alone, with that one's number and name.
    #[doc(hidden)]
    pub fn by_student(&self) -> Vec<(String, Self)> {
        let alone = |student: &Student| Self {
            format: self.format.clone(),
            students: vec![student.clone()],
            ..*self
        };
        self.students.iter().map(|student| (student.label(), alone(student))).collect()
    }
}

fn check_version(format: Option<&str>, version: Option<u64>) -> Result<(), Message> {
    let is_known =
        format == Some(FORMAT) && version.is_some_and(|version| (1..=VERSION).contains(&version));
    is_known.then_some(()).ok_or_else(|| message!("exercise-unknown-version", version = VERSION))
}

/// A set that came from outside, if it is sound.
pub fn checked_set(set: Exercise) -> Result<Exercise, Message> {
    check_version(Some(&set.format), Some(set.version))?;
    if set.students.is_empty() || set.students.iter().any(|student| student.questions.is_empty()) {
        return Err(message!("exercise-damaged", reason = message!("exercise-empty")));
    }
    Ok(set)
}

/// Reads a set that was stored.
pub fn read(source: impl Read) -> Result<Exercise, Message> {
    let damaged =
        |error: serde_json::Error| message!("exercise-damaged", reason = error.to_string());
    let stored: serde_json::Value = serde_json::from_str(&text::whole(source)?).map_err(damaged)?;
    // A later version may have keys that this one would refuse.
    check_version(stored["format"].as_str(), stored["version"].as_u64())?;
    checked_set(Exercise::deserialize(stored).map_err(damaged)?)
}

const WHOLE: Focus = Focus { limit: Some(MAX_NODES), open: None, bare: false };

fn checked(trace: Trace) -> Result<Trace, Message> {
    let is_whole = trace.tree.iter().all(|node| node.hidden == 0) && trace.tree.len() <= MAX_NODES;
    is_whole.then_some(trace).ok_or_else(|| message!("exercise-too-large", nodes = MAX_NODES))
}

/// The search of a tree, with every node in its trace.
fn solve_tree(question: &str, spec: &str, language: Language) -> Result<Trace, Message> {
    let (game, _) = langkah_tree::entry().usual()?;
    let record = langkah_records::read_line(&game, &text::clean(question)).into_record()?;
    let (build, cancel) = (&|spec: &Spec| record.game.build_agent(spec, None), &Cancel::default());
    let (factory, state, spec) =
        (&AgentFactory::new(&record, build, cancel), &record.end(), &Spec::parse(spec)?);
    let explainer = Explainer {
        factory,
        state,
        moves: &[],
        spec,
        played: None,
        focus: WHOLE,
        deeper: None,
        against: None,
        language,
    };
    let trace = explainer.explain()?.trace;
    if trace
        .tree
        .iter()
        .any(|node| node.typed_value.as_ref().is_some_and(|value| value.starts_with('<')))
    {
        return Err(message!("exercise-needs-one-value"));
    }
    checked(trace)
}

fn solve_maze(
    question: &str,
    kind: Kind,
    language: Language,
) -> Result<(Maze, Solution, Trace), Message> {
    // Far more than a sheet can show.
    let marks = MazeMarks { max_cells: Some(1 << 20), ..MazeMarks::default() };
    let (maze, _) = langkah_maze::read(Box::new(question.as_bytes()), &marks)?;
    let ways = Ways::new(&maze, Direction::ALL, false);
    let (solution, trace) = maze::explain(
        &maze,
        &ways,
        Solver::named(kind.name())?,
        WHOLE,
        &Cancel::default(),
        language,
    )?;
    Ok((maze.clone(), solution, checked(trace)?))
}
