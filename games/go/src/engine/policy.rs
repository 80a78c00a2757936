//! The engine's playouts. Each move answers the last one if it can, by the first rule that has an
//! answer, so that fights end much as they would between players. The rules of shape come from a
//! [`ShapePolicy`].

use arrayvec::ArrayVec;
use langkah_core::{Random, Seat};

use super::tactics::{can_be_taken, for_each_rescue, is_safe, room_to_run, vital_point};
use crate::board::{Board, Cell};
use crate::playout::finish_game;
use crate::point::{Point, neighbours};
use crate::rules::Position;

// The times in 256 that a rule is applied. One that always was would make its mistakes in every
// playout, and the search would trust them.
const ATARI_CHANCE: u8 = 236;
const NAKADE_CHANCE: u8 = 220;
const TWO_LIBERTIES_CHANCE: u8 = 130;
const FAR_CAPTURE_CHANCE: u8 = 170;

/// How a playout chooses when no rule about liberties has an answer.
pub trait ShapePolicy {
    /// A safe move round the other side's last stone; or 0.
    fn reply(&mut self, board: &Board, last: Point, seat: Seat, random: &mut Random) -> Point;

    /// A move anywhere, or 0 to pass.
    fn tenuki(&mut self, board: &mut Board, seat: Seat, random: &mut Random) -> Point;
}

/// Plays a game to its end, telling `note` of each stone. Gives the number of moves.
#[inline(always)]
pub fn play_out(
    state: &mut Position,
    random: &mut Random,
    shapes: &mut impl ShapePolicy,
    mut note: impl FnMut(Point, Seat),
) -> u64 {
    let mut policy = Policy::new(&state.board, random);
    finish_game(
        state,
        #[inline(always)]
        |board, last, seat| {
            let point = policy.choose(board, last, seat, shapes);
            if point != 0 {
                note(point, seat);
            }
            point
        },
    )
}

/// A few points. Any beyond its room are dropped.
#[derive(Default)]
pub struct Shortlist(ArrayVec<u16, 16>);

impl Shortlist {
    #[inline(always)]
    pub fn add(&mut self, point: Point) {
        _ = self.0.try_push(point as u16);
    }

    /// Any of them, or 0 if there are none.
    #[inline(always)]
    pub fn draw(&self, random: &mut Random) -> Point {
        if self.0.is_empty() { 0 } else { self.0[random.below(self.0.len())].into() }
    }
}

struct Policy<'a> {
    random: &'a mut Random,
    /// By their seat, stones that were seen in atari, and may still be.
    in_atari: [Shortlist; 2],
    /// The empty points before the last move; 0 if that was not in this playout.
    empty_before: usize,
}

impl<'a> Policy<'a> {
    #[inline(always)]
    fn new(board: &Board, random: &'a mut Random) -> Self {
        let mut policy = Self { random, in_atari: Default::default(), empty_before: 0 };
        board.for_each_group(|stone, _| policy.watch(board, stone));
        policy
    }

    #[inline(always)]
    fn watch(&mut self, board: &Board, point: Point) {
        if board.is_in_atari(point)
            && let Some(owner) = board.cell(point).owner()
        {
            self.in_atari[owner.index()].add(point);
        }
    }

    /// A move, or 0 to pass.
    #[inline(always)]
    fn choose(
        &mut self,
        board: &mut Board,
        last: Point,
        seat: Seat,
        shapes: &mut impl ShapePolicy,
    ) -> Point {
        let [atari, nakade, two_liberties, far_capture, ..] = self.random.bits().to_le_bytes();
        let mut offers = Shortlist::default();
        let empty_before = std::mem::replace(&mut self.empty_before, board.empty_points().len());
        if board.cell(last) == Cell::of(seat.opponent()) {
            self.watch(board, last);
            for beside in neighbours(last) {
                self.watch(board, beside);
            }
            if atari < ATARI_CHANCE {
                answer_ataris(board, last, seat, &mut offers);
            }
            let took_three = board.empty_points().len() >= empty_before + 2;
            if took_three && offers.0.is_empty() && nakade < NAKADE_CHANCE {
                take_vital_points(board, last, &mut offers);
            }
            if offers.0.is_empty() && two_liberties < TWO_LIBERTIES_CHANCE {
                fight_for_liberties(board, last, seat, &mut offers);
            }
            if offers.0.is_empty()
                && let reply @ 1.. = shapes.reply(board, last, seat, self.random)
            {
                return reply;
            }
        }
        if offers.0.is_empty() && far_capture < FAR_CAPTURE_CHANCE {
            self.capture_elsewhere(board, seat, &mut offers);
        }
        match offers.draw(self.random) {
            0 => shapes.tenuki(board, seat, self.random),
            point => point,
        }
    }

    /// Takes the group that was last left in atari.
    #[inline(always)]
    fn capture_elsewhere(&mut self, board: &Board, seat: Seat, offers: &mut Shortlist) {
        let enemy = seat.opponent();
        while let Some(stone) = self.in_atari[enemy.index()].0.pop().map(Point::from) {
            if board.cell(stone) == Cell::of(enemy) && can_be_taken(board, stone) {
                return offers.add(board.last_liberty(stone));
            }
        }
    }
}

/// Takes the last stone if it is in atari. Saves a group that it put in atari, by a capture or
/// else by running.
#[inline(always)]
fn answer_ataris(board: &Board, last: Point, seat: Seat, offers: &mut Shortlist) {
    if can_be_taken(board, last) {
        offers.add(board.last_liberty(last));
    }
    for stone in neighbours(last) {
        if (board.cell(stone) == Cell::of(seat)) & board.is_in_atari(stone) {
            for_each_rescue(board, stone, seat, |point| offers.add(point));
            if offers.0.is_empty() && is_safe(board, board.last_liberty(stone), seat) {
                offers.add(board.last_liberty(stone));
            }
        }
    }
}

/// Nakade: keeps the space that a capture left to one eye.
fn take_vital_points(board: &Board, last: Point, offers: &mut Shortlist) {
    for start in board.those_with(neighbours(last), Cell::Empty) {
        vital_point(board, start, board.cell(last)).inspect(|&point| offers.add(point));
    }
}

/// Gains liberties for a group that the last stone left with two. If that stone has only two, gives
/// atari from the side where it could get away, unless it can on the other side too.
#[inline(always)]
fn fight_for_liberties(board: &Board, last: Point, seat: Seat, offers: &mut Shortlist) {
    for stone in board.those_with(neighbours(last), Cell::of(seat)) {
        let Some(liberties) = board.two_liberties(stone) else { continue };
        for (point, room) in liberties.into_iter().zip(room_to_run(board, stone, liberties)) {
            if room >= 2 && is_safe(board, point, seat) {
                offers.add(point);
            }
        }
        for_each_rescue(board, stone, seat, |point| offers.add(point));
    }
    let Some(liberties) = board.two_liberties(last) else { return };
    let rooms = room_to_run(board, last, liberties);
    for side in 0..2 {
        if rooms[side] >= 2 && rooms[1 - side] <= 2 && is_safe(board, liberties[side], seat) {
            offers.add(liberties[side]);
        }
    }
}
