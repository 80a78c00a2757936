//! The pieces, and their steps and jumps.

use std::collections::HashSet;

use langkah_core::Seat;
use langkah_core::cpu::SetBits;

use crate::geometry::{DIRECTIONS, FAR_ROWS, NEXT, OFF};

/// Where the pieces stand, a bit for each point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pieces {
    /// The mover's.
    pub own: u64,
    pub theirs: u64,
    pub kings: u64,
    pub mover: Seat,
}

/// A step or a jump; or, with `from` off the board, the removal of the piece at `to` as a penalty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: u8,
    pub to: u8,
    /// A jump's place among the position's jumps, which tells apart routes with the same ends.
    pub branch: u32,
    pub captured: u64,
}

/// Follows every route of one piece's jumps.
struct Jumper<'a> {
    /// The mover's other pieces.
    friends: u64,
    flies: bool,
    route: Vec<u8>,
    /// A flying king has very many ways to take the same pieces, so it is given only the first.
    seen: Option<HashSet<(u8, u64)>>,
    found: &'a mut dyn FnMut(&[u8], u64),
}

#[inline(always)]
fn next(point: u8, direction: usize) -> u8 {
    NEXT[usize::from(point)][direction]
}

#[inline(always)]
fn is_in(points: u64, point: u8) -> bool {
    point != OFF && points >> point & 1 == 1
}

/// The piece that a jump from `at` would take, if it has a free point beyond it.
#[inline(always)]
fn prey(at: u8, direction: usize, flies: bool, theirs: u64, filled: u64) -> Option<u8> {
    let mut point = next(at, direction);
    while flies && is_in(!filled, point) {
        point = next(point, direction);
    }
    (is_in(theirs, point) && is_in(!filled, next(point, direction))).then_some(point)
}

impl Jumper<'_> {
    fn go_on(&mut self, at: u8, theirs: u64, captured: u64) {
        if self.seen.as_mut().is_some_and(|seen| !seen.insert((at, captured))) {
            return;
        }
        self.route.push(at);
        let (filled, mut has_jumped) = (self.friends | theirs, false);
        for direction in 0..DIRECTIONS {
            let Some(prey) = prey(at, direction, self.flies, theirs, filled) else { continue };
            let mut landing = next(prey, direction);
            while is_in(!filled, landing) {
                self.go_on(landing, theirs ^ 1 << prey, captured | 1 << prey);
                landing = if self.flies { next(landing, direction) } else { OFF };
            }
            has_jumped = true;
        }
        if !has_jumped {
            (self.found)(&self.route, captured);
        }
        self.route.pop();
    }
}

impl Pieces {
    pub fn of(&self, seat: Seat) -> u64 {
        if seat == self.mover { self.own } else { self.theirs }
    }

    /// The same pieces with `seat` to move.
    pub fn for_seat(&self, seat: Seat) -> Self {
        Self { own: self.of(seat), theirs: self.of(seat.opponent()), mover: seat, ..*self }
    }

    /// The mover's pieces that can jump. `flying` says whether kings fly.
    pub fn jumpers(&self, flying: bool) -> u64 {
        let can_jump = |&from: &u32| {
            let flies = flying && is_in(self.kings, from as u8);
            (0..DIRECTIONS).any(|direction| {
                prey(from as u8, direction, flies, self.theirs, self.own | self.theirs).is_some()
            })
        };
        SetBits(self.own).filter(can_jump).fold(0, |jumpers, from| jumpers | 1 << from)
    }

    /// Gives `found` each jump of these pieces, with its route.
    pub fn jumps(&self, jumpers: u64, flying: bool, mut found: impl FnMut(Move, &[u8])) {
        let mut branch = 0;
        let found = &mut |route: &[u8], captured| {
            found(Move { from: route[0], to: route[route.len() - 1], branch, captured }, route);
            branch += 1;
        };
        for from in SetBits(jumpers) {
            let (friends, flies) = (self.own ^ 1 << from, flying && is_in(self.kings, from as u8));
            let mut jumper =
                Jumper { friends, flies, route: Vec::new(), seen: flies.then(HashSet::new), found };
            jumper.go_on(from as u8, self.theirs, 0);
        }
    }

    /// Gives `found` each step, until it answers `true`. Says whether it did.
    #[inline(always)]
    pub fn any_step(&self, flying: bool, mut found: impl FnMut(Move) -> bool) -> bool {
        let empty = !(self.own | self.theirs);
        for from in SetBits(self.own).map(|from| from as u8) {
            let is_king = is_in(self.kings, from);
            for direction in
                (0..DIRECTIONS).filter(|&way| is_king || way < 2 || way % 2 == self.mover.index())
            {
                let mut to = next(from, direction);
                while is_in(empty, to) {
                    if found(Move { from, to, branch: 0, captured: 0 }) {
                        return true;
                    }
                    to = if flying && is_king { next(to, direction) } else { OFF };
                }
            }
        }
        false
    }

    /// After a step or a jump, with the other seat to move.
    #[inline(always)]
    pub fn play(&self, Move { from, to, captured, .. }: Move) -> Self {
        let is_king = is_in(self.kings, from) || is_in(FAR_ROWS[self.mover.index()], to);
        Self {
            own: self.theirs ^ captured,
            theirs: self.own ^ 1 << from | 1 << to,
            kings: self.kings & !captured & !(1 << from) | u64::from(is_king) << to,
            mover: self.mover.opponent(),
        }
    }
}
