//! The 32 dark squares as the bits of a word: square n is bit n - 1, and Black's 1 to 12 are at
//! the top.

use langkah_core::{Seat, mix};

/// The rows that begin with a light square: the first, the third and so on.
const INDENTED: u32 = 0x0f0f_0f0f;
const LEFT_EDGE: u32 = 0x1010_1010;
const RIGHT_EDGE: u32 = 0x0808_0808;

/// Each seat's first row, which is where the other's men are crowned.
pub const HOME_ROWS: [u32; 2] = [0x0000_000f, 0xf000_0000];

/// Up left, up right, down left and down right, which is the order of the squares reached.
pub const DIRECTIONS: [usize; 4] = [0, 1, 2, 3];

#[inline(always)]
pub fn count(squares: u32) -> i32 {
    squares.count_ones() as i32
}

/// The squares one step from these.
#[inline(always)]
pub const fn step(direction: usize, squares: u32) -> u32 {
    let (indented, flush) = (squares & INDENTED, squares & !INDENTED);
    match direction {
        0 => indented >> 4 | (flush & !LEFT_EDGE) >> 5,
        1 => (indented & !RIGHT_EDGE) >> 3 | flush >> 4,
        2 => indented << 4 | (flush & !LEFT_EDGE) << 3,
        _ => (indented & !RIGHT_EDGE) << 5 | flush << 4,
    }
}

/// The squares from which one step reaches these.
#[inline(always)]
pub const fn step_back(direction: usize, squares: u32) -> u32 {
    step(3 - direction, squares)
}

/// A square's row and column on the whole board, from 0 at the top left.
#[inline(always)]
pub const fn coordinates(square: u32) -> (u32, u32) {
    (square / 4, square % 4 * 2 + 1 - square / 4 % 2)
}

/// A move. A capture's route is not kept, since `branch` finds it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) captured: u32,
    pub(crate) from: u8,
    pub(crate) to: u8,
    /// Tells the piece's moves apart: a direction, or 4 more than a route's place among its routes.
    pub(crate) branch: u8,
}

/// The pieces, from the side of the seat to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub own: u32,
    pub theirs: u32,
    pub kings: u32,
    pub mover: Seat,
}

impl Board {
    pub const START: Self =
        Self { own: 0x0000_0fff, theirs: 0xfff0_0000, kings: 0, mover: Seat::FIRST };

    #[inline(always)]
    pub fn empty(&self) -> u32 {
        !(self.own | self.theirs)
    }

    #[inline(always)]
    pub fn pieces(&self, seat: Seat) -> u32 {
        if seat == self.mover { self.own } else { self.theirs }
    }

    /// The mover's pieces that may go in a direction.
    #[inline(always)]
    pub fn facing(&self, direction: usize) -> u32 {
        let white = 0_u32.wrapping_sub(self.mover.index() as u32);
        self.own & (self.kings | if direction < 2 { white } else { !white })
    }

    /// The same pieces, with this seat to move.
    #[inline(always)]
    pub fn for_seat(&self, mover: Seat) -> Self {
        Self {
            own: self.pieces(mover),
            theirs: self.pieces(mover.opponent()),
            kings: self.kings,
            mover,
        }
    }

    /// The same position with Black to move: if it is White's turn, the board is turned round.
    #[inline(always)]
    pub fn as_black(&self) -> Self {
        let turn =
            |squares: u32| if self.mover == Seat::FIRST { squares } else { squares.reverse_bits() };
        Self {
            own: turn(self.own),
            theirs: turn(self.theirs),
            kings: turn(self.kings),
            mover: Seat::FIRST,
        }
    }

    /// The rows that a seat's men have come from its first row, in all.
    #[inline(always)]
    pub fn advance(&self, seat: Seat) -> i32 {
        let men = self.pieces(seat) & !self.kings;
        let down =
            count(men & 0xf0f0_f0f0) + 2 * count(men & 0xff00_ff00) + 4 * count(men & 0xffff_0000);
        if seat == Seat::FIRST { down } else { 7 * count(men) - down }
    }

    /// The mover's steps after which the piece cannot be jumped at once.
    #[inline(always)]
    pub fn count_safe_steps(&self) -> i32 {
        let (empty, turned) = (self.empty(), self.for_seat(self.mover.opponent()));
        let (mut faced, mut exposed, mut safe) = ([0; 4], 0, 0);
        for direction in DIRECTIONS {
            faced[direction] = step(direction, turned.facing(direction));
            exposed |= faced[direction] & step_back(direction, empty);
        }
        for direction in DIRECTIONS {
            // The square that it leaves is one to land on too.
            safe += count(
                step(direction, self.facing(direction)) & empty & !exposed & !faced[3 - direction],
            );
        }
        safe
    }

    #[inline(always)]
    pub fn play(&self, choice: Move) -> Self {
        let (from, to) = (1 << choice.from, 1 << choice.to);
        let king_moved = if self.kings & from != 0 { from ^ to } else { 0 };
        // No man lands on its own first row, so either end row crowns.
        let crowned = to & (HOME_ROWS[0] | HOME_ROWS[1]);
        Self {
            own: self.theirs ^ choice.captured,
            theirs: self.own ^ from ^ to,
            kings: (self.kings & !choice.captured ^ king_moved) | crowned,
            mover: self.mover.opponent(),
        }
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        let rest = u64::from(self.kings) << 1 | self.mover.index() as u64;
        mix(mix(rest) ^ (u64::from(self.own) << 32 | u64::from(self.theirs)))
    }
}
