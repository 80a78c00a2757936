//! The catalogue entry.

use langkah_core::flow::Signal;
use langkah_core::{Message, Meter, Random, Seat, message};
use langkah_runtime::agents::{self, AgentEntry};
use langkah_runtime::records::{self, Format, Items, Source};
use langkah_runtime::{Divided, Listing, Options, TwoPlayer, Workload, divide, fields};
use langkah_search::exact::{ForcedResultSolver, Solver};

use crate::engine::FinalStatus;
use crate::handicap::most_fixed;
use crate::notation::read_vertex;
use crate::point::SIZES;
use crate::rules::{Go, Move, Position, USUAL_KOMI, USUAL_SIZE};
use crate::terms::NoHeuristics;
use crate::{engine, sgf};

/// Wide enough for a komi in hundredths, as the Fox server writes it.
pub(crate) const LARGEST_KOMI: f64 = 1000.0;

/// Fox gives komi in hundredths: of a point, as in 650, or of a stone, which is two, as in 375.
pub(crate) fn komi_in_points(komi: f64) -> f64 {
    match () {
        _ if komi.abs() < 275.0 => komi,
        _ if komi % 50.0 == 0.0 => komi / 100.0,
        _ if komi % 25.0 == 0.0 => komi / 50.0,
        _ => komi,
    }
}

impl Listing for Go {
    const NAME: &'static str = "go";
    const ALIASES: &'static [&'static str] = &["igo", "baduk", "weiqi"];
    const BENCH: &'static [Workload] = &[
        Workload { moves: "e5 c4", agent: Some("alphabeta:depth=4") },
        Workload { moves: "e5 c4", agent: Some("mcts:simulations=10000") },
        Workload { moves: "e5 c4", agent: Some("engine:nodes=1000000") },
    ];
    const MAX_DEPTH: u32 = 30;
    const PIECES: &'static [&'static str] = &["x", "o"];

    fn arranged(&self, rows: &[String], mover: Seat) -> String {
        format!("{} {}", rows.join("/"), ["b", "w"][mover.index()])
    }

    fn configure(options: &mut Options) -> Result<Self, Message> {
        let size = options.count_or(
            "size",
            *SIZES.start() as u64..=*SIZES.end() as u64,
            USUAL_SIZE as u64,
        )? as usize;
        let komi =
            komi_in_points(options.decimal("komi", -LARGEST_KOMI..=LARGEST_KOMI, USUAL_KOMI)?);
        let handicap = options.count_or("handicap", 0..=9, 0)? as usize;
        if handicap > most_fixed(size).max(1) {
            return Err(message!("go-too-much-handicap", size = size, most = most_fixed(size)));
        }
        Ok(Self {
            size: options.is_given("size").then_some(size),
            komi: options.is_given("komi").then_some(komi),
            handicap,
        })
    }

    fn spec(&self) -> String {
        let options = [
            self.size.map(|size| format!("size={size}")),
            self.komi.map(|komi| format!("komi={komi}")),
            (self.handicap > 0).then(|| format!("handicap={}", self.handicap)),
        ];
        fields::spec(Self::NAME, options)
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        let mut agents = agents::textbook_for_duel();
        agents.push(AgentEntry { name: "engine", build: engine::build });
        agents
    }

    fn own_signals(&self, _: &Self::State) -> Vec<Signal> {
        vec![Signal::NoMove, Signal::CountDue, Signal::Counted, Signal::PlayedOn]
    }

    fn solver(&self) -> Option<Box<dyn Solver<Self>>> {
        Some(Box::new(ForcedResultSolver { heuristics: NoHeuristics, next_mover: Position::mover }))
    }

    fn formats() -> Vec<Format<Self>> {
        let mut formats = records::plain_formats();
        formats.push(Format { name: "sgf", extension: "sgf", write: sgf::write });
        formats
    }

    fn read_records<'a>(&'a self, source: Source<'a>) -> Items<'a, Self> {
        records::sniff(source.bytes, |head, bytes| {
            if sgf::is_sgf(head) {
                sgf::read(self, bytes)
            } else {
                records::read_plain(self, bytes)
            }
        })
    }

    fn read_line(&self, line: &str) -> records::Entry<Self> {
        let pasted = sgf::is_sgf(line.as_bytes()).then(|| sgf::read(self, line.as_bytes()));
        pasted.and_then(records::first_game).unwrap_or_else(|| records::read_line(self, line))
    }

    fn perft(&self, state: &Position, depth: u32, meter: &mut Meter) -> Divided<Move> {
        if depth > Self::MAX_DEPTH {
            let accepts = format!("0..{}", Self::MAX_DEPTH);
            return Err(message!(
                "bad-option-value",
                name = "depth",
                value = depth,
                accepts = accepts
            ));
        }
        divide(self, state, depth, meter)
    }

    fn propose_dead(&self, end: &Position, random: &mut Random) -> Vec<Move> {
        FinalStatus::of(self, end, FinalStatus::PLAYOUTS, random).dead
    }

    fn group_at(&self, Position { board, .. }: &Position, word: &str) -> Vec<Move> {
        let stone = read_vertex(word).filter(|&point| board.cell(point).owner().is_some());
        let mut group: Vec<_> = stone.into_iter().flat_map(|stone| board.group(stone)).collect();
        group.sort_unstable();
        group.into_iter().map(Move::at).collect()
    }
}

impl TwoPlayer for Go {
    fn default_depth(&self) -> u32 {
        2
    }
}
