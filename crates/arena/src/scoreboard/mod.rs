//! The sums of the games so far. They are whole numbers, so the order of the games does not matter.

pub(crate) mod sums;

use std::collections::BTreeMap;
use std::io::Read;

use langkah_core::{Message, message};

use self::sums::{AgentTotals, Round, Seen, Table};
use crate::log::{Entry, Played, Reader};
use crate::outside::Cause;
use crate::statistics::{PARTS, SprtState, Tally};
use crate::{Plan, Schedule};

/// The forfeits of each agent that are kept in full.
const FORFEITS_KEPT: usize = 3;

/// What is known of a match or a tournament. It grows by eight bytes and a bit with each game.
pub struct Scoreboard {
    /// What is being played.
    pub plan: Plan,
    /// Who plays each game.
    pub schedule: Schedule,
    /// The games that came again, and were counted once.
    pub doubled: u64,
    /// The games that have come.
    pub seen: Seen,
    pub(crate) counted: u64,
    pub(crate) agent_totals: Vec<AgentTotals>,
    pub(crate) tables: Vec<Table>,
    pub(crate) seats: Vec<Tally>,
    open_rounds: BTreeMap<u64, Round>,
    pub(crate) sequence: Option<SprtState>,
    /// A sequential test takes the games in order, so that it stops at the same one in every run.
    waiting: BTreeMap<u64, Played>,
}

impl Scoreboard {
    /// With no games yet.
    pub fn new(plan: Plan) -> Result<Self, Message> {
        let schedule = Schedule::new(&plan)?;
        Ok(Self {
            doubled: 0,
            seen: Seen::default(),
            counted: 0,
            agent_totals: vec![AgentTotals::default(); plan.agents.len()],
            tables: schedule.tables.iter().map(|seated| Table::new(seated)).collect(),
            seats: vec![Tally::default(); plan.seats()],
            open_rounds: BTreeMap::new(),
            sequence: plan.sprt.map(|sprt| SprtState::new(sprt, plan.side_count())),
            waiting: BTreeMap::new(),
            plan,
            schedule,
        })
    }

    /// Whether the game with this index, from 0, is among the results. One that follows the end of a test is not.
    pub fn counts(&self, index: u64) -> bool {
        if self.sequence.is_some() { index < self.counted } else { self.seen.has(index) }
    }

    /// The games among the results.
    pub fn games(&self) -> u64 {
        self.counted
    }

    /// Whether a sequential test has its answer.
    pub fn is_decided(&self) -> bool {
        self.sequence.as_ref().is_some_and(|sequence| sequence.accepted().is_some())
    }

    /// Whether a game from a log is one that the plan could have given.
    pub fn fits(&self, played: &Played) -> bool {
        let seats = self.plan.seats();
        let seating = || self.schedule.fixture(played.number - 1).players.map(|index| index + 1);
        (1..=self.schedule.total(&self.plan)).contains(&played.number)
            && played.players == seating()[..seats]
            && played.payoffs.len() == seats
            && played.payoffs.iter().all(|&payoff| payoff >= 0.0)
            && (played.payoffs.iter().sum::<f64>() - 1.0).abs() < 1e-9
            && [0, seats].contains(&played.effort.len())
            && played.forfeit.as_ref().is_none_or(|forfeit| (1..=seats).contains(&forfeit.seat))
    }

    /// Adds a log's games. Gives its last plan, and a note if any line was damaged.
    pub fn add_log(&mut self, log: Reader<impl Read>) -> Result<(Plan, Option<Message>), Message> {
        let (mut last, mut damaged) = (log.plan.clone(), (0_u64, 0));
        self.extend(&last)?;
        for (line, entry) in log {
            let at_line = |problem| message!("on-line", line = line, problem = problem);
            match entry.map_err(at_line)? {
                Entry::Game(played) if self.fits(&played) => self.add(&played),
                Entry::Plan(plan) => {
                    self.extend(&plan).map_err(at_line)?;
                    last = plan;
                }
                _ => damaged = (damaged.0 + 1, if damaged.0 == 0 { line } else { damaged.1 }),
            }
        }
        let (count, line) = damaged;
        Ok((last, (count > 0).then(|| message!("arena-damaged-lines", count = count, line = line))))
    }

    fn extend(&mut self, logged: &Plan) -> Result<(), Message> {
        self.plan.conflict(logged).map_or(Ok(()), Err)?;
        Schedule::new(logged)?;
        self.plan.games = self.plan.games.max(logged.games);
        self.plan.date.take_if(|date| Some(&*date) != logged.date.as_ref());
        Ok(())
    }

    /// Adds a game that [fits](Self::fits).
    pub fn add(&mut self, played: &Played) {
        let index = played.number - 1;
        if self.seen.has(index) {
            self.doubled += 1;
            return;
        }
        self.seen.insert(index);
        if self.sequence.is_none() {
            return self.count(played);
        }
        self.waiting.insert(index, Played { moves: String::new(), ..played.clone() });
        while !self.is_decided()
            && let Some(next) = self.waiting.remove(&self.counted)
        {
            self.count(&next);
        }
    }

    fn count(&mut self, played: &Played) {
        let (fixture, sides) = (self.schedule.fixture(played.number - 1), &self.plan.sides);
        let (table, players) = (&mut self.tables[fixture.table], &fixture.players[..sides.len()]);
        let round = self.open_rounds.entry(fixture.round).or_default();
        (round.table, round.games) = (fixture.table, round.games + 1);
        for (seat, &player) in players.iter().enumerate() {
            let team = played.payoffs.iter().zip(sides).filter(|&(_, &side)| side == sides[seat]);
            let share: f64 = team.map(|(payoff, _)| payoff).sum();
            let (parts, totals) =
                ((share * PARTS as f64 + 0.5) as u64, &mut self.agent_totals[player]);
            let copies = players.iter().filter(|&&other| other == player).count() as u64;
            round.by_member[table.members.partition_point(|&member| member < player)] +=
                parts / copies;
            round.by_seat[seat] += parts;
            totals.by_seat[seat] = (totals.by_seat[seat].0 + 1, totals.by_seat[seat].1 + parts);
            totals.wins += u64::from(parts == PARTS);
            totals.losses += u64::from(parts == 0);
            played.effort.get(seat).into_iter().for_each(|effort| totals.effort.add(effort));
        }
        if let Some(forfeit) = &played.forfeit
            && forfeit.fault.cause != Cause::Resignation
            && played.payoffs[forfeit.seat - 1] == 0.0
        {
            let totals = &mut self.agent_totals[players[forfeit.seat - 1]];
            totals.forfeits += 1;
            totals.first_forfeits.insert(played.number, forfeit.clone());
            if totals.first_forfeits.len() > FORFEITS_KEPT {
                totals.first_forfeits.pop_last();
            }
        }
        table.keys.push(played.key);
        self.counted += 1;
        self.sequence.iter_mut().for_each(|sequence| sequence.note(played.key));
        if round.games == sides.len() as u64 {
            self.close(fixture.round);
            let first = &self.tables[0].scores[0];
            self.sequence.iter_mut().for_each(|sequence| sequence.update(first));
        }
    }

    fn close(&mut self, round: u64) {
        let Some(Round { table, games, by_member, by_seat }) = self.open_rounds.remove(&round)
        else {
            return;
        };
        let table = &mut self.tables[table];
        table.scores.iter_mut().zip(by_member).for_each(|(tally, parts)| tally.add(parts, games));
        self.seats.iter_mut().zip(by_seat).for_each(|(tally, parts)| tally.add(parts, games));
        for (one, other, tally) in &mut table.leads {
            tally.add((games * PARTS + by_member[*one] - by_member[*other]) / 2, games);
        }
    }

    /// Counts the rounds that lack games, and leaves each table's keys distinct.
    pub(crate) fn settle(&mut self) {
        while let Some((&round, _)) = self.open_rounds.first_key_value() {
            self.close(round);
        }
        for table in &mut self.tables {
            table.keys.sort_unstable();
            table.keys.dedup();
        }
    }
}
