//! The search of a node that tries every move.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::SearchHeuristics;
use super::node::{Task, Worker};
use super::ordering::{NO_MOVE, Ordering};
use super::table::Table;

/// Positions with no more depth than this left go into a thread's own small table. They are most
/// of all positions, and searching one again is quicker than waiting for main memory.
const DEEPEST_NEAR_LEAVES: u32 = 4;

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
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
        let hash = self.game.hash(state);
        self.table_for(near_leaves).prefetch(hash);
        if let Some(score) = task.mate_distance_pruning() {
            return Ok(score);
        }
        let mut moves = G::Moves::default();
        self.heuristics.list_moves(self.game, state, &mut moves);
        // The last iteration may have met this position nearer the leaves.
        let known = self
            .table_for(near_leaves)
            .get(hash)
            .or_else(|| if near_leaves { None } else { self.notes.leaf_table.get(hash) });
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
            && let Some(probcut) = self.heuristics.probcut(self.game, state, task.depth)
        {
            if let Some(score) = self.foretell(state, task, probcut)? {
                return Ok(score);
            }
            // The shallow search may have left a move to begin with.
            if favourite == NO_MOVE && probcut.depth > 1 {
                favourite = self.notes.leaf_table.get(hash).map_or(NO_MOVE, |entry| entry.move_key);
            }
        }

        let (base, draws_before) = (self.ranks.len(), self.doubtful_draws);
        let searched = self.search_moves(state, &moves, favourite, task);
        self.ranks.truncate(base);
        let (score, best) = searched?;

        let move_key = if score <= task.alpha { favourite } else { self.key(state, best) };
        self.table_for(near_leaves).put(hash, self.entry(score, move_key, task, draws_before));
        Ok(score)
    }

    #[inline(always)]
    fn table_for(&self, near_leaves: bool) -> &Table {
        if near_leaves { &self.notes.leaf_table } else { self.table }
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
    fn rank_moves(
        &mut self,
        state: &G::State,
        moves: &[G::Move],
        except: Option<usize>,
        task: Task,
    ) {
        for (index, &choice) in moves.iter().enumerate() {
            if Some(index) != except {
                let move_score = self.heuristics.move_score(self.game, state, choice, task.depth);
                self.ranks.push(self.notes.ordering.rank(
                    task.seat,
                    task.ply,
                    self.key(state, choice),
                    move_score,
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
            let score = self.try_move(state, choice, task, tried == 0, 0)?;
            if score > best {
                (best, best_move) = (score, choice);
            }
            if score >= task.beta {
                self.notes.ordering.reward(
                    task.seat,
                    task.ply,
                    self.key(state, choice),
                    task.depth,
                );
                for failed in base..base + tried {
                    let key = self.key(state, moves[Ordering::index(self.ranks[failed])]);
                    self.notes.ordering.punish(task.seat, key, task.depth);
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
