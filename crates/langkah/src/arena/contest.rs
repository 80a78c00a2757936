//! A match: many games between agents, with the seats rotated.

use langkah_arena::{MatchReply, Run, Scoreboard};
use schemars::JsonSchema;
use serde::Deserialize;
use web_time::Instant;

use super::planning::{Contest, PreparedContest, no_external_agents};
use crate::{Api, Error, Setup};

const DEFAULT_GAMES: u64 = 100;
/// A sequential test ends by itself, nearly always well before this.
const DEFAULT_TEST_GAMES: u64 = 100_000;

/// Asks for a match.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MatchRequest {
    /// The game, and the seed of the whole match. With a position or moves, every game begins there.
    #[serde(flatten)]
    pub setup: Setup,
    /// An agent for each seat. The last also fills any seats that are left.
    pub players: Vec<String>,
    /// How many games; `None` is 100, or with a sequential test at most 100,000.
    pub games: Option<u64>,
    /// The games played at once; `None` is one for each core.
    pub threads: Option<usize>,
    /// The random plies that each round opens with. `None` is a number that suits the game, or
    /// none where a start is given, or a deal, dice or a `random` agent vary the games.
    pub random_plies: Option<u32>,
    /// A time for each move, as `100ms`, or for the game with an increment, as `10s+100ms`.
    pub clock: Option<String>,
    /// How far an agent may overrun the clock before it loses; `None` is `200ms`.
    pub margin: Option<String>,
    /// Ends the match once the first agent's rating is known to be nearer one of two: `0,10`, or
    /// with the risks of the two errors, `0,10,0.05,0.05`.
    pub sprt: Option<String>,
}

impl MatchRequest {
    /// For the usual number of games, on every core.
    pub fn new(setup: Setup, players: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            setup,
            players: players.into_iter().map(Into::into).collect(),
            games: None,
            threads: None,
            random_plies: None,
            clock: None,
            margin: None,
            sprt: None,
        }
    }

    /// Sets the number of games.
    pub fn with_games(self, games: u64) -> Self {
        Self { games: Some(games), ..self }
    }

    /// The number of games that will be played, unless a sequential test ends sooner.
    pub fn game_count(&self) -> u64 {
        self.games.unwrap_or(if self.sprt.is_some() { DEFAULT_TEST_GAMES } else { DEFAULT_GAMES })
    }
}

impl Api {
    /// Plays a match, calling `progress` once for each game that ends. Each opening, deal and run
    /// of dice is played from every seat.
    ///
    /// ```
    /// use langkah::{Api, MatchRequest, Setup};
    ///
    /// let request = MatchRequest::new(Setup::new("connect4"), ["alphabeta:depth=4", "random"]);
    /// let reply = Api::new().play_match(&request.with_games(50), || {})?;
    /// assert!(reply.players[0].low > 0.5);
    /// # Ok::<(), langkah::Error>(())
    /// ```
    pub fn play_match(
        &self,
        request: &MatchRequest,
        progress: impl Fn() + Sync,
    ) -> Result<MatchReply, Error> {
        Contest::new(request, &no_external_agents).with_prepared(
            self,
            |PreparedContest { plan, runner, threads, seat_names }| {
                let (started, mut scoreboard) = (Instant::now(), Scoreboard::new(plan.clone())?);
                let watch = |_: &Scoreboard, games: &[_]| {
                    games.iter().for_each(|_| progress());
                    true
                };
                Run { threads, log: None, watch: &watch }.play(runner, &mut scoreboard)?;
                let mut reply = scoreboard.results(seat_names, self.language);
                reply.seconds = started.elapsed().as_secs_f64();
                reply.notes.extend(super::replay::openings_note(self, &scoreboard));
                Ok(reply)
            },
        )
    }
}
