//! The selective search of one node, for games where a few moves matter and most do not. It
//! spends its depth unevenly, so its value is no longer that of minimax; a forced win or loss that
//! it finds is still a real one.

mod depth;
mod lessons;
mod moves;
mod path;
mod picker;
mod pruning;
mod quiescence;
mod tactics;

pub(super) use lessons::HistoryTables;
pub(super) use path::Frame;
pub use tactics::Tactics;

use langkah_core::{Bound, Halt, Hashed, Score, ZeroSum};

use super::node::{Task, Worker};
use super::ordering::NO_MOVE;
use super::table::Entry;
use super::{MAX_DEPTH, SearchHeuristics};

/// A result this much shallower than the table's does not replace it.
const DEPTH_WORTH_KEEPING: u32 = 4;

/// What is known of a node before its moves are searched.
#[derive(Clone, Copy, Debug)]
struct Outlook {
    known: Option<Entry>,
    /// `None` if the mover is pressed.
    evaluation: Option<Evaluation>,
    /// The mover stands better than at its last turn, so a cut is likelier than it looks.
    improving: bool,
}

#[derive(Clone, Copy, Debug)]
struct Evaluation {
    /// The guide's.
    raw: i32,
    /// Less the error that searches have found in positions of this skeleton.
    corrected: i32,
    /// The table's score instead, where its bound shows that to be nearer the truth.
    informed: i32,
}

impl Outlook {
    #[inline(always)]
    fn favourite(&self) -> u16 {
        self.known.map_or(NO_MOVE, |entry| entry.move_key)
    }
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// Searches a position with any depth left, or none.
    #[inline(always)]
    pub(super) fn select(&mut self, state: &G::State, task: Task) -> Result<Score, Halt> {
        let cpu = self.cpu;
        if task.ply >= MAX_DEPTH as usize {
            Ok(self.heuristics.evaluate(self.game, state))
        } else if task.depth == 0 {
            cpu.run(
                #[inline(always)]
                || self.settle(state, task),
            )
        } else {
            cpu.run(
                #[inline(always)]
                || self.search_selectively(state, task),
            )
        }
    }

    #[inline(always)]
    fn search_selectively(&mut self, state: &G::State, mut task: Task) -> Result<Score, Halt> {
        if let Some(score) = task.mate_distance_pruning() {
            return Ok(score);
        }
        // With a move left out this is not the position that the table knows.
        let is_whole = self.frame(task.ply).excluded == NO_MOVE;
        let hash = self.game.hash(state);
        let known = if is_whole { self.table.get(hash) } else { None };
        if let Some(score) = known.and_then(|entry| Self::settled(entry, task)) {
            return Ok(score);
        }
        let outlook = self.size_up(state, known, task);
        if is_whole {
            if let Some(score) = self.prune_node(state, &outlook, task)? {
                return Ok(score);
            }
            task.depth -= u32::from(self.is_unprepared(&outlook, task));
        }
        let draws_before = self.doubtful_draws;
        let (score, best) = self.search_picked_moves(state, &outlook, task)?;
        if is_whole {
            let move_key = best.map_or(outlook.favourite(), |choice| self.key(state, choice));
            self.keep(hash, known, self.entry(score, move_key, task, draws_before));
            if best.is_none_or(|choice| (U::TACTICS.gain)(state, choice) == 0) {
                self.learn_error(state, &outlook, score, task);
            }
        }
        Ok(score)
    }

    #[inline(always)]
    fn size_up(&mut self, state: &G::State, known: Option<Entry>, task: Task) -> Outlook {
        let in_check = (U::TACTICS.in_check)(self.game, state);
        let evaluation = if in_check { None } else { Some(self.appraise(state, known, task)) };
        let now = evaluation.map(|evaluation| evaluation.corrected);
        let before = self.frame_above(task.ply, 2).evaluation;
        self.frame_mut(task.ply).evaluation = now;
        self.frame_mut(task.ply + 1).killer = NO_MOVE;
        Outlook { known, evaluation, improving: now > before }
    }

    #[inline(always)]
    fn appraise(&mut self, state: &G::State, known: Option<Entry>, task: Task) -> Evaluation {
        let raw = self
            .heuristics
            .evaluate_incrementally(self.game, state, &mut self.notes.accumulator)
            .points();
        let corrected =
            raw + self.notes.lessons.correction(task.seat, (U::TACTICS.pawn_key)(state));
        let is_nearer = |entry: &Entry| {
            Score::from_stored(entry.score, 0).plies_to_end().is_none()
                && entry.bound != if entry.score > corrected { Bound::Upper } else { Bound::Lower }
        };
        let informed = known.filter(is_nearer).map_or(corrected, |entry| entry.score);
        Evaluation { raw, corrected, informed }
    }

    /// Correction history. A bound on the far side of the evaluation says nothing of its error.
    #[inline(always)]
    fn learn_error(&mut self, state: &G::State, outlook: &Outlook, score: Score, task: Task) {
        let Some(Evaluation { raw, corrected, .. }) = outlook.evaluation else { return };
        let says_nothing =
            if score.points() > corrected { score <= task.alpha } else { score >= task.beta };
        if !says_nothing {
            let error = (score.points() - raw).clamp(-U::TACTICS.unit, U::TACTICS.unit);
            let pawn_key = (U::TACTICS.pawn_key)(state);
            self.notes.lessons.learn_error(task.seat, pawn_key, error, task.depth);
        }
    }

    #[inline(always)]
    fn keep(&self, hash: u64, known: Option<Entry>, entry: Entry) {
        let is_outdone =
            |known: Entry| u32::from(known.depth) >= u32::from(entry.depth) + DEPTH_WORTH_KEEPING;
        if !known.is_some_and(is_outdone) || entry.bound == Bound::Exact && entry.depth > 0 {
            self.table.put(hash, entry);
        }
    }
}
