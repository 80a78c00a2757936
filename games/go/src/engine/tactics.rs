//! Quick judgements of a move or a group, with no search but along a ladder.

use arrayvec::ArrayVec;
use langkah_core::Seat;

use crate::board::{Board, Cell};
use crate::point::{Point, neighbours};

/// The largest eye space that one stone can keep to a single eye.
const MAX_NAKADE_POINTS: usize = 6;

/// Whether a move on an empty point is legal by the simple ko rule, and not plainly foolish. It
/// fills no eye and throws no large group away, which keeps a seki alive.
#[inline(always)]
pub fn is_sensible(board: &Board, point: Point, seat: Seat) -> bool {
    if board.places_with(neighbours(point), Cell::Empty).count_ones() > 1 {
        return true;
    }
    // An eye that is a group's last liberty is a false one, or the group is lost anyway.
    let connects =
        || board.groups_beside(point, Cell::of(seat)).any(|stone| board.is_in_atari(stone));
    point != board.ko
        && (!board.is_eye(point, seat) || connects())
        && !board.is_suicide(point, seat)
        && (!board.is_self_atari(point, seat) || is_sacrifice(board, point, seat))
}

/// Whether a move on an empty point is legal by the simple ko rule, and cannot be taken at once.
#[inline(always)]
pub fn is_safe(board: &Board, point: Point, seat: Seat) -> bool {
    point != board.ko && !board.is_self_atari(point, seat)
}

/// Whether a move adds to a group, and leaves both it and an opposing group with one liberty.
/// The other side then captures first.
pub fn breaks_seki(board: &Board, point: Point, seat: Seat) -> bool {
    board.is_self_atari(point, seat)
        && board.groups_beside(point, Cell::of(seat)).next().is_some()
        && board
            .groups_beside(point, Cell::of(seat.opponent()))
            .any(|stone| board.two_liberties(stone).is_some())
}

/// Whether the group that a move makes is small, or so compact that taking it leaves one eye.
/// A group with an eye of its own is never that: with the eye, it would leave a larger space.
fn is_sacrifice(board: &Board, point: Point, seat: Seat) -> bool {
    let own = Cell::of(seat);
    let size =
        1 + board.groups_beside(point, own).map(|stone| board.group_size(stone)).sum::<usize>();
    let touching = |stone| {
        neighbours(stone)
            .into_iter()
            .filter(|&beside| beside == point || board.cell(beside) == own)
            .count()
    };
    let stones =
        || board.groups_beside(point, own).flat_map(|stone| board.group(stone)).chain([point]);
    let is_compact = match size {
        ..=3 => true,
        4 => {
            stones().any(|stone| touching(stone) == 3) || stones().all(|stone| touching(stone) == 2)
        }
        5..=MAX_NAKADE_POINTS => stones().any(|stone| touching(stone) >= size - 2),
        _ => false,
    };
    let has_eye = |stone| {
        let is_enclosed = |liberty| {
            neighbours(liberty)
                .iter()
                .all(|&beside| [own, Cell::Border].contains(&board.cell(beside)))
        };
        board.two_liberties(stone).is_some_and(|both| both.into_iter().any(is_enclosed))
    };
    is_compact && (size < 3 || !board.groups_beside(point, own).any(has_eye))
}

/// Nakade: the vital point of the eye space that an empty point is in, if `wall` alone encloses
/// it and whoever plays there first decides between one eye and two.
#[inline(always)]
pub fn vital_point(board: &Board, start: Point, wall: Cell) -> Option<Point> {
    let mut space = ArrayVec::<Point, MAX_NAKADE_POINTS>::new();
    space.push(start);
    // The point that touches the most others, how many, and how many points do as well.
    let (mut hub, mut most, mut equals, mut next) = (start, 0, 0, 0);
    while let Some(&point) = space.get(next) {
        let mut touching = 0;
        for beside in neighbours(point) {
            match board.cell(beside) {
                Cell::Empty if space.contains(&beside) => touching += 1,
                Cell::Empty => touching += space.try_push(beside).ok().map(|()| 1)?,
                cell if cell == wall || cell == Cell::Border => {}
                _ => return None,
            }
        }
        if touching > most {
            (hub, most, equals) = (point, touching, 0);
        }
        (equals, next) = (equals + usize::from(touching == most), next + 1);
    }
    (equals == 1 && most >= 2 && most + 2 >= space.len()).then_some(hub)
}

/// About how many new liberties a group gets by playing on each of its two.
#[inline(always)]
pub fn room_to_run(board: &Board, stone: Point, liberties: [Point; 2]) -> [usize; 2] {
    let mut rooms = [0; 2];
    for side in 0..2 {
        for beside in neighbours(liberties[side]) {
            rooms[side] += match board.cell(beside) {
                Cell::Empty => usize::from(beside != liberties[1 - side]),
                cell if cell != board.cell(stone) || board.is_same_group(beside, stone) => 0,
                _ if board.is_in_atari(beside) => 0,
                _ => 1 + usize::from(board.two_liberties(beside).is_none()),
            };
        }
    }
    rooms
}

/// Whether a stone is in atari, and no ko protects it.
#[inline(always)]
pub fn can_be_taken(board: &Board, stone: Point) -> bool {
    board.is_in_atari(stone) && board.last_liberty(stone) != board.ko
}

/// Visits the captures that would give a seat's group a liberty, some more than once.
#[inline(always)]
pub fn for_each_rescue(board: &Board, stone: Point, seat: Seat, mut visit: impl FnMut(Point)) {
    for member in board.group(stone) {
        for beside in neighbours(member) {
            let is_prey =
                (board.cell(beside) == Cell::of(seat.opponent())) & board.is_in_atari(beside);
            if is_prey && board.last_liberty(beside) != board.ko {
                visit(board.last_liberty(beside));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use langkah_core::Notation;

    use super::*;
    use crate::notation::{read_vertex, vertex};
    use crate::rules::Go;

    #[test]
    fn only_an_unsettled_eye_space_has_a_vital_point() {
        for (top, vital) in [
            ("...oo/ooooo", Some("b5")),
            ("..ooo/.oooo", Some("a5")),
            ("...oo/o.ooo", Some("b5")),
            ("...oo/..ooo", Some("b5")),
            ("..ooo/ooooo", None),
            ("....o/ooooo", None),
            ("..ooo/..ooo", None),
            ("...oo/...oo", None),
            ("...xo/ooo.o", None),
        ] {
            let state = Go::default().read_position(&format!("{top}/ooooo/...../..... b")).unwrap();
            let found = vital_point(&state.board, read_vertex("a5").unwrap(), Cell::White);
            assert_eq!(found.map(vertex).as_deref(), vital, "{top}");
        }
    }
}
