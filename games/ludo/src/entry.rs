//! The game's entry in a registry. Its searches are compiled here.

use langkah_core::{Message, Notation};
use langkah_runtime::flow::Signal;
use langkah_runtime::record::Entry;
use langkah_runtime::{Configurable, GameEntry, Multiplayer, Options, Transcripts, Workload};

use crate::track::MAX_PLAYERS;
use crate::{Ludo, engine};

const OPENING: &str = "d6 0-1 d6 0-1 d3 1-4 d6 0-1 d2 1-3 d6 0-1 d5 1-6 d6 0-1 d1 1-2 d6";

const BENCH: &[Workload] = &[
    Workload { moves: OPENING, agent: Some("expectimax:depth=6") },
    Workload { moves: OPENING, agent: Some("mcts:simulations=3000") },
    Workload { moves: OPENING, agent: Some("engine:depth=6") },
];

/// Ludo, for a registry. It has no solver, since captures let a game go round for ever.
pub fn entry() -> GameEntry {
    GameEntry::builder("ludo", Ludo::default())
        .built_in(BENCH)
        .configurable()
        .chance()
        .detectors()
        .multiplayer()
        .agent("engine", engine::build)
        .signals(|_, _| vec![Signal::ChanceToMove, Signal::NoMove])
        .transcripts(Transcripts::SPACED)
        .line_reader(read_position)
        .into()
}

/// A position ends in numbers, none of which is a score.
fn read_position(game: &Ludo, line: &str) -> Option<Entry<Ludo>> {
    game.is_meant_as_position(line).then(|| Entry::of_position(game, line))
}

impl Default for Ludo {
    fn default() -> Self {
        Self { players: MAX_PLAYERS as u8, players_given: false, mobile: false, split: false }
    }
}

impl Configurable for Ludo {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        Ok(Self {
            players: options.count_or("players", 2..=MAX_PLAYERS as u64, MAX_PLAYERS as u64)? as u8,
            players_given: options.is_given("players"),
            mobile: options.choice("rules", &[("classic", false), ("mobile", true)])?,
            split: options.switch("split")?,
        })
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        let options = [
            (usize::from(self.players) != MAX_PLAYERS)
                .then(|| ("players", self.players.to_string())),
            self.mobile.then(|| ("rules", "mobile".to_owned())),
            self.split.then(|| ("split", "on".to_owned())),
        ];
        options.into_iter().flatten().collect()
    }
}

impl Multiplayer for Ludo {
    const DEFAULT_DEPTH: u32 = 3;
}
