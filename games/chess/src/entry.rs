//! The game's entry in a registry. Its searches are compiled here.

use langkah_core::{Game, Message, Notation};
use langkah_runtime::flow::Signal;
use langkah_runtime::record::{Entry, write_bare_position};
use langkah_runtime::{
    Configurable, GameEntry, HasEngine, Options, ScoreUnit, Transcripts, TwoPlayer, Workload,
    divide,
};
use langkah_search::exact::ForcedResultSolver;

use crate::rules::{Chess, Endless, Position};
use crate::{ChessHeuristics, epd, fen};

/// The lead in centipawns that is taken to win three games in four.
pub(crate) const CLEAR_LEAD: f64 = 250.0;

const OPENING: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6";

const BENCH: &[Workload] = &[
    Workload { moves: OPENING, agent: Some("alphabeta:depth=5,eval=squares") },
    Workload { moves: OPENING, agent: Some("engine:depth=14") },
];

/// Chess, for a registry.
pub fn entry() -> GameEntry {
    GameEntry::builder("chess", Chess::STANDARD)
        .built_in(BENCH)
        .aliases(&["catur"])
        .configurable()
        .two_player()
        .detectors()
        .learnable()
        .engine()
        .scores(ScoreUnit::Hundredths, CLEAR_LEAD)
        .own_solver(|game| {
            Box::new(ForcedResultSolver {
                heuristics: game.heuristics(),
                next_mover: Position::mover,
            })
        })
        .editor(&["KQRBNP", "kqrbnp"], |rows, mover| fen::arranged(rows, mover.index()))
        .signals(|_, _| vec![Signal::PlayedOn])
        .perft(|_, state, depth, meter| divide(&Endless, &state.board, depth, meter))
        .transcripts(Transcripts::SPACED)
        .portable()
        .line_reader(read_line)
        .writer("fen", write_bare_position)
        .writer("epd", epd::write)
        .suite_check(epd::approves)
        .into()
}

/// Reads FEN, EPD and UCI's `position` command.
fn read_line(game: &Chess, line: &str) -> Option<Entry<Chess>> {
    // A tag with more after it begins a whole game.
    let is_game =
        line.starts_with('[') && line.split_once(']').is_some_and(|(_, rest)| !rest.is_empty());
    match fen::without_preamble(line).strip_prefix("startpos") {
        Some(rest) => {
            Some(epd::read(game, &format!("{}{rest}", fen::write(&game.initial_state(0)))))
        }
        None => (game.is_meant_as_position(line) && !is_game).then(|| epd::read(game, line)),
    }
}

impl Configurable for Chess {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        let is_960 = options.choice("variant", &[("standard", false), ("960", true)])?;
        let start =
            options.count("start", 0..=u64::from(Self::STARTS - 1))?.map(|number| number as u32);
        Ok(Self { is_960: is_960 || start.is_some(), start })
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        let variant = self.is_960.then(|| ("variant", "960".to_owned()));
        variant.into_iter().chain(self.start.map(|number| ("start", number.to_string()))).collect()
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

    /// On the scale of Stockfish's `UCI_Elo`, as docs/engines.md says.
    const RATINGS: &'static [u64] = &[100, 700, 900, 1650, 1780, 1820, 1850, 2100, 2450, 2900];

    fn heuristics(&self) -> ChessHeuristics {
        ChessHeuristics::default()
    }
}
