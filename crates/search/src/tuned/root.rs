//! The search of the root to one depth, for one best line or several.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use super::Guide;
use super::node::{Task, Worker};
use crate::textbook::{mover, precedes};

/// A root move with an exact score, and the line that it begins.
pub(super) struct Ranked<M> {
    pub score: Score,
    pub line: Vec<M>,
}

impl<G: ZeroSum + Hashed, U: Guide<G>> Worker<'_, G, U> {
    /// The best `lines` of the moves, best first. Equal proven results stand in `tie_order`.
    /// Equal guesses stand as they were searched, since finding their ties would slow every search.
    pub fn search_root(
        &mut self,
        root: &G::State,
        moves: &[G::Move],
        tie_order: &[G::Move],
        lines: usize,
        depth: u32,
    ) -> Result<Vec<Ranked<G::Move>>, Halt> {
        self.meter.visit()?;
        let mut task = Task {
            seat: mover(self.game, root),
            depth,
            ply: 0,
            alpha: -Score::INFINITE,
            beta: Score::INFINITE,
        };
        let to_the_end = depth >= self.game.plies_left(root);
        let mut best: Vec<Ranked<G::Move>> = Vec::new();
        for &choice in moves {
            let loses_tie = |ranked: &Ranked<G::Move>| {
                (to_the_end || ranked.score.plies_to_end().is_some())
                    && precedes(tie_order, choice, ranked.line[0])
            };
            // A move need only be searched exactly if it would displace the worst line kept.
            task.alpha = match best.get(lines - 1) {
                Some(worst) if loses_tie(worst) => -(-worst.score).next(),
                Some(worst) => worst.score,
                None => -Score::INFINITE,
            };
            let score = self.try_move(root, choice, task, best.len() < lines, 0)?;
            if score > task.alpha {
                let place = best.partition_point(|ranked| {
                    ranked.score > score || ranked.score == score && !loses_tie(ranked)
                });
                best.insert(
                    place,
                    Ranked { score, line: [&[choice], self.variations.line(1)].concat() },
                );
                best.truncate(lines);
            }
        }
        Ok(best)
    }
}
