//! For a learner: a plane for each side's marks, and an action for each cell.

use langkah_core::{Notation, Seat};
use langkah_runtime::capabilities::{Layout, Learnable};

use crate::rules::{KInARow, Position};

impl<const WORDS: usize> Learnable for KInARow<WORDS>
where
    Self: Notation<State = Position<WORDS>, Move = u8>,
{
    fn layout(&self) -> Layout {
        Layout::new([2, self.rows, self.columns], self.rows * self.columns).with_grid_symmetries()
    }

    fn observe(&self, view: &Position<WORDS>, seat: Seat, planes: &mut [f32]) {
        let (own, theirs) = view.sides(seat);
        own.iter().for_each(|cell| planes[cell] = 1.0);
        theirs.iter().for_each(|cell| planes[self.rows * self.columns + cell] = 1.0);
    }

    fn action(&self, _: &Position<WORDS>, cell: u8) -> usize {
        cell.into()
    }
}
