//! The catalogue entry.

use langkah_core::flow::Signal;
use langkah_core::{Message, Notation, Record};
use langkah_runtime::agents::{AgentEntry, party};
use langkah_runtime::records::{self, Entry};
use langkah_runtime::{Listing, Multiplayer, Options, Workload, fields};
use langkah_search::exact::Solver;

use crate::track::MOST_PLAYERS;
use crate::{Ludo, engine};

const OPENING: &str = "d6 0-1 d6 0-1 d3 1-4 d6 0-1 d2 1-3 d6 0-1 d5 1-6 d6 0-1 d1 1-2 d6";

impl Listing for Ludo {
    const NAME: &'static str = "ludo";
    const BENCH: &'static [Workload] = &[
        Workload { moves: OPENING, agent: Some("expectimax:depth=6") },
        Workload { moves: OPENING, agent: Some("mcts:simulations=3000") },
        Workload { moves: OPENING, agent: Some("engine:depth=6") },
    ];

    fn configure(options: &mut Options) -> Result<Self, Message> {
        Ok(Self {
            players: options.count_or("players", 2..=MOST_PLAYERS as u64, MOST_PLAYERS as u64)?
                as u8,
            players_given: options.is_given("players"),
            mobile: options.choice("rules", &[("classic", false), ("mobile", true)])?,
            split: options.switch("split")?,
        })
    }

    fn spec(&self) -> String {
        let players = (usize::from(self.players) != MOST_PLAYERS)
            .then(|| format!("players={}", self.players));
        fields::spec(
            Self::NAME,
            [
                players,
                self.mobile.then(|| "rules=mobile".to_owned()),
                self.split.then(|| "split=on".to_owned()),
            ],
        )
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        let mut agents = party::shallow();
        agents.extend(party::for_chance());
        agents.push(AgentEntry { name: "engine", build: engine::build });
        agents
    }

    fn own_signals(&self, _: &Self::State) -> Vec<Signal> {
        vec![Signal::ChanceToMove, Signal::NoMove]
    }

    /// Captures let a game go round for ever, so no search reaches all its ends.
    fn solver(&self) -> Option<Box<dyn Solver<Self>>> {
        None
    }

    /// A position ends in numbers, none of which is a score.
    fn read_line(&self, line: &str) -> Entry<Self> {
        if !self.is_meant_as_position(line) {
            return records::read_line(self, line);
        }
        self.read_position(line)
            .map_or_else(Entry::failed, |state| Entry::new(Record::new(self, state), Ok(())))
    }
}

impl Multiplayer for Ludo {
    const DEFAULT_DEPTH: u32 = 3;
}
