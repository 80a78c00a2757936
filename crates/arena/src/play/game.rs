//! One game. It runs no `Referee`, whose record of every step costs more than a move of a fast
//! game does.

use std::hash::{Hash, Hasher};
use std::time::Duration;

use langkah_core::notation::write_line;
use langkah_core::{
    Cancel, Context, Game, MAX_SEATS, Message, Notation, Random, Seat, Stream, Turn, message,
};
use langkah_runtime::{DynAgent, DynGame, DynMove, DynState, Spec};

use super::Fingerprint;
use super::openings::{Opening, Openings};
use super::player::{Player, Stop, out_of_time};

use crate::clock::Timers;
use crate::log::{Effort, Forfeit, Played};
use crate::outside::{self, Cause, ExternalAgent, GameStart, Spawn, Step};
use crate::schedule::Fixture;
use crate::{Plan, Schedule};

/// The bits of a key that every reader of JSON keeps.
const KEY_BITS: u32 = 53;

type Build<'a> = &'a (dyn Fn(&DynGame, &Spec) -> Result<Box<dyn DynAgent>, Message> + Sync);

/// All that the games of a plan are played with.
#[derive(Clone, Copy)]
pub struct MatchRunner<'a> {
    /// The rules.
    pub game: &'a DynGame,
    /// What to play.
    pub plan: &'a Plan,
    /// The openings.
    pub openings: &'a Openings,
    /// Makes one of our agents from its spec.
    pub build: Build<'a>,
    /// Makes an outside agent.
    pub spawn: Spawn<'a>,
    /// Ends the match with an error.
    pub cancel: &'a Cancel,
}

/// One thread's agents, and its game in progress.
pub(super) struct Worker<'a> {
    runner: &'a MatchRunner<'a>,
    /// By seat, and then those of earlier games, each with its place in the plan.
    players: Vec<(usize, Player)>,
    /// The rules that the agents were made for, if not the plan's.
    rules: Option<String>,
    line: Vec<DynMove>,
    /// The line in words, which is kept only for other programs.
    steps: Vec<Step>,
}

impl MatchRunner<'_> {
    /// Makes every agent and an opening once, so that a mistake shows before anything is written.
    pub fn validate(&self) -> Result<(), Message> {
        for entrant in &self.plan.agents {
            let mut player = Player::new(self, &entrant.agent)?;
            player.external().map_or(Ok(()), |external| external.validate())?;
        }
        self.openings.draw(&Schedule::new(self.plan)?.fixture(0)).map(drop)
    }

    pub(super) fn worker(&self) -> Worker<'_> {
        Worker {
            runner: self,
            players: Vec::new(),
            rules: None,
            line: Vec::new(),
            steps: Vec::new(),
        }
    }
}

impl Worker<'_> {
    /// Plays a game. Its moves are put into words only if that is asked for.
    pub fn play(&mut self, fixture: &Fixture, in_words: bool) -> Result<Played, Message> {
        let MatchRunner { openings, cancel, .. } = *self.runner;
        if cancel.is_cancelled() {
            return Err(message!("halt-cancelled"));
        }
        let Opening { rules, start, is_usual, moves, end: mut state } = openings.draw(fixture)?;
        let game = rules.as_ref().unwrap_or(self.runner.game);
        let (runner, rules) =
            (&MatchRunner { game, ..*self.runner }, rules.as_ref().map(DynGame::spec));
        if rules != self.rules {
            self.players.retain_mut(|(_, player)| player.external().is_some());
            self.rules = rules;
        }
        let seated = &fixture.players[..game.seats()];
        self.seat(runner, seated)?;
        self.line.clone_from(&moves);
        self.steps.clear();
        let mut effort = [Effort::default(); MAX_SEATS];
        let forfeit = match self.play_to_end(runner, fixture, &start, &mut state, &mut effort) {
            Ok(()) => None,
            Err((_, Stop::Error(problem))) => return Err(problem),
            Err((seat, Stop::Forfeit(fault))) => {
                let external = self.players[seat.index()].1.external();
                let (sent, stderr) =
                    external.map(|program| program.terminate()).unwrap_or_default();
                Some(Forfeit { seat: seat.number(), fault, sent, stderr })
            }
        };
        let is_judged = game.ends_in_count()
            && forfeit.is_none()
            && (game.leaves_dead_stones()
                || self.externals().any(|(_, external)| external.leaves_dead_stones()));
        let dead = is_judged.then(|| game.propose_dead(&state));
        if let Some(dead) = &dead {
            state = game.with_dead(state, dead);
        }
        let payoffs = payoffs(game, &state, forfeit.as_ref());
        for (_, player) in &mut self.players[..seated.len()] {
            player.external().into_iter().for_each(|external| external.end(&self.steps, &payoffs));
        }

        let position = (!is_usual).then(|| game.write_position(&start));
        let mut key = Fingerprint(fixture.turned as u64 + 1);
        key.write(position.as_deref().unwrap_or_default().as_bytes());
        self.line.iter().for_each(|choice| choice.hash(&mut key));
        let name = |&stone: &DynMove| game.write_move(&start, stone);
        let has_thought = effort.iter().any(|effort| effort.choices > 0);
        Ok(Played {
            number: fixture.round * seated.len() as u64 + fixture.turned as u64 + 1,
            players: seated.iter().map(|place| place + 1).collect(),
            payoffs,
            key: key.finish() >> (u64::BITS - KEY_BITS),
            rules: self.rules.clone(),
            position,
            opening: moves.len(),
            moves: write_line(game, &start, if in_words { &self.line } else { &[] }).join(" "),
            dead: dead.map(|dead| dead.iter().map(name).collect()),
            effort: effort[..if has_thought { seated.len() } else { 0 }].to_vec(),
            forfeit,
        })
    }

    /// An agent is made when it is first needed. A program is kept only while it is at the table.
    fn seat(&mut self, runner: &MatchRunner, seated: &[usize]) -> Result<(), Message> {
        for (seat, &place) in seated.iter().enumerate() {
            let found = self.players[seat..].iter().position(|(known, _)| *known == place);
            let index = found.map_or(self.players.len(), |offset| seat + offset);
            if found.is_none() {
                let spec = &self.runner.plan.agents[place].agent;
                self.players.push((place, Player::new(runner, spec)?));
            }
            self.players.swap(seat, index);
        }
        self.players
            .extract_if(seated.len().., |(_, idle)| idle.external().is_some())
            .for_each(drop);
        Ok(())
    }

    fn externals(&mut self) -> impl Iterator<Item = (Seat, &mut Box<dyn ExternalAgent>)> {
        let seated = Seat::all(self.runner.game.seats()).zip(&mut self.players);
        seated.filter_map(|(seat, (_, player))| Some((seat, player.external()?)))
    }

    /// Plays on from `state`, to the end or until a seat gives no move.
    fn play_to_end(
        &mut self,
        runner: &MatchRunner,
        fixture: &Fixture,
        start: &DynState,
        state: &mut DynState,
        effort: &mut [Effort],
    ) -> Result<(), (Seat, Stop)> {
        let (&MatchRunner { game, plan, cancel, .. }, seed) = (runner, fixture.seed);
        let (seats, mut dice) = (game.seats(), Random::new(seed, Stream::Roll(0)));
        // Each seat of each game has its own numbers, so that random players do not repeat the round's first game.
        let random =
            |seat: Seat| Random::new(seed, Stream::Agent(fixture.turned * seats + seat.index()));
        let context = |seat| Context::new(random(seat)).with_cancel(cancel.clone());
        let mut contexts: Vec<_> = Seat::all(seats).map(context).collect();
        let (mut timers, mut has_externals) = (plan.clock.map(Timers::new), false);
        for (seat, external) in self.externals() {
            has_externals = true;
            let start = &game.write_position(&game.view(start, seat));
            let seed = (random(seat).bits() >> 33) as u32;
            let game_start =
                GameStart { game: &game.spec(), seat, seats, start, seed, clock: plan.clock };
            external.begin(&game_start).map_err(|fault| (seat, fault.into()))?;
        }
        let step =
            |state: &DynState, choice| (game.turn(state).seat(), game.write_move(state, choice));
        if has_externals {
            self.steps = outside::steps(game, start, &self.line).0;
        }
        loop {
            let choice = match game.turn(state) {
                Turn::Over => return Ok(()),
                Turn::Chance => game.random_move(state, &mut dice),
                Turn::Seat(seat) => {
                    let (index, hidden) = (
                        seat.index(),
                        game.info().hidden_information.then(|| game.view(state, seat)),
                    );
                    let (view, player) =
                        (hidden.as_ref().unwrap_or(state), &mut self.players[index].1);
                    let context = &mut contexts[index];
                    let (choice, time) = match player.quick_move(game, view, &mut context.random) {
                        Some(choice) => (choice, Duration::ZERO),
                        None => {
                            let allowance = timers.as_ref().map(|timers| timers.allowance(index));
                            let (choice, cost) = player
                                .think(runner, view, context, &self.steps, allowance)
                                .map_err(|stop| (seat, stop))?;
                            effort[index].add(&cost);
                            (choice, Duration::from_nanos(cost.nanoseconds))
                        }
                    };
                    if let Some(timers) = &mut timers
                        && timers.spend(index, time).is_none()
                    {
                        return Err((seat, out_of_time(timers.allowance(index).limit)));
                    }
                    choice
                }
            };
            self.steps.extend(has_externals.then(|| step(state, choice)));
            self.line.push(choice);
            game.advance(state, choice);
        }
    }
}

/// The win that a side forfeits is shared by the others. But running out of time against a side that
/// cannot win is a draw.
fn payoffs(game: &DynGame, end: &DynState, forfeit: Option<&Forfeit>) -> Vec<f64> {
    let seats = Seat::all(game.seats());
    let Some(forfeit) = forfeit else {
        return seats.map(|seat| game.payoff(end, seat)).collect();
    };
    let gains = |&seat: &Seat| !game.are_allies(seat, Seat::from_index(forfeit.seat - 1));
    if forfeit.fault.cause == Cause::Time
        && !seats.clone().filter(gains).any(|seat| game.can_win(end, seat))
    {
        return vec![1.0 / game.seats() as f64; game.seats()];
    }
    let share = 1.0 / seats.clone().filter(gains).count() as f64;
    seats.map(|seat| if gains(&seat) { share } else { 0.0 }).collect()
}
