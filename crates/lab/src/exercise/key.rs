//! A question of any kind, solved.

use langkah_core::Message;
use langkah_i18n::Language;
use langkah_render::Block;

use super::answer::{Entry, Verdict};
use super::{Exercise, Subject, mark_knapsack, mark_maze, mark_tree};

/// The answer to a part, as a quiz can check it.
pub enum Gap {
    /// With its tolerance.
    Number(f64, f64),
    /// Any of these.
    Words(Vec<String>),
    /// One of the choices that are right.
    One(Vec<(String, bool)>),
    /// All the choices that are right.
    Several(Vec<(String, bool)>),
}

impl Gap {
    /// A list, with a last choice that says it is empty.
    pub fn list(mut choices: Vec<(String, bool)>, none: String) -> Self {
        choices.push((none, choices.iter().all(|&(_, is_right)| !is_right)));
        Self::Several(choices)
    }
}

/// What each kind of question has.
pub trait Solved {
    /// The answer to each of its kind's parts, as it could be typed. An empty list is empty.
    fn answers(&self) -> Vec<String>;

    /// The same, for the parts that score.
    fn gaps(&self) -> Vec<Gap>;

    /// The question, or else its solution.
    fn picture(&self, is_key: bool) -> Vec<Block>;

    fn mark(&self, entries: &[Entry]) -> Verdict;
}

pub fn solve(
    question: &str,
    set: &Exercise,
    language: Language,
) -> Result<Box<dyn Solved>, Message> {
    Ok(match set.kind.subject() {
        Subject::Tree => Box::new(mark_tree::Key::new(question, set.kind, set.strict, language)?),
        Subject::Maze => Box::new(mark_maze::Key::new(question, set.kind, language)?),
        Subject::Knapsack => Box::new(mark_knapsack::Key::new(question, set.kind, language)?),
    })
}
