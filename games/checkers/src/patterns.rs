//! What the evaluation looks at: overlapping windows on the board, and a few counts.

use std::sync::LazyLock;

use langkah_core::Seat;
use langkah_core::cpu::SetBits;
use langkah_search::patterns::{Features, HasPatterns, Layout, Table};

use crate::board::{Board, coordinates, count};
use crate::moves::Reach;
use crate::{Checkers, Position};

pub const LANES: usize = 32;

/// Points to a man. A weight is a byte, so this sets both its range and its precision.
pub const MAN: i32 = 200;
const KING: i32 = 260;

/// With this few pieces on the board, the kings of the side that is ahead go hunting.
const ENDING_PIECES: i32 = 10;

/// The fewest pieces of each phase after the first.
const PHASE_STARTS: [i32; 5] = [7, 9, 12, 16, 20];

/// The counts, each as the sizes of its digits: men and kings on each side; the lead in rows
/// advanced and in pieces; each side's steps; its safe steps; threats and the opposition.
const COUNTS: [usize; 5] = [13 * 13 * 4 * 4, 41 * 3, 16 * 16, 12 * 12, 3 * 2 * 3];

/// The planes of the board are the mover's men, the opponent's, and then the kings likewise.
pub static LAYOUT: LazyLock<Layout<LANES>> = LazyLock::new(|| {
    let window = |top: u32, left: u32, height: u32, width: u32, digits| {
        let is_inside = |&square: &usize| {
            let (row, column) = coordinates(square as u32);
            (top..top + height).contains(&row) && (left..left + width).contains(&column)
        };
        Table::Cells { cells: (0..32).filter(is_inside).collect(), digits }
    };
    let (men, pieces): (&[_], &[_]) = (&[1, 2, 0, 0], &[1, 2, 3, 4]);
    let mut tables = vec![window(0, 0, 2, 8, men), window(6, 0, 2, 8, men)];
    for left in [0, 2, 4] {
        tables.extend(
            (0..5).step_by(if left == 2 { 2 } else { 1 }).map(|top| window(top, left, 4, 4, men)),
        );
        tables.extend([0, 2, 3, 5].map(|top| window(top, left, 3, 4, pieces)));
    }
    tables.extend(COUNTS.map(Table::Count));
    Layout::new(tables, |square| [square])
});

/// How far the hunters are from their nearest prey, in all.
fn remoteness(hunters: u32, prey: u32) -> i32 {
    let nearest = |king| {
        let (row, column) = coordinates(king);
        let distance =
            |(other_row, other_column)| row.abs_diff(other_row).max(column.abs_diff(other_column));
        SetBits(prey.into()).map(coordinates).map(distance).min().unwrap_or(0)
    };
    SetBits(hunters.into()).map(nearest).sum::<u32>() as i32
}

/// The part of the evaluation that is not learned. It keeps a won game moving towards its end,
/// where all results are alike and so teach nothing.
#[inline(always)]
pub fn material(Board { own, theirs, kings, .. }: Board) -> i32 {
    let pieces = count(own | theirs);
    let lead = MAN * (count(own) - count(theirs))
        + (KING - MAN) * (count(own & kings) - count(theirs & kings));
    // The fewer the pieces, the more a lead is worth, so the side that is ahead exchanges.
    let mut worth = lead + 2 * lead / pieces.max(3);
    if pieces <= ENDING_PIECES && lead.abs() >= MAN / 2 {
        let (hunters, prey) = if lead > 0 { (own, theirs) } else { (theirs, own) };
        worth -= lead.signum() * 4 * remoteness(hunters & kings, prey);
    }
    worth
}

#[inline(always)]
pub fn features(layout: &Layout<LANES>, state: &Position) -> Features<LANES> {
    /// The first, third, fifth and seventh rows.
    const SYSTEM: u32 = 0x0f0f_0f0f;
    let board = state.board.as_black();
    let Board { own, theirs, kings, .. } = board;
    let planes = [own & !kings, theirs & !kings, own & kings, theirs & kings];
    let mut indices =
        layout.indices(planes.iter().rev().fold(0, |bits, &plane| bits << 32 | u128::from(plane)));

    let [men, their_men, own_kings, their_kings] = planes.map(count);
    let turned = board.for_seat(Seat::SECOND);
    let replies = Reach::of(&turned);
    let lead = (count(own) - count(theirs)).signum() + 1;
    let tempo = (board.advance(Seat::FIRST) - board.advance(Seat::SECOND)).clamp(-20, 20) + 20;
    let counts = [
        ((men.min(12) * 13 + their_men.min(12)) * 4 + own_kings.min(3)) * 4 + their_kings.min(3),
        tempo * 3 + lead,
        (state.reach.count_steps().min(15) * 16 + replies.count_steps().min(15)) as i32,
        board.count_safe_steps().min(11) * 12 + turned.count_safe_steps().min(11),
        (count(replies.jumpers()).min(2) * 2 + count((own | theirs) & SYSTEM) % 2) * 3 + lead,
    ];
    for (index, count) in indices[LANES - COUNTS.len()..].iter_mut().zip(counts) {
        *index = count as u16;
    }
    let phase = PHASE_STARTS.iter().filter(|&&start| count(own | theirs) >= start).count();
    Features { indices, phase, base: material(board) }
}

impl HasPatterns<LANES> for Checkers {
    const PHASES: usize = PHASE_STARTS.len() + 1;

    fn layout() -> &'static Layout<LANES> {
        &LAYOUT
    }

    fn features(&self, state: &Position) -> Features<LANES> {
        features(&LAYOUT, state)
    }
}
