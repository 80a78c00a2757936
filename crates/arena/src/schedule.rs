//! From a game's number to its table, its seating and its seed.

use langkah_core::{MAX_SEATS, Message, message, mix};

use crate::{MAX_GAMES, Pairing, Plan, Shard};

const MAX_AGENTS: usize = 200;
const MAX_TABLES: usize = 50_000;

/// The tables take a round each in turn, so a game's number does not depend on how many there
/// will be, and an unfinished tournament is still even.
#[derive(Clone, Debug)]
pub struct Schedule {
    /// The agent in each seat of each table's first game.
    pub(crate) tables: Vec<Vec<usize>>,
    seats: usize,
    /// Who follows whom matters too, but partners must stay partners.
    varies_order: bool,
    seed: u64,
}

/// One game, before it is played.
#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    pub round: u64,
    pub table: usize,
    /// The rounds that its table has had before.
    pub cycle: u64,
    /// How many seats on the agents have moved.
    pub turned: usize,
    /// Of the round's opening, deal and dice.
    pub seed: u64,
    /// The agent in each seat.
    pub players: [usize; MAX_SEATS],
}

/// Every choice of `size` of `count`, but no more than one too many.
fn choices(count: usize, size: usize) -> Vec<Vec<usize>> {
    let next = |last: &Vec<usize>| {
        let raised = (0..size).rfind(|&place| last[place] < count - size + place)?;
        Some(last[..raised].iter().copied().chain(last[raised] + 1..).take(size).collect())
    };
    std::iter::successors(Some((0..size).collect()), next).take(MAX_TABLES + 1).collect()
}

impl Schedule {
    /// Checks a plan, which may have come from a file.
    pub fn new(plan: &Plan) -> Result<Self, Message> {
        let (seats, sides, count) = (plan.seats(), plan.side_count(), plan.agents.len());
        let is_sound = (1..=MAX_SEATS).contains(&seats)
            && (0..seats).all(|seat| sides > 0 && plan.sides[seat] == seat % sides + 1)
            && (plan.pairing != Pairing::Match
                || count == seats
                || count < seats && sides == seats)
            && plan.shard.is_none_or(|shard| shard.is_sound());
        if !is_sound {
            return Err(message!("arena-not-a-log"));
        }
        let least = if plan.pairing == Pairing::RoundRobin { sides } else { sides.min(2) };
        if !(least..=MAX_AGENTS).contains(&count) {
            return Err(message!(
                "arena-agent-count",
                count = count,
                least = least,
                most = MAX_AGENTS
            ));
        }
        // In a tournament an agent takes every seat of its team.
        let seated =
            |by_side: Vec<usize>| plan.sides.iter().map(|side| by_side[side - 1]).collect();
        let challenge = |rival| (0..sides).map(|side| if side == 0 { 0 } else { rival }).collect();
        let tables: Vec<Vec<usize>> = match plan.pairing {
            Pairing::Match => vec![(0..seats).map(|seat| seat.min(count - 1)).collect()],
            Pairing::RoundRobin => choices(count, sides).into_iter().map(seated).collect(),
            Pairing::Gauntlet => (1..count).map(challenge).map(seated).collect(),
        };
        if tables.len() > MAX_TABLES {
            return Err(message!("arena-too-many-tables", most = MAX_TABLES));
        }
        let schedule = Self { tables, seats, varies_order: !plan.has_teams(), seed: plan.seed };
        schedule.check_games(plan.games).map(|()| schedule)
    }

    pub(crate) fn check_games(&self, games: u64) -> Result<(), Message> {
        let most = MAX_GAMES / self.tables.len() as u64;
        if (1..=most).contains(&games) {
            return Ok(());
        }
        let (value, accepts) = (games.to_string(), format!("1..{most}"));
        Err(message!("bad-option-value", name = "games", value = value, accepts = accepts))
    }

    /// The games of all the tables.
    pub fn total(&self, plan: &Plan) -> u64 {
        plan.games * self.tables.len() as u64
    }

    /// The part, from 1, that the game with this index belongs to. Each has some of every table.
    pub fn part_of(&self, index: u64, parts: u64) -> u64 {
        let (round, tables) = (index / self.seats as u64, self.tables.len() as u64);
        let stagger = if tables.is_multiple_of(parts) { round / tables } else { 0 };
        (round + stagger) % parts + 1
    }

    /// Whether a shard has the game with this index.
    pub fn is_in(&self, shard: Option<Shard>, index: u64) -> bool {
        shard.is_none_or(|shard| self.part_of(index, shard.of) == shard.part)
    }

    /// The seed of the opening, deal and dice of the game with this index.
    pub fn seed_of(&self, index: u64) -> u64 {
        mix(mix(self.seed).wrapping_add(index / self.seats as u64))
    }

    /// The game with this index, from 0.
    pub(crate) fn fixture(&self, index: u64) -> Fixture {
        let (seats, tables) = (self.seats, self.tables.len() as u64);
        let (round, turned) = (index / seats as u64, (index % seats as u64) as usize);
        let (cycle, table) = (round / tables, (round % tables) as usize);
        let mut players = [0; MAX_SEATS];
        players[..seats].copy_from_slice(&self.tables[table]);
        // The cycle, in the factorial base, names an order of all but the first agent.
        let mut digits = if self.varies_order { cycle } else { 0 };
        for place in 1..seats.saturating_sub(1) {
            let left = (seats - place) as u64;
            players.swap(place, place + (digits % left) as usize);
            digits /= left;
        }
        players[..seats].rotate_right(turned);
        Fixture { round, table, cycle, turned, seed: self.seed_of(index), players }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Entrant;

    fn schedule(pairing: Pairing, sides: &[usize], agents: usize) -> Schedule {
        let agents = Entrant::list(&vec![(None, "random".to_owned()); agents]);
        Schedule::new(&Plan { pairing, sides: sides.into(), agents, games: 1, ..Plan::default() })
            .unwrap()
    }

    #[test]
    fn four_agents_sit_in_every_order_unless_they_are_partners() {
        let seatings = |sides| {
            let schedule = schedule(Pairing::Match, sides, 4);
            (0..24).map(|index| schedule.fixture(index).players).collect::<HashSet<_>>().len()
        };
        assert_eq!((seatings(&[1, 2, 3, 4]), seatings(&[1, 2, 1, 2])), (24, 4));
    }

    #[test]
    fn tournaments_have_the_tables_that_their_names_promise() {
        assert_eq!(schedule(Pairing::RoundRobin, &[1, 2], 3).tables, [[0, 1], [0, 2], [1, 2]]);
        assert_eq!(schedule(Pairing::RoundRobin, &[1, 2, 3, 4], 7).tables.len(), 35);
        assert_eq!(schedule(Pairing::RoundRobin, &[1, 2, 1, 2], 2).tables, [[0, 1, 0, 1]]);
        assert_eq!(schedule(Pairing::Gauntlet, &[1, 2, 3], 3).tables, [[0, 1, 1], [0, 2, 2]]);
    }
}
