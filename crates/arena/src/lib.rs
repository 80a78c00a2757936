//! Matches and tournaments between agents, for any game and any number of seats.
//!
//! A [`Plan`] settles every game before one is played: a game's number gives its seating and its
//! seed. So games may be played in any order, by any thread or machine, and a [`Scoreboard`] that is
//! given them all, fresh or from a [`log`], comes to the same result.
//!
//! Games come in rounds. Those of a round have the same opening, deal and dice, and in each the
//! agents sit one seat further on, so that luck falls on all of them alike.

mod clock;
pub mod log;
pub mod outside;
mod plan;
mod play;
pub mod report;
mod results;
mod schedule;
mod scoreboard;
mod statistics;
mod summary;

pub use clock::{Allowance, Clock};
pub use plan::{BookLabel, Entrant, MAX_GAMES, Pairing, Plan, Shard};
pub use play::{MatchRunner, Openings, Run};
pub use results::{MatchComparison, MatchPlayer, MatchReply, MatchSeat, MatchTest};
pub use schedule::Schedule;
pub use scoreboard::Scoreboard;
pub use scoreboard::sums::Seen;
pub use statistics::{PARTS, Sprt, Tally};
