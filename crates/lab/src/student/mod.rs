//! A student's own search: the tree that it really searched, where that parts from the textbook's, and its marks.

mod cases;
mod diagnosis;
mod document;
mod grading;
mod marking;
mod referee;
mod searched;
mod sketch;
mod trace;
mod words;

pub use grading::{Attempt, Failure, Grader, Grading, GroupScore, Mistake};
pub use searched::SearchedTree;
pub(crate) use trace::compare_with_reference;

use langkah_core::{Message, message, text};
use langkah_search::textbook::Prune;

/// A search that a student is asked to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// Every node is visited.
    Minimax,
    /// With no rule, it may cut at α = β or go on.
    AlphaBeta(Option<Prune>),
    /// Minimax, with the weighted mean at a node of chance.
    Expectimax,
}

impl Algorithm {
    const NAMES: [&str; 3] = ["minimax", "alphabeta", "expectimax"];

    /// The algorithm with this name, and for alpha-beta the rule `equal` or `strict`.
    pub fn named(name: &str, prune: Option<&str>) -> Result<Self, Message> {
        let find = |option: &str, typed: &str, names: &[&str]| {
            text::find_name(typed, names).ok_or_else(|| {
                message!(
                    "bad-option-value",
                    name = option,
                    value = typed,
                    accepts = names.join(", ")
                )
            })
        };
        let rule = prune.map(|typed| find("prune", typed, &["equal", "strict"])).transpose()?;
        let rule = rule.map(|index| [Prune::Equal, Prune::Strict][index]);
        match (find("algorithm", langkah_runtime::agents::name_in(name), &Self::NAMES)?, rule) {
            (1, rule) => Ok(Self::AlphaBeta(rule)),
            (_, Some(_)) => Err(message!("grade-prune-misfit")),
            (0, None) => Ok(Self::Minimax),
            _ => Ok(Self::Expectimax),
        }
    }

    /// The name of the agent that does the same.
    pub fn name(self) -> &'static str {
        Self::NAMES[match self {
            Self::Minimax => 0,
            Self::AlphaBeta(_) => 1,
            Self::Expectimax => 2,
        }]
    }
}
