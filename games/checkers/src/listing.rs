//! The catalogue entry.

use langkah_core::flow::Signal;
use langkah_core::{Hashed, Message, Meter, Notation, Seat};
use langkah_runtime::agents::{self, AgentEntry};
use langkah_runtime::records::{self, Entry, Format, Items, Source, portable};
use langkah_runtime::{Divided, HasEngine, Listing, Options, TwoPlayer, Workload, divide};
use langkah_search::exact::{ForcedResultSolver, Solver};

use crate::ballots;
use crate::evaluation::CheckersHeuristics;
use crate::patterns::MAN;
use crate::rules::{Checkers, Endless, Position};

pub(crate) const CAPTURE_RULES: [(&str, bool); 2] = [("compulsory", true), ("optional", false)];

impl Listing for Checkers {
    const NAME: &'static str = "checkers";
    const ALIASES: &'static [&'static str] = &["draughts", "dam"];
    const BENCH: &'static [Workload] = &[
        Workload { moves: "11-15 23-19", agent: Some("alphabeta:depth=11") },
        Workload { moves: "11-15 23-19", agent: Some("mcts:simulations=20000") },
        Workload { moves: "11-15 23-19", agent: Some("engine:depth=15") },
    ];
    const CLEAR_LEAD: Option<f64> = Some(90.0);
    const PIECES: &'static [&'static str] = &["bB", "wW"];

    fn arranged(&self, rows: &[String], mover: Seat) -> String {
        crate::notation::arranged(rows, mover)
    }

    fn configure(options: &mut Options) -> Result<Self, Message> {
        options.choice("capture", &CAPTURE_RULES).map(Self::new)
    }

    fn spec(&self) -> String {
        if self.must_capture {
            Self::NAME.to_owned()
        } else {
            format!("{}:capture=optional", Self::NAME)
        }
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        agents::for_duel()
    }

    fn numbered_from(&self, start: &Position) -> Option<usize> {
        Some(portable::Portable::plies_before(self, start))
    }

    fn own_signals(&self, _: &Self::State) -> Vec<Signal> {
        vec![Signal::PlayedOn]
    }

    fn solver(&self) -> Option<Box<dyn Solver<Self>>> {
        Some(Box::new(ForcedResultSolver {
            heuristics: self.heuristics(),
            next_mover: |state: &Position| state.board.mover,
        }))
    }

    fn formats() -> Vec<Format<Self>> {
        let mut formats = records::plain_formats();
        formats.push(Format { name: "pdn", extension: "pdn", write: portable::write });
        formats.push(Format { name: "fen", extension: "fen", write: records::write_bare_position });
        formats
    }

    fn read_records<'a>(&'a self, source: Source<'a>) -> Items<'a, Self> {
        records::sniff(source.bytes, |head, bytes| {
            if ballots::is_deck(head) {
                ballots::read(self, bytes)
            } else {
                portable::read(self, head, bytes)
            }
        })
    }

    /// A FEN ends in a number, so only a semicolon can part it from its answer.
    fn read_line(&self, line: &str) -> Entry<Self> {
        if !self.is_meant_as_position(line) {
            return portable::read_line(self, line);
        }
        let (fen, notes) = line.split_once(';').unwrap_or((line, ""));
        self.read_position(fen)
            .map_or_else(Entry::failed, |state| records::with_answer(self, state, notes))
    }

    fn perft(&self, state: &Position, depth: u32, meter: &mut Meter) -> Divided<Self::Move> {
        let mut branches = divide(&Endless(*self), &state.board, depth, meter)?;
        branches.sort_by_key(|&(choice, _)| self.move_key(state, choice));
        Ok(branches)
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
