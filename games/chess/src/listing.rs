//! The catalogue entry.

use cozy_chess::Move;
use langkah_core::flow::Signal;
use langkah_core::{Message, Meter, Notation, Record, Seat};
use langkah_runtime::agents::{self, AgentEntry};
use langkah_runtime::records::{self, Entry, Format, Items, Source, portable};
use langkah_runtime::{Divided, HasEngine, Listing, Options, TwoPlayer, Workload, divide};
use langkah_search::exact::{ForcedResultSolver, Solver};

use crate::rules::{Chess, Endless, Position};
use crate::{ChessHeuristics, epd, fen};

const OPENING: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6";

impl Listing for Chess {
    const NAME: &'static str = "chess";
    const ALIASES: &'static [&'static str] = &["catur"];
    const BENCH: &'static [Workload] = &[
        Workload { moves: OPENING, agent: Some("alphabeta:depth=5,eval=squares") },
        Workload { moves: OPENING, agent: Some("engine:depth=14") },
    ];
    const CLEAR_LEAD: Option<f64> = Some(250.0);
    const PIECES: &'static [&'static str] = &["KQRBNP", "kqrbnp"];

    fn arranged(&self, rows: &[String], mover: Seat) -> String {
        crate::fen::arranged(rows, mover.index())
    }

    fn configure(_: &mut Options) -> Result<Self, Message> {
        Ok(Self)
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
            next_mover: Position::mover,
        }))
    }

    fn formats() -> Vec<Format<Self>> {
        let mut formats = records::plain_formats();
        formats.push(Format { name: "pgn", extension: "pgn", write: portable::write });
        formats.push(Format { name: "fen", extension: "fen", write: records::write_bare_position });
        formats.push(Format { name: "epd", extension: "epd", write: epd::write });
        formats
    }

    fn read_records<'a>(&'a self, source: Source<'a>) -> Items<'a, Self> {
        records::sniff(source.bytes, |head, bytes| portable::read(self, head, bytes))
    }

    /// UCI's `position` command is read too.
    fn read_line(&self, line: &str) -> Entry<Self> {
        // A tag with more after it begins a whole game.
        let is_game =
            line.starts_with('[') && line.split_once(']').is_some_and(|(_, rest)| !rest.is_empty());
        match fen::without_preamble(line).strip_prefix("startpos") {
            Some(rest) => epd::read(&format!("{}{rest}", fen::write(&self.opening(0)))),
            None if self.is_meant_as_position(line) && !is_game => epd::read(line),
            None => portable::read_line(self, line),
        }
    }

    fn approves(record: &Record<Self>, choice: Move, plies: usize) -> Option<bool> {
        epd::approves(record, choice, plies)
    }

    fn perft(&self, state: &Position, depth: u32, meter: &mut Meter) -> Divided<Move> {
        divide(&Endless, &state.board, depth, meter)
    }
}

impl TwoPlayer for Chess {
    fn default_depth(&self) -> u32 {
        3
    }
}

impl HasEngine for Chess {
    type Heuristics = ChessHeuristics;

    const SMALL_ADVANTAGE: i32 = 25;

    fn heuristics(&self) -> ChessHeuristics {
        ChessHeuristics::default()
    }
}
