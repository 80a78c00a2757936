//! Random games that end where real ones do: when only eyes are left to fill.

use langkah_core::{Random, Seat};

use crate::board::Board;
use crate::point::{Point, PointSet};
use crate::rules::Position;

/// Plays a game to its end, and gives the number of moves. `choose` is given the last move and the
/// mover, and passes with 0. For speed only the simple ko rule is kept, and so a game that goes
/// round in circles must be stopped.
#[inline(always)]
pub fn finish_game(
    state: &mut Position,
    mut choose: impl FnMut(&mut Board, Point, Seat) -> Point,
) -> u64 {
    if state.is_over() {
        return 0;
    }
    let Position { board, mover, last, .. } = state;
    // A pass that came before is not taken to mean that there is nothing left to play.
    let (longest, mut plies, mut passes) = (3 * (board.size() * board.size()) as u64, 0, 0);
    while passes < 2 && plies < longest {
        *last = choose(board, *last, *mover);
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

/// Finishes a game with any moves but into an own eye.
#[inline(always)]
pub fn play_out(state: &mut Position, random: &mut Random) -> u64 {
    finish_game(
        state,
        #[inline(always)]
        |board, _, seat| {
            any_move(
                board,
                random,
                #[inline(always)]
                |board, point, _| {
                    point != board.ko
                        && !board.is_eye(point, seat)
                        && !board.is_suicide(point, seat)
                },
            )
        },
    )
}

/// An empty point that is allowed, each as likely as another; or 0.
#[inline(always)]
pub fn any_move(
    board: &mut Board,
    random: &mut Random,
    mut allows: impl FnMut(&Board, Point, &mut Random) -> bool,
) -> Point {
    for untried in (1..board.empty_points().len() + 1).rev() {
        let place = random.below(untried);
        let point = board.empty_points()[place].into();
        if allows(board, point, random) {
            return point;
        }
        board.swap_empty(place, untried - 1);
    }
    0
}
