//! Reading ladders, which are too long and too narrow for playouts to get right.

use langkah_core::Seat;

use super::tactics::{for_each_rescue, room_to_run};
use crate::board::{Board, Cell};
use crate::point::{MAX_POINTS, Point, neighbours};

/// The times that both ataris are tried in one line. Elsewhere only the likelier one is.
const FORKS: u32 = 3;

/// Whether a seat's group in atari is lost if it runs.
pub fn is_caught_running(board: &Board, prey: Point, seat: Seat) -> bool {
    let mut board = board.clone();
    run(&mut board, prey, seat)
        .unwrap_or_else(|liberties| chase(board, prey, seat, liberties, FORKS))
}

/// Whether an atari on this liberty wins a seat's group that has two.
pub fn is_caught_by(board: &Board, prey: Point, seat: Seat, atari: Point) -> bool {
    catches(board, prey, seat, atari, FORKS)
}

/// Whether a lone stone on an empty point would have two liberties, and be lost in a ladder.
pub fn is_caught_playing(board: &Board, point: Point, seat: Seat) -> bool {
    let beside = |cell| board.places_with(neighbours(point), cell).count_ones();
    if beside(Cell::Empty) != 2 || beside(Cell::of(seat)) != 0 {
        return false;
    }
    let mut board = board.clone();
    board.play(point, seat);
    board.two_liberties(point).is_some_and(|liberties| chase(board, point, seat, liberties, 1))
}

fn catches(board: &Board, prey: Point, seat: Seat, atari: Point, forks: u32) -> bool {
    let mut board = board.clone();
    press(&mut board, prey, seat, atari)
        .unwrap_or_else(|liberties| chase(board, prey, seat, liberties, forks))
}

/// Whether the prey is caught; or its two liberties, if the ladder goes on.
type Verdict = Result<bool, [Point; 2]>;

/// Goes on from a prey with two liberties, always closing the one that has more room.
fn chase(mut board: Board, prey: Point, seat: Seat, mut liberties: [Point; 2], forks: u32) -> bool {
    for _ in 0..MAX_POINTS {
        let rooms = room_to_run(&board, prey, liberties);
        if rooms[0] == rooms[1] && forks > 0 {
            return liberties.iter().any(|&atari| catches(&board, prey, seat, atari, forks - 1));
        }
        match press(&mut board, prey, seat, liberties[usize::from(rooms[0] <= rooms[1])]) {
            Ok(is_caught) => return is_caught,
            Err(next) => liberties = next,
        }
    }
    false
}

/// The hunter's atari, and the prey's answer.
fn press(board: &mut Board, prey: Point, seat: Seat, atari: Point) -> Verdict {
    if atari == board.ko || board.is_suicide(atari, seat.opponent()) {
        return Ok(false);
    }
    board.play(atari, seat.opponent());
    let mut is_free = !board.is_in_atari(prey);
    for_each_rescue(board, prey, seat, |_| is_free = true);
    if is_free { Ok(false) } else { run(board, prey, seat) }
}

fn run(board: &mut Board, prey: Point, seat: Seat) -> Verdict {
    let liberty = board.last_liberty(prey);
    if board.is_self_atari(liberty, seat) {
        return Ok(true);
    }
    board.play(liberty, seat);
    board.two_liberties(prey).map_or(Ok(board.is_in_atari(prey)), Err)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_vertex;

    /// A white stone at d4 that runs to the far corner, past any other white stones.
    fn ladder(others: &[&str]) -> Board {
        let is_among = |words: &[&str], point| words.iter().any(|&word| at(word) == point);
        Board::with_stones(19, |point| match () {
            () if is_among(&["c4", "d3", "e3"], point) => Some(Seat::FIRST),
            () => (point == at("d4") || is_among(others, point)).then_some(Seat::SECOND),
        })
    }

    fn at(word: &str) -> Point {
        read_vertex(word).unwrap()
    }

    #[test]
    fn a_ladder_works_from_one_side_and_only_if_nothing_is_in_its_way() {
        let works =
            |others, atari| is_caught_by(&ladder(others), at("d4"), Seat::SECOND, at(atari));
        assert!(works(&[], "d5"));
        assert!(!works(&[], "e4"));
        assert!(!works(&["q16"], "d5"));
        assert!(works(&["d16"], "d5"));
    }

    #[test]
    fn a_stone_runs_only_towards_a_friend() {
        for (others, is_caught) in [(&[][..], true), (&["q16"], false)] {
            let mut board = ladder(others);
            board.play(at("d5"), Seat::FIRST);
            assert_eq!(is_caught_running(&board, at("d4"), Seat::SECOND), is_caught);
        }
    }
}
