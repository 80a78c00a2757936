//! The named terms, greedy's criteria, and what the engine knows.

use langkah_core::cpu::SetBits;
use langkah_core::{Game, Score, Seat, Terms, Working};
use langkah_search::textbook::{Criteria, Rating};
use langkah_search::tuned::{Quiescence, SearchHeuristics};

use crate::geometry::{COLUMNS, OFF, ROWS, row};
use crate::moves::{Move, Pieces};
use crate::rules::{Capture, DamDaman, Position};

/// The engine's points to a man.
pub const MAN: i32 = 100;

/// Columns b to d of rows 4 to 6.
const CENTRE: u64 = 0b01110_01110_01110 << (3 * COLUMNS);

fn count(points: u64) -> i32 {
    points.count_ones() as i32
}

/// How many rows a point is from a seat's own first row.
fn rows_from_home(point: u8, seat: Seat) -> i32 {
    (if seat == Seat::FIRST { row(point) } else { ROWS - 1 - row(point) }) as i32
}

fn advance(pieces: &Pieces, seat: Seat) -> i32 {
    SetBits(pieces.of(seat) & !pieces.kings).map(|point| rows_from_home(point as u8, seat)).sum()
}

impl DamDaman {
    fn count_for(&self, term: usize, pieces: &Pieces, seat: Seat) -> f64 {
        let (all, kings) = (pieces.of(seat), pieces.of(seat) & pieces.kings);
        match term {
            0 => f64::from(count(all)) + 0.5 * f64::from(count(kings)),
            1 => count(all ^ kings).into(),
            2 => count(kings).into(),
            3 => advance(pieces, seat).into(),
            4 => count(all & CENTRE).into(),
            _ => {
                let mut steps = 0.0;
                pieces.for_seat(seat).any_step(self.flying_kings, |_| {
                    steps += 1.0;
                    false
                });
                steps
            }
        }
    }
}

impl Terms for DamDaman {
    const TERMS: &'static [&'static str] =
        &["material", "men", "kings", "advance", "centre", "mobility"];

    fn term(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        self.count_for(index, &state.pieces, seat)
            - self.count_for(index, &state.pieces, seat.opponent())
    }

    fn working(&self, index: usize, state: &Position, seat: Seat) -> Option<Working> {
        Some(Working::of_counts(seat, |seat| self.count_for(index, &state.pieces, seat)))
    }
}

impl Criteria for DamDaman {
    const CRITERIA: &'static [(&'static str, Rating<Self>)] = &[
        ("captures", |_, _, choice| count(choice.captured).into()),
        ("safety", safety),
        ("advance", row_reached),
    ];
}

/// The most pieces that the opponent can then take, as a loss.
fn safety(game: &DamDaman, state: &Position, choice: Move) -> f64 {
    let after = game.play(state, choice);
    let (pieces, mut most) = (after.pieces.for_seat(state.pieces.mover.opponent()), 0);
    pieces.jumps(pieces.jumpers(game.flying_kings), game.flying_kings, |reply, _| {
        most = most.max(count(reply.captured))
    });
    f64::from(-most - if choice.from == OFF { 0 } else { after.removals.into() })
}

/// The row that a man reaches, its own first row being 1. A king has nowhere to advance to.
fn row_reached(
    _: &DamDaman,
    Position { pieces, .. }: &Position,
    Move { from, to, .. }: Move,
) -> f64 {
    if from == OFF || pieces.kings >> from & 1 == 1 {
        0.0
    } else {
        (1 + rows_from_home(to, pieces.mover)).into()
    }
}

/// Counts material, and has the side that is ahead close in and exchange.
#[derive(Clone, Copy, Debug)]
pub struct DamDamanHeuristics;

/// The steps that `hunters` are from the nearest of `prey`, in all, were there lines everywhere.
fn remoteness(hunters: u64, prey: u64) -> i32 {
    let columns = COLUMNS as u32;
    let steps = |one: u32, other: u32| {
        (one / columns).abs_diff(other / columns).max((one % columns).abs_diff(other % columns))
    };
    SetBits(hunters)
        .filter_map(|hunter| SetBits(prey).map(|other| steps(hunter, other)).min())
        .sum::<u32>() as i32
}

impl SearchHeuristics<DamDaman> for DamDamanHeuristics {
    #[inline(never)]
    fn evaluate(&self, game: &DamDaman, state: &Position) -> Score {
        let (pieces, king) = (&state.pieces, if game.flying_kings { 3 * MAN } else { MAN * 3 / 2 });
        let lead = |of: &dyn Fn(Seat) -> i32| of(pieces.mover) - of(pieces.mover.opponent());
        let material = lead(&|seat| {
            MAN * count(pieces.of(seat)) + (king - MAN) * count(pieces.of(seat) & pieces.kings)
        });
        let left = count(pieces.own | pieces.theirs);
        let placement = lead(&|seat| {
            advance(pieces, seat) * if left > 16 { 1 } else { 4 }
                + 3 * count(pieces.of(seat) & CENTRE)
        });
        let (ahead, behind) =
            if material > 0 { (pieces.own, pieces.theirs) } else { (pieces.theirs, pieces.own) };
        let chase =
            if count(behind) <= 6 { -3 * remoteness(ahead & pieces.kings, behind) } else { 0 };
        // The fewer pieces the other side has left, the more a lead is worth.
        let exchange = 6 * (16 - count(behind)) * (material.abs() / MAN).min(3);
        Score::new(material + placement + material.signum() * (chase + exchange))
    }

    fn evaluate_naively(&self, _: &DamDaman, state: &Position) -> Option<Score> {
        Some(Score::new(MAN * (count(state.pieces.own) - count(state.pieces.theirs))))
    }

    fn move_score(&self, _: &DamDaman, _: &Position, choice: Move, _: u32) -> i16 {
        count(choice.captured) as i16
    }

    fn list_noisy_moves(
        &self,
        game: &DamDaman,
        state: &Position,
        moves: &mut Vec<Move>,
    ) -> Quiescence {
        game.list_captures(state, moves);
        // Which pieces are removed matters little beside their number.
        moves.truncate(if state.removals > 0 { 1 } else { moves.len() });
        if moves.is_empty() || game.capture == Capture::Optional {
            Quiescence::StandPat
        } else {
            Quiescence::MustMove
        }
    }
}
