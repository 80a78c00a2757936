//! For a learner: a plane for each side's stones, one for the last move, and an action for each point and the pass.

use langkah_core::{Game, Seat};
use langkah_runtime::capabilities::{Layout, Learnable};

use crate::point::{coordinates, points_from_top};
use crate::rules::{Go, Move, Position};

impl Learnable for Go {
    fn layout(&self) -> Layout {
        let size = self.initial_state(0).size();
        Layout::new([3, size, size], size * size + 1).with_grid_symmetries()
    }

    /// After a pass, the last plane is all ones.
    fn observe(&self, view: &Position, seat: Seat, planes: &mut [f32]) {
        let points = view.size() * view.size();
        for (place, point) in points_from_top(view.size()).enumerate() {
            if let Some(owner) = view.board.cell(point).owner() {
                planes[usize::from(owner != seat) * points + place] = 1.0;
            }
            planes[2 * points + place] = f32::from(view.passes > 0 || point == view.last);
        }
    }

    fn action(&self, view: &Position, choice: Move) -> usize {
        if self.is_pass(choice) {
            return view.size() * view.size();
        }
        let (column, row) = coordinates(choice.point());
        (view.size() - 1 - row) * view.size() + column
    }
}
