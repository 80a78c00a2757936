//! The root of the tuned search: iterative deepening, and several best lines.

use std::ops::RangeInclusive;

use langkah_core::{
    Decision, Event, Game, Halt, Hashed, Line, Observer, Score, Turn, ZeroSum, observe,
};

use super::Guide;
use super::node::{Task, Worker};
use crate::textbook::mover;

/// The guide's moves, and after them the other legal ones if they are too few for the lines.
pub(super) fn moves<G: Game>(
    game: &G,
    guide: &impl Guide<G>,
    root: &G::State,
    lines: usize,
) -> Vec<G::Move> {
    let mut listed = G::Moves::default();
    guide.list_moves(game, root, &mut listed);
    let mut moves = listed.to_vec();
    if moves.len() < lines {
        moves.extend(game.moves(root).iter().filter(|choice| !listed.contains(choice)));
    }
    moves
}

/// A root move with an exact score, and the line that it begins.
struct Ranked<M> {
    score: Score,
    line: Vec<M>,
}

impl<G: ZeroSum + Hashed, U: Guide<G>> Worker<'_, G, U> {
    /// Searches each depth in turn. Only a completed depth changes the answer; if there is none,
    /// the answer is the first move, with no value.
    pub fn deepen<O: Observer<G::State, G::Move>>(
        &mut self,
        root: &G::State,
        moves: &[G::Move],
        lines: usize,
        depths: RangeInclusive<u32>,
        observer: &mut O,
    ) -> Decision<G::Move> {
        let mut moves = moves.to_vec();
        let mut decision = Decision { depth: Some(0), ..Decision::of_move(moves[0], None, 0) };
        for depth in depths {
            let Ok(best) = self.search_root(root, &moves, lines, depth) else { break };
            // The best moves go first next time; the sort is stable, so the rest keep their order.
            moves.sort_by_key(|&choice| {
                best.iter().position(|ranked| ranked.line[0] == choice).unwrap_or(lines)
            });
            let settled = best.iter().all(|ranked| self.is_final(root, ranked.score, depth));
            let mut found: Vec<_> =
                best.into_iter().map(|ranked| self.report(root, ranked, depth)).collect();
            observe!(
                observer,
                Event::Iteration { depth, lines: &found, nodes: self.meter.nodes() }
            );
            decision.best = found.remove(0);
            (decision.others, decision.depth) = (found, Some(depth));
            if settled {
                break;
            }
        }
        decision
    }

    /// The best `lines` moves at one depth, best first.
    fn search_root(
        &mut self,
        root: &G::State,
        moves: &[G::Move],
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
        let mut best: Vec<Ranked<G::Move>> = Vec::new();
        for &choice in moves {
            let score = self.try_move(root, choice, task, best.len() < lines)?;
            if score > task.alpha {
                let line = [&[choice], self.variations.line(1)].concat();
                best.insert(
                    best.partition_point(|ranked| ranked.score >= score),
                    Ranked { score, line },
                );
                best.truncate(lines);
                // A move need only be searched exactly if it beats the worst line kept.
                task.alpha = best.get(lines - 1).map_or(task.alpha, |worst| worst.score);
            }
        }
        Ok(best)
    }

    /// Whether no deeper search can change the score. A win that quiescence found beyond the
    /// depth is not final, since a quicker one may lie between.
    fn is_final(&self, root: &G::State, score: Score, depth: u32) -> bool {
        depth >= self.game.plies_left(root)
            || score.plies_to_end().is_some_and(|plies| plies <= depth)
    }

    fn report(
        &self,
        root: &G::State,
        Ranked { score, line }: Ranked<G::Move>,
        depth: u32,
    ) -> Line<G::Move> {
        let to_the_end = self.is_final(root, score, depth)
            && self.game.turn(&self.game.play_line(root, &line)) == Turn::Over;
        let (value, decided_in) = match score.plies_to_end() {
            Some(plies) => (f64::INFINITY.copysign(score.points().into()), Some(plies)),
            None => (self.guide.value(root, score), to_the_end.then_some(line.len() as u32)),
        };
        let decided_in = decided_in.filter(|_| !self.guide.is_selective(self.game));
        Line { moves: line, value: Some(value), decided_in }
    }
}
