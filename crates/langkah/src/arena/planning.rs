//! From a request to a plan and the means to play it. This is for the `langkah` command, which
//! adds files and other programs. It is no part of the library's promise.

use langkah_arena::outside::Spawn;
use langkah_arena::{BookLabel, Clock, Entrant, MatchRunner, Openings, Pairing, Plan, Shard, Sprt};
use langkah_core::{Game, Message, Notation, Random, Seat, Stream, Turn, message, text};
use langkah_runtime::agents;
use langkah_runtime::{DynGame, Spec, within};

use super::MatchRequest;

use crate::commands::records::{Numbered, games};
use crate::{Api, Error, Setup, Source};

const MAX_RANDOM_PLIES: u64 = 1000;

/// A match or a tournament, as it was asked for.
pub struct Contest<'a> {
    pub request: &'a MatchRequest,
    pub spawn: Spawn<'a>,
    pub pairing: Pairing,
    pub title: Option<String>,
    /// For as many of the players as have them.
    pub names: Vec<Option<String>>,
    /// A file of openings, and its name.
    pub book: Option<(Source<'a>, String)>,
    pub shard: Option<Shard>,
    /// Today, as `YYYY-MM-DD`.
    pub date: Option<String>,
}

/// A contest that has been checked, and can be played.
pub struct PreparedContest<'a> {
    pub plan: &'a Plan,
    pub runner: &'a MatchRunner<'a>,
    pub threads: usize,
    pub seat_names: &'a [Message],
}

/// The library starts no other program.
pub(crate) fn no_external_agents<T>(_: &str, spec: &str) -> Result<T, Message> {
    Err(message!("arena-no-outsiders", agent = spec))
}

impl<'a> Contest<'a> {
    pub fn new(request: &'a MatchRequest, spawn: Spawn<'a>) -> Self {
        let (pairing, names) = (Pairing::Match, Vec::new());
        Self { request, spawn, pairing, title: None, names, book: None, shard: None, date: None }
    }

    /// Checks the contest, and hands it to `act`.
    pub fn with_prepared<R>(
        self,
        api: &Api,
        act: impl FnOnce(PreparedContest) -> Result<R, Message>,
    ) -> Result<R, Error> {
        api.run(&self.request.setup.game.clone(), |game| self.prepare(api, game, act))
    }

    /// The plan, as far as it needs no more of the rules than the game's name and its teams.
    fn outline(&self, name: &str, sides: Vec<usize>) -> Result<Plan, Message> {
        let MatchRequest { players, clock, margin, sprt, .. } = self.request;
        let (is_match, seats) = (self.pairing == Pairing::Match, sides.len());
        let plan = Plan { sides, ..Plan::default() };
        if is_match && !(1..=seats).contains(&players.len()) {
            let given = players.len();
            return Err(message!("too-many-players", given = given, game = name, seats = seats));
        }
        if margin.is_some() && clock.is_none() {
            return Err(message!("arena-margin-needs-clock"));
        }
        if sprt.is_some() && self.shard.is_some() {
            return Err(message!("arena-sprt-in-parts"));
        }
        let filled = players.iter().chain(players.last().into_iter().cycle());
        let named = |(place, agent): (usize, &String)| {
            (self.names.get(place).cloned().flatten(), agent.clone())
        };
        // An agent that fills seats is one entrant, unless its copies have different partners or no rival.
        let is_listed_by_seat = is_match && (plan.has_teams() || players.len() == 1);
        let count = if is_listed_by_seat { seats } else { players.len() };
        // Half a round at one table would be unfair to the rest.
        let round = if is_match { 1 } else { seats as u64 };
        Ok(Plan {
            langkah: env!("CARGO_PKG_VERSION").to_owned(),
            title: self.title.clone(),
            date: self.date.clone(),
            seed: self.request.setup.seed,
            pairing: self.pairing,
            agents: Entrant::list(&filled.take(count).enumerate().map(named).collect::<Vec<_>>()),
            games: self.request.game_count().div_ceil(round).saturating_mul(round),
            clock: clock.as_ref().map(|clock| Clock::read(clock, margin.as_deref())).transpose()?,
            sprt: sprt.as_deref().map(Sprt::read).transpose()?,
            shard: self.shard,
            ..plan
        })
    }
}

/// Whether every table has a `random` agent, which varies the games without spoiling an opening.
fn varies_by_itself(plan: &Plan) -> bool {
    let is_random = |entrant: &Entrant| text::same_name(agents::name_in(&entrant.agent), "random");
    plan.agents.iter().filter(|entrant| !is_random(entrant)).count() < 2
}

fn read_book(
    api: &Api,
    (game, asked): (&DynGame, &Spec),
    openings: &mut Openings,
    (mut source, file): (Source, String),
    seed: u64,
) -> Result<BookLabel, Message> {
    let mut read = || {
        for Numbered { place, entry } in games(api, game, &mut source, &mut Vec::new())? {
            let added = entry.into_record().and_then(|record| openings.add(&record, asked));
            added.map_err(|problem| place.of(problem))?;
        }
        openings.shuffle(&file, seed)
    };
    read().map_err(|problem| message!("arena-in-file", path = &file, problem = problem))
}

impl Contest<'_> {
    fn prepare<R>(
        mut self,
        api: &Api,
        game: &DynGame,
        act: impl FnOnce(PreparedContest) -> Result<R, Message>,
    ) -> Result<R, Message> {
        let MatchRequest { setup, random_plies, .. } = self.request;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let cores = if game.info().interpreter.is_some() { 1 } else { cores };
        let asked = Spec::parse(&setup.game)?;
        let (record, threads) =
            (setup.replay(api, game)?, api.threads(self.request.threads, cores)?);
        let (game, end, seats) = (&record.game, record.end(), Seat::all(record.game.seats()));

        let side = |seat| seats.clone().find(|&first| game.are_allies(first, seat)).unwrap_or(seat);
        let sides = seats.clone().map(|seat| side(seat).number()).collect();
        let mut plan = Plan { game: game.spec(), ..self.outline(game.name(), sides)? };
        if game.turn(&end) == Turn::Over {
            return Err(message!("arena-opening-over"));
        }

        let has_start = setup.position.is_some() || !record.moves.is_empty();
        let mut openings = Openings::new(game, has_start.then_some(&record));
        if has_start {
            let Setup { position, moves, .. } = Setup::of_record(&record);
            // Without either, the plan would mean a start that is dealt afresh.
            let usual = || moves.is_empty().then(|| game.write_position(&record.start));
            (plan.position, plan.moves) = (position.or_else(usual), moves);
        }
        plan.book = match self.book.take() {
            Some(_) if has_start => return Err(message!("arena-start-and-book")),
            book => book
                .map(|book| read_book(api, (game, &asked), &mut openings, book, plan.seed))
                .transpose()?,
        };
        let is_varied = has_start || plan.book.is_some() || varies_by_itself(&plan);
        openings.plies =
            random_plies.unwrap_or_else(|| if is_varied { 0 } else { openings.usual_plies() });
        plan.random_plies = openings.plies;
        within("random-plies", openings.plies.into(), 0..=MAX_RANDOM_PLIES)?;

        let whole = game.determinize(&end, &mut Random::new(0, Stream::Deal)).unwrap_or(end);
        let build =
            |game: &DynGame, spec: &Spec| api.build_agent(game, &game.agent_for(&whole, spec)?);
        let (spawn, cancel) = (self.spawn, &api.cancel);
        let runner =
            MatchRunner { game, plan: &plan, openings: &openings, build: &build, spawn, cancel };
        runner.validate()?;
        let seat_names: Vec<_> = seats.map(|seat| game.seat_name(seat)).collect();
        act(PreparedContest { plan: &plan, runner: &runner, threads, seat_names: &seat_names })
    }
}
