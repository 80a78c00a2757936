//! The search of the root to one depth, for one best line or several.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::SearchHeuristics;
use super::node::{Task, Worker};
use crate::textbook::{mover, precedes};

/// The scores of shallower searches swing too much to aim at.
const SHALLOWEST_ASPIRING: u32 = 5;

/// A root move with an exact score, and the line that it begins.
#[derive(Clone)]
pub(super) struct Ranked<M> {
    pub score: Score,
    pub line: Vec<M>,
}

/// What is the same in every search of the root.
pub(super) struct Root<'a, S, M> {
    pub state: &'a S,
    /// The order in which equal moves are preferred.
    pub tie_order: &'a [M],
    /// The last iteration's best move.
    pub incumbent: M,
    /// How many best lines to find.
    pub lines: usize,
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// The best lines of the moves, best first.
    ///
    /// Aspiration windows: a selective search first assumes that the score is near the `expected`
    /// one, which cuts more. The side of the window that it misses is widened until it holds.
    pub fn search_root(
        &mut self,
        root: &Root<G::State, G::Move>,
        moves: &mut [G::Move],
        expected: Option<Score>,
        depth: u32,
    ) -> Result<Vec<Ranked<G::Move>>, Halt> {
        self.root_depth = depth;
        let (seat, mut width) = (mover(self.game, root.state), U::TACTICS.margin(16).max(1));
        let aspires =
            self.heuristics.uses_tactics() && root.lines == 1 && depth >= SHALLOWEST_ASPIRING;
        let beyond = |score: Option<Score>, width: i32| match score {
            Some(score) if score.plies_to_end().is_none() && width.abs() < 8 * U::TACTICS.unit => {
                Score::new(score.points() + width)
            }
            _ if width < 0 => -Score::INFINITE,
            _ => Score::INFINITE,
        };
        let expected = expected.filter(|_| aspires);
        let (alpha, beta) = (beyond(expected, -width), beyond(expected, width));
        let mut task = Task { seat, depth, ply: 0, alpha, beta };
        loop {
            let best = self.search_window(root, moves, task)?;
            width *= 2;
            match best.first() {
                None => (task.alpha, task.depth) = (beyond(Some(task.alpha), -width), depth),
                Some(first) if first.score < task.beta => return Ok(best),
                Some(first) => {
                    task.beta = beyond(Some(first.score), width);
                    // A move that has shown itself better needs only a score, which may be cheaper.
                    task.depth = (task.depth - 1).max(depth - 2);
                    moves.sort_by_key(|&choice| choice != first.line[0]);
                }
            }
        }
    }

    /// The best of the lines that beat `alpha`, up to the first that reaches `beta`. Equal proven
    /// results stand in the tie order. Equal guesses stand as they were searched, since finding
    /// their ties would slow every search.
    fn search_window(
        &mut self,
        root: &Root<G::State, G::Move>,
        moves: &[G::Move],
        window: Task,
    ) -> Result<Vec<Ranked<G::Move>>, Halt> {
        self.meter.visit()?;
        let to_the_end = window.depth >= self.game.plies_left(root.state);
        let mut best: Vec<Ranked<G::Move>> = Vec::new();
        for (index, &choice) in moves.iter().enumerate() {
            let loses_tie = |ranked: &Ranked<G::Move>| {
                (to_the_end || ranked.score.plies_to_end().is_some())
                    && precedes(root.tie_order, choice, ranked.line[0])
            };
            // A move need only be searched exactly if it would displace the worst line kept.
            let alpha = match best.get(root.lines - 1) {
                Some(worst) if loses_tie(worst) => -(-worst.score).next(),
                Some(worst) => worst.score,
                None => window.alpha,
            };
            let (task, tried) = (Task { alpha, ..window }, (index + 1).saturating_sub(root.lines));
            let score = if U::HAS_TACTICS && self.heuristics.uses_tactics() {
                self.search_root_move(root.state, choice, tried, task)?
            } else {
                self.try_move(root.state, choice, task, tried == 0, 0)?
            };
            if score > alpha {
                let place = best.partition_point(|ranked| {
                    ranked.score > score || ranked.score == score && !loses_tie(ranked)
                });
                best.insert(
                    place,
                    Ranked { score, line: [&[choice], self.variations.line(1)].concat() },
                );
                best.truncate(root.lines);
            }
            if score >= window.beta {
                break;
            }
            // A loss says nothing of the position while some moves are yet to be searched.
            if self.heuristics.uses_tactics()
                && root.lines == 1
                && moves[..=index].contains(&root.incumbent)
            {
                self.challenger = best
                    .first()
                    .filter(|first| first.line[0] != root.incumbent && !first.score.is_loss())
                    .cloned();
            }
        }
        Ok(best)
    }
}
