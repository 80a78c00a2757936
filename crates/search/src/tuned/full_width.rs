//! The search of a node that tries every move.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::SearchHeuristics;
use super::node::{NodeArgs, Worker};
use super::ordering::{MoveOrdering, NO_MOVE};
use super::table::TranspositionTable;

/// Positions with no more depth than this left go into a thread's own small table. They are most
/// of all positions, and searching one again is quicker than waiting for main memory.
const MAX_NEAR_LEAF_DEPTH: u32 = 4;

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// Searches a position that has some depth left.
    #[inline(always)]
    pub fn full_width_node(&mut self, state: &G::State, args: NodeArgs) -> Result<Score, Halt> {
        let cpu = self.cpu;
        if args.depth == 1 && !args.is_pv() {
            cpu.run(
                #[inline(always)]
                || self.frontier(state, args),
            )
        } else {
            cpu.run(
                #[inline(always)]
                || self.search(state, args),
            )
        }
    }

    #[inline(always)]
    fn search(&mut self, state: &G::State, mut args: NodeArgs) -> Result<Score, Halt> {
        // Any depth that reaches the end of the game is as good as another.
        args.depth = args.depth.min(self.game.plies_left(state));
        let near_leaves = args.depth <= MAX_NEAR_LEAF_DEPTH;
        let hash = self.game.hash(state);
        self.table_for(near_leaves).prefetch(hash);
        if let Some(score) = args.mate_distance_pruning() {
            return Ok(score);
        }
        let mut moves = G::Moves::default();
        self.heuristics.list_moves(self.game, state, &mut moves);
        // The last iteration may have met this position nearer the leaves.
        let tt_entry = self
            .table_for(near_leaves)
            .get(hash)
            .or_else(|| if near_leaves { None } else { self.thread_data.leaf_table.get(hash) });
        if let Some(score) = tt_entry.and_then(|entry| Self::tt_cutoff(entry, args)) {
            return Ok(score);
        }

        if args.depth > MAX_NEAR_LEAF_DEPTH + 1
            && !args.is_pv()
            && let Some(score) = self.enhanced_transposition_cutoff(state, &moves, args)
        {
            return Ok(score);
        }

        let mut tt_move = tt_entry.map_or(NO_MOVE, |entry| entry.move_key);
        if !args.is_pv()
            && let Some(probcut) = self.heuristics.probcut(self.game, state, args.depth)
        {
            if let Some(score) = self.try_probcut(state, args, probcut)? {
                return Ok(score);
            }
            // The shallow search may have left a move to begin with.
            if tt_move == NO_MOVE && probcut.depth > 1 {
                tt_move =
                    self.thread_data.leaf_table.get(hash).map_or(NO_MOVE, |entry| entry.move_key);
            }
        }

        let (base, draws_before) = (self.ranks.len(), self.path_dependent_draws);
        let searched = self.search_moves(state, &moves, tt_move, args);
        self.ranks.truncate(base);
        let (score, best) = searched?;

        let move_key = if score <= args.alpha { tt_move } else { self.key(state, best) };
        self.table_for(near_leaves).put(hash, self.entry(score, move_key, args, draws_before));
        Ok(score)
    }

    #[inline(always)]
    fn table_for(&self, near_leaves: bool) -> &TranspositionTable {
        if near_leaves { &self.thread_data.leaf_table } else { self.table }
    }

    /// Enhanced transposition cutoff (ETC): a child whose entry already cuts saves searching its
    /// elder siblings. Looking at them all together also overlaps the waits for memory, which the
    /// search would meet one by one.
    #[inline(always)]
    fn enhanced_transposition_cutoff(
        &self,
        state: &G::State,
        moves: &[G::Move],
        args: NodeArgs,
    ) -> Option<Score> {
        for &choice in moves {
            self.table.prefetch(self.game.hash(&self.game.play(state, choice)));
        }
        for &choice in moves {
            let child = self.game.play(state, choice);
            if let Some(seat) = self.game.turn(&child).seat()
                && seat != args.seat
                && !self.game.repeats_within(&child, args.ply + 1)
                && let Some(entry) = self.table.get(self.game.hash(&child))
                && let Some(score) = Self::tt_cutoff(entry, args.for_child(seat))
                && -score >= args.beta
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
        args: NodeArgs,
    ) {
        for (index, &choice) in moves.iter().enumerate() {
            if Some(index) != except {
                let move_score = self.heuristics.move_score(self.game, state, choice, args.depth);
                self.ranks.push(self.thread_data.ordering.rank(
                    args.seat,
                    args.ply,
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
        tt_move: u16,
        mut args: NodeArgs,
    ) -> Result<(Score, G::Move), Halt> {
        let is_pv = args.is_pv();
        let (mut best, mut best_move) = (-Score::INFINITE, moves[0]);
        // The table's move usually cuts, so the others are ranked only if it does not.
        let base = self.ranks.len();
        let tt_index = match tt_move {
            NO_MOVE => None,
            _ => moves.iter().position(|&choice| self.key(state, choice) == tt_move),
        };
        self.ranks.extend(tt_index.map(MoveOrdering::unranked));
        for tried in 0..moves.len() {
            if tried == usize::from(tt_index.is_some()) {
                self.rank_moves(state, moves, tt_index, args);
            }
            let choice =
                moves[MoveOrdering::index(bring_highest_forward(&mut self.ranks[base + tried..]))];
            let score = self.pvs_move(state, choice, args, tried == 0, 0)?;
            if score > best {
                (best, best_move) = (score, choice);
            }
            if score >= args.beta {
                self.thread_data.ordering.record_cutoff(
                    args.seat,
                    args.ply,
                    self.key(state, choice),
                    args.depth,
                );
                for failed in base..base + tried {
                    let key = self.key(state, moves[MoveOrdering::index(self.ranks[failed])]);
                    self.thread_data.ordering.record_failure(args.seat, key, args.depth);
                }
                break;
            }
            if score > args.alpha && is_pv {
                args.alpha = score;
                self.pv_table.update(args.ply, choice);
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
