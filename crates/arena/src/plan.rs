//! All that decides which games are played. It is the first line of a log.

use langkah_core::{Message, message, text};
use serde::{Deserialize, Serialize};

use crate::{Clock, Sprt};

/// A key of each game is kept, to tell how many differ.
pub const MAX_GAMES: u64 = 10_000_000;

/// A match or a tournament.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The release that played it.
    pub langkah: String,
    /// What a tournament's file calls it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The day on which it was played, as `YYYY-MM-DD`, if that is known and was one day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// The game, with its options.
    pub game: String,
    /// For each seat, the first seat of its team, from 1.
    pub sides: Vec<usize>,
    /// Where every game begins, if not at the usual start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// The moves that every game begins with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,
    /// The source of the openings, the deals, the dice and the agents' choices.
    pub seed: u64,
    /// Who meets whom.
    pub pairing: Pairing,
    /// In a match, the last takes any seats that are left.
    pub agents: Vec<Entrant>,
    /// The games at each table.
    pub games: u64,
    /// The file of openings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub book: Option<BookLabel>,
    /// The random plies that each round opens with.
    pub random_plies: u32,
    /// The time control.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// The test that may end a match early.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sprt: Option<Sprt>,
    /// The part that one log holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
}

/// Who meets whom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pairing {
    /// One table.
    #[default]
    Match,
    /// A table for every choice of agents that fills one.
    RoundRobin,
    /// The first agent against each of the others.
    Gauntlet,
}

/// An agent that takes part.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// What tables call it. No two are alike.
    pub name: String,
    /// Its name and options, as they were given.
    pub agent: String,
}

/// Identifies a file of openings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookLabel {
    /// Its name, which may differ from one machine to another.
    pub file: String,
    /// Its openings.
    pub count: usize,
    /// A digest of them.
    pub digest: String,
    /// Whether some are played under their record's rules.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_own_rules: bool,
}

/// One of several parts, each of whole rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// From 1.
    pub part: u64,
    /// The number of parts.
    pub of: u64,
}

impl Shard {
    const MAX_SHARDS: u64 = 100_000;

    /// Reads `2/4`.
    pub fn read(typed: &str) -> Result<Self, Message> {
        let read = |(part, of): (&str, &str)| {
            Some(Self { part: part.trim().parse().ok()?, of: of.trim().parse().ok()? })
        };
        let shard = text::clean(typed).split_once('/').and_then(read).filter(Self::is_sound);
        shard.ok_or_else(|| message!("arena-bad-shard", text = typed, most = Self::MAX_SHARDS))
    }

    pub(crate) fn is_sound(&self) -> bool {
        (1..=self.of).contains(&self.part) && self.of <= Self::MAX_SHARDS
    }
}

impl Entrant {
    /// Names each agent as it was given unless it has a name, and numbers those that are alike.
    pub fn list(given: &[(Option<String>, String)]) -> Vec<Self> {
        let names: Vec<_> =
            given.iter().map(|(name, agent)| name.as_ref().unwrap_or(agent)).collect();
        let entrant = |(index, (_, agent)): (usize, &(_, String))| {
            let name = match names.iter().filter(|&&name| name == names[index]).count() {
                1 => names[index].clone(),
                _ => format!("{} ({})", names[index], index + 1),
            };
            Self { name, agent: agent.clone() }
        };
        given.iter().enumerate().map(entrant).collect()
    }
}

impl Plan {
    /// The seats at a table.
    pub fn seats(&self) -> usize {
        self.sides.len()
    }

    /// The teams at a table, a lone seat being one.
    pub fn side_count(&self) -> usize {
        self.sides.iter().zip(1..).filter(|&(&side, seat)| side == seat).count()
    }

    /// The seats that the last agent has at each table, where that is more than a team.
    pub(crate) fn filled_seats(&self) -> Option<usize> {
        let others =
            if self.pairing == Pairing::Match { self.agents.len() - 1 } else { return None };
        Some(self.seats() - others).filter(|&seats| seats > 1)
    }

    /// Whether any seats are partners.
    pub fn has_teams(&self) -> bool {
        self.side_count() < self.seats()
    }

    /// The first thing that makes `logged` another contest than this one. The number of games, the
    /// part and the names do not.
    pub fn conflict(&self, logged: &Self) -> Option<Message> {
        let mut pairs = logged.essentials().into_iter().zip(self.essentials());
        let ((what, there), (_, here)) = pairs.find(|(there, here)| there.1 != here.1)?;
        Some(message!("arena-other-plan", what = what, there = there, here = here))
    }

    fn essentials(&self) -> [(Message, String); 9] {
        let or_none = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
        let agents: Vec<_> = self.agents.iter().map(|entrant| &entrant.agent).collect();
        let start: Vec<_> = self.position.iter().chain(&self.moves).map(String::as_str).collect();
        let book = self.book.as_ref().map(|book| format!("{} #{}", book.count, book.digest));
        let clock = self.clock.map(|clock| format!("{clock} ({})", clock.margin()));
        [
            (message!("arena-what-game"), self.game.clone()),
            (message!("arena-what-agents"), format!("{agents:?}")),
            (message!("arena-what-seed"), self.seed.to_string()),
            (message!("arena-what-pairing"), format!("{:?} {:?}", self.pairing, self.sides)),
            (message!("arena-what-start"), or_none((!start.is_empty()).then(|| start.join(" ")))),
            (message!("arena-what-book"), or_none(book)),
            (message!("arena-what-plies"), self.random_plies.to_string()),
            (message!("arena-what-clock"), or_none(clock)),
            (message!("arena-what-sprt"), or_none(self.sprt.map(|sprt| sprt.to_string()))),
        ]
    }
}
