//! The catalogue entry.

use langkah_core::flow::Signal;
use langkah_core::{Hidden, Message, Notation, Random, Record, Stream, message};
use langkah_runtime::agents::{AgentEntry, party};
use langkah_runtime::records::Entry;
use langkah_runtime::{Listing, Multiplayer, Options, Workload, fields};
use langkah_search::exact::Solver;

use crate::engine;
use crate::position::Position;
use crate::rules::{Dominoes, Kind};
use crate::solver::OpenHands;
use crate::table::MOST_PLAYERS;

const KINDS: [(&str, Kind); 4] = [
    ("branching", Kind::Branching),
    ("gaple", Kind::Gaple),
    ("block", Kind::Block),
    ("draw", Kind::Draw),
];

impl Listing for Dominoes {
    const NAME: &'static str = "dominoes";
    const ALIASES: &'static [&'static str] = &["domino"];
    const BENCH: &'static [Workload] = &[
        Workload { moves: "0-0", agent: Some("alphabeta:depth=9") },
        Workload { moves: "0-0", agent: Some("ismcts:simulations=20000") },
        Workload { moves: "0-0", agent: Some("engine:deals=50000") },
        Workload { moves: "0-0", agent: None },
    ];
    const HAS_TRANSCRIPTS: bool = false;

    fn configure(options: &mut Options) -> Result<Self, Message> {
        let game = Self {
            kind: options.choice("rules", &KINDS)?,
            players: options.count_or("players", 2..=MOST_PLAYERS as u64, MOST_PLAYERS as u64)?
                as u8,
            players_given: options.is_given("players"),
            teams: options.switch("teams")?,
            target: options.count("target", 1..=10_000)?.map(|target| target as u32),
        };
        if game.teams && usize::from(game.players) != MOST_PLAYERS {
            Err(message!("dominoes-teams-need-four"))
        } else {
            Ok(game)
        }
    }

    fn spec(&self) -> String {
        let kind = KINDS[1..]
            .iter()
            .find(|&&(_, kind)| kind == self.kind)
            .map(|(name, _)| format!("rules={name}"));
        let players = (usize::from(self.players) != MOST_PLAYERS)
            .then(|| format!("players={}", self.players));
        let target = self.target.map(|target| format!("target={target}"));
        fields::spec(Self::NAME, [kind, players, self.teams.then(|| "teams=on".to_owned()), target])
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        let mut agents = party::shallow();
        agents.extend(party::for_hands());
        agents.push(AgentEntry { name: "engine", build: engine::build });
        agents
    }

    fn agent_for(&self, view: &Position, spec: &str) -> Result<String, Message> {
        let seat = view.table.mover;
        match view.unseen[seat.index()] {
            0 => Ok(spec.to_owned()),
            _ => Err(message!("dominoes-own-hand-unseen", seat = self.seat_name(seat))),
        }
    }

    fn own_signals(&self, _: &Self::State) -> Vec<Signal> {
        [Signal::NoMove].into_iter().chain(self.target.map(|_| Signal::ChanceToMove)).collect()
    }

    fn solver(&self) -> Option<Box<dyn Solver<Self>>> {
        Some(Box::new(OpenHands))
    }

    /// The order of the boneyard and the later deals, just as for the seed's own first deal.
    fn seeded(&self, mut state: Position, seed: u64) -> Position {
        state.table.shuffle = Random::new(seed, Stream::Deal).bits();
        state
    }

    fn laid_open(&self, state: &Position) -> Option<Position> {
        state.face_up.then(|| Position { is_last_hand: true, ..state.clone() })
    }

    fn completed(&self, state: &Position, random: &mut Random) -> Option<Position> {
        (!state.is_whole())
            .then(|| Position { is_last_hand: false, ..self.deal(&self.dealer(state), random) })
    }

    /// A position ends in a number, which is no score.
    fn read_line(&self, line: &str) -> Entry<Self> {
        if !line.contains('/') {
            return Entry::failed(message!("dominoes-moves-need-a-deal"));
        }
        self.read_position(line)
            .map_or_else(Entry::failed, |state| Entry::new(Record::new(self, state), Ok(())))
    }
}

impl Multiplayer for Dominoes {
    const DEFAULT_DEPTH: u32 = 8;
}
