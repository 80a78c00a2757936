//! The rules, and the capabilities that follow from them.

use arrayvec::ArrayVec;
use langkah_core::cpu::{Cpu, SetBits};
use langkah_core::{Game, Hashed, Random, Seat, Symmetric, Turn, ZeroSum};

use crate::bits;
use crate::kernel::{Kernel, with_kernel};
use crate::size::Size;

/// The move after the 64 squares.
pub(crate) const PASS: u8 = 64;

/// The rules.
#[derive(Clone, Copy, Debug)]
pub struct Othello {
    pub(crate) cpu: Cpu,
    pub(crate) size: Size,
}

impl Default for Othello {
    fn default() -> Self {
        Self { cpu: Cpu::detect(), size: Size::FULL }
    }
}

/// A position. Black has the first seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The mover's discs.
    pub(crate) own: u64,
    pub(crate) theirs: u64,
    /// The mover's moves. They must be found anyway, to know whether the game is over.
    pub(crate) legal: u64,
    pub(crate) mover: Seat,
    pub(crate) over: bool,
}

impl Position {
    #[inline(always)]
    fn new(kernel: impl Kernel, board: u64, own: u64, theirs: u64, mover: Seat) -> Self {
        let legal = kernel.moves(own, theirs) & board;
        Self {
            own,
            theirs,
            legal,
            mover,
            over: legal == 0 && kernel.moves(theirs, own) & board == 0,
        }
    }

    /// The discs of `seat`, and those of its opponent.
    #[inline(always)]
    pub(crate) fn sides(&self, seat: Seat) -> (u64, u64) {
        if seat == self.mover { (self.own, self.theirs) } else { (self.theirs, self.own) }
    }

    /// On the full board.
    #[inline(always)]
    pub(crate) fn empty(&self) -> u64 {
        !(self.own | self.theirs)
    }
}

impl Othello {
    #[inline(always)]
    pub(crate) fn empty(&self, state: &Position) -> u64 {
        self.size.empty(state.own, state.theirs)
    }

    /// The position with these discs, which must not overlap.
    pub(crate) fn position(&self, black: u64, white: u64, mover: Seat) -> Position {
        let (own, theirs) = if mover == Seat::FIRST { (black, white) } else { (white, black) };
        with_kernel!(self.cpu, |kernel| Position::new(
            kernel,
            self.size.squares,
            own,
            theirs,
            mover
        ))
    }
}

pub(crate) type Moves = ArrayVec<u8, 64>;

impl Game for Othello {
    type State = Position;
    /// A square from 0 (a1) to 63 (h8), or 64 to pass. A smaller board has the middle ones.
    type Move = u8;
    type Moves = Moves;

    fn start(&self, _: &mut Random) -> Position {
        const BLACK: u64 = 1 << 28 | 1 << 35;
        self.position(BLACK, bits::CENTRE ^ BLACK, Seat::FIRST)
    }

    #[inline(always)]
    fn turn(&self, state: &Position) -> Turn {
        if state.over { Turn::Over } else { Turn::Seat(state.mover) }
    }

    #[inline(always)]
    fn list_moves(&self, state: &Position, moves: &mut Moves) {
        for square in SetBits(state.legal) {
            moves.push(square as u8);
        }
        if state.legal == 0 && !state.over {
            moves.push(PASS);
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &Position) -> usize {
        if state.legal == 0 { usize::from(!state.over) } else { state.legal.count_ones() as usize }
    }

    #[inline(always)]
    fn random_move(&self, state: &Position, random: &mut Random) -> u8 {
        if state.legal == 0 {
            return PASS;
        }
        self.cpu.nth_set_bit(state.legal, random.below(state.legal.count_ones() as usize)) as u8
    }

    #[inline(always)]
    fn play(&self, state: &Position, choice: u8) -> Position {
        let Position { mut own, mut theirs, mover, .. } = *state;
        with_kernel!(self.cpu, |kernel| {
            if choice != PASS {
                let flips = kernel.flips(own, theirs, choice.into());
                (own, theirs) = (own | flips | 1 << choice, theirs ^ flips);
            }
            Position::new(kernel, self.size.squares, theirs, own, mover.opponent())
        })
    }

    #[inline(always)]
    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        let (own, theirs) = state.sides(seat);
        f64::from(1 + (bits::count(own) - bits::count(theirs)).signum()) / 2.0
    }

    #[inline(always)]
    fn is_pass(&self, choice: u8) -> bool {
        choice == PASS
    }
}

impl ZeroSum for Othello {
    /// Any move may follow a pass.
    #[inline(always)]
    fn plies_left(&self, state: &Position) -> u32 {
        2 * self.empty(state).count_ones()
    }
}

impl Hashed for Othello {
    const MOVE_KEYS: usize = 65;

    #[inline(always)]
    fn hash(&self, state: &Position) -> u64 {
        hash(state.own, state.theirs, state.mover)
    }

    #[inline(always)]
    fn move_key(&self, _: &Position, choice: u8) -> usize {
        choice.into()
    }
}

#[inline(always)]
fn hash(own: u64, theirs: u64, mover: Seat) -> u64 {
    bits::hash(own, theirs) ^ mover.index() as u64
}

impl Symmetric for Othello {
    fn symmetry_key(&self, state: &Position) -> u64 {
        let images = bits::images(state.own).into_iter().zip(bits::images(state.theirs));
        images.map(|(own, theirs)| hash(own, theirs, state.mover)).fold(u64::MAX, u64::min)
    }
}
