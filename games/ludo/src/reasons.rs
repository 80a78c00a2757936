//! Why a move is good or bad: what it does to the race, and the odds of the pawn's being hit.

use langkah_core::{Game, Message, Notation, Seat, Turn, message};
use langkah_runtime::capabilities::{Claim, Detectors, Rated, Subject};

use crate::layout::square_of;
use crate::rules::{Ludo, Move, Position};
use crate::track::{self, HOME, LAST_SHARED, YARD};

/// The rolls of one turn that are followed: two sixes, and one more.
const MAX_ROLLS: u32 = 3;

/// A smaller change in the odds of being hit is not worth a sentence.
const LEAST_CHANGE: f64 = 0.05;

type Case<'a> = Subject<'a, Position, Move>;

/// A pawn, by its seat and its progress.
type Pawn = (Seat, u8);

fn pawns_at(state: &Position, (seat, progress): Pawn) -> usize {
    state.team(seat).pawns.iter().filter(|&&pawn| pawn == progress).count()
}

fn percent(odds: f64) -> u32 {
    (100.0 * odds).round() as u32
}

impl Detectors for Ludo {
    fn remark(&self, state: &Position, choice: Move) -> Option<Message> {
        let after = self.play(state, choice);
        let without_blockades = Self { mobile: true, split: false, ..*self };
        match choice.face() {
            Some(_) if after.steps == 0 => Some(message!("ludo-third-six")),
            Some(_) => (self.moves(&after) != without_blockades.moves(&after))
                .then(|| message!("ludo-blockade-in-way")),
            None => victim(state, &after)
                .map(|(seat, _)| message!("ludo-captured", seat = self.seat_name(seat))),
        }
    }
    fn rated(&self, criterion: &str, state: &Position, choice: Move) -> Option<Rated> {
        Some(Rated {
            words: crate::tactics::in_words(self, criterion, state, choice)?,
            measure: None,
        })
    }

    fn merits(&self, case: &Case) -> Vec<Claim<Move>> {
        let (choice @ Move { from, to }, mover) = (case.choice(), case.mover);
        let after = self.play(case.state, choice);
        if choice == Move::PASS || after.over {
            return Vec::new();
        }
        let is_blockade =
            !self.mobile && (1..=LAST_SHARED).contains(&to) && pawns_at(&after, (mover, to)) == 2;
        let [before, now] = self.odds_around(case, choice);
        let is_foremost =
            case.state.team(mover).pawns.iter().all(|&pawn| pawn <= from || pawn == HOME);
        let facts = [
            victim(case.state, &after).map(|(seat, steps)| {
                (
                    "capture",
                    message!("reason-hits", seat = self.seat_name(seat), count = u32::from(steps)),
                )
            }),
            (to == HOME).then(|| ("home", message!("reason-home"))),
            (before - now >= LEAST_CHANGE).then(|| {
                (
                    "escape",
                    message!("reason-escape", before = percent(before), after = percent(now)),
                )
            }),
            is_blockade.then(|| ("blockade", message!("reason-blockade"))),
            (from == YARD).then(|| ("entering", message!("reason-enters"))),
            (from <= LAST_SHARED && (LAST_SHARED + 1..HOME).contains(&to))
                .then(|| ("home-column", message!("reason-home-column"))),
        ];
        let mut facts: Vec<_> = facts.into_iter().flatten().collect();
        if facts.is_empty() && is_foremost {
            facts.push(("progress", message!("reason-foremost", count = u32::from(HOME - to))));
        }
        if to <= LAST_SHARED && before - now < LEAST_CHANGE {
            facts.push(match percent(now) {
                0 => ("risk", message!("reason-out-of-reach")),
                after => (
                    "risk",
                    message!("reason-accepts-risk", before = percent(before), after = after),
                ),
            });
        }
        facts
            .into_iter()
            .map(|(kind, text)| {
                case.claim(kind, mover, 0, text).marking(square_of(self, &after, mover, to))
            })
            .collect()
    }

    /// The pawn that the move leaves in the most danger, beside its rival.
    fn faults(&self, case: &Case) -> Vec<Claim<Move>> {
        let (choice, mover) = (case.choice(), case.mover);
        let Some(rival) = case.rival else { return Vec::new() };
        let (after, instead) = (self.play(case.state, choice), self.play(case.state, rival));
        let danger = |&progress: &u8| {
            let was_at = if progress == choice.to { choice.from } else { progress };
            let is_shifted = was_at == rival.from && pawns_at(&instead, (mover, was_at)) == 0;
            let odds = [(&after, progress), (&instead, if is_shifted { rival.to } else { was_at })]
                .map(|(state, at)| self.odds_of_hit(state, (mover, at)));
            (odds[0] - odds[1] >= LEAST_CHANGE).then_some((progress, odds))
        };
        let exposed =
            after.team(mover).pawns.iter().filter_map(danger).max_by_key(|&(progress, _)| progress);
        let claim = exposed.and_then(|(progress, [odds, otherwise])| {
            let (hunter, hit) = self.line_to_hit(&after, (mover, progress))?;
            let text = message!(
                "reason-exposes",
                pawn = u32::from(progress),
                odds = percent(odds),
                rival = self.write_move(case.state, rival),
                otherwise = percent(otherwise)
            );
            Some(
                Claim::new("risk", hunter, &[vec![choice], hit].concat(), text)
                    .marking(square_of(self, &after, mover, progress)),
            )
        });
        claim.into_iter().collect()
    }
}

/// The pawn that a move has sent back to its yard.
fn victim(before: &Position, after: &Position) -> Option<Pawn> {
    let others = before.seats().filter(|&seat| seat != before.mover);
    let mut pawns =
        others.flat_map(|seat| before.team(seat).pawns.map(|progress| (seat, progress)));
    pawns.find(|&pawn| pawns_at(after, pawn) < pawns_at(before, pawn))
}

impl Ludo {
    /// The odds of the moved pawn's being hit where it stood, and where it lands.
    fn odds_around(&self, case: &Case, choice: Move) -> [f64; 2] {
        [(*case.state, choice.from), (self.play(case.state, choice), choice.to)]
            .map(|(state, progress)| self.odds_of_hit(&state, (case.mover, progress)))
    }

    /// The chance that some other seat can hit a pawn in its next turn, with the pawns as they stand.
    fn odds_of_hit(&self, state: &Position, pawn: Pawn) -> f64 {
        if track::shared(1 << pawn.1, 0) == 0 {
            return 0.0;
        }
        let turn_of = |mover| Position { mover, steps: 0, is_six: false, sixes: 0, ..*state };
        let misses = state
            .seats()
            .filter(|&seat| seat != pawn.0)
            .map(|seat| 1.0 - self.hunt(&turn_of(seat), pawn, MAX_ROLLS).0);
        1.0 - misses.product::<f64>()
    }

    /// The chance that the seat with the die hits a pawn in this turn if it tries to, and the shortest way.
    fn hunt(&self, state: &Position, pawn: Pawn, rolls: u32) -> (f64, Vec<Move>) {
        let is_roll = self.turn(state) == Turn::Chance;
        let (mut chance, mut shortest) = (0.0, Vec::new());
        for &choice in self.moves(state).iter().filter(|_| rolls > 0 || !is_roll) {
            let next = self.play(state, choice);
            let (odds, rest) = match () {
                () if pawns_at(&next, pawn) < pawns_at(state, pawn) => (1.0, Vec::new()),
                () if next.mover == state.mover => {
                    self.hunt(&next, pawn, rolls - u32::from(is_roll))
                }
                () => continue,
            };
            chance = if is_roll { chance + odds / 6.0 } else { odds.max(chance) };
            if odds > 0.0 && (shortest.is_empty() || rest.len() + 1 < shortest.len()) {
                shortest = [vec![choice], rest].concat();
            }
        }
        (chance, shortest)
    }

    /// Legal moves that end in the hit. The seats before the one that hits it roll low, and leave the pawn be.
    fn line_to_hit(&self, state: &Position, pawn: Pawn) -> Option<(Seat, Vec<Move>)> {
        let (mut state, mut line) = (*state, Vec::new());
        for _ in 0..2 * self.seats() {
            let hit = (state.mover != pawn.0)
                .then(|| self.hunt(&state, pawn, MAX_ROLLS).1)
                .filter(|hit| !hit.is_empty());
            if let Some(hit) = hit {
                return Some((state.mover, [line, hit].concat()));
            }
            let is_idle = |choice: &&Move| {
                choice.face().is_some() || state.mover != pawn.0 || choice.from != pawn.1
            };
            let choice = *self.moves(&state).iter().find(is_idle)?;
            self.advance(&mut state, choice);
            line.push(choice);
        }
        None
    }
}
