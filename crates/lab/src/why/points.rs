//! What playouts hardly notice in a game of territory: a loss of a few points, a wasted turn, or a
//! pass that wins by the count.

use langkah_core::{Game, Message, Seat, Turn, message};
use langkah_runtime::DynMove;
use langkah_runtime::capabilities::Claim;

use super::{Case, MAX_LINE_PLIES};
use crate::grade::Grade;
use crate::judge::{Judge, Place, Scored};
use crate::root_search::RootSearch;

/// A game is lopsided when a chance of winning is this far from a half.
const LOPSIDED: f64 = 0.3;

/// The kind of fault by which a game says that a move does nothing.
const WASTED_MOVE: &str = "wasted-move";

impl Case<'_> {
    /// Grades a move whose chance of winning shows no loss. The rival must be the judge's choice,
    /// since the points are rough.
    pub fn weigh_points(&mut self) {
        let is_open = self.game.ends_in_count() && self.grade.is_none();
        self.loss_in_points =
            self.rival.as_ref().filter(|_| is_open).and_then(|best| self.describe_loss(best));
        if self.loss_in_points.is_some() {
            self.grade = Some(Grade::Inaccuracy);
        }
    }

    /// An engine plays on while the board is open, though a pass would end the game and win it.
    /// Then the pass is the best move. To play on is no fault, since the count may be disputed.
    pub(super) fn prefer_winning_pass(&mut self, judge: &Judge, place: Place, search: &RootSearch) {
        if !self.game.ends_in_count() || self.grade.is_some() {
            return;
        }
        let pass = self.game.moves(place.state).into_iter().find(|&own| self.game.is_pass(own));
        let ending = pass.and_then(|pass| judge.ending(place, search, pass));
        if let Some(win) =
            ending.filter(|end| end.share() == Some(1.0) && end.value() > self.played.value())
        {
            (self.rival, self.has_best_rival) = (Some(win), false);
        }
    }

    fn describe_loss(&self, best: &Scored) -> Option<Message> {
        let lines = [&self.played, best];
        let goes_on = |line: &&Scored| {
            self.game.is_legal(&self.view, line.moves[0])
                && self.game.turn(&self.game.play(&self.view, line.moves[0])) != Turn::Over
        };
        let own = self.game.detectors().filter(|_| lines.iter().all(goes_on))?;
        let [choice, better] = lines.map(|line| self.name_of(line.moves[0]));
        if own.faults(&self.subject(&self.played, None)).iter().any(|it| it.kind == WASTED_MOVE) {
            return Some(message!("reason-better-move", choice = better));
        }
        self.played.share().filter(|share| (share - 0.5).abs() >= LOPSIDED)?;
        let [after_played, after_best] = lines.map(|line| {
            Some(own.forecast(&self.game.play(&self.view, line.moves[0]), None)?.ownership)
        });
        let (after_played, after_best) = (after_played?, after_best?);
        let firsts_loss = after_best.iter().sum::<f64>() - after_played.iter().sum::<f64>();
        let lost = if self.mover == Seat::FIRST { firsts_loss } else { -firsts_loss };
        // A forecast errs by about a third of the board's lines, so a smaller loss is not sure.
        let (board_lines, count) = ((after_best.len() as f64).sqrt(), lost.round() as u32);
        (lost >= board_lines).then(|| {
            message!("reason-points-lost", choice = choice, better = better, count = count)
        })
    }

    /// It stands for the sentences about the two moves' chances, which would show no difference.
    pub(super) fn points_given_away(&self, best: &Scored) -> Option<Claim<DynMove>> {
        let line = &best.moves[..best.moves.len().min(MAX_LINE_PLIES)];
        Some(Claim::sentence("better", self.mover, line, self.loss_in_points.clone()?))
    }
}
