//! The rules, and the capabilities that follow from them.

use arrayvec::ArrayVec;
use langkah_core::cpu::{Cpu, SetBits};
use langkah_core::{Game, Hashed, Random, Seat, Symmetric, Turn, ZeroSum, mix};
use langkah_search::textbook::LineGame;

use crate::bits::{self, BOARD, CELLS, COLUMNS, STRIDE};

/// The rules.
#[derive(Clone, Copy, Debug)]
pub struct ConnectFour {
    pub(crate) cpu: Cpu,
}

impl Default for ConnectFour {
    fn default() -> Self {
        Self { cpu: Cpu::detect() }
    }
}

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The mover's stones.
    pub(crate) own: u64,
    pub(crate) filled: u64,
    pub(crate) mover: Seat,
    /// The last move completed a line.
    pub(crate) lost: bool,
}

impl Position {
    /// The stones of `seat`, and those of its opponent.
    #[inline(always)]
    pub(crate) fn sides(&self, seat: Seat) -> (u64, u64) {
        let theirs = self.own ^ self.filled;
        if seat == self.mover { (self.own, theirs) } else { (theirs, self.own) }
    }

    /// The cells that a legal move would fill.
    #[inline(always)]
    pub(crate) fn playable(&self) -> u64 {
        if self.lost { 0 } else { bits::playable(self.filled) }
    }

    #[inline(always)]
    pub(crate) fn empties(&self) -> u32 {
        CELLS - self.filled.count_ones()
    }
}

pub(crate) type Moves = ArrayVec<u8, COLUMNS>;

/// Appends the column of each of the cells, from the left.
#[inline(always)]
fn list(cells: u64, moves: &mut Moves) {
    for cell in SetBits(cells) {
        moves.push((cell / STRIDE as u32) as u8);
    }
}

impl Game for ConnectFour {
    type State = Position;
    /// A column, from 0.
    type Move = u8;
    type Moves = Moves;

    fn start(&self, _: &mut Random) -> Position {
        Position { own: 0, filled: 0, mover: Seat::FIRST, lost: false }
    }

    #[inline(always)]
    fn turn(&self, state: &Position) -> Turn {
        if state.lost || state.filled == BOARD { Turn::Over } else { Turn::Seat(state.mover) }
    }

    #[inline(always)]
    fn list_moves(&self, state: &Position, moves: &mut Moves) {
        list(state.playable(), moves);
    }

    #[inline(always)]
    fn count_moves(&self, state: &Position) -> usize {
        state.playable().count_ones() as usize
    }

    #[inline(always)]
    fn random_move(&self, state: &Position, random: &mut Random) -> u8 {
        // Most columns are open, and a draw that does not wait for the board can run ahead.
        let playable = bits::playable(state.filled);
        loop {
            let column = random.below(COLUMNS) as u8;
            if playable & bits::column(column) != 0 {
                return column;
            }
        }
    }

    #[inline(always)]
    fn play(&self, state: &Position, column: u8) -> Position {
        let filled = state.filled | (state.filled + (1 << (STRIDE * usize::from(column))));
        let own = state.own ^ state.filled;
        Position { own, filled, mover: state.mover.opponent(), lost: bits::has_four(own ^ filled) }
    }

    #[inline(always)]
    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        if state.lost { f64::from(seat != state.mover) } else { 0.5 }
    }
}

impl ZeroSum for ConnectFour {
    #[inline(always)]
    fn plies_left(&self, state: &Position) -> u32 {
        state.empties()
    }
}

impl Hashed for ConnectFour {
    const MOVE_KEYS: usize = COLUMNS * STRIDE;

    #[inline(always)]
    fn hash(&self, state: &Position) -> u64 {
        mix(bits::key(state.own, state.filled))
    }

    /// The cell filled, which says more about a move than its column does.
    #[inline(always)]
    fn move_key(&self, state: &Position, column: u8) -> usize {
        (bits::playable(state.filled) & bits::column(column)).trailing_zeros() as usize
    }
}

impl Symmetric for ConnectFour {
    fn symmetry_key(&self, state: &Position) -> u64 {
        let key = bits::key(state.own, state.filled);
        mix(key.min(bits::mirror(key)))
    }
}

impl LineGame for ConnectFour {
    fn completing_moves(&self, state: &Position, seat: Seat) -> Moves {
        let mut moves = Moves::new();
        list(bits::threats(state.sides(seat).0, state.filled) & state.playable(), &mut moves);
        moves
    }

    fn hand_over(&self, state: &Position) -> Position {
        Position { own: state.own ^ state.filled, mover: state.mover.opponent(), ..*state }
    }

    #[inline(always)]
    fn open_lines(&self, state: &Position, seat: Seat) -> i32 {
        let (own, theirs) = state.sides(seat);
        bits::count_fours(BOARD ^ theirs) - bits::count_fours(BOARD ^ own)
    }
}
