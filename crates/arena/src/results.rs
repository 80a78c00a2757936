//! The results, as the library's users get them.

use schemars::JsonSchema;
use serde::Serialize;

/// How a match went.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchReply {
    /// The games played.
    pub games: u64,
    /// How many of them differed, in their start, their moves or their seating.
    pub distinct: u64,
    /// In the order given. An agent that fills several seats is here for each, with its mean over them.
    pub players: Vec<MatchPlayer>,
    /// The agents that met as opponents, two at a time.
    pub comparisons: Vec<MatchComparison>,
    /// What each seat was worth, whoever had it.
    pub seats: Vec<MatchSeat>,
    /// The sequential test, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<MatchTest>,
    /// The time of the whole match.
    pub seconds: f64,
    /// What to bear in mind about the result.
    pub notes: Vec<String>,
}

/// How one agent did.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchPlayer {
    /// The agent, as it was given.
    pub agent: String,
    /// What tables call it.
    pub name: String,
    /// Its mean share of the win, from 0 to 1. Partners each have their team's.
    pub score: f64,
    /// The low end of the score's 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// Its rating above its opponents. `None` if it won every game, or lost every one.
    pub elo: Option<f64>,
    /// The rating that `low` stands for.
    pub elo_low: Option<f64>,
    /// The rating that `high` stands for.
    pub elo_high: Option<f64>,
    /// The games that it won outright. Where it had several seats, each counts.
    pub wins: u64,
    /// Those in which it had a part of the win.
    pub draws: u64,
    /// Those in which it had none.
    pub losses: u64,
    /// The losses that were by a fault or on time.
    pub forfeits: u64,
    /// Its score in each seat that it had.
    pub by_seat: Vec<Option<f64>>,
    /// Its mean time over the moves that it thought about, if there were any.
    pub seconds_a_move: Option<f64>,
    /// Its mean nodes over those moves, if it counts them.
    pub nodes_a_move: Option<f64>,
}

/// Two agents, in the games that had both.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchComparison {
    /// Their places among the players, from 1.
    pub players: [usize; 2],
    /// The games.
    pub games: u64,
    /// Their scores in them.
    pub scores: [f64; 2],
    /// The first's score less the second's.
    pub difference: f64,
    /// The low end of the difference's 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// The chance of so large a difference between equal agents, corrected by Holm's method for
    /// the number of comparisons.
    pub p: f64,
    /// Whether `p` is below 0.05.
    pub significant: bool,
    /// The same in a sentence.
    pub verdict: String,
}

/// What a seat was worth.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchSeat {
    /// What the players call it.
    pub name: String,
    /// Its mean share of the win, or its team's.
    pub score: f64,
    /// The low end of the score's 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

/// Where a sequential test of the first agent stands.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MatchTest {
    /// The log-likelihood ratio.
    pub llr: f64,
    /// The ratio at which the lower rating is accepted.
    pub lower: f64,
    /// The ratio at which the higher is.
    pub upper: f64,
    /// Whether the higher was accepted; `None` if the games ran out first.
    pub passed: Option<bool>,
    /// The same in a sentence.
    pub verdict: String,
}
