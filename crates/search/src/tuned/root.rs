//! The search of the root to one depth, for one best line or several.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::SearchHeuristics;
use super::node::{NodeArgs, Worker};
use crate::textbook::{mover, precedes};

/// The scores of shallower searches swing too much to aim at.
const ASPIRATION_MIN_DEPTH: u32 = 5;

/// A root move with an exact score, and the line that it begins.
#[derive(Clone)]
pub(super) struct RootMove<M> {
    pub score: Score,
    pub line: Vec<M>,
}

/// What is the same in every search of the root.
pub(super) struct Root<'a, S, M> {
    pub state: &'a S,
    /// The order in which equal moves are preferred.
    pub tie_order: &'a [M],
    /// The last iteration's best move.
    pub previous_best: M,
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
    ) -> Result<Vec<RootMove<G::Move>>, Halt> {
        self.root_depth = depth;
        let (seat, mut width) = (mover(self.game, root.state), U::TACTICS.margin(16).max(1));
        let uses_aspiration =
            self.heuristics.uses_tactics() && root.lines == 1 && depth >= ASPIRATION_MIN_DEPTH;
        let beyond = |score: Option<Score>, width: i32| match score {
            Some(score) if score.plies_to_end().is_none() && width.abs() < 8 * U::TACTICS.unit => {
                Score::new(score.points() + width)
            }
            _ if width < 0 => -Score::INFINITE,
            _ => Score::INFINITE,
        };
        let expected = expected.filter(|_| uses_aspiration);
        let (alpha, beta) = (beyond(expected, -width), beyond(expected, width));
        let mut args = NodeArgs { seat, depth, ply: 0, alpha, beta };
        loop {
            let best = self.search_window(root, moves, args)?;
            width *= 2;
            match best.first() {
                None => (args.alpha, args.depth) = (beyond(Some(args.alpha), -width), depth),
                Some(first) if first.score < args.beta => return Ok(best),
                Some(first) => {
                    args.beta = beyond(Some(first.score), width);
                    // A move that has shown itself better needs only a score, which may be cheaper.
                    args.depth = (args.depth - 1).max(depth - 2);
                    move_to_front(moves, first.line[0]);
                }
            }
        }
    }

    /// The best of the lines that beat `alpha`, up to the first that reaches `beta`. Equal proven
    /// results stand in the tie order. Equal estimates stand as they were searched, since finding
    /// their ties would slow every search.
    fn search_window(
        &mut self,
        root: &Root<G::State, G::Move>,
        moves: &[G::Move],
        window: NodeArgs,
    ) -> Result<Vec<RootMove<G::Move>>, Halt> {
        self.meter.visit()?;
        let to_the_end = window.depth >= self.game.plies_left(root.state);
        let mut best: Vec<RootMove<G::Move>> = Vec::new();
        for (index, &choice) in moves.iter().enumerate() {
            let loses_tie = |root_move: &RootMove<G::Move>| {
                (to_the_end || root_move.score.plies_to_end().is_some())
                    && precedes(root.tie_order, choice, root_move.line[0])
            };
            // A move need only be searched exactly if it would displace the worst line kept.
            let alpha = match best.get(root.lines - 1) {
                Some(worst) if loses_tie(worst) => -(-worst.score).next(),
                Some(worst) => worst.score,
                None => window.alpha,
            };
            let (args, tried) =
                (NodeArgs { alpha, ..window }, (index + 1).saturating_sub(root.lines));
            let score = if U::HAS_TACTICS && self.heuristics.uses_tactics() {
                self.search_root_move(root.state, choice, tried, args)?
            } else {
                self.pvs_move(root.state, choice, args, tried == 0, 0)?
            };
            if score > alpha {
                let place = best.partition_point(|root_move| {
                    root_move.score > score || root_move.score == score && !loses_tie(root_move)
                });
                best.insert(
                    place,
                    RootMove { score, line: [&[choice], self.pv_table.line(1)].concat() },
                );
                best.truncate(root.lines);
            }
            if score >= window.beta {
                break;
            }
            // A loss says nothing of the position while some moves are yet to be searched.
            if self.heuristics.uses_tactics()
                && root.lines == 1
                && moves[..=index].contains(&root.previous_best)
            {
                self.new_best = best
                    .first()
                    .filter(|first| first.line[0] != root.previous_best && !first.score.is_loss())
                    .cloned();
            }
        }
        Ok(best)
    }
}

/// The other moves keep their order.
pub(super) fn move_to_front<M: Eq>(moves: &mut [M], choice: M) {
    if let Some(index) = moves.iter().position(|other| *other == choice) {
        moves[..=index].rotate_right(1);
    }
}
