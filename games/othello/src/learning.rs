//! For a learner: a plane for each side's discs and one for its moves, and an action for each cell and the pass.

use langkah_core::Seat;
use langkah_core::cpu::SetBits;
use langkah_runtime::capabilities::{Layout, Learnable};

use crate::rules::{Othello, PASS, Position};

impl Learnable for Othello {
    fn layout(&self) -> Layout {
        Layout::new([3, self.size.side, self.size.side], self.size.cells() + 1)
            .with_grid_symmetries()
    }

    fn observe(&self, view: &Position, seat: Seat, planes: &mut [f32]) {
        let (own, theirs) = view.sides(seat);
        for (plane, squares) in [own, theirs, view.legal].into_iter().enumerate() {
            for square in SetBits(squares) {
                planes[plane * self.size.cells() + self.size.place(square as usize)] = 1.0;
            }
        }
    }

    fn action(&self, _: &Position, choice: u8) -> usize {
        if choice == PASS { self.size.cells() } else { self.size.place(choice.into()) }
    }
}
