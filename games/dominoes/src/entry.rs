//! The game's entry in a registry. Its searches are compiled here.

use langkah_core::{Hidden, Message, Notation, Random, Stream, message};
use langkah_runtime::capabilities::Dealing;
use langkah_runtime::flow::Signal;
use langkah_runtime::record::Entry;
use langkah_runtime::{Configurable, GameEntry, Multiplayer, Options, Workload};

use crate::engine;
use crate::position::Position;
use crate::rules::{Dominoes, Kind};
use crate::solver::OpenHands;
use crate::table::MAX_PLAYERS;

const KINDS: [(&str, Kind); 4] = [
    ("branching", Kind::Branching),
    ("gaple", Kind::Gaple),
    ("block", Kind::Block),
    ("draw", Kind::Draw),
];

const BENCH: &[Workload] = &[
    Workload { moves: "0-0", agent: Some("alphabeta:depth=9") },
    Workload { moves: "0-0", agent: Some("ismcts:simulations=20000") },
    Workload { moves: "0-0", agent: Some("engine:deals=50000") },
    Workload { moves: "0-0", agent: None },
];

/// Dominoes, for a registry.
pub fn entry() -> GameEntry {
    GameEntry::builder("dominoes", Dominoes::default())
        .built_in(BENCH)
        .aliases(&["domino"])
        .preset("gaple:rules=gaple")
        .configurable()
        .chance()
        .detectors()
        .hidden_information()
        .zero_sum_hands()
        .dealing()
        .agent("engine", engine::build)
        .own_solver(|_| Box::new(OpenHands))
        .signals(|game, _| {
            [Signal::NoMove].into_iter().chain(game.target.map(|_| Signal::ChanceToMove)).collect()
        })
        .line_reader(read_position)
        .into()
}

/// A position ends in a number, which is no score.
fn read_position(game: &Dominoes, line: &str) -> Option<Entry<Dominoes>> {
    Some(if line.contains('/') {
        Entry::of_position(game, line)
    } else {
        Entry::failed(message!("dominoes-moves-need-a-deal"))
    })
}

impl Default for Dominoes {
    fn default() -> Self {
        Self {
            kind: KINDS[0].1,
            players: MAX_PLAYERS as u8,
            players_given: false,
            teams: false,
            target: None,
        }
    }
}

impl Configurable for Dominoes {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        let game = Self {
            kind: options.choice("rules", &KINDS)?,
            players: options.count_or("players", 2..=MAX_PLAYERS as u64, MAX_PLAYERS as u64)? as u8,
            players_given: options.is_given("players"),
            teams: options.switch("teams")?,
            target: options.count("target", 1..=10_000)?.map(|target| target as u32),
        };
        if game.teams && usize::from(game.players) != MAX_PLAYERS {
            Err(message!("dominoes-teams-need-four"))
        } else {
            Ok(game)
        }
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        let kind = KINDS[1..].iter().find(|&&(_, kind)| kind == self.kind);
        let options = [
            kind.map(|&(name, _)| ("rules", name.to_owned())),
            (usize::from(self.players) != MAX_PLAYERS)
                .then(|| ("players", self.players.to_string())),
            self.teams.then(|| ("teams", "on".to_owned())),
            self.target.map(|target| ("target", target.to_string())),
        ];
        options.into_iter().flatten().collect()
    }
}

impl Dealing for Dominoes {
    /// The order of the boneyard and the later deals, just as for the seed's own first deal.
    fn seeded(&self, mut state: Position, seed: u64) -> Position {
        state.table.shuffle = Random::new(seed, Stream::Deal).bits();
        state
    }

    fn laid_open(&self, state: &Position) -> Option<Position> {
        state.face_up.then(|| Position { is_last_hand: true, ..state.clone() })
    }

    fn determinize(&self, state: &Position, random: &mut Random) -> Option<Position> {
        (!state.is_whole())
            .then(|| Position { is_last_hand: false, ..self.deal(&self.dealer(state), random) })
    }

    fn check_view(&self, view: &Position) -> Result<(), Message> {
        let seat = view.table.mover;
        match view.unseen[seat.index()] {
            0 => Ok(()),
            _ => Err(message!("dominoes-own-hand-unseen", seat = self.seat_name(seat))),
        }
    }
}

impl Multiplayer for Dominoes {
    const DEFAULT_DEPTH: u32 = 8;
}
