//! A move beside its best rival, and the claims about the two in order of importance.

use langkah_core::{Game, Message, Notation, Outcome, Seat, Turn, message};
use langkah_i18n::Language;
use langkah_runtime::capabilities::{Claim, Subject};
use langkah_runtime::{DynGame, DynMove, DynState, ScoreUnit};

use super::known::known_share;
use super::standing::Standing;
use super::threats;
use crate::grade::Grade;
use crate::judge::{Judge, Place, Scored};

/// A line that only illustrates a score is cut to this many plies, beyond which it is mostly guesswork.
pub const MAX_LINE_PLIES: usize = 8;

/// Between two seats, moves whose chances of winning differ by less than this are about as good as each other.
const CLOSE: f64 = 0.015;

/// The most of a game's own claims about a move, and about its rival.
const MAX_CLAIMS: usize = 5;
const MAX_RIVAL_CLAIMS: usize = 2;

type Claims = Vec<Claim<DynMove>>;

pub struct Case<'a> {
    pub game: &'a DynGame,
    /// The position, as the mover sees it.
    pub view: DynState,
    pub mover: Seat,
    pub played: Scored,
    /// The best of the other moves, if it is known.
    pub rival: Option<Scored>,
    /// Whether a search has shown every other move to be no better than the rival.
    pub has_best_rival: bool,
    pub previous: Option<(&'a DynState, DynMove)>,
    pub grade: Option<Grade>,
    /// In a game of territory, a sentence on the better move, if it is better by points alone.
    pub(super) loss_in_points: Option<Message>,
    unit: ScoreUnit,
}

impl<'a> Case<'a> {
    pub fn new(
        judge: &Judge<'a>,
        place: Place,
        mover: Seat,
        played: Scored,
        rival: Option<Scored>,
    ) -> Self {
        let game = judge.game();
        let complete = |line| {
            let mut line = judge.completed(place, line);
            let known = known_share(game, place.state, mover, &line);
            line.valuation.iter_mut().zip(known).for_each(|(found, share)| found.share = share);
            line
        };
        let (played, rival) = (complete(played), rival.map(complete));
        // A typed-in tree's numbers are all that there is to win, so any lower one is wrong.
        let is_lower = |rival: &Scored| {
            game.fixed_maximiser().is_some()
                && played.value() < rival.value()
                && played.valuation.is_some_and(|own| !own.is_share)
        };
        let grade = rival.as_ref().and_then(|rival| {
            Grade::of(&played, rival).max(is_lower(rival).then_some(Grade::Mistake))
        });
        let (view, unit) = (game.view(place.state, mover), judge.unit());
        Self {
            game,
            view,
            mover,
            played,
            rival,
            has_best_rival: false,
            previous: None,
            grade,
            loss_in_points: None,
            unit,
        }
    }

    /// The rival, if it scores higher.
    pub fn better(&self) -> Option<&Scored> {
        let rank = |line: &Scored| {
            let haste = line.forced().map(|(outcome, plies)| {
                if outcome == Outcome::Win { -f64::from(plies) } else { plies.into() }
            });
            (line.value(), haste)
        };
        let is_worse = self.grade.is_some() || self.loss_in_points.is_some();
        self.rival.as_ref().filter(|rival| is_worse || rank(rival) > rank(&self.played))
    }

    /// How the mover stands after a line's first move.
    pub fn standing(&self, line: &Scored) -> Option<Standing> {
        let is_known = known_share(self.game, &self.view, self.mover, line).is_some();
        Standing::of(self.game, self.unit, self.mover, line, is_known)
    }

    /// The next seat that is against the mover, or in a game for one the mover.
    pub fn next_rival(&self) -> Seat {
        let (seats, mover) = (self.game.seats(), self.mover);
        let mut others = (1..seats).map(|step| Seat::from_index((mover.index() + step) % seats));
        others.find(|&seat| !self.game.are_allies(mover, seat)).unwrap_or(mover)
    }

    pub fn claims(&self, language: Language) -> Claims {
        if !self.game.is_legal(&self.view, self.played.moves[0]) {
            return Vec::new();
        }
        let mut claims = match &self.rival {
            Some(best) if self.grade.is_some() => self.against(best, language),
            _ => self.in_favour(language),
        };
        if let Some(draw) = self.draws_at_once() {
            claims.retain(|claim| claim.line != draw.line || claim.kind == "only-move");
            claims.insert(
                usize::from(claims.first().is_some_and(|claim| claim.kind == "only-move")),
                draw,
            );
        }
        claims
    }

    /// The move ends the game in a draw by a rule, such as stalemate.
    fn draws_at_once(&self) -> Option<Claim<DynMove>> {
        let (line, end) =
            (&self.played.moves[..1], self.game.play(&self.view, self.played.moves[0]));
        let is_drawn = self.game.turn(&end) == Turn::Over
            && self.game.outcome(&end, self.mover) == Outcome::Draw;
        let is_certain = !self.game.info().hidden_information && !self.game.ends_in_count();
        let how = (is_drawn && is_certain).then(|| self.game.ending(&end))??;
        let seat = if self.grade.is_some() { self.next_rival() } else { self.mover };
        Some(Claim::new("draw", seat, line, message!("reason-draws", how = how)))
    }

    fn in_favour(&self, language: Language) -> Claims {
        let (played, rival) = (&self.played, self.rival.as_ref());
        let (result, only) = (self.forced_result(played), self.only_move());
        let mut own = self.merits(played, rival);
        if result.is_none() {
            // The game may have told of the same threat in its own words.
            let ends_game = |claim: &Claim<DynMove>| {
                self.game.turn(&self.game.play_line(&self.view, &claim.line)) == Turn::Over
            };
            let general = threats::find(self).into_iter().filter(|claim| {
                !own.iter().any(|known| known.kind == claim.kind && ends_game(known))
            });
            own = general.collect::<Vec<_>>().into_iter().chain(own).collect();
        }
        let is_lost = result.as_ref().is_some_and(|claim| claim.seat != self.mover);
        let score = result.is_none().then(|| self.score(language)).flatten();
        let mut claims: Claims = match is_lost {
            true => only.into_iter().chain(result).collect(),
            false => only
                .into_iter()
                .chain(result)
                .chain(own.into_iter().take(MAX_CLAIMS))
                .chain(score)
                .collect(),
        };
        if let Some(rival) = rival {
            let compared = self.points_given_away(rival);
            claims.extend(compared.or_else(|| self.comparison(rival, language)));
            if Grade::of(rival, played) > Some(Grade::Inaccuracy) && rival.forced().is_none() {
                // A motif's kind is kept for the move that is explained.
                let fault = self.faults_beside(rival, played).into_iter().next();
                claims.extend(fault.map(|claim| Claim { kind: "runner-up", ..claim }));
            }
        }
        claims
    }

    fn against(&self, best: &Scored, language: Language) -> Claims {
        let played = &self.played;
        let (loss, missed_win) = (
            self.forced_result(played),
            self.forced_result(best).filter(|claim| claim.seat == self.mover),
        );
        let (loss, slower_win): (Claims, Claims) =
            loss.into_iter().partition(|claim| claim.seat != self.mover);
        let refutation = self
            .loses_by_count()
            .or_else(|| self.points_given_away(best))
            .or_else(|| played.forced().is_none().then(|| self.refutation(language)).flatten());
        let allowed: Claims = loss
            .into_iter()
            .chain(self.faults_beside(played, best).into_iter().take(MAX_CLAIMS))
            .collect();
        let own = self.merits(played, Some(best));
        let is_new = |claim: &Claim<DynMove>| own.iter().all(|known| known.kind != claim.kind);
        let merits = self
            .merits(best, Some(played))
            .into_iter()
            .filter(|claim| claim.ply.is_some() && is_new(claim));
        let is_missed_win = missed_win.is_some();
        let missed = missed_win
            .map(|claim| self.as_missed(claim))
            .or_else(|| self.comparison(best, language).filter(|_| self.loss_in_points.is_none()));
        let missed = missed.into_iter().chain(merits.take(MAX_RIVAL_CLAIMS));
        match is_missed_win || allowed.is_empty() && refutation.is_none() {
            true => missed.chain(allowed).chain(slower_win).chain(refutation).collect(),
            false => allowed.into_iter().chain(refutation).chain(missed).collect(),
        }
    }

    pub(super) fn subject<'s>(
        &'s self,
        line: &'s Scored,
        rival: Option<&Scored>,
    ) -> Subject<'s, DynState, DynMove> {
        let previous = self.previous.filter(|_| !self.game.info().hidden_information);
        Subject {
            state: &self.view,
            mover: self.mover,
            line: &line.moves,
            value: line.value().filter(|_| self.unit == self.game.info().score_unit),
            rival: rival.map(|rival| rival.moves[0]),
            previous,
        }
    }

    fn merits(&self, line: &Scored, rival: Option<&Scored>) -> Claims {
        self.game.detectors().map(|own| own.merits(&self.subject(line, rival))).unwrap_or_default()
    }

    /// What `line` gives away and `other` does not. What is lost either way is no reason.
    fn faults_beside(&self, line: &Scored, other: &Scored) -> Claims {
        let faults = |line, other| {
            self.game
                .detectors()
                .map(|own| own.faults(&self.subject(line, Some(other))))
                .unwrap_or_default()
        };
        let (mut own, shared) = (faults(line, other), faults(other, line));
        own.retain(|claim| {
            shared.iter().all(|known| (known.kind, &known.text) != (claim.kind, &claim.text))
        });
        own
    }

    fn only_move(&self) -> Option<Claim<DynMove>> {
        let is_lost = |line: &Scored| matches!(line.forced(), Some((Outcome::Loss, _)));
        let text = match &self.rival {
            _ if self.game.count_moves(&self.view) == 1 => message!("reason-only-legal"),
            Some(rival)
                if self.has_best_rival
                    && is_lost(rival)
                    && !is_lost(&self.played)
                    && self.played.forced().is_none() =>
            {
                message!("reason-only-defence")
            }
            _ => return None,
        };
        Some(Claim::new("only-move", self.mover, &self.played.moves[..1], text))
    }

    /// A win for either side, if the line reaches it as soon as the search says.
    fn forced_result(&self, line: &Scored) -> Option<Claim<DynMove>> {
        let (game, (outcome, plies)) = (self.game, line.forced()?);
        let winner = if outcome == Outcome::Win { self.mover } else { self.next_rival() };
        let (mut state, mut count) = (self.view.clone(), 0_usize);
        let mut last = Message::text("");
        for &choice in &line.moves {
            count += usize::from(game.turn(&state) == Turn::Seat(winner));
            last = super::words::name_of(game, &state, choice);
            game.advance(&mut state, choice);
        }
        let is_shown = line.moves.len() == plies as usize
            && game.turn(&state) == Turn::Over
            && game.outcome(&state, winner) == Outcome::Win;
        let (how, seat) = (game.vocabulary().win, game.seat_name(winner));
        let is_unavoidable = self.grade.is_none() && std::ptr::eq(line, &self.played);
        let text = match () {
            () if winner == self.mover => message!("reason-wins", how = how, count = count),
            () if count == 0 => message!("reason-loses-at-once"),
            () if is_unavoidable => {
                message!("reason-cannot-stop", how = how, count = count, seat = seat)
            }
            () => message!("reason-allows-win", how = how, count = count, seat = seat, last = last),
        };
        is_shown.then(|| {
            Claim::new(how, winner, &line.moves, text)
                .marking(super::marks::decisive_places(game, &state))
        })
    }

    fn as_missed(&self, claim: Claim<DynMove>) -> Claim<DynMove> {
        let (choice, better) = (self.name_of(self.played.moves[0]), self.name_of(claim.line[0]));
        Claim {
            ply: None,
            text: message!(
                "reason-missed-win",
                choice = choice,
                better = better,
                does = claim.text
            ),
            ..claim
        }
    }

    /// A sentence about the score after a line's first move, which `words` makes from that score.
    fn scored(
        &self,
        kind: &'static str,
        line: &Scored,
        language: Language,
        words: impl FnOnce(Message) -> Message,
    ) -> Option<Claim<DynMove>> {
        let standing = self.standing(line)?;
        let seat =
            if standing.favours_its_seat(self.game) { self.mover } else { self.next_rival() };
        Some(Claim::sentence(
            kind,
            seat,
            &line.moves[..line.moves.len().min(MAX_LINE_PLIES)],
            words(standing.clause(self.game, language)),
        ))
    }

    /// The reply that a line expects, if another seat makes it and has a choice.
    fn reply_in(&self, line: &Scored) -> Option<Message> {
        let after = self.game.play(&self.view, line.moves[0]);
        let is_answered = self.game.turn(&after).seat().is_some_and(|seat| seat != self.mover);
        line.moves
            .get(1)
            .filter(|_| is_answered)
            .map(|&reply| super::words::name_of(self.game, &after, reply))
    }

    fn score(&self, language: Language) -> Option<Claim<DynMove>> {
        let (played, choice) = (&self.played, self.name_of(self.played.moves[0]));
        let kind = if played.decided_in.is_some() { "exact-result" } else { "score" };
        self.scored(kind, played, language, |standing| match self.reply_in(played) {
            Some(reply) => {
                message!("reason-score-reply", choice = choice, standing = standing, reply = reply)
            }
            None => message!("reason-score", choice = choice, standing = standing),
        })
    }

    fn refutation(&self, language: Language) -> Option<Claim<DynMove>> {
        let choice = self.name_of(self.played.moves[0]);
        let claim = self.scored("refutation", &self.played, language, |standing| {
            match self.reply_in(&self.played) {
                Some(reply) => message!(
                    "reason-refutation",
                    choice = choice,
                    reply = reply,
                    standing = standing
                ),
                None => message!("reason-score", choice = choice, standing = standing),
            }
        })?;
        Some(Claim { seat: self.next_rival(), ..claim })
    }

    fn comparison(&self, rival: &Scored, language: Language) -> Option<Claim<DynMove>> {
        let (played, other) = (&self.played, self.name_of(rival.moves[0]));
        let is_better = self.better().is_some();
        if let Some(claim) = self.missed_count(rival).filter(|_| is_better) {
            return Some(claim);
        }
        let loss = self
            .forced_result(rival)
            .filter(|claim| claim.seat != self.mover && played.forced().is_none());
        if let Some(loss) = loss.filter(|_| !is_better) {
            let text = message!("reason-runner-up-loses", choice = other, does = loss.text);
            return Some(Claim { kind: "runner-up", seat: self.mover, ply: None, text, ..loss });
        }
        let (theirs, own) = (self.standing(rival)?, self.standing(played)?);
        let is_near = (rival.share()? - played.share()?).abs() * (self.game.seats() as f64)
            < 2.0 * CLOSE
            && theirs.is_near(&own);
        let is_close = self.grade.is_none()
            && (is_near || theirs.clause(self.game, language) == own.clause(self.game, language));
        let claim = self.scored(
            if is_better { "better" } else { "runner-up" },
            rival,
            language,
            |standing| match () {
                () if is_close => message!("reason-as-good", choice = other),
                () if is_better => message!("reason-better", choice = other, standing = standing),
                () => message!("reason-runner-up", choice = other, standing = standing),
            },
        )?;
        Some(Claim { seat: self.mover, ..claim })
    }

    pub(super) fn name_of(&self, choice: DynMove) -> Message {
        super::words::name_of(self.game, &self.view, choice)
    }
}
