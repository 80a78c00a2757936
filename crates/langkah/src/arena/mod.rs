//! Matches between agents.

mod contest;
#[doc(hidden)]
pub mod hosting;
#[doc(hidden)]
pub mod replay;

pub use contest::MatchRequest;
pub use langkah_arena::{MatchComparison, MatchPlayer, MatchReply, MatchSeat, MatchTest};
