//! The game's entry in a registry. Its searches are compiled here.

use langkah_core::{Hashed, Message, Meter, Notation};
use langkah_runtime::flow::Signal;
use langkah_runtime::record::{Entry, with_answer, write_bare_position};
use langkah_runtime::{
    Configurable, Divided, GameEntry, HasEngine, Options, ScoreUnit, Transcripts, TwoPlayer,
    Workload, divide,
};
use langkah_search::exact::ForcedResultSolver;

use crate::board::Move;
use crate::evaluation::CheckersHeuristics;
use crate::patterns::MAN;
use crate::rules::{Checkers, Endless, Position};
use crate::{ballots, notation};

pub(crate) const CAPTURE_RULES: [(&str, bool); 2] = [("compulsory", true), ("optional", false)];

const BENCH: &[Workload] = &[
    Workload { moves: "11-15 23-19", agent: Some("alphabeta:depth=11") },
    Workload { moves: "11-15 23-19", agent: Some("mcts:simulations=20000") },
    Workload { moves: "11-15 23-19", agent: Some("engine:depth=15") },
];

/// Checkers, for a registry.
pub fn entry() -> GameEntry {
    GameEntry::builder("checkers", Checkers::new(true))
        .built_in(BENCH)
        .aliases(&["draughts", "dam"])
        .configurable()
        .two_player()
        .detectors()
        .engine()
        .scores(ScoreUnit::Hundredths, 90.0)
        .with_info(|info| info.points_to_a_term = Some(100.0))
        .own_solver(|game| {
            Box::new(ForcedResultSolver {
                heuristics: game.heuristics(),
                next_mover: |state: &Position| state.board.mover,
            })
        })
        .editor(&["bB", "wW"], notation::arranged)
        .signals(|_, _| vec![Signal::PlayedOn])
        .perft(perft)
        .transcripts(Transcripts::SPACED)
        .portable()
        .reader(ballots::is_deck, |game, _, source| ballots::read(game, source.bytes))
        .line_reader(read_line)
        .writer("fen", write_bare_position)
        .into()
}

/// A FEN ends in a number, so only a semicolon can part it from its answer.
fn read_line(game: &Checkers, line: &str) -> Option<Entry<Checkers>> {
    let (fen, notes) = line.split_once(';').unwrap_or((line, ""));
    let read = || {
        game.read_position(fen).map_or_else(Entry::failed, |state| with_answer(game, state, notes))
    };
    game.is_meant_as_position(line).then(read)
}

fn perft(game: &Checkers, state: &Position, depth: u32, meter: &mut Meter) -> Divided<Move> {
    let mut branches = divide(&Endless(*game), &state.board, depth, meter)?;
    branches.sort_by_key(|&(choice, _)| game.move_key(state, choice));
    Ok(branches)
}

impl Configurable for Checkers {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        options.choice("capture", &CAPTURE_RULES).map(Self::new)
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        (!self.must_capture)
            .then(|| ("capture", CAPTURE_RULES[1].0.to_owned()))
            .into_iter()
            .collect()
    }
}

impl TwoPlayer for Checkers {
    fn default_depth(&self) -> u32 {
        6
    }
}

impl HasEngine for Checkers {
    type Heuristics = CheckersHeuristics;

    const SMALL_ADVANTAGE: i32 = MAN / 8;

    fn heuristics(&self) -> CheckersHeuristics {
        CheckersHeuristics::default()
    }
}
