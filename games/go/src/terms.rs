//! The named terms of evaluation, and greedy's criteria.

use langkah_core::{Score, Seat, Terms};
use langkah_search::textbook::{Criteria, Rating};
use langkah_search::tuned::SearchHeuristics;

use crate::board::Cell;
use crate::point::{PointSet, neighbours, points};
use crate::rules::{Go, Move, Position};
use crate::scoring::areas;

impl Terms for Go {
    const TERMS: &'static [&'static str] = &["liberties", "stones", "area"];

    fn term(&self, index: usize, Position { board, .. }: &Position, seat: Seat) -> f64 {
        let of = |seat: Seat| match index {
            0 => {
                let touches = |&&point: &&u16| {
                    neighbours(point.into())
                        .iter()
                        .any(|&beside| board.cell(beside) == Cell::of(seat))
                };
                board.empty_points().iter().filter(touches).count()
            }
            1 => points(board.size()).filter(|&point| board.cell(point) == Cell::of(seat)).count(),
            _ => areas(board, &PointSet::default())[seat.index()].into(),
        };
        of(seat) as f64 - of(seat.opponent()) as f64
    }
}

impl Criteria for Go {
    const CRITERIA: &'static [(&'static str, Rating<Self>)] = &[("captures", captures)];
}

/// The stones taken. Filling an own eye counts as worse than a pass, so that greedy players stop.
fn captures(_: &Go, Position { board, mover, .. }: &Position, choice: Move) -> f64 {
    if choice == Move::PASS {
        return 0.0;
    }
    if board.is_eye(choice.point(), *mover) {
        return -1.0;
    }
    board.victims(choice.point(), *mover).map(|stone| board.group_size(stone)).sum::<usize>() as f64
}

/// Knows nothing but the rules. The solver needs no more, and the engine is a Monte Carlo search.
#[derive(Clone, Copy, Debug)]
pub struct NoHeuristics;

impl SearchHeuristics<Go> for NoHeuristics {
    fn evaluate(&self, _: &Go, _: &Position) -> Score {
        Score::DRAW
    }
}
