//! The selective search of one node, for games where a few moves matter and most do not. It
//! spends its depth unevenly, so its value is no longer that of minimax; a forced win or loss that
//! it finds is still a real one.

mod correction;
mod depth;
mod history;
mod moves;
mod picker;
mod pruning;
mod quiescence;
mod stack;
mod tactics;

pub(super) use correction::Corrections;
pub(super) use history::HistoryTables;
pub(super) use stack::StackEntry;
pub use tactics::Tactics;

use langkah_core::{Bound, Halt, Hashed, Score, ZeroSum, mix};

use super::node::{NodeArgs, Worker};
use super::ordering::NO_MOVE;
use super::table::Entry;
use super::{MAX_DEPTH, SearchHeuristics};
use correction::CorrectionKeys;

/// A result this much shallower than the table's does not replace it.
const DEPTH_WORTH_KEEPING: u32 = 4;

/// What is known of a node before its moves are searched.
#[derive(Clone, Copy, Debug)]
struct NodeInfo {
    tt_entry: Option<Entry>,
    /// `None` if the mover is in check.
    evaluation: Option<StaticEval>,
    /// The mover stands better than at its last turn, so a cut is likelier than it looks.
    improving: bool,
    /// It is a PV node, or has been one.
    was_pv: bool,
}

#[derive(Clone, Copy, Debug)]
struct StaticEval {
    /// The game's own, less the error that searches have found in similar positions.
    corrected: i32,
    /// The table's score instead, where its bound shows that to be nearer the truth.
    tt_adjusted: i32,
}

impl NodeInfo {
    #[inline(always)]
    fn tt_move(&self) -> u16 {
        self.tt_entry.map_or(NO_MOVE, |entry| entry.move_key)
    }
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// Searches a position with any depth left, or none.
    #[inline(always)]
    pub(super) fn selective_node(
        &mut self,
        state: &G::State,
        args: NodeArgs,
    ) -> Result<Score, Halt> {
        let cpu = self.cpu;
        if args.ply >= MAX_DEPTH as usize {
            Ok(self.heuristics.evaluate(self.game, state))
        } else if args.depth == 0 {
            cpu.run(
                #[inline(always)]
                || self.qsearch(state, args),
            )
        } else {
            cpu.run(
                #[inline(always)]
                || self.search_selectively(state, args),
            )
        }
    }

    #[inline(always)]
    fn search_selectively(&mut self, state: &G::State, mut args: NodeArgs) -> Result<Score, Halt> {
        if let Some(score) = args.mate_distance_pruning() {
            return Ok(score);
        }
        // With a move left out this is not the position that the table knows.
        let is_whole = self.stack_at(args.ply).excluded == NO_MOVE;
        let hash = self.game.hash(state);
        let tt_entry = if is_whole { self.table.get(hash) } else { None };
        if let Some(score) = tt_entry.and_then(|entry| Self::tt_cutoff(entry, args)) {
            return Ok(score);
        }
        let info = self.node_info(state, tt_entry, args);
        if is_whole {
            if let Some(score) = self.prune_node(state, &info, args)? {
                return Ok(score);
            }
            args.depth -= u32::from(self.needs_iir(&info, args));
        }
        let draws_before = self.path_dependent_draws;
        let (score, best) = self.search_picked_moves(state, &info, args)?;
        if is_whole {
            let move_key = best.map_or(info.tt_move(), |choice| self.key(state, choice));
            let entry = self.entry(score, move_key, args, draws_before);
            self.store(hash, tt_entry, Entry { was_pv: info.was_pv, ..entry });
            if best.is_none() {
                self.reward_last_move(args);
            }
            if best.is_none_or(|choice| (U::TACTICS.gain)(state, choice) == 0) {
                self.update_correction(state, &info, score, args);
            }
        }
        Ok(score)
    }

    #[inline(always)]
    fn node_info(&mut self, state: &G::State, tt_entry: Option<Entry>, args: NodeArgs) -> NodeInfo {
        let in_check = (U::TACTICS.in_check)(self.game, state);
        let evaluation =
            if in_check { None } else { Some(self.static_eval(state, tt_entry, args)) };
        let now = evaluation.map(|evaluation| evaluation.corrected);
        let before = self.stack_above(args.ply, 2).evaluation;
        self.stack_at_mut(args.ply).evaluation = now;
        self.stack_at_mut(args.ply + 1).killer = NO_MOVE;
        self.stack_at_mut(args.ply + 2).cutoffs = 0;
        let was_pv = args.is_pv() || tt_entry.is_some_and(|entry| entry.was_pv);
        NodeInfo { tt_entry, evaluation, improving: now > before, was_pv }
    }

    #[inline(always)]
    fn static_eval(
        &mut self,
        state: &G::State,
        tt_entry: Option<Entry>,
        args: NodeArgs,
    ) -> StaticEval {
        let raw = self
            .heuristics
            .evaluate_incrementally(self.game, state, &mut self.thread_data.accumulator)
            .points();
        let keys = self.correction_keys(state, args);
        let corrected = raw + self.thread_data.corrections.shift(args.seat, keys, U::TACTICS.unit);
        let is_nearer = |entry: &Entry| {
            Score::from_stored(entry.score, 0).plies_to_end().is_none()
                && entry.bound != if entry.score > corrected { Bound::Upper } else { Bound::Lower }
        };
        let tt_adjusted = tt_entry.filter(is_nearer).map_or(corrected, |entry| entry.score);
        StaticEval { corrected, tt_adjusted }
    }

    #[inline(always)]
    fn correction_keys(&self, state: &G::State, args: NodeArgs) -> CorrectionKeys {
        let [first, second] = (U::TACTICS.piece_keys)(state);
        let moves = match self.history_context(args).after {
            [Some(last), Some(before)] => mix((last << 16 | before) as u64),
            _ => 0,
        };
        [(U::TACTICS.pawn_key)(state), first, second, moves]
    }

    /// Correction history. A bound on the far side of the evaluation says nothing of its error.
    #[inline(always)]
    fn update_correction(
        &mut self,
        state: &G::State,
        info: &NodeInfo,
        score: Score,
        args: NodeArgs,
    ) {
        let Some(StaticEval { corrected, .. }) = info.evaluation else { return };
        let says_nothing =
            if score.points() > corrected { score <= args.alpha } else { score >= args.beta };
        if !says_nothing {
            let unit = U::TACTICS.unit;
            let error = (score.points() - corrected).clamp(-4 * unit, 4 * unit) * 100 / unit;
            let keys = self.correction_keys(state, args);
            self.thread_data.corrections.update(args.seat, keys, error, args.depth);
        }
    }

    #[inline(always)]
    fn store(&self, hash: u64, tt_entry: Option<Entry>, entry: Entry) {
        let is_outdone = |tt_entry: Entry| {
            u32::from(tt_entry.depth) >= u32::from(entry.depth) + DEPTH_WORTH_KEEPING
        };
        if !tt_entry.is_some_and(is_outdone) || entry.bound == Bound::Exact && entry.depth > 0 {
            self.table.put(hash, entry);
        }
    }
}
