//! The two rules of the opening that every player learns first.

use crate::board::{Board, Cell};
use crate::point::{Point, PointSet, SIZES, coordinates, lines_from_edges, point_at};

/// On a smaller board the corners are not apart from the centre.
const SMALLEST_WITH_CORNERS: usize = 13;
/// A corner is empty if it has no stone within so many lines of both its edges.
const CORNER_LINES: usize = 6;

/// The 4-4 and 3-4 points of each empty corner.
pub fn empty_corner_points(board: &Board) -> PointSet {
    let (size, mut found) = (board.size(), PointSet::default());
    for corner in (0..4).filter(|_| size >= SMALLEST_WITH_CORNERS) {
        let inwards = |line: usize, bit| if corner & bit == 0 { line } else { size - 1 - line };
        let at = |(across, up)| point_at(inwards(across, 1), inwards(up, 2));
        let mut area =
            (0..CORNER_LINES.pow(2)).map(|index| (index % CORNER_LINES, index / CORNER_LINES));
        if area.all(|lines| board.cell(at(lines)) == Cell::Empty) {
            [(3, 3), (2, 3), (3, 2)].into_iter().for_each(|lines| _ = found.insert(at(lines)));
        }
    }
    found
}

/// Tells whether a point is on the first or second line, with no stone within two lines of it.
pub fn lonely_edge(board: &Board) -> impl Fn(Point) -> bool {
    // By row, a bit for each column that is near a stone.
    let (size, mut near_stones) = (board.size(), [0_u32; *SIZES.end()]);
    board.for_each_group(|first, _| {
        for (column, row) in board.group(first).map(coordinates) {
            let rows = &mut near_stones[row.saturating_sub(2)..size.min(row + 3)];
            rows.iter_mut().for_each(|bits| *bits |= 0b11111 << column >> 2);
        }
    });
    move |point| {
        let (column, row) = coordinates(point);
        let [from_edge, _] = lines_from_edges(point, size);
        from_edge < 2 && near_stones[row] >> column & 1 == 0
    }
}
