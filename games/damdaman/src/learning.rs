//! For a learner: each side sees the board from its own end. An action is a point, a bearing, and whether it captures.

use langkah_core::Seat;
use langkah_core::cpu::SetBits;
use langkah_runtime::capabilities::{Layout, Learnable};

use crate::geometry::{COLUMNS, OFF, PLACES, ROWS, cell};
use crate::moves::Move;
use crate::rules::{DamDaman, PENALTY, Position, QUIET_PLIES};

/// Three ways across by three along, for a step and for a jump. The step that goes nowhere is a removal.
const KINDS: usize = 18;
const REMOVAL: usize = 4;
/// For a flying king's distances, and for jumps that set out alike.
const SPARE_ACTIONS: usize = 128;

fn seen(point: usize, seat: Seat) -> usize {
    if seat == Seat::FIRST { cell(point) } else { point }
}

impl Learnable for DamDaman {
    fn layout(&self) -> Layout {
        let mirror = |action: usize| {
            let (place, kind) = (action / KINDS, action % KINDS);
            (place + COLUMNS - 1 - 2 * (place % COLUMNS)) * KINDS + kind + 2 - 2 * (kind % 3)
        };
        Layout::new([5, ROWS, COLUMNS], PLACES * KINDS)
            .mirrored(mirror)
            .with_spare_actions(SPARE_ACTIONS)
    }

    fn observe(&self, view: &Position, seat: Seat, planes: &mut [f32]) {
        let pieces = view.pieces;
        let sides = if seat == pieces.mover {
            [pieces.own, pieces.theirs]
        } else {
            [pieces.theirs, pieces.own]
        };
        for (side, points) in sides.into_iter().enumerate() {
            for point in SetBits(points) {
                let plane = 2 * side + (pieces.kings >> point & 1) as usize;
                planes[plane * PLACES + seen(point as usize, seat)] = 1.0;
            }
        }
        // The middle column is its own mirror image.
        planes[4 * PLACES + 2] = f32::from(view.quiet_plies) / QUIET_PLIES as f32;
        planes[4 * PLACES + 7] = f32::from(view.removals) / f32::from(PENALTY);
    }

    fn action(&self, view: &Position, choice: Move) -> usize {
        let place = |point: u8| seen(usize::from(point).min(PLACES - 1), view.pieces.mover);
        let to = place(choice.to);
        if choice.from == OFF {
            return to * KINDS + REMOVAL;
        }
        let from = place(choice.from);
        let sign = |one: usize, other: usize| (one.cmp(&other) as isize + 1) as usize;
        let bearing = 3 * sign(to / COLUMNS, from / COLUMNS) + sign(to % COLUMNS, from % COLUMNS);
        from * KINDS + bearing + KINDS / 2 * usize::from(choice.captured != 0)
    }
}
