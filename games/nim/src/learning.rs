//! For a learner: a row for each pile with a 1 for each object, and an action for each number to take from it.

use langkah_core::Seat;
use langkah_runtime::capabilities::{Layout, Learnable};

use crate::rules::{Move, Nim, Position};

impl Nim {
    fn tallest(&self) -> usize {
        self.start.piles().iter().copied().max().unwrap_or(0).max(1).into()
    }
}

impl Learnable for Nim {
    fn layout(&self) -> Layout {
        Layout::new([1, self.start.count, self.tallest()], self.start.count * self.tallest())
    }

    fn observe(&self, view: &Position, _: Seat, planes: &mut [f32]) {
        for (row, &size) in planes.chunks_mut(self.tallest()).zip(view.piles()) {
            row.iter_mut().take(size.into()).for_each(|object| *object = 1.0);
        }
    }

    /// A typed-in position may have larger piles than these rules begin with. Their moves share actions.
    fn action(&self, _: &Position, Move { pile, taken }: Move) -> usize {
        usize::from(pile).min(self.start.count - 1) * self.tallest()
            + usize::from(taken).min(self.tallest())
            - 1
    }
}
