//! Where each place lies on the cross of 15 by 15 squares. Seat 1 starts on the left.

use langkah_core::board::{Ground, Race};
use langkah_core::{Game, Notation, Seat};

use crate::rules::{Ludo, Move, Position};
use crate::track::{HOME, LAST_SHARED, SAFE, SQUARES, YARD};

const SIZE: usize = 15;

/// The first quarter of the track. The others are this, turned clockwise.
const QUARTER: [[usize; 2]; 13] = [
    [1, 6],
    [2, 6],
    [3, 6],
    [4, 6],
    [5, 6],
    [6, 5],
    [6, 4],
    [6, 3],
    [6, 2],
    [6, 1],
    [6, 0],
    [7, 0],
    [8, 0],
];

fn turned(at: [usize; 2], quarters: u32) -> [usize; 2] {
    (0..quarters).fold(at, |[column, row], _| [SIZE - 1 - row, column])
}

fn on_track(square: u32) -> [usize; 2] {
    turned(QUARTER[square as usize % 13], square / 13)
}

/// `spot` tells the places in the yard apart.
fn place(start: u32, progress: u8, spot: usize) -> [usize; 2] {
    match progress {
        YARD => turned([2 + spot % 2, 2 + spot / 2], start / 13),
        1..=LAST_SHARED => on_track((start + u32::from(progress) - 1) % SQUARES),
        _ => turned([usize::from(progress - LAST_SHARED), 7], start / 13),
    }
}

/// The place of a seat's progress among the squares that are drawn.
pub fn square_of(game: &Ludo, state: &Position, seat: Seat, progress: u8) -> Option<usize> {
    let at = place(state.team(seat).start, progress, 0);
    draw(game, state).squares.iter().position(|square| square.at == at)
}

pub fn draw(game: &Ludo, state: &Position) -> Race {
    let mut race = Race::new(SIZE, state.mover, (state.steps > 0).then_some(state.steps.into()));
    for square in 0..SQUARES {
        let ground =
            if game.mobile && SAFE >> square & 1 == 1 { Ground::Safe } else { Ground::Track };
        race.add_square(
            on_track(square),
            ground,
            state.seats().find(|&seat| state.team(seat).start == square),
        );
    }
    for seat in state.seats() {
        let (start, mut pawns) = (state.team(seat).start, state.team(seat).pawns);
        pawns.sort_unstable();
        for (spot, pawn) in pawns.into_iter().enumerate() {
            race.add_square(place(start, YARD, spot), Ground::Yard, Some(seat));
            race.add_pawn(seat, pawn.into(), place(start, pawn, spot));
        }
        for progress in LAST_SHARED + 1..=HOME {
            let ground = if progress == HOME { Ground::Home } else { Ground::Column };
            race.add_square(place(start, progress, 0), ground, Some(seat));
        }
    }
    let start = state.team(state.mover).start;
    for &choice in game.moves(state).iter() {
        if choice.face().is_none() && choice != Move::PASS {
            let squares = (choice.from + 1..=choice.to).map(|step| place(start, step, 0));
            race.add_walk(game.write_move(state, choice), choice.from.into(), squares.collect());
        }
    }
    race
}
