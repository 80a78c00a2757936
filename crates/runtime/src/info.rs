//! What a game states about itself. Nothing infers these from a game's name or from its board.

use langkah_core::{Seat, text};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Spec;

/// A game's properties, whatever its options.
#[derive(Clone, Debug, Default)]
pub struct GameInfo {
    /// The name that users type.
    pub name: String,
    /// Other names for it.
    pub aliases: Vec<String>,
    /// What one unit of its first term is worth to its engine, where the two count in other units.
    pub points_to_a_term: Option<f64>,
    /// Names that also choose some of its options.
    pub presets: Vec<Spec>,
    /// `None` for a built-in game, whose words are the messages `title-NAME`, `game-NAME`,
    /// `blurb-NAME` and `rules-NAME`.
    pub description: Option<Description>,
    /// Whether it is left out of the list of games, though requests may name it.
    pub is_unlisted: bool,
    /// Whether chance may have a turn, as when a die is rolled.
    pub chance: bool,
    /// Whether a seat may not see all of a position. The start is then dealt from the seed.
    pub hidden_information: bool,
    /// Whether people may play it on a clock.
    pub takes_clock: bool,
    /// What its engine's values count.
    pub score_unit: ScoreUnit,
    /// The engine's value at which a review takes the leader to win three games in four. It is set
    /// by judgement. `None` where the engine's value is a share of the win already.
    pub clear_lead: Option<f64>,
    /// The Elo ratings of its engine's levels from 1 to 9, where they have been measured.
    pub level_ratings: &'static [u64],
    /// The greatest depth that a search may be given.
    pub max_depth: u32,
    /// The names of its agents, from the simplest to the strongest.
    pub agents: Vec<&'static str>,
    /// The names of its evaluation's terms.
    pub terms: &'static [&'static str],
    /// How a bare list of moves is written, if that makes sense as a record.
    pub transcripts: Option<Transcripts>,
    /// How a position is set up piece by piece, if it can be.
    pub editor: Option<Editor>,
    /// The fixed searches of `bench`.
    pub bench: &'static [Workload],
    /// For rules that an interpreter runs: what readies a thread for it, and then does the work.
    /// Such rules gain nothing from several threads.
    pub interpreter: Option<Interpreter>,
}

impl GameInfo {
    /// Whether `name` is one of the game's names.
    pub fn answers_to(&self, name: &str) -> bool {
        std::iter::once(&self.name).chain(&self.aliases).any(|own| text::same_name(name, own))
            || self.preset(name).is_some()
    }

    /// The options that a name chooses.
    pub fn preset(&self, name: &str) -> Option<&Spec> {
        self.presets.iter().find(|preset| text::same_name(name, preset.name()))
    }
}

/// See [`GameInfo::interpreter`].
pub type Interpreter = fn(&mut dyn FnMut());

/// The words for a game that has no translations.
#[derive(Clone, Debug, Default)]
pub struct Description {
    /// Its name in a heading.
    pub title: String,
    /// A sentence about it.
    pub about: String,
    /// How it is played.
    pub rules: String,
}

/// What an engine's values count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ScoreUnit {
    /// A share of the win, from 0 to 1.
    #[default]
    WinShare,
    /// The points of the game's own evaluation.
    Points,
    /// Hundredths of the least piece, such as centipawns.
    Hundredths,
    /// The margin in discs at the end of the game.
    Discs,
}

/// How a game's moves from the usual start are written as a line of text.
#[derive(Clone, Copy, Debug)]
pub struct Transcripts {
    /// Whether no spaces are needed between the moves.
    pub run_together: bool,
    /// Where moves are numbers, a larger number after a transcript is more moves and no score.
    pub largest_score: f64,
}

impl Transcripts {
    /// With a space after each move.
    pub const SPACED: Self = Self { run_together: false, largest_score: 1.0 };
    /// With no spaces.
    pub const RUN_TOGETHER: Self = Self { run_together: true, ..Self::SPACED };
}

/// How a position on a grid is set up piece by piece.
#[derive(Clone, Copy, Debug)]
pub struct Editor {
    /// By seat, the symbols of the pieces.
    pub pieces: &'static [&'static str],
    /// The text of a position with these rows of symbols, `.` being none, and this seat to move.
    pub position: fn(&[String], Seat) -> String,
}

/// One fixed search of `bench`.
#[derive(Clone, Copy, Debug)]
pub struct Workload {
    /// The moves from the start.
    pub moves: &'static str,
    /// An agent with no time limit, or `None` for the solver.
    pub agent: Option<&'static str>,
}
