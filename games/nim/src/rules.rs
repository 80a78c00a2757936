//! The rules, and the capabilities that follow from them.

use langkah_core::{Game, Hashed, Random, Seat, Symmetric, Turn, ZeroSum, mix};

pub const MAX_PILES: usize = 8;
pub const MAX_OBJECTS: u8 = 30;

/// The rules.
#[derive(Clone, Copy, Debug)]
pub struct Nim {
    /// The piles as they are laid out.
    pub start: Position,
    /// Whoever takes the last object loses.
    pub misere: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The first `count` are the piles, and the rest are 0.
    pub sizes: [u8; MAX_PILES],
    pub count: usize,
    pub mover: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// From 0.
    pub pile: u8,
    pub taken: u8,
}

impl Position {
    pub fn piles(&self) -> &[u8] {
        &self.sizes[..self.count]
    }

    pub fn objects(&self) -> u32 {
        self.sizes.iter().copied().map(u32::from).sum()
    }
}

impl Default for Nim {
    fn default() -> Self {
        Self {
            start: Position { sizes: [1, 3, 5, 7, 0, 0, 0, 0], count: 4, mover: Seat::FIRST },
            misere: false,
        }
    }
}

impl Game for Nim {
    type State = Position;
    type Move = Move;
    type Moves = Vec<Move>;

    fn start(&self, _: &mut Random) -> Position {
        self.start
    }

    fn turn(&self, state: &Position) -> Turn {
        if state.sizes == [0; MAX_PILES] { Turn::Over } else { Turn::Seat(state.mover) }
    }

    fn list_moves(&self, state: &Position, moves: &mut Vec<Move>) {
        moves.reserve(self.count_moves(state));
        for (&size, pile) in state.piles().iter().zip(0..) {
            moves.extend((1..=size).map(|taken| Move { pile, taken }));
        }
    }

    fn count_moves(&self, state: &Position) -> usize {
        state.objects() as usize
    }

    fn play(&self, state: &Position, Move { pile, taken }: Move) -> Position {
        let mut next = Position { mover: state.mover.opponent(), ..*state };
        next.sizes[usize::from(pile)] -= taken;
        next
    }

    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        f64::from((seat == state.mover) == self.misere)
    }
}

impl ZeroSum for Nim {
    fn plies_left(&self, state: &Position) -> u32 {
        state.objects()
    }
}

impl Hashed for Nim {
    const MOVE_KEYS: usize = MAX_PILES * MAX_OBJECTS as usize;

    fn hash(&self, state: &Position) -> u64 {
        mix(u64::from_le_bytes(state.sizes) | (state.mover.index() as u64) << 63)
    }

    fn move_key(&self, _: &Position, Move { pile, taken }: Move) -> usize {
        usize::from(pile) * usize::from(MAX_OBJECTS) + usize::from(taken - 1)
    }
}

/// The order of the piles does not matter.
impl Symmetric for Nim {
    fn symmetry_key(&self, state: &Position) -> u64 {
        let mut sorted = *state;
        sorted.sizes.sort_unstable();
        self.hash(&sorted)
    }
}
