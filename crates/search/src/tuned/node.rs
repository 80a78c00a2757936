//! What every search of a node shares: the question, the way down to a child, and the table's
//! entries. Scores are the mover's.

use langkah_core::cpu::Cpu;
use langkah_core::{Bound, Game, Halt, Hashed, Meter, Score, Seat, ZeroSum};

use super::root::RootMove;
use super::selective::StackEntry;
use super::table::{Entry, TranspositionTable};
use super::tables::ThreadData;
use super::{MAX_DEPTH, SearchHeuristics};
use crate::pv::PvTable;

/// What is asked of a node: its score if between `alpha` and `beta`, and otherwise a bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct NodeArgs {
    pub seat: Seat,
    pub depth: u32,
    pub ply: usize,
    pub alpha: Score,
    pub beta: Score,
}

impl NodeArgs {
    /// Whether this is a PV node: the exact score and its line are wanted, rather than a yes or a
    /// no.
    #[inline(always)]
    pub fn is_pv(self) -> bool {
        self.alpha.next() < self.beta
    }

    /// No win from here is quicker than the next move, so a quicker one elsewhere settles it.
    #[inline(always)]
    pub fn mate_distance_pruning(self) -> Option<Score> {
        let quickest = Score::win_in(self.ply + 1);
        if self.alpha >= quickest {
            Some(quickest)
        } else {
            (self.beta <= -quickest).then_some(-quickest)
        }
    }

    /// The same question one ply down, where `seat` is to move. Turns need not alternate, so the
    /// window changes sign only when the mover changes.
    #[inline(always)]
    pub fn for_child(self, seat: Seat) -> Self {
        let (alpha, beta) =
            if seat == self.seat { (self.alpha, self.beta) } else { (-self.beta, -self.alpha) };
        Self { seat, depth: self.depth.saturating_sub(1), ply: self.ply + 1, alpha, beta }
    }
}

/// One thread of the search.
pub(super) struct Worker<'a, G: Game, U> {
    pub game: &'a G,
    pub heuristics: &'a U,
    pub meter: Meter,
    pub pv_table: PvTable<G::Move>,
    pub table: &'a TranspositionTable,
    pub thread_data: &'a mut ThreadData,
    /// The ranks of the moves of every node on the path, as one stack.
    pub ranks: Vec<u64>,
    /// Empty unless the search is selective.
    pub stack: Vec<StackEntry>,
    pub root_depth: u32,
    /// Kept only for a game that has tactics.
    pub deepest_ply: usize,
    /// A line of the root that has beaten the last iteration's, with an exact score.
    pub new_best: Option<RootMove<G::Move>>,
    /// The draws met so far that may be owed to the path and not to the position.
    pub path_dependent_draws: u64,
    pub cpu: Cpu,
}

impl<'a, G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'a, G, U> {
    pub fn new(
        game: &'a G,
        heuristics: &'a U,
        table: &'a TranspositionTable,
        thread_data: &'a mut ThreadData,
        meter: Meter,
    ) -> Self {
        Self {
            game,
            heuristics,
            meter,
            pv_table: PvTable::new(),
            table,
            thread_data,
            ranks: Vec::new(),
            stack: if heuristics.uses_tactics() { StackEntry::blank_stack() } else { Vec::new() },
            root_depth: 0,
            deepest_ply: 0,
            new_best: None,
            path_dependent_draws: 0,
            cpu: Cpu::detect(),
        }
    }

    /// Principal-variation search (PVS) of one move. Once a node has a best move, the others are
    /// only asked whether they beat it, which is much cheaper, and searched in full if they do. The
    /// first asking is `reduction` plies shallower.
    #[inline(always)]
    pub fn pvs_move(
        &mut self,
        state: &G::State,
        choice: G::Move,
        args: NodeArgs,
        first: bool,
        reduction: u32,
    ) -> Result<Score, Halt> {
        let child = self.game.play(state, choice);
        let mut asked = if first || args.depth <= 1 {
            args
        } else {
            NodeArgs { beta: args.alpha.next(), ..args }
        };
        asked.depth -= reduction.min(args.depth - 1);
        loop {
            let score = self.enter(&child, asked)?;
            if score > args.alpha && asked.depth < args.depth {
                asked.depth = args.depth;
            } else if asked.beta == args.beta || score <= args.alpha || score >= args.beta {
                return Ok(score);
            } else {
                asked = args;
            }
        }
    }

    /// Visits a child, and gives its score for the mover of `parent`.
    #[inline(always)]
    pub fn enter(&mut self, child: &G::State, parent: NodeArgs) -> Result<Score, Halt> {
        self.meter.visit()?;
        if U::HAS_TACTICS {
            self.table.prefetch(self.game.hash(child));
            self.deepest_ply = self.deepest_ply.max(parent.ply + 1);
        }
        let ply = parent.ply + 1;
        if parent.is_pv() {
            self.pv_table.clear(ply);
        }
        let Some(seat) = self.game.turn(child).seat() else {
            let score = self.heuristics.final_score(self.game, child, parent.seat, ply);
            self.path_dependent_draws += u64::from(G::DRAWS_BY_HISTORY && score == Score::DRAW);
            return Ok(score);
        };
        // Whoever can repeat a position of this search once can do so again.
        if self.game.repeats_within(child, ply) {
            self.path_dependent_draws += 1;
            return Ok(Score::DRAW);
        }
        let mut args = parent.for_child(seat);
        if parent.depth > 0
            && ply + (args.depth as usize) < MAX_DEPTH as usize
            && self.heuristics.extends(self.game, child, args.depth)
        {
            args.depth += 1;
        }
        // A PV node is searched although its score is known, for its line.
        let database_score = match args.depth > 0 && args.is_pv() {
            true => None,
            false => self.heuristics.probe(self.game, child, ply),
        };
        let score = match database_score {
            Some(score) => score,
            None if U::HAS_TACTICS && self.heuristics.uses_tactics() => {
                self.selective_node(child, args)?
            }
            None if args.depth > 0 => self.full_width_node(child, args)?,
            None if self.is_quiet(child, ply) => self.heuristics.evaluate(self.game, child),
            None => self.cpu.run(
                #[inline(always)]
                || self.quiesce(child, args),
            )?,
        };
        Ok(if seat == parent.seat { score } else { -score })
    }

    /// What to keep of a search that began when `draws_before` path-dependent draws had been met.
    #[inline(always)]
    pub fn entry(&self, score: Score, move_key: u16, args: NodeArgs, draws_before: u64) -> Entry {
        let is_path_dependent = G::DRAWS_BY_HISTORY
            && score == Score::DRAW
            && self.path_dependent_draws != draws_before;
        let (kept, bound) = match score {
            // Another path may not allow the draw, so only the move is kept, under a bound that
            // always holds.
            _ if is_path_dependent => (-Score::win_in(args.ply), Bound::Lower),
            _ if score <= args.alpha => (score, Bound::Upper),
            _ if score >= args.beta => (score, Bound::Lower),
            _ => (score, Bound::Exact),
        };
        let (score, depth) = (kept.to_stored(args.ply), args.depth as u8);
        Entry { score, bound, depth, move_key, was_pv: false }
    }

    /// The table's answer, if it is enough. A PV node is always searched, for its line.
    #[inline(always)]
    pub fn tt_cutoff(entry: Entry, args: NodeArgs) -> Option<Score> {
        let score = Score::from_stored(entry.score, args.ply);
        let decisive = match entry.bound {
            Bound::Exact => true,
            Bound::Lower => score >= args.beta,
            Bound::Upper => score <= args.alpha,
        };
        (decisive && u32::from(entry.depth) >= args.depth && !args.is_pv()).then_some(score)
    }

    #[inline(always)]
    pub fn key(&self, state: &G::State, choice: G::Move) -> u16 {
        self.game.move_key(state, choice) as u16
    }
}
