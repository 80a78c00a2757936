//! What every search of a node shares: the question, the way down to a child, and the table's
//! entries. Scores are the mover's.

use langkah_core::cpu::Cpu;
use langkah_core::{Bound, Game, Halt, Hashed, Meter, Score, Seat, ZeroSum};

use super::root::Ranked;
use super::selective::Frame;
use super::table::{Entry, Table};
use super::tables::Notes;
use super::{MAX_DEPTH, SearchHeuristics};
use crate::variation::Variations;

/// What is asked of a node: its score if between `alpha` and `beta`, and otherwise a bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub seat: Seat,
    pub depth: u32,
    pub ply: usize,
    pub alpha: Score,
    pub beta: Score,
}

impl Task {
    /// Whether the exact score and its line are wanted, rather than a yes or a no.
    #[inline(always)]
    pub fn is_principal(self) -> bool {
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
    pub fn below(self, seat: Seat) -> Self {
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
    pub variations: Variations<G::Move>,
    pub table: &'a Table,
    pub notes: &'a mut Notes,
    /// The ranks of the moves of every node on the path, as one stack.
    pub ranks: Vec<u64>,
    /// Empty unless the search is selective.
    pub path: Vec<Frame>,
    pub root_depth: u32,
    /// A line of the root that has beaten the last iteration's, with an exact score.
    pub challenger: Option<Ranked<G::Move>>,
    /// The draws met so far that may be owed to the path and not to the position.
    pub doubtful_draws: u64,
    pub cpu: Cpu,
}

impl<'a, G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'a, G, U> {
    pub fn new(
        game: &'a G,
        heuristics: &'a U,
        table: &'a Table,
        notes: &'a mut Notes,
        meter: Meter,
    ) -> Self {
        Self {
            game,
            heuristics,
            meter,
            variations: Variations::new(),
            table,
            notes,
            ranks: Vec::new(),
            path: if heuristics.uses_tactics() { Frame::blank_path() } else { Vec::new() },
            root_depth: 0,
            challenger: None,
            doubtful_draws: 0,
            cpu: Cpu::detect(),
        }
    }

    /// Principal-variation search of one move. Once a node has a best move, the others are only
    /// asked whether they beat it, which is much cheaper, and searched in full if they do. The
    /// first asking is `reduction` plies shallower.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        state: &G::State,
        choice: G::Move,
        task: Task,
        first: bool,
        reduction: u32,
    ) -> Result<Score, Halt> {
        let child = self.game.play(state, choice);
        let mut asked =
            if first || task.depth <= 1 { task } else { Task { beta: task.alpha.next(), ..task } };
        asked.depth -= reduction.min(task.depth - 1);
        loop {
            let score = self.enter(&child, asked)?;
            if score > task.alpha && asked.depth < task.depth {
                asked.depth = task.depth;
            } else if asked.beta == task.beta || score <= task.alpha || score >= task.beta {
                return Ok(score);
            } else {
                asked = task;
            }
        }
    }

    /// Visits a child, and gives its score for the mover of `parent`.
    #[inline(always)]
    pub fn enter(&mut self, child: &G::State, parent: Task) -> Result<Score, Halt> {
        self.meter.visit()?;
        if U::HAS_TACTICS {
            self.table.prefetch(self.game.hash(child));
        }
        let ply = parent.ply + 1;
        if parent.is_principal() {
            self.variations.clear(ply);
        }
        let Some(seat) = self.game.turn(child).seat() else {
            let score = self.heuristics.final_score(self.game, child, parent.seat, ply);
            self.doubtful_draws += u64::from(G::DRAWS_BY_HISTORY && score == Score::DRAW);
            return Ok(score);
        };
        // Whoever can repeat a position of this search once can do so again.
        if self.game.repeats_within(child, ply) {
            self.doubtful_draws += 1;
            return Ok(Score::DRAW);
        }
        let mut task = parent.below(seat);
        if parent.depth > 0
            && ply + (task.depth as usize) < MAX_DEPTH as usize
            && self.heuristics.extends(self.game, child, task.depth)
        {
            task.depth += 1;
        }
        // A principal node is searched although its score is known, for its line.
        let recalled = match task.depth > 0 && task.is_principal() {
            true => None,
            false => self.heuristics.probe(self.game, child, ply),
        };
        let score = match recalled {
            Some(score) => score,
            None if U::HAS_TACTICS && self.heuristics.uses_tactics() => self.select(child, task)?,
            None if task.depth > 0 => self.descend(child, task)?,
            None if self.is_quiet(child, ply) => self.heuristics.evaluate(self.game, child),
            None => self.cpu.run(
                #[inline(always)]
                || self.quiesce(child, task),
            )?,
        };
        Ok(if seat == parent.seat { score } else { -score })
    }

    /// What to keep of a search that began when `draws_before` doubtful draws had been met.
    #[inline(always)]
    pub fn entry(&self, score: Score, move_key: u16, task: Task, draws_before: u64) -> Entry {
        let doubtful =
            G::DRAWS_BY_HISTORY && score == Score::DRAW && self.doubtful_draws != draws_before;
        let (kept, bound) = match score {
            // Another path may not allow the draw, so only the move is kept, under a bound that
            // always holds.
            _ if doubtful => (-Score::win_in(task.ply), Bound::Lower),
            _ if score <= task.alpha => (score, Bound::Upper),
            _ if score >= task.beta => (score, Bound::Lower),
            _ => (score, Bound::Exact),
        };
        Entry { score: kept.to_stored(task.ply), bound, depth: task.depth as u8, move_key }
    }

    /// The table's answer, if it is enough. A principal node is always searched, for its line.
    #[inline(always)]
    pub fn settled(entry: Entry, task: Task) -> Option<Score> {
        let score = Score::from_stored(entry.score, task.ply);
        let decisive = match entry.bound {
            Bound::Exact => true,
            Bound::Lower => score >= task.beta,
            Bound::Upper => score <= task.alpha,
        };
        (decisive && u32::from(entry.depth) >= task.depth && !task.is_principal()).then_some(score)
    }

    #[inline(always)]
    pub fn key(&self, state: &G::State, choice: G::Move) -> u16 {
        self.game.move_key(state, choice) as u16
    }
}
