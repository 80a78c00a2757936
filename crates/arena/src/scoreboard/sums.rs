//! What a scoreboard keeps.

use std::collections::BTreeMap;

use langkah_core::MAX_SEATS;

use crate::log::{Effort, Forfeit};
use crate::statistics::Tally;

/// A bit for each game that has come.
#[derive(Clone, Default)]
pub struct Seen(Vec<u64>);

impl Seen {
    /// Whether the game with this index, from 0, has.
    pub fn has(&self, index: u64) -> bool {
        self.0.get((index / 64) as usize).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub(super) fn insert(&mut self, index: u64) {
        let word = (index / 64) as usize;
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] |= 1 << (index % 64);
    }
}

/// One agent's counts. Where it has several seats at a table, each of them counts.
#[derive(Clone, Default)]
pub struct AgentTotals {
    /// The games and the parts won, in each seat.
    pub by_seat: [(u64, u64); MAX_SEATS],
    pub wins: u64,
    pub losses: u64,
    pub effort: Effort,
    pub forfeits: u64,
    /// By the game's number.
    pub first_forfeits: BTreeMap<u64, Forfeit>,
}

/// The results at one table.
pub struct Table {
    /// Its agents, each once.
    pub members: Vec<usize>,
    pub keys: Vec<u64>,
    /// For each member.
    pub scores: Vec<Tally>,
    /// For each two members: the first's lead over the second, scaled to lie from 0 to 1.
    pub leads: Vec<(usize, usize, Tally)>,
}

/// The parts won so far in a round that lacks games.
#[derive(Default)]
pub struct Round {
    pub table: usize,
    pub games: u64,
    pub by_member: [u64; MAX_SEATS],
    pub by_seat: [u64; MAX_SEATS],
}

impl Table {
    pub fn new(seated: &[usize]) -> Self {
        let mut members = seated.to_vec();
        members.sort_unstable();
        members.dedup();
        let pairs = |one| (one + 1..members.len()).map(move |other| (one, other, Tally::default()));
        let leads = (0..members.len()).flat_map(pairs).collect();
        Self { scores: vec![Tally::default(); members.len()], members, keys: Vec::new(), leads }
    }
}
