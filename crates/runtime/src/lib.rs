//! The one place where a game's type is erased.
//!
//! A game's crate describes it with a [`GameBuilder`], and that is where its searches are compiled.
//! The result is a [`GameEntry`] for a [`Registry`]. All that lies above works with [`DynGame`] and
//! [`DynAgent`], and so is compiled once for all games.

#![cfg_attr(langkah_without_observer, allow(unused))]

pub mod agents;
mod builder;
mod cache;
pub mod capabilities;
mod entry;
mod erased;
pub mod exploration;
pub mod fields;
pub mod flow;
mod info;
mod kinds;
mod options;
mod perft;
pub mod record;
mod registry;
mod spec;

pub use builder::GameBuilder;
pub use cache::SearchCache;
pub use entry::GameEntry;
pub use erased::{
    AnyState, DynAgent, DynEvent, DynGame, DynMove, DynObserver, DynSolver, DynState,
};
pub use info::{Description, Editor, GameInfo, ScoreUnit, Transcripts, Workload};
pub use kinds::{Configurable, EndgameSolver, FirstTerm, HasEngine, Multiplayer, TwoPlayer};
pub use options::{Options, Setting, duration, read_duration, within};
pub use perft::{Divided, divide};
pub use registry::Registry;
pub use spec::{PROTOCOLS, Spec};
