//! The search of one node below the root. Scores are the mover's.

use langkah_core::cpu::Cpu;
use langkah_core::{Bound, Game, Halt, Hashed, Meter, Score, Seat, ZeroSum};

use super::ordering::{NO_MOVE, Ordering};
use super::table::{Entry, Table};
use super::{DEEPEST, Guide};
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

    /// The same question one ply down, where `seat` is to move. Turns need not alternate, so the
    /// window changes sign only when the mover changes.
    #[inline(always)]
    fn below(self, seat: Seat) -> Self {
        let (alpha, beta) =
            if seat == self.seat { (self.alpha, self.beta) } else { (-self.beta, -self.alpha) };
        Self { seat, depth: self.depth.saturating_sub(1), ply: self.ply + 1, alpha, beta }
    }
}

/// Positions with no more depth than this left go into a thread's own small table. They are most
/// of all positions, and searching one again is quicker than waiting for main memory.
const DEEPEST_NEAR_LEAVES: u32 = 4;

/// What a thread keeps to itself from one iteration to the next.
pub(super) struct Notes {
    pub ordering: Ordering,
    pub leaf_table: Table,
}

/// One thread of the search.
pub(super) struct Worker<'a, G: Game, U> {
    pub game: &'a G,
    pub guide: &'a U,
    pub meter: Meter,
    pub variations: Variations<G::Move>,
    table: &'a Table,
    pub ordering: &'a mut Ordering,
    leaf_table: &'a Table,
    /// The ranks of the moves of every node on the path, as one stack.
    ranks: Vec<u64>,
    /// The draws met so far that may be owed to the path and not to the position.
    doubtful_draws: u64,
    cpu: Cpu,
}

impl<'a, G: ZeroSum + Hashed, U: Guide<G>> Worker<'a, G, U> {
    pub fn new(
        game: &'a G,
        guide: &'a U,
        table: &'a Table,
        own: &'a mut Notes,
        meter: Meter,
    ) -> Self {
        let (variations, ranks) = (Variations::new(), Vec::new());
        let Notes { ordering, leaf_table } = own;
        Self {
            game,
            guide,
            meter,
            variations,
            table,
            ordering,
            leaf_table,
            ranks,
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
        let ply = parent.ply + 1;
        if parent.is_principal() {
            self.variations.clear(ply);
        }
        let Some(seat) = self.game.turn(child).seat() else {
            let score = self.guide.final_score(self.game, child, parent.seat, ply);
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
            && ply + (task.depth as usize) < DEEPEST as usize
            && self.guide.extends(self.game, child, task.depth)
        {
            task.depth += 1;
        }
        // A principal node is searched although its score is known, for its line.
        let recalled = match task.depth > 0 && task.is_principal() {
            true => None,
            false => self.guide.recall(self.game, child, ply),
        };
        let score = match recalled {
            Some(score) => score,
            None if task.depth > 0 => self.descend(child, task)?,
            None if self.is_quiet(child, ply) => self.guide.evaluate(self.game, child),
            None => self.cpu.run(
                #[inline(always)]
                || self.quiesce(child, task),
            )?,
        };
        Ok(if seat == parent.seat { score } else { -score })
    }

    /// Searches a position that has some depth left.
    #[inline(always)]
    pub fn descend(&mut self, state: &G::State, task: Task) -> Result<Score, Halt> {
        let cpu = self.cpu;
        if task.depth == 1 && !task.is_principal() {
            cpu.run(
                #[inline(always)]
                || self.frontier(state, task),
            )
        } else {
            cpu.run(
                #[inline(always)]
                || self.search(state, task),
            )
        }
    }

    #[inline(always)]
    fn search(&mut self, state: &G::State, mut task: Task) -> Result<Score, Halt> {
        // Any depth that reaches the end of the game is as good as another.
        task.depth = task.depth.min(self.game.plies_left(state));
        let near_leaves = task.depth <= DEEPEST_NEAR_LEAVES;
        let (table, hash) =
            (if near_leaves { self.leaf_table } else { self.table }, self.game.hash(state));
        table.prefetch(hash);
        // No win from here is quicker than the next move, so a quicker one elsewhere settles it.
        let quickest = Score::win_in(task.ply + 1);
        if task.alpha >= quickest {
            return Ok(quickest);
        }
        if task.beta <= -quickest {
            return Ok(-quickest);
        }
        let mut moves = G::Moves::default();
        self.guide.list_moves(self.game, state, &mut moves);
        // The last iteration may have met this position nearer the leaves.
        let known =
            table.get(hash).or_else(|| if near_leaves { None } else { self.leaf_table.get(hash) });
        if let Some(score) = known.and_then(|entry| Self::settled(entry, task)) {
            return Ok(score);
        }

        if task.depth > DEEPEST_NEAR_LEAVES + 1
            && !task.is_principal()
            && let Some(score) = self.refutation_in_table(state, &moves, task)
        {
            return Ok(score);
        }

        let mut favourite = known.map_or(NO_MOVE, |entry| entry.move_key);
        if !task.is_principal()
            && let Some(forecast) = self.guide.forecast(self.game, state, task.depth)
        {
            if let Some(score) = self.foretell(state, task, forecast)? {
                return Ok(score);
            }
            // The shallow search may have left a move to begin with.
            if favourite == NO_MOVE && forecast.depth > 1 {
                favourite = self.leaf_table.get(hash).map_or(NO_MOVE, |entry| entry.move_key);
            }
        }

        let (base, draws_before) = (self.ranks.len(), self.doubtful_draws);
        let searched = self.search_moves(state, &moves, favourite, task);
        self.ranks.truncate(base);
        let (score, best) = searched?;

        let (bound, move_key) = match score {
            _ if score <= task.alpha => (Bound::Upper, favourite),
            _ if score >= task.beta => (Bound::Lower, self.key(state, best)),
            _ => (Bound::Exact, self.key(state, best)),
        };
        // Another path may not allow the draw, so only the move is kept, under a bound that always holds.
        let doubtful =
            G::DRAWS_BY_HISTORY && score == Score::DRAW && self.doubtful_draws != draws_before;
        let (kept, bound) =
            if doubtful { (-Score::win_in(task.ply), Bound::Lower) } else { (score, bound) };
        table.put(
            hash,
            Entry { score: kept.to_stored(task.ply), bound, depth: task.depth as u8, move_key },
        );
        Ok(score)
    }

    /// The table's answer, if it is enough. A principal node is always searched, for its line.
    #[inline(always)]
    fn settled(entry: Entry, task: Task) -> Option<Score> {
        let score = Score::from_stored(entry.score, task.ply);
        let decisive = match entry.bound {
            Bound::Exact => true,
            Bound::Lower => score >= task.beta,
            Bound::Upper => score <= task.alpha,
        };
        (decisive && u32::from(entry.depth) >= task.depth && !task.is_principal()).then_some(score)
    }

    /// A child whose entry already cuts saves searching its elder siblings. Looking at them all
    /// together also overlaps the waits for memory, which the search would meet one by one.
    #[inline(always)]
    fn refutation_in_table(
        &self,
        state: &G::State,
        moves: &[G::Move],
        task: Task,
    ) -> Option<Score> {
        for &choice in moves {
            self.table.prefetch(self.game.hash(&self.game.play(state, choice)));
        }
        for &choice in moves {
            let child = self.game.play(state, choice);
            if let Some(seat) = self.game.turn(&child).seat()
                && seat != task.seat
                && !self.game.repeats_within(&child, task.ply + 1)
                && let Some(entry) = self.table.get(self.game.hash(&child))
                && let Some(score) = Self::settled(entry, task.below(seat))
                && -score >= task.beta
            {
                return Some(-score);
            }
        }
        None
    }

    #[inline(always)]
    pub fn key(&self, state: &G::State, choice: G::Move) -> u16 {
        self.game.move_key(state, choice) as u16
    }

    #[inline(always)]
    fn rank_moves(
        &mut self,
        state: &G::State,
        moves: &[G::Move],
        except: Option<usize>,
        task: Task,
    ) {
        for (index, &choice) in moves.iter().enumerate() {
            if Some(index) != except {
                let promise = self.guide.promise(self.game, state, choice, task.depth);
                self.ranks.push(self.ordering.rank(
                    task.seat,
                    task.ply,
                    self.key(state, choice),
                    promise,
                    index,
                ));
            }
        }
    }

    #[inline(always)]
    fn search_moves(
        &mut self,
        state: &G::State,
        moves: &[G::Move],
        favourite: u16,
        mut task: Task,
    ) -> Result<(Score, G::Move), Halt> {
        let principal = task.is_principal();
        let (mut best, mut best_move) = (-Score::INFINITE, moves[0]);
        // The table's move usually cuts, so the others are ranked only if it does not.
        let base = self.ranks.len();
        let remembered = match favourite {
            NO_MOVE => None,
            _ => moves.iter().position(|&choice| self.key(state, choice) == favourite),
        };
        self.ranks.extend(remembered.map(Ordering::unranked));
        for tried in 0..moves.len() {
            if tried == usize::from(remembered.is_some()) {
                self.rank_moves(state, moves, remembered, task);
            }
            let choice =
                moves[Ordering::index(bring_highest_forward(&mut self.ranks[base + tried..]))];
            // Along the best line, more moves are given the full depth.
            let lateness = tried.saturating_sub(2 * usize::from(principal));
            let reduction = self.guide.reduction(state, choice, task.depth, lateness);
            let score = self.try_move(state, choice, task, tried == 0, reduction)?;
            if score > best {
                (best, best_move) = (score, choice);
            }
            if score >= task.beta {
                self.ordering.reward(task.seat, task.ply, self.key(state, choice), task.depth);
                for failed in base..base + tried {
                    let key = self.key(state, moves[Ordering::index(self.ranks[failed])]);
                    self.ordering.punish(task.seat, key, task.depth);
                }
                break;
            }
            if score > task.alpha && principal {
                task.alpha = score;
                self.variations.promote(task.ply, choice);
            }
        }
        Ok((best, best_move))
    }
}

/// One step of a selection sort: most nodes cut after a move or two, and never need the rest.
#[inline(always)]
fn bring_highest_forward(ranks: &mut [u64]) -> u64 {
    let mut highest = ranks[0];
    for rank in &mut ranks[1..] {
        (highest, *rank) = (highest.max(*rank), highest.min(*rank));
    }
    ranks[0] = highest;
    highest
}
