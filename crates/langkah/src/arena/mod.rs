//! Matches between agents.

mod contest;
pub(crate) mod experiment;
#[doc(hidden)]
pub mod planning;
#[doc(hidden)]
pub mod replay;

pub use contest::MatchRequest;
pub use langkah_arena::{MatchComparison, MatchPlayer, MatchReply, MatchSeat, MatchTest};
