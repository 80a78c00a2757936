//! The game's entry in a registry. Its searches are compiled here.

use langkah_core::{Game, Message, Meter, message};
use langkah_runtime::flow::Signal;
use langkah_runtime::record::{Entry, first_game};
use langkah_runtime::{
    Configurable, Divided, GameEntry, Options, Transcripts, TwoPlayer, Workload, divide,
};
use langkah_search::exact::ForcedResultSolver;

use crate::handicap::{most_fixed, most_free};
use crate::point::SIZES;
use crate::rules::{DEFAULT_KOMI, DEFAULT_SIZE, Go, Move, Position};
use crate::ruleset::{Compensation, Scoring};
use crate::terms::NoHeuristics;
use crate::{engine, foreign, sgf};

/// Wide enough for a komi in hundredths, as the Fox server writes it.
pub(crate) const MAX_KOMI: f64 = 1000.0;

/// Fox gives komi in hundredths: of a point, as in 650, or of a stone, which is two, as in 375.
pub(crate) fn komi_in_points(komi: f64) -> f64 {
    match () {
        _ if komi.abs() < 275.0 => komi,
        _ if komi % 50.0 == 0.0 => komi / 100.0,
        _ if komi % 25.0 == 0.0 => komi / 50.0,
        _ => komi,
    }
}

const BENCH: &[Workload] = &[
    Workload { moves: "e5 c4", agent: Some("alphabeta:depth=4") },
    Workload { moves: "e5 c4", agent: Some("mcts:simulations=10000") },
    Workload { moves: "e5 c4", agent: Some("engine:nodes=1000000") },
];

/// Go, for a registry.
pub fn entry() -> GameEntry {
    GameEntry::builder("go", Go::default())
        .built_in(BENCH)
        .aliases(&["igo", "baduk", "weiqi"])
        .configurable()
        .two_player()
        .detectors()
        .learnable()
        .agent("engine", engine::build)
        .own_solver(|_| {
            Box::new(ForcedResultSolver { heuristics: NoHeuristics, next_mover: Position::mover })
        })
        .counting()
        .editor(&["x", "o"], |rows, mover| {
            format!("{} {}", rows.join("/"), ["b", "w"][mover.index()])
        })
        .signals(|_, _| vec![Signal::NoMove, Signal::CountDue, Signal::Counted, Signal::PlayedOn])
        .perft(perft)
        .transcripts(Transcripts::SPACED)
        .reader(sgf::is_sgf, |game, _, source| sgf::read(game, source.bytes))
        .reader(|head| foreign::format_of(head).is_some(), |_, head, _| foreign::refuse(head))
        .line_reader(read_pasted)
        .writer("sgf", sgf::write)
        .into()
}

fn read_pasted(game: &Go, line: &str) -> Option<Entry<Go>> {
    sgf::is_sgf(line.as_bytes()).then(|| sgf::read(game, line.as_bytes())).and_then(first_game)
}

fn perft(game: &Go, state: &Position, depth: u32, meter: &mut Meter) -> Divided<Move> {
    if depth > Go::MAX_DEPTH {
        let accepts = format!("0..{}", Go::MAX_DEPTH);
        return Err(message!("bad-option-value", name = "depth", value = depth, accepts = accepts));
    }
    divide(game, state, depth, meter)
}

impl Configurable for Go {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        let size = options.count_or(
            "size",
            *SIZES.start() as u64..=*SIZES.end() as u64,
            DEFAULT_SIZE as u64,
        )? as usize;
        let komi = komi_in_points(options.decimal("komi", -MAX_KOMI..=MAX_KOMI, DEFAULT_KOMI)?);
        let handicap = options.count_or("handicap", 0..=most_free(size) as u64, 0)? as usize;
        let scoring = options.choice("scoring", &Scoring::NAMES)?;
        let compensation = options.choice("compensation", &Compensation::NAMES)?;
        // A record's stones may stand anywhere, and its compensation needs only their number.
        if handicap > most_fixed(size).max(1) && compensation == Compensation::None {
            return Err(message!("go-too-much-handicap", size = size, most = most_fixed(size)));
        }
        Ok(Self {
            size: options.is_given("size").then_some(size),
            komi: options.is_given("komi").then_some(komi),
            handicap,
            scoring,
            compensation,
        })
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        let options = [
            self.size.map(|size| ("size", size.to_string())),
            self.komi.map(|komi| ("komi", komi.to_string())),
            (self.handicap > 0).then(|| ("handicap", self.handicap.to_string())),
            unless_default("scoring", &Scoring::NAMES, self.scoring),
            unless_default("compensation", &Compensation::NAMES, self.compensation),
        ];
        options.into_iter().flatten().collect()
    }
}

/// An option and the name of its value, unless that is the first of `names`.
fn unless_default<T: PartialEq>(
    key: &'static str,
    names: &[(&str, T)],
    value: T,
) -> Option<(&'static str, String)> {
    names[1..].iter().find(|(_, known)| *known == value).map(|(name, _)| (key, (*name).to_owned()))
}

impl TwoPlayer for Go {
    fn default_depth(&self) -> u32 {
        2
    }
}
