//! Langkah chooses moves in games, fast, by the algorithms that AI courses teach.
//!
//! The quickest way in is an [`Api`]. A request carries the whole game:
//!
//! ```
//! use langkah::{Api, BestRequest, Setup};
//!
//! let setup = Setup::new("tictactoe").with_position("xx./oo./...");
//! let reply = Api::new().best(&BestRequest::new(setup).with_agent("alphabeta"))?;
//! assert_eq!(reply.choice, "c1");
//! assert_eq!(reply.value, Some(1.0));
//! # Ok::<(), langkah::Error>(())
//! ```
//!
//! Games and agents are named as on the command line: `mnk:m=5,n=5,k=4`, `minimax:depth=3`.
//! Requests and replies may gain fields, so build requests with their `new` functions.
//!
//! | To | Call |
//! |---|---|
//! | See a position and its moves | [`Api::show`] |
//! | Choose a move, or prove the result | [`Api::best`], [`Api::solve`] |
//! | Follow a search step by step, and draw it | [`Api::explain`] |
//! | Compare agents | [`Api::play_match`] |
//! | Read PGN, SGF and the rest | [`Api::open`], [`Api::records`] |
//! | Play a game, with an engine that keeps its tables | [`Session`] |
//! | Run a search on a game's own types | [`search`], [`games`] |
//! | Add a game of your own | [`game`], [`GameEntry::builder`] |

mod agents;
mod api;
pub mod arena;

mod commands;
mod error;
pub mod game;
pub mod games;
pub mod lab;
pub mod learn;
pub mod maze;
mod rules;
pub mod search;
mod session;
mod setup;
#[doc(hidden)]
pub mod shell;
mod source;
mod study;

use langkah_core::number;
pub use langkah_i18n::Language;

pub use api::Api;
pub use arena::{MatchPlayer, MatchReply, MatchRequest};
pub use commands::bench::{BenchReply, BenchRun};
pub use commands::best::{BestReply, BestRequest, Variation};
pub use commands::check::{CheckReply, CheckRequest};
pub use commands::list::{
    AgentInfo, AgentsReply, AgentsRequest, GameInfo, GamesReply, OptionInfo, Preset,
};
pub use commands::perft::{Branch, PerftReply, PerftRequest};
pub use commands::play::{Action, PlayReply, PlayRequest, PlayedMove};
pub use commands::records::{OpenReply, OpenRequest, RecordLine, RecordsRequest, RecordsSummary};
pub use commands::save::{Ending, SaveReply, SaveRequest};
pub use commands::show::{ShowReply, Turn};
pub use commands::solve::{SolveReply, SolveRequest};
pub use commands::suite::{SuiteLine, SuiteRequest, SuiteSummary};
pub use error::{Error, ErrorKind};
pub use langkah_core::{Cancel, board};
pub use langkah_runtime::flow::Phase;
pub use langkah_runtime::{GameBuilder, GameEntry, Registry, ScoreUnit};
pub use rules::{Player, Rules};
pub use session::Session;
pub use setup::Setup;
pub use source::Source;
