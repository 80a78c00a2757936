//! Random games that end where real ones do: when only eyes are left to fill.

use langkah_core::{Random, Seat};

use crate::board::{Board, Cell};
use crate::point::{Point, PointSet, neighbours};
use crate::rules::Position;

/// How a playout chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Any move but into an own eye.
    Light,
    /// It also answers ataris, and does not throw large groups away, which keeps a seki alive.
    Careful,
}

/// Plays a game to its end, and gives the number of moves. For speed it keeps only the simple ko
/// rule, and so must also stop a game that goes round in circles.
#[inline(always)]
pub fn play_out(state: &mut Position, manner: Manner, random: &mut Random) -> u64 {
    if state.is_over() {
        return 0;
    }
    let Position { board, mover, last, .. } = state;
    // A pass that came before is not taken to mean that there is nothing left to play.
    let (longest, mut plies, mut passes) = (3 * (board.size() * board.size()) as u64, 0, 0);
    while passes < 2 && plies < longest {
        let urgent =
            if manner == Manner::Careful { answer(board, *last, *mover, random) } else { None };
        *last = urgent.unwrap_or_else(|| any_move(board, *mover, manner, random));
        if *last == 0 {
            (passes, board.ko) = (passes + 1, 0);
        } else {
            board.play(*last, *mover);
            passes = 0;
        }
        (*mover, plies) = (mover.opponent(), plies + 1);
    }
    state.finish(PointSet::default());
    plies
}

/// Whether a move on an empty point is legal by the simple ko rule, and not plainly foolish.
#[inline(always)]
pub fn is_sensible(board: &Board, point: Point, seat: Seat, manner: Manner) -> bool {
    // An eye that is a group's last liberty is a false one, or the group is lost anyway.
    let connects = || {
        manner == Manner::Careful
            && board.groups_beside(point, Cell::of(seat)).any(|stone| board.is_in_atari(stone))
    };
    point != board.ko
        && (!board.is_eye(point, seat) || connects())
        && !board.is_suicide(point, seat)
        && (manner == Manner::Light
            || !board.is_self_atari(point, seat)
            || is_sacrifice(board, point, seat))
}

/// Whether the group that a move makes is small, or so compact that taking it leaves one eye.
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
    match size {
        ..=3 => true,
        4 => {
            stones().any(|stone| touching(stone) == 3) || stones().all(|stone| touching(stone) == 2)
        }
        5 | 6 => stones().any(|stone| touching(stone) >= size - 2),
        _ => false,
    }
}

/// A sensible move, each as likely as another; or 0.
#[inline(always)]
fn any_move(board: &mut Board, seat: Seat, manner: Manner, random: &mut Random) -> Point {
    for untried in (1..board.empty_points().len() + 1).rev() {
        let place = random.below(untried);
        let point = board.empty_points()[place].into();
        if is_sensible(board, point, seat, manner) {
            return point;
        }
        board.swap_empty(place, untried - 1);
    }
    0
}

/// Nearly always takes the last stone if it is in atari, or saves a group that it put in atari.
#[inline(always)]
fn answer(board: &Board, last: Point, seat: Seat, random: &mut Random) -> Option<Point> {
    let (own, enemy) = (Cell::of(seat), Cell::of(seat.opponent()));
    if board.cell(last) != enemy || random.below(10) == 0 {
        return None;
    }
    let take = |stone| {
        board
            .is_in_atari(stone)
            .then(|| board.last_liberty(stone))
            .filter(|&point| point != board.ko)
    };
    let save = |stone| {
        let mut attackers =
            board.group(stone).flat_map(neighbours).filter(|&beside| board.cell(beside) == enemy);
        attackers
            .find_map(take)
            .or_else(|| take(stone).filter(|&point| !board.is_self_atari(point, seat)))
    };
    take(last).or_else(|| {
        neighbours(last)
            .into_iter()
            .filter(|&beside| board.cell(beside) == own && board.is_in_atari(beside))
            .find_map(save)
    })
}
