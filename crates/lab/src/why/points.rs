//! The points that a move gives away, in a game of territory.

use langkah_core::{Game, Seat, message};
use langkah_runtime::DynMove;
use langkah_runtime::capabilities::Claim;

use super::{Case, MAX_LINE_PLIES};
use crate::grade::Grade;
use crate::judge::Scored;

/// A game is lopsided when a chance of winning is this far from a half.
const LOPSIDED: f64 = 0.3;

impl Case<'_> {
    /// Grades a move in a game of territory by its points, where the chance of winning is too near
    /// 0 or 1 to show a loss. The rival must be the judge's choice, since the points are rough.
    pub fn weigh_points(&mut self) {
        let is_lopsided = self.played.share().is_some_and(|share| (share - 0.5).abs() >= LOPSIDED);
        let owners = |line: &Scored| {
            let is_legal = self.game.is_legal(&self.view, line.moves[0]);
            let after = is_legal.then(|| self.game.play(&self.view, line.moves[0]))?;
            Some(self.game.detectors()?.forecast(&after, None)?.ownership)
        };
        if let Some(rival) = self.rival.as_ref().filter(|_| is_lopsided && self.grade.is_none())
            && let [Some(best), Some(played)] = [rival, &self.played].map(owners)
        {
            let firsts_loss = best.iter().sum::<f64>() - played.iter().sum::<f64>();
            let lost = if self.mover == Seat::FIRST { firsts_loss } else { -firsts_loss };
            self.grade = Grade::of_points(lost, best.len());
            self.points_lost = self.grade.map(|_| lost.round() as u32);
        }
    }

    pub(super) fn points_given_away(&self, best: &Scored) -> Option<Claim<DynMove>> {
        let [choice, better] = [&self.played, best].map(|line| self.name_of(line.moves[0]));
        let count = self.points_lost?;
        let text = message!("reason-points-lost", choice = choice, better = better, count = count);
        let line = &best.moves[..best.moves.len().min(MAX_LINE_PLIES)];
        Some(Claim::sentence("better", self.mover, line, text))
    }
}
