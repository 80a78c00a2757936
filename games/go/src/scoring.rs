//! The territory and the area of each side.

use arrayvec::ArrayVec;
use langkah_core::Seat;

use crate::board::{Board, Cell};
use crate::point::{MAX_POINTS, Point, PointSet, SLOTS, neighbours, points};

/// Visits each empty or dead point that only one seat's living stones can reach, with that seat.
#[inline(always)]
pub(crate) fn for_each_territory(
    board: &Board,
    dead: &PointSet,
    mut visit: impl FnMut(Point, Seat),
) {
    let is_open = |point| board.cell(point) == Cell::Empty || dead.contains(point);
    let (mut seen, mut region) = (PointSet::default(), ArrayVec::<u16, MAX_POINTS>::new());
    let dead_stones = points(if *dead == PointSet::default() { 0 } else { board.size() })
        .filter(|&point| dead.contains(point));
    for first in board.empty_points().iter().map(|&point| point.into()).chain(dead_stones) {
        if !seen.insert(first) {
            continue;
        }
        region.clear();
        region.push(first as u16);
        let (mut reached, mut next) = ([false; 4], 0);
        while let Some(&point) = region.get(next) {
            for beside in neighbours(point.into()) {
                if !is_open(beside) {
                    reached[board.cell(beside) as usize] = true;
                } else if seen.insert(beside) {
                    region.push(beside as u16);
                }
            }
            next += 1;
        }
        if reached[0] != reached[1] {
            region
                .iter()
                .for_each(|&point| visit(point.into(), Seat::from_index(reached[1].into())));
        }
    }
}

/// With no stone dead, whose stone or territory each point is. A neutral point is `Empty`.
pub(crate) fn owners(board: &Board) -> [Cell; SLOTS] {
    let mut owners = [Cell::Empty; SLOTS];
    points(board.size()).for_each(|point| owners[point] = board.cell(point));
    for_each_territory(board, &PointSet::default(), |point, seat| owners[point] = Cell::of(seat));
    owners
}

/// 1 for Black, -1 for White, and 0 for nobody.
pub(crate) fn sign(owner: Cell) -> f32 {
    [1.0, -1.0, 0.0, 0.0][owner as usize]
}

/// Each seat's living stones and territory.
#[inline(always)]
pub(crate) fn areas(board: &Board, dead: &PointSet) -> [u16; 2] {
    let mut counts = [0; 4];
    points(board.size())
        .for_each(|point| counts[board.cell(point) as usize] += u16::from(!dead.contains(point)));
    for_each_territory(board, dead, |_, seat| counts[seat.index()] += 1);
    [counts[0], counts[1]]
}
