//! A match: many games between agents, with the seats rotated.

use langkah_arena::{Match, Standing};
use langkah_core::{Message, Random, Seat, Stream, message};
use langkah_kit::Listing;
use langkah_kit::agents::MOST_THREADS;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::catalogue::Job;
use crate::commands::best::build_agent;
use crate::{Api, Error, Setup};

const USUAL_GAMES: u64 = 100;
/// A key of each game is kept, to tell how many differ.
const MOST_GAMES: u64 = 10_000_000;

/// Asks for a match.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MatchRequest {
    /// The game, and the seed of the whole match. With a position or moves, every game begins there.
    #[serde(flatten)]
    pub setup: Setup,
    /// An agent for each seat. The last also fills any seats that are left.
    pub players: Vec<String>,
    /// How many games; `None` is 100.
    pub games: Option<u64>,
    /// The games played at once; `None` is one for each core.
    pub threads: Option<usize>,
}

impl MatchRequest {
    /// For the usual number of games, on every core.
    pub fn new(setup: Setup, players: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            setup,
            players: players.into_iter().map(Into::into).collect(),
            games: None,
            threads: None,
        }
    }

    /// The number of games that will be played.
    pub fn game_count(&self) -> u64 {
        self.games.unwrap_or(USUAL_GAMES)
    }
}

/// How a match went.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MatchReply {
    /// The games played.
    pub games: u64,
    /// How many of them differed. Agents that use no chance repeat a game.
    pub distinct: u64,
    /// In the order given.
    pub players: Vec<MatchPlayer>,
    /// The time of the whole match.
    pub seconds: f64,
    /// What to bear in mind about the result.
    pub notes: Vec<String>,
}

/// How one agent did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct MatchPlayer {
    /// The agent, as it was given.
    pub agent: String,
    /// Its mean share of the win, from 0 to 1. Partners each have their team's.
    pub score: f64,
    /// The low end of the score's 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
    /// Its mean time over the moves that it thought about, if there were any.
    pub seconds_a_move: Option<f64>,
}

impl Api {
    /// Plays a match, calling `progress` as each game ends. Each deal and each run of dice is
    /// played from every seat.
    pub fn play_match(
        &self,
        request: &MatchRequest,
        progress: impl Fn() + Sync,
    ) -> Result<MatchReply, Error> {
        self.run(&request.setup.game, Contest { request, progress: &progress })
    }
}

struct Contest<'a> {
    request: &'a MatchRequest,
    progress: &'a (dyn Fn() + Sync),
}

fn within(name: &str, value: u64, most: u64) -> Result<u64, Message> {
    let refusal = || {
        message!(
            "bad-option-value",
            name = name,
            value = value.to_string(),
            accepts = format!("1..{most}")
        )
    };
    Some(value).filter(|value| (1..=most).contains(value)).ok_or_else(refusal)
}

impl Job for Contest<'_> {
    type Reply = MatchReply;

    fn run<G: Listing>(self, api: &Api, game: &G) -> Result<MatchReply, Message> {
        let MatchRequest { setup, players, threads, .. } = self.request;
        let (record, games) =
            (setup.replay(game)?, within("games", self.request.game_count(), MOST_GAMES)?);
        let cores =
            || std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        let threads =
            within("threads", threads.unwrap_or_else(cores) as u64, MOST_THREADS as u64)? as usize;
        let (game, seats, end) = (&record.game, record.game.seats(), record.end());
        let (Some(last), true) = (players.last(), players.len() <= seats) else {
            return Err(message!(
                "too-many-players",
                given = players.len(),
                game = G::NAME,
                seats = seats
            ));
        };
        let named: Vec<_> = players.iter().chain(std::iter::repeat(last)).take(seats).collect();
        let whole = game.completed(&end, &mut Random::new(0, Stream::Deal));
        let agent = |place: usize| {
            build_agent(api, game, &game.agent_for(whole.as_ref().unwrap_or(&end), named[place])?)
        };
        let start = (setup.position.is_some() || !record.moves.is_empty()).then(|| end.clone());
        let (started, progress) = (Instant::now(), self.progress);
        let standings = Match {
            game,
            start,
            agent: &agent,
            games,
            seed: setup.seed,
            threads,
            cancel: &api.cancel,
            progress,
        }
        .run()?;

        let describe =
            |(agent, Standing { score, interval: (low, high), time }): (&String, Standing)| {
                MatchPlayer {
                    agent: agent.clone(),
                    score,
                    low,
                    high,
                    seconds_a_move: time.map(|time| time.as_secs_f64()),
                }
            };
        let notes = [
            (2 * standings.distinct <= games)
                .then(|| message!("note-repeated-games", distinct = standings.distinct)),
            (seats > 2 && game.are_allies(Seat::FIRST, Seat::from_index(2)))
                .then(|| message!("note-partners")),
            (games % seats as u64 != 0).then(|| message!("note-uneven-games", seats = seats)),
        ];
        Ok(MatchReply {
            games,
            distinct: standings.distinct,
            players: named.iter().copied().zip(standings.players).map(describe).collect(),
            seconds: started.elapsed().as_secs_f64(),
            notes: api.say_all(notes.into_iter().flatten()),
        })
    }
}
