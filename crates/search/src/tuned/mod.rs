//! The search that the engines share: iterative deepening over a principal-variation search,
//! with a shared transposition table, killer and history ordering, and quiescence.
//!
//! With one thread and no time limit it repeats exactly.

mod guide;
mod node;
mod ordering;
mod root;
mod table;

pub use guide::{Guide, Tension};

use langkah_core::{
    Agent, Context, Decision, Halt, Hashed, Limits, Meter, Observer, Silent, ZeroSum,
};

use crate::team::work_as_team;
use crate::textbook::Ties;
use node::Worker;
use table::Table;

/// No search goes deeper than this, quiescence included.
pub const DEEPEST: u32 = 250;

/// The tuned search, led by a game's [`Guide`].
#[derive(Clone, Debug)]
pub struct Tuned<U> {
    /// What the search knows about the game.
    pub guide: U,
    /// At a limit the last depth completed gives the answer.
    pub limits: Limits,
    /// The threads that share the table.
    pub threads: usize,
    /// How many best lines to find, each with its exact value.
    pub lines: usize,
    /// The most bytes for the table. A small search takes fewer.
    pub memory: usize,
    /// Which of equal moves to play; by default, the one that the search came to like first.
    pub ties: Ties,
}

impl<U> Tuned<U> {
    /// One thread, one line.
    pub fn new(guide: U, limits: Limits) -> Self {
        Self { guide, limits, threads: 1, lines: 1, memory: 64 << 20, ties: Ties::First }
    }

    /// Setting up a table costs more than a small search does, so it is sized to the most
    /// nodes that the search could store.
    fn table_bytes<G: ZeroSum>(&self, game: &G, root: &G::State) -> usize {
        const NODES_PER_SECOND: f64 = 5e6;
        let depth = self.limits.depth.unwrap_or(DEEPEST).min(game.plies_left(root));
        // Well-ordered alpha-beta searches about the square root of the tree.
        let by_depth = 16.0 * (game.count_moves(root).max(7) as f64).sqrt().powi(depth as i32);
        let by_nodes = self.limits.nodes.map_or(f64::MAX, |nodes| nodes as f64);
        let by_time =
            self.limits.time.map_or(f64::MAX, |time| time.as_secs_f64() * NODES_PER_SECOND);
        let entries = by_depth.min(by_nodes).min(by_time).max(256.0);
        ((entries * table::ENTRY_BYTES as f64) as usize).min(self.memory)
    }
}

impl<G: ZeroSum + Hashed, U: Guide<G>> Agent<G> for Tuned<U> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut meter = Meter::start(&self.limits, &context.cancel);
        let table = Table::new(self.table_bytes(game, view))?;
        let mut moves = root::moves(game, &self.guide, view, self.lines);
        self.ties.arrange(&mut moves, &mut context.random);
        let deepest = self.limits.depth.unwrap_or(DEEPEST).min(DEEPEST);
        let worker = |meter: &Meter| Worker::new(game, &self.guide, &table, meter.clone());
        // Helpers only fill the table. Each begins with a different move, to stay out of the
        // others' way.
        let help = |number: usize, meter: &mut Meter| {
            let (mut worker, mut moves) = (worker(meter), moves.clone());
            let count = moves.len();
            moves.rotate_left(number % count);
            worker.deepen(view, &moves, self.lines, 1 + number as u32 % 2..=deepest, &mut Silent);
            *meter = worker.meter;
        };
        let lead = |meter: &mut Meter| {
            let mut worker = worker(meter);
            let decision = worker.deepen(view, &moves, self.lines, 1..=deepest, observer);
            *meter = worker.meter;
            decision
        };
        let decision = work_as_team(self.threads, &mut meter, help, lead);
        Ok(Decision { nodes: meter.nodes(), ..decision })
    }
}
