//! What only some games have. Each capability is a trait for the game's own type, a method of
//! [`GameBuilder`](crate::GameBuilder) that declares it, and its form for a
//! [`DynGame`](crate::DynGame).

mod counting;
mod dealing;
mod detectors;
mod learnable;
pub mod line_reasons;
pub mod pgn_words;
mod portable;
mod records;
mod typed_tree;

pub use counting::Counting;
pub(crate) use counting::DynCounting;
pub use dealing::Dealing;
pub(crate) use dealing::DynDealing;
pub use detectors::{Claim, Detectors, DynDetectors, Forecast, Rated, Subject, Vocabulary};
pub use learnable::{DynLearnable, Layout, Learnable, Symmetry};
pub use portable::{Dialect, DynPortable, Portable, Tags, take_tag};
pub use records::DynRecords;
pub(crate) use records::OwnRecords;
pub(crate) use typed_tree::DynTypedTree;
pub use typed_tree::{TypedNode, TypedTree};
