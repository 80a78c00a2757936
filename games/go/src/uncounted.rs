//! The points that one side surrounds, and that are still no territory under Japanese rules.

use langkah_core::Seat;

use crate::board::{Board, Cell};
use crate::point::{Point, PointSet, SLOTS, diagonals, flood, neighbours, points};
use crate::scoring::for_each_territory;

/// A larger space is taken to give two eyes.
const MAX_EYE_POINTS: usize = 3;

/// By point, the seat whose living stone or territory it is.
type Owners = [Option<Seat>; SLOTS];

/// The eyes of groups in seki, with their stones, and the false eyes that would have to be filled.
pub(crate) fn uncounted(board: &Board, dead: &PointSet) -> PointSet {
    let mut owners = [None; SLOTS];
    points(board.size())
        .filter(|&point| !dead.contains(point))
        .for_each(|point| owners[point] = board.cell(point).owner());
    for_each_territory(board, dead, |point, seat| owners[point] = Some(seat));
    [in_seki(board, dead, &owners), to_be_filled(board, dead, &owners)]
        .into_iter()
        .flatten()
        .collect()
}

/// Where a group would have to connect once the neutral points were filled, since it would be in atari.
fn to_be_filled(board: &Board, dead: &PointSet, owners: &Owners) -> Vec<Point> {
    let mut found = Vec::new();
    board.for_each_group(|stone, owner| {
        let is_territory =
            |&point: &Point| owners[point] == Some(owner) && board.cell(point) != Cell::of(owner);
        let mut liberties = board.group(stone).flat_map(neighbours).filter(is_territory);
        let Some(first) = liberties.next().filter(|_| !dead.contains(stone)) else { return };
        let is_enclosed = neighbours(first).iter().all(|beside| !is_territory(beside));
        if is_enclosed
            && board.cell(first) == Cell::Empty
            && liberties.all(|other| other == first)
            && is_false_eye(board, dead, first, owner)
        {
            found.push(first);
        }
    });
    found
}

/// A dragon is one side's stones, joined by their own territory. It is in seki if it has at most
/// one eye, and shares every other liberty with an opposing dragon of the same kind.
fn in_seki(board: &Board, dead: &PointSet, owners: &Owners) -> Vec<Point> {
    let is_alive = |point| board.cell(point).owner().is_some() && !dead.contains(point);

    let (mut seen, mut weak) = (PointSet::default(), Vec::new());
    for stone in points(board.size()).filter(|&point| is_alive(point)) {
        let dragon = flood(stone, &mut seen, |point| owners[point] == owners[stone]);
        let Some(owner) = owners[stone].filter(|_| !dragon.is_empty()) else { continue };
        let (mut counted, mut eyes) = (PointSet::default(), 0);
        for &point in dragon.iter().filter(|&&point| !is_alive(point)) {
            let is_inside = |point: Point| owners[point].is_some() && !is_alive(point);
            eyes += match flood(point, &mut counted, is_inside).len() {
                0 => 0,
                1 => usize::from(!is_false_eye(board, dead, point, owner)),
                2..=MAX_EYE_POINTS => 1,
                _ => 2,
            };
        }
        weak.extend((eyes < 2).then_some(dragon));
    }

    let weak_points: PointSet = weak.iter().flatten().copied().collect();
    let is_neutral = |&point: &Point| owners[point].is_none() && board.cell(point) != Cell::Border;
    let is_locked = |dragon: &&Vec<Point>| {
        let is_rival =
            |point: Point| weak_points.contains(point) && owners[point] != owners[dragon[0]];
        let mut shared =
            dragon.iter().flat_map(|&point| neighbours(point)).filter(is_neutral).peekable();
        shared.peek().is_some() && shared.all(|point| neighbours(point).into_iter().any(is_rival))
    };
    weak.iter().filter(is_locked).flatten().copied().collect()
}

fn is_false_eye(board: &Board, dead: &PointSet, point: Point, owner: Seat) -> bool {
    let is_cut = |&corner: &Point| {
        board.cell(corner) == Cell::of(owner.opponent()) && !dead.contains(corner)
    };
    let is_on_edge = neighbours(point).iter().any(|&beside| board.cell(beside) == Cell::Border);
    diagonals(point).into_iter().filter(is_cut).count() + usize::from(is_on_edge) >= 2
}
