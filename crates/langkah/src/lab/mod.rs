//! The lab: the reasons for a move, a search explained step by step, searches compared, exercises, a game's state machine,
//! and the review of a game.
//!
//! Most requests have `formats`, and their replies have a file in each of them.
//!
//! ```
//! use langkah::{Api, Setup, lab::ExplainRequest};
//!
//! let tree = Setup::new("tree").with_position("[[4,7],[2,8]]");
//! let reply = Api::new().explain(&ExplainRequest::new(tree, "alphabeta").with_format("svg"))?;
//! assert_eq!(reply.trace.pruned, Some(vec![4]));
//! assert!(reply.trace.events.iter().any(|step| step.text.contains("2 ≤ α = 4")));
//! assert!(reply.files.get("svg").is_some_and(|svg| svg.starts_with(b"<svg")));
//! # Ok::<(), langkah::Error>(())
//! ```

mod analyse;
mod compare;
mod draw;
mod exercise;
mod explain;
mod files;
mod flow;
mod grade;
mod puzzles;
mod review;
mod why;

pub use analyse::AnalyseRequest;
pub use compare::{CompareReply, CompareRequest};
pub use draw::{DrawReply, DrawRequest};
pub use exercise::{ClassList, ExerciseReply, ExerciseRequest, MarkReply, MarkRequest};
pub use explain::{ExplainReply, ExplainRequest, MazeExplainReply, MazeExplainRequest};
pub use files::Files;
pub use flow::{FlowReply, FlowRequest};
pub use grade::{GradeReply, GradeRequest};
pub use langkah_core::{Term, Working};
pub use langkah_lab::analysis::{Analysis, Candidate};
pub use langkah_lab::compare::{Comparand, Comparison};
pub use langkah_lab::exercise::{Exercise, ListedStudent, Mark, Question};
pub use langkah_lab::flow::{
    Flow, FlowState, FlowTransition, Machine, MachineState, MachineTransition,
};
pub use langkah_lab::review::{Grade, Review, ReviewedMove, ReviewedPlayer};
pub use langkah_lab::student::{Grading, GroupScore, Mistake};
pub use langkah_lab::trace::{Bound, Change, Node, Role, Standing, Status, Step, Table, Trace};
pub use langkah_lab::why::{Arrow, Reason, Verdict, Why};
pub use puzzles::PuzzleInfo;
pub use review::{ReviewReply, ReviewRequest};
pub use why::WhyRequest;
