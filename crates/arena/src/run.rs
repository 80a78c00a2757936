//! A match, shared out among threads a round at a time.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use langkah_core::{Cancel, Message, Random, Seat, Stream, message, mix};
use langkah_kit::Listing;
use langkah_kit::agents::{Built, explain_halt};
use langkah_search::STACK_BYTES;

use crate::game::{Player, key_of, play};
use crate::interval::Tally;

/// What to play. With no agent under a time limit, the result is the same on any number of threads.
pub struct Match<'a, G: Listing> {
    /// The rules.
    pub game: &'a G,
    /// Where every game begins; `None` for the usual start, dealt afresh in each round.
    pub start: Option<G::State>,
    /// Makes the agent with this place in the list, which is its seat in the first game.
    pub agent: &'a (dyn Fn(usize) -> Built<G> + Sync),
    /// At least one.
    pub games: u64,
    /// The source of the deals, the dice and the agents' choices.
    pub seed: u64,
    /// At least one.
    pub threads: usize,
    /// Ends the match with an error.
    pub cancel: &'a Cancel,
    /// Is told of each game that ends.
    pub progress: &'a (dyn Fn() + Sync),
}

/// How a match went.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    /// In the agents' order.
    pub players: Vec<Standing>,
    /// How many of the games differed in their moves, their deal or their seating.
    pub distinct: u64,
}

/// How one agent did.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Its side's mean share of the win.
    pub score: f64,
    /// The ends of the 95% interval.
    pub interval: (f64, f64),
    /// The mean time of the moves that it thought about, if there were any.
    pub time: Option<Duration>,
}

/// One thread's results.
struct Results {
    /// For each agent: its scores, the moves that it thought about, and their time.
    players: Vec<(Tally, u64, Duration)>,
    keys: HashSet<u64>,
}

impl<G: Listing> Match<'_, G> {
    /// Plays all the games.
    pub fn run(&self) -> Result<Standings, Message> {
        let next_round = AtomicU64::new(0);
        let work = || {
            self.work(&next_round).inspect_err(|_| next_round.store(self.games, Ordering::Relaxed))
        };
        let shares = std::thread::scope(|scope| {
            // Where no thread can be had, as in WebAssembly, this one plays every round.
            let spawn = |_| {
                std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok()
            };
            let helpers: Vec<_> = (1..self.threads).map_while(spawn).collect();
            let join = |helper: std::thread::ScopedJoinHandle<_>| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            [work()].into_iter().chain(helpers.into_iter().map(join)).collect::<Result<Vec<_>, _>>()
        })?;
        let distinct =
            shares.iter().flat_map(|share| &share.keys).collect::<HashSet<_>>().len() as u64;
        let standing = |place: usize| {
            let (mut tally, mut choices, mut time) = (Tally::default(), 0, Duration::ZERO);
            for (scores, more_choices, more_time) in
                shares.iter().map(|share| &share.players[place])
            {
                tally.merge(scores);
                (choices, time) = (choices + more_choices, time + *more_time);
            }
            Standing {
                score: tally.score(),
                interval: tally.interval(distinct),
                time: (choices > 0).then(|| time.div_f64(choices as f64)),
            }
        };
        Ok(Standings { players: (0..self.game.seats()).map(standing).collect(), distinct })
    }

    fn start_of(&self, seed: u64) -> G::State {
        let Some(given) = &self.start else { return self.game.opening(seed) };
        let whole = self.game.completed(given, &mut Random::new(seed, Stream::Deal));
        self.game.seeded(whole.unwrap_or_else(|| given.clone()), seed)
    }

    fn work(&self, next_round: &AtomicU64) -> Result<Results, Message> {
        let (game, seats) = (self.game, self.game.seats());
        let seat = |place| {
            (self.agent)(place).map(|agent| Player { agent, choices: 0, time: Duration::ZERO })
        };
        let mut players = (0..seats).map(seat).collect::<Result<Vec<_>, _>>()?;
        let (mut tallies, mut keys) = (vec![Tally::default(); seats], HashSet::new());
        loop {
            let round = next_round.fetch_add(1, Ordering::Relaxed);
            let games = self.games.saturating_sub(round * seats as u64).min(seats as u64);
            if games == 0 {
                let players = tallies
                    .into_iter()
                    .zip(players)
                    .map(|(tally, player)| (tally, player.choices, player.time));
                return Ok(Results { players: players.collect(), keys });
            }
            if self.cancel.is_cancelled() {
                return Err(message!("halt-cancelled"));
            }
            let (seed, mut scores) = (mix(mix(self.seed).wrapping_add(round)), vec![0.0; seats]);
            let start = self.start_of(seed);
            // The same moves from another deal are another game.
            let deal = if G::HIDES { key_of(&game.write_position(&start)) } else { 0 };
            for turned in 0..games as usize {
                let mut state = start.clone();
                let key = play(game, &mut state, &mut players, turned, seed, self.cancel)
                    .map_err(explain_halt)?;
                keys.insert(mix(key ^ deal).wrapping_add(turned as u64));
                for (place, score) in scores.iter_mut().enumerate() {
                    let own = Seat::from_index((place + turned) % seats);
                    let side = Seat::all(seats).filter(|&seat| game.are_allies(seat, own));
                    *score += side.map(|seat| game.payoff(&state, seat)).sum::<f64>();
                }
                (self.progress)();
            }
            tallies.iter_mut().zip(scores).for_each(|(tally, score)| tally.add(score, games));
        }
    }
}
