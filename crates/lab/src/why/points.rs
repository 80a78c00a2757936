//! The points in a game of territory: the expected lead, and what a chance of winning hides. That is
//! a loss of a few points, a wasted turn, or a pass that wins by the count.

use langkah_core::{Game, Message, Notation, Seat, Turn, message};
use langkah_i18n::Language;
use langkah_runtime::capabilities::{Claim, Forecast};
use langkah_runtime::{DynMove, DynState};

use super::standing::decimal;

use super::{Case, MAX_LINE_PLIES};
use crate::grade::Grade;
use crate::judge::Scored;

/// A game is lopsided when a chance of winning is this far from a half.
const LOPSIDED: f64 = 0.3;

/// The playouts after each of two moves: for a first look, and to measure a loss that it finds.
const PLAYOUTS: [u32; 2] = [256, 1024];

/// Losses in points, as parts of the board's size. The first look errs by about a third.
const LEAST_LOSS: f64 = 1.0 / 3.0;
const INACCURATE_LOSS: f64 = 2.0 / 3.0;

/// The kind of fault by which a game says that a move does nothing.
const WASTED_MOVE: &str = "wasted-move";

impl Case<'_> {
    /// Grades a move whose chance of winning shows no loss. The rival must be the judge's choice,
    /// since the points are rough.
    pub fn weigh_points(&mut self) {
        let is_open = self.game.ends_in_count() && self.grade.is_none();
        let best = self.rival.as_ref().filter(|_| is_open);
        if let Some((text, grade)) = best.and_then(|best| self.describe_loss(best)) {
            (self.loss_in_points, self.grade) = (Some(text), grade);
        }
    }

    /// A pass that ends the game is the best move if it is worth the most. The grade stays, since
    /// to play on is no fault while the count may be disputed.
    pub fn weigh_last_pass(&mut self, pass: Option<Scored>) {
        let best = self.better().unwrap_or(&self.played).share();
        if let Some(pass) = pass.filter(|pass| pass.share() > best) {
            (self.rival, self.has_best_rival, self.loss_in_points) = (Some(pass), false, None);
        }
    }

    /// The move is a pass, and the other side wins by passing too.
    pub(super) fn loses_by_count(&self) -> Option<Claim<DynMove>> {
        let (game, line, seat) = (self.game, &self.played.moves, self.next_rival());
        let is_lost = game.ends_in_count()
            && self.played.share() == Some(0.0)
            && line.len() == 2
            && line.iter().all(|&own| game.is_pass(own));
        let text = message!("reason-pass-loses", seat = game.seat_name(seat));
        is_lost.then(|| Claim::sentence("refutation", seat, line, text))
    }

    /// The position whose points are forecast: after the move, or after the pass that answers it and wins.
    pub(super) fn position_to_count(&self, state: &DynState) -> DynState {
        let plies = 1 + usize::from(self.loses_by_count().is_some());
        self.game.play_line(state, &self.played.moves[..plies])
    }

    /// What the game is expected to come to after the move, or has come to if it is over.
    pub(super) fn expected_lead(
        &self,
        after: &DynState,
        forecast: &Forecast,
        language: Language,
    ) -> Claim<DynMove> {
        let leader = if forecast.lead > 0.0 { Seat::FIRST } else { Seat::SECOND };
        let (seat, lead) = (self.game.seat_name(leader), forecast.lead.abs());
        let choice = self.name_of(self.played.moves[0]);
        let text = match self.game.turn(after) {
            Turn::Over if lead == 0.0 => message!("reason-final-tie", choice = choice),
            Turn::Over => {
                let lead = decimal(lead, language);
                message!("reason-final-lead", choice = choice, seat = seat, lead = lead)
            }
            _ if self.loses_by_count().is_some() => {
                message!("reason-counted-lead", seat = seat, lead = decimal(lead, language))
            }
            _ => message!("reason-expected-lead", seat = seat, count = lead as u32),
        };
        Claim::sentence("territory", leader, &self.played.moves[..1], text)
    }

    /// The rival is a pass that would end the game and win it.
    pub(super) fn missed_count(&self, rival: &Scored) -> Option<Claim<DynMove>> {
        let (game, line) = (self.game, &rival.moves[..1]);
        let is_won = game.ends_in_count()
            && rival.share() == Some(1.0)
            && game.is_pass(line[0])
            && game.turn(&game.play(&self.view, line[0])) == Turn::Over;
        let seat = game.seat_name(self.mover);
        let text = match self.grade {
            Some(_) => message!("reason-pass-wins", seat = seat),
            None => message!("reason-pass-wins-if-agreed", seat = seat),
        };
        is_won.then(|| Claim::sentence("better", self.mover, line, text))
    }

    fn describe_loss(&self, best: &Scored) -> Option<(Message, Option<Grade>)> {
        let lines = [&self.played, best];
        let goes_on = |line: &&Scored| {
            self.game.is_legal(&self.view, line.moves[0])
                && self.game.turn(&self.game.play(&self.view, line.moves[0])) != Turn::Over
        };
        let own = self.game.detectors().filter(|_| lines.iter().all(goes_on))?;
        let [choice, better] = lines.map(|line| self.name_of(line.moves[0]));
        if own.faults(&self.subject(&self.played, None)).iter().any(|it| it.kind == WASTED_MOVE) {
            return Some((
                message!("reason-better-move", choice = better),
                Some(Grade::Inaccuracy),
            ));
        }
        self.played.share().filter(|share| (share - 0.5).abs() >= LOPSIDED)?;
        let ends = lines.map(|line| self.game.play(&self.view, line.moves[0]));
        let sign = if self.mover == Seat::FIRST { 1.0 } else { -1.0 };
        let (mut lost, mut size) = (0.0, 0.0);
        for playouts in PLAYOUTS {
            let [played, best] = ends.each_ref().map(|end| own.ownership(end, playouts));
            lost = sign * (best.iter().sum::<f64>() - played.iter().sum::<f64>());
            size = (best.len() as f64).sqrt();
            if lost <= LEAST_LOSS * size {
                return None;
            }
        }
        let count = lost.round() as u32;
        let text = message!("reason-points-lost", choice = choice, better = better, count = count);
        Some((text, (lost >= INACCURATE_LOSS * size).then_some(Grade::Inaccuracy)))
    }

    /// It stands for the sentences about the two moves' chances, which would show no difference.
    pub(super) fn points_given_away(&self, best: &Scored) -> Option<Claim<DynMove>> {
        let line = &best.moves[..best.moves.len().min(MAX_LINE_PLIES)];
        Some(Claim::sentence("better", self.mover, line, self.loss_in_points.clone()?))
    }
}
