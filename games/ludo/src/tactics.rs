//! The four greedy tactics, and the named terms of evaluation.

use langkah_core::{Game, Message, Seat, Terms, message};
use langkah_search::textbook::{Criteria, Rating};

use crate::features::Field;
use crate::rules::{Ludo, Move, Position};
use crate::track::{self, HOME, YARD};

impl Criteria for Ludo {
    const CRITERIA: &'static [(&'static str, Rating<Self>)] = &[
        ("blocking", blocking),
        ("hitter", hitter),
        ("quick-move", |_, _, choice| choice.from.into()),
        ("no-one-left-behind", |_, _, choice| 0.0 - f64::from(choice.from)),
    ];
}

/// What a tactic sees in a move. It is read from the rating, so the two cannot disagree.
pub(crate) fn in_words(
    game: &Ludo,
    tactic: &str,
    state: &Position,
    choice: Move,
) -> Option<Message> {
    let &(_, rate) = Ludo::CRITERIA.iter().find(|&&(name, _)| name == tactic)?;
    if game.is_pass(choice) {
        return Some(message!("rated-pass"));
    }
    let (rating, pawn) = (
        rate(game, state, choice) as u32,
        message!("rated-pawn", progress = u32::from(choice.from)),
    );
    Some(match (tactic, rating) {
        ("blocking", 2) => message!("rated-joins", pawn = pawn),
        ("blocking", 1) => message!("rated-free", pawn = pawn),
        ("blocking", _) => message!("rated-breaks", pawn = pawn),
        ("hitter", 100..) => message!("rated-captures", pawn = pawn, progress = rating - 100),
        ("hitter", 1..) => message!("rated-chases", pawn = pawn, count = track::SQUARES - rating),
        ("hitter", _) => message!("rated-chases-none", pawn = pawn),
        _ => message!("rated-progress", count = u32::from(choice.from)),
    })
}

/// 2 for joining an own pawn on the track, 0 for leaving a blockade, and else 1.
fn blocking(_: &Ludo, state: &Position, Move { from, to }: Move) -> f64 {
    let team = state.team(state.mover);
    let square = |progress: u8| track::shared(1 << progress, team.start);
    match () {
        () if team.stacked & square(from) != 0 => 0.0,
        () if (team.lone | team.stacked) & square(to) != 0 => 2.0,
        () => 1.0,
    }
}

/// For a capture, 100 more than the victim's progress. Else 52 less the distance to the nearest
/// opposing pawn ahead, or 0 if there is none on the way.
fn hitter(game: &Ludo, state: &Position, Move { to, .. }: Move) -> f64 {
    let others = || state.seats().filter(|&seat| seat != state.mover).map(|seat| state.team(seat));
    let victims = others().filter_map(|team| {
        track::own(team.lone & game.striking(state, to), team.start).checked_ilog2()
    });
    let all = others().fold(0, |all, team| all | team.lone | team.stacked);
    let distance =
        1 + (track::own(all, state.team(state.mover).start) >> (to + 1)).trailing_zeros();
    victims.max().map_or(track::SQUARES.saturating_sub(distance), |progress| 100 + progress).into()
}

impl Terms for Ludo {
    const TERMS: &'static [&'static str] =
        &["prospects", "progress", "risk", "out", "home", "blockades"];

    /// The seat's own, less the mean of the others'.
    fn term(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        let field = Field::of(self, state);
        let of = |seat: Seat| {
            let team = state.team(seat);
            let count = |holds: fn(u8) -> bool| {
                team.pawns.into_iter().filter(|&pawn| holds(pawn)).count() as f64
            };
            let progress = team.pawns.into_iter().map(f64::from).sum::<f64>();
            match index {
                0 => progress + ENTRY * count(|pawn| pawn != YARD) - risk(&field, state, seat),
                1 => progress,
                2 => risk(&field, state, seat),
                3 => count(|pawn| pawn != YARD),
                4 => count(|pawn| pawn == HOME),
                _ => team.stacked.count_ones().into(),
            }
        };
        let others: f64 = state.seats().filter(|&other| other != seat).map(of).sum();
        of(seat) - others / f64::from(state.players - 1)
    }
}

/// The steps that a six is worth when it brings a pawn out: about four rolls' wait.
const ENTRY: f64 = 14.0;

/// The progress that a seat can expect to lose to the next round of rolls.
fn risk(field: &Field, state: &Position, seat: Seat) -> f64 {
    let (danger, pawns) = (field.danger(seat), state.team(seat).pawns);
    let hunters = |pawn: u8| {
        danger.near.iter().filter(|&&places| (places & danger.exposed) >> pawn & 1 == 1).count()
    };
    pawns.into_iter().map(|pawn| (f64::from(pawn) + ENTRY) * hunters(pawn) as f64 / 6.0).sum()
}
