//! For a learner: a plane for each side's stones, and an action for each column.

use langkah_core::Seat;
use langkah_core::cpu::SetBits;
use langkah_runtime::capabilities::{Layout, Learnable};

use crate::bits::{COLUMNS, ROWS, STRIDE};
use crate::{ConnectFour, Position};

impl Learnable for ConnectFour {
    fn layout(&self) -> Layout {
        Layout::new([2, ROWS, COLUMNS], COLUMNS).mirrored(|column| COLUMNS - 1 - column)
    }

    fn observe(&self, view: &Position, seat: Seat, planes: &mut [f32]) {
        for (plane, stones) in <[u64; 2]>::from(view.sides(seat)).into_iter().enumerate() {
            for bit in SetBits(stones).map(|bit| bit as usize) {
                planes[(plane * ROWS + ROWS - 1 - bit % STRIDE) * COLUMNS + bit / STRIDE] = 1.0;
            }
        }
    }

    fn action(&self, _: &Position, column: u8) -> usize {
        column.into()
    }
}
