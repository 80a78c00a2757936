//! Matches between agents.

mod contest;

pub use contest::{MatchPlayer, MatchReply, MatchRequest};
