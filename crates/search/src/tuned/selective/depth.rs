//! The moves that get more depth than their siblings, and those that get less.

use langkah_core::{Bound, Halt, Hashed, Score, ZeroSum};

use super::Outlook;
use super::moves::Candidate;
use super::picker::Stage;
use crate::tuned::node::{Task, Worker};
use crate::tuned::ordering::{HISTORY_LIMIT, NO_MOVE};
use crate::tuned::{MAX_DEPTH, SearchHeuristics};

/// Reductions are added up in this many parts to a ply.
const PLY: i32 = 1024;

const SHALLOWEST_SINGULAR: u32 = 7;
/// More on one path would let the search grow without end.
const MOST_DOUBLE_EXTENSIONS: u32 = 5;

/// How the table's move compares with the others.
pub(super) enum Singularity {
    /// It gets so many plies more.
    Plies(i32),
    /// Another move cuts as well, so the node is not worth a full search (multi-cut).
    OthersCut(Score),
}

/// The binary logarithm in 64ths, by straight lines between the powers of two. Whole numbers
/// keep the search the same on every machine.
#[inline(always)]
fn logarithm(number: u32) -> i32 {
    let whole = number.ilog2();
    (64 * whole + (number << 6 >> whole) - 64) as i32
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// Internal iterative reduction: a node that should have a best move, but has none in the
    /// table, is badly ordered. It is searched a ply less now, and better next time.
    #[inline(always)]
    pub(super) fn is_unprepared(&self, outlook: &Outlook, task: Task) -> bool {
        task.depth >= 4
            && outlook.favourite() == NO_MOVE
            && (task.is_principal() || self.frame(task.ply).expects_cut)
    }

    /// Late-move reductions: the later a move comes, the less likely it is to be best.
    #[inline(always)]
    pub(super) fn late_reduction(
        &self,
        candidate: Candidate<G::Move>,
        improving: bool,
        task: Task,
    ) -> u32 {
        let principal = task.is_principal();
        if task.depth < 3 || candidate.tried <= usize::from(principal) || self.is_thorough(task) {
            return 0;
        }
        let lateness = logarithm(task.depth) * logarithm(candidate.tried as u32 + 1) / 27;
        let usual = match candidate.stage {
            Stage::Favourite | Stage::Winning => return 0,
            Stage::Quiet => lateness + PLY * 3 / 4 - candidate.merit * 2 * PLY / HISTORY_LIMIT,
            Stage::Losing => lateness * 2 / 3,
        };
        let by_node =
            if principal { -PLY } else { PLY * i32::from(self.frame(task.ply).expects_cut) };
        let parts = usual + by_node + PLY / 2 * i32::from(!improving)
            - PLY * i32::from(candidate.threatens);
        (parts / PLY).clamp(0, task.depth as i32 - 2) as u32
    }

    /// Singular extension: if every other move falls well short of the table's, the result hangs
    /// on that one move, which deserves a closer look.
    #[inline(always)]
    pub(super) fn singularity(
        &mut self,
        state: &G::State,
        candidate: Candidate<G::Move>,
        outlook: &Outlook,
        task: Task,
    ) -> Result<Singularity, Halt> {
        let is_tested = candidate.stage == Stage::Favourite
            && task.depth >= SHALLOWEST_SINGULAR
            && task.ply < 2 * self.root_depth as usize
            && task.ply + (task.depth as usize) < MAX_DEPTH as usize;
        let Some(expected) = Self::trusted_score(outlook, task).filter(|_| is_tested) else {
            return Ok(Singularity::Plies(0));
        };
        let alpha = Score::new(expected.points() - U::TACTICS.margin(2 * task.depth as i32) - 1);
        self.frame_mut(task.ply).excluded = outlook.favourite();
        let others =
            self.select(state, Task { depth: task.depth / 2, alpha, beta: alpha.next(), ..task })?;
        self.frame_mut(task.ply).excluded = NO_MOVE;
        let is_far_ahead = others.points() < alpha.points() - U::TACTICS.margin(25)
            && !task.is_principal()
            && self.frame(task.ply).double_extensions < MOST_DOUBLE_EXTENSIONS;
        Ok(if others <= alpha {
            Singularity::Plies(1 + i32::from(is_far_ahead))
        } else if alpha >= task.beta {
            Singularity::OthersCut(alpha)
        } else {
            Singularity::Plies(-i32::from(expected >= task.beta))
        })
    }

    /// What the table's move is worth at least, by a search of nearly this depth.
    #[inline(always)]
    fn trusted_score(outlook: &Outlook, task: Task) -> Option<Score> {
        let entry = outlook.known?;
        let score = Score::from_stored(entry.score, task.ply);
        let is_recent = u32::from(entry.depth) + 3 >= task.depth;
        (is_recent && entry.bound != Bound::Upper && score.plies_to_end().is_none())
            .then_some(score)
    }
}
