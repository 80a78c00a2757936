//! A game as the catalogue sees it.

use std::ops::Range;

use langkah_core::flow::Signal;
use langkah_core::{
    Hashed, Message, Meter, Notation, Random, Record, Seat, Stream, Symmetric, Terms, ZeroSum, text,
};
use langkah_search::exact::Solver;
use langkah_search::textbook::Criteria;
use langkah_search::tuned::{MAX_DEPTH, SearchHeuristics};

use crate::agents::AgentEntry;
use crate::records::{self, Entry, Format, Items, Source};
use crate::{Divided, Options, split_spec};

/// All that the commands need from a game. Its description is the message `game-NAME`.
pub trait Listing: Notation + Terms {
    /// The name that users type.
    const NAME: &'static str;
    /// Other names for it.
    const ALIASES: &'static [&'static str] = &[];
    /// The fixed searches of `bench`.
    const BENCH: &'static [Workload];
    /// Whether moves alone, from the usual start, make sense as a record.
    const HAS_TRANSCRIPTS: bool = true;
    /// Whether a transcript needs no spaces between its moves.
    const MOVES_RUN_TOGETHER: bool = false;
    /// The greatest depth that a search may be given. Large positions need it small, to fit a stack.
    const MAX_DEPTH: u32 = MAX_DEPTH;
    /// Where moves are numbers, a larger number after a transcript is more moves and no score.
    const LARGEST_SCORE: f64 = 1.0;

    /// The engine's value at which a review takes the leader to win three games in four. It is set
    /// by judgement. `None` where the engine's value is a share of the win already.
    const CLEAR_LEAD: Option<f64> = None;

    /// By seat, the symbols of the pieces that [`arranged`](Self::arranged) takes.
    const PIECES: &'static [&'static str] = &[];

    /// The text of a position with these symbols on the cells of its grid, `.` being none.
    fn arranged(&self, _rows: &[String], _mover: Seat) -> String {
        String::new()
    }

    /// The rules that the options select.
    fn configure(options: &mut Options) -> Result<Self, Message>;

    /// [`NAME`](Self::NAME), unless the game is named at run time.
    fn name(&self) -> &str {
        Self::NAME
    }

    /// The name and options that select these rules.
    fn spec(&self) -> String {
        self.name().to_owned()
    }

    /// The rules that a spec selects, if it is of this game.
    fn select(&self, spec: &str) -> Option<Result<Self, Message>> {
        let select = |(name, options): (String, _)| {
            Self::answers_to(&name).then(|| Self::from_options(options))
        };
        split_spec(spec).map_or_else(|problem| Some(Err(problem)), select)
    }

    /// The agents that suit the game.
    fn agents() -> Vec<AgentEntry<Self>>;

    /// The agent to ask for a move here when `spec` was named, or why that one cannot be asked.
    fn agent_for(&self, _view: &Self::State, spec: &str) -> Result<String, Message> {
        Ok(spec.to_owned())
    }

    /// The agent to explain when none is named.
    fn agent_to_explain(&self, _state: &Self::State) -> &'static str {
        "engine"
    }

    /// What a position is, in a game that is only a tree.
    fn as_node(&self, _state: &Self::State) -> Option<TypedNode> {
        None
    }

    /// The signals of the state machine that play from here can give, besides those of every game.
    fn own_signals(&self, _state: &Self::State) -> Vec<Signal> {
        Vec::new()
    }

    /// In a game whose books number the moves in pairs, the plies that came before `start`.
    fn numbered_from(&self, _start: &Self::State) -> Option<usize> {
        None
    }

    /// The exact solver, if the game has one.
    fn solver(&self) -> Option<Box<dyn Solver<Self>>>;

    /// A position that was read, with whatever of it follows from the seed.
    fn seeded(&self, state: Self::State, _seed: u64) -> Self::State {
        state
    }

    /// For a position that was typed in with every hand given: the whole of it, as an agent may search it.
    fn laid_open(&self, _state: &Self::State) -> Option<Self::State> {
        None
    }

    /// For a position that leaves some hands out, a whole one that agrees with it.
    fn completed(&self, _state: &Self::State, _random: &mut Random) -> Option<Self::State> {
        None
    }

    /// The formats that its records can be written in.
    fn formats() -> Vec<Format<Self>> {
        records::plain_formats()
    }

    /// Reads the games in a file, telling its format from its contents.
    fn read_records<'a>(&'a self, source: Source<'a>) -> Items<'a, Self> {
        records::read_plain(self, source.bytes)
    }

    /// Reads cleaned text that is one game of a plain file, or was given as a position.
    fn read_line(&self, line: &str) -> Entry<Self> {
        records::read_line(self, line)
    }

    /// Whether a suite accepts a solution with this first move and length, if it asks more than a score.
    fn approves(_record: &Record<Self>, _choice: Self::Move, _plies: usize) -> Option<bool> {
        None
    }

    /// The leaves at `depth` under each first move, with no draw rules.
    fn perft(&self, state: &Self::State, depth: u32, meter: &mut Meter) -> Divided<Self::Move> {
        crate::divide(self, state, depth, meter)
    }

    /// The stones of a finished game that the engine takes to be dead.
    fn propose_dead(&self, _end: &Self::State, _random: &mut Random) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The stones that live or die with the one that `word` names; none if no stone is there.
    fn group_at(&self, _end: &Self::State, _word: &str) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The rules that the options select, refusing any option that the game does not have.
    fn from_options(mut options: Options) -> Result<Self, Message> {
        let game = Self::configure(&mut options)?;
        options.finish(Self::NAME).map(|_| game)
    }

    /// Whether `name` is one of the game's names.
    fn answers_to(name: &str) -> bool {
        text::same_name(name, Self::NAME) || text::find_name(name, Self::ALIASES).is_some()
    }

    /// The opening position of the game with this seed.
    fn opening(&self, seed: u64) -> Self::State {
        self.start(&mut Random::new(seed, Stream::Deal))
    }

    /// Whether `state` is the opening position of the game with this seed.
    fn is_opening(&self, state: &Self::State, seed: u64) -> bool {
        self.write_position(state) == self.write_position(&self.opening(seed))
    }
}

/// A node of a tree that was typed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedNode {
    /// The name that the user gave it.
    pub name: Option<String>,
    /// The leaves at or below it, numbered from 1 at the left of the whole tree.
    pub leaves: Range<usize>,
    /// Its value as it was typed, if it is a leaf.
    pub value: Option<String>,
}

/// One fixed search of `bench`.
#[derive(Clone, Copy, Debug)]
pub struct Workload {
    /// The moves from the start.
    pub moves: &'static str,
    /// An agent with no time limit, or `None` for the solver.
    pub agent: Option<&'static str>,
}

/// A game for two with no chance and nothing hidden, which gets the whole minimax family.
pub trait TwoPlayer: Listing + ZeroSum + Hashed + Symmetric + Criteria {
    /// The depth of a textbook search that was given none and cannot reach the end.
    fn default_depth(&self) -> u32;
}

/// A [`TwoPlayer`] whose engine is the tuned search.
pub trait HasEngine: TwoPlayer {
    /// The engine's knowledge.
    type Heuristics: SearchHeuristics<Self> + Clone + 'static;

    /// About the smallest advantage that a beginner notices, in the guide's points. The low
    /// levels misjudge positions by multiples of it.
    const SMALL_ADVANTAGE: i32;

    /// How the engine uses the game's solver: it turns an exact score into the engine's value.
    /// `None` where the solver is only the tuned search again.
    const SOLVED_VALUE: Option<fn(f64) -> f64> = None;

    /// The engine's knowledge, for these rules.
    fn heuristics(&self) -> Self::Heuristics;
}

/// A game with chance, hidden hands or more than two seats.
pub trait Multiplayer: Listing + Criteria {
    /// The depth of a textbook search that was given none.
    const DEFAULT_DEPTH: u32;
}
