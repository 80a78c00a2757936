//! The rules, and the capabilities that follow from them.

use std::mem::take;

use arrayvec::ArrayVec;
use langkah_core::{Game, Hashed, Random, Seat, Symmetric, Turn, ZeroSum, mix};

pub const MAX_HOLES: usize = 9;

/// The rules.
#[derive(Clone, Copy, Debug)]
pub struct Congklak {
    /// On each side.
    pub holes: usize,
    /// In each hole at the start.
    pub shells: u8,
}

/// A position. It has at most 255 shells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// By seat, in the order of sowing. Those past the board's last are 0.
    pub holes: [[u8; MAX_HOLES]; 2],
    pub stores: [u8; 2],
    pub mover: Seat,
}

/// What became of a move's last shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Store,
    /// In this hole of the mover's, where it took so many from the hole opposite.
    Capture(usize, u8),
    Empty,
}

impl Position {
    #[inline(always)]
    pub fn has_shells(&self, seat: Seat) -> bool {
        self.holes[seat.index()] != [0; MAX_HOLES]
    }

    pub fn on_side(&self, seat: Seat) -> i32 {
        self.holes[seat.index()].iter().copied().map(i32::from).sum()
    }

    /// The shells that are in no store.
    pub fn in_play(&self) -> i32 {
        self.on_side(Seat::FIRST) + self.on_side(Seat::SECOND)
    }

    /// The difference between the stores.
    #[inline(always)]
    pub fn lead(&self, seat: Seat) -> i32 {
        i32::from(self.stores[seat.index()]) - i32::from(self.stores[seat.opponent().index()])
    }

    /// A player with no shells is passed over. At the end the turn is the first seat's.
    #[inline(always)]
    pub fn with_turn_of(self, due: Seat) -> Self {
        let mover = [due, due.opponent()].into_iter().find(|&seat| self.has_shells(seat));
        Self { mover: mover.unwrap_or(Seat::FIRST), ..self }
    }
}

impl Default for Congklak {
    fn default() -> Self {
        Self { holes: 7, shells: 7 }
    }
}

impl Congklak {
    /// Plays a move. `changed` hears of each change: a place on the ring, and what it then holds. The
    /// ring is the mover's holes, the mover's store, and the opponent's holes.
    #[inline(always)]
    pub fn sow(
        &self,
        state: &Position,
        hole: u8,
        mut changed: impl FnMut(usize, u8),
    ) -> (Position, Landing) {
        let (store, own, other) = (self.holes, state.mover.index(), state.mover.opponent().index());
        let mut ring = [0; 2 * MAX_HOLES + 1];
        ring[..MAX_HOLES].copy_from_slice(&state.holes[own]);
        ring[store] = state.stores[own];
        ring[store + 1..][..MAX_HOLES].copy_from_slice(&state.holes[other]);
        let mut place = usize::from(hole);
        loop {
            changed(place, 0);
            for _ in 0..take(&mut ring[place]) {
                place = if place == 2 * store { 0 } else { place + 1 };
                ring[place] += 1;
                changed(place, ring[place]);
            }
            if place == store || ring[place] == 1 {
                break;
            }
        }
        let opposite = 2 * store - place;
        let landing = match ring[opposite] {
            _ if place == store => Landing::Store,
            taken @ 1.. if place < store => {
                (ring[place], ring[opposite]) = (0, 0);
                ring[store] += taken + 1;
                [opposite, place, store].into_iter().for_each(|place| changed(place, ring[place]));
                Landing::Capture(place, taken)
            }
            _ => Landing::Empty,
        };
        let mut next = *state;
        next.holes[own] = std::array::from_fn(|hole| if hole < store { ring[hole] } else { 0 });
        next.holes[other].copy_from_slice(&ring[store + 1..][..MAX_HOLES]);
        next.stores[own] = ring[store];
        (
            next.with_turn_of(if landing == Landing::Store {
                state.mover
            } else {
                state.mover.opponent()
            }),
            landing,
        )
    }

    /// The position after a move, and where its last shell fell.
    #[inline(never)]
    pub fn outcome_of(&self, state: &Position, hole: u8) -> (Position, Landing) {
        self.sow(state, hole, |_, _| {})
    }
}

pub type Moves = ArrayVec<u8, MAX_HOLES>;

impl Game for Congklak {
    type State = Position;
    /// One of the mover's holes, from 0.
    type Move = u8;
    type Moves = Moves;

    fn start(&self, _: &mut Random) -> Position {
        let side = std::array::from_fn(|hole| if hole < self.holes { self.shells } else { 0 });
        Position { holes: [side; 2], stores: [0; 2], mover: Seat::FIRST }
    }

    #[inline(always)]
    fn turn(&self, state: &Position) -> Turn {
        if state.has_shells(state.mover) { Turn::Seat(state.mover) } else { Turn::Over }
    }

    fn list_moves(&self, state: &Position, moves: &mut Moves) {
        let holes = &state.holes[state.mover.index()];
        moves.extend((0..MAX_HOLES as u8).filter(|&hole| holes[usize::from(hole)] > 0));
    }

    #[inline(always)]
    fn play(&self, state: &Position, hole: u8) -> Position {
        self.outcome_of(state, hole).0
    }

    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        f64::from(1 + state.lead(seat).signum()) / 2.0
    }
}

impl ZeroSum for Congklak {
    /// A move either puts a shell in a store, or brings some nearer to one.
    fn plies_left(&self, state: &Position) -> u32 {
        let shells = state.in_play() as u32;
        self.holes as u32 * shells * (shells + 1) / 2
    }
}

impl Hashed for Congklak {
    const MOVE_KEYS: usize = MAX_HOLES;

    fn hash(&self, state: &Position) -> u64 {
        let [[one @ .., last], [other @ .., other_last]] = state.holes;
        let rest = [
            last,
            other_last,
            state.stores[0],
            state.stores[1],
            state.mover.index() as u8,
            0,
            0,
            0,
        ];
        [one, other, rest].into_iter().fold(0, |hash, word| mix(hash ^ u64::from_le_bytes(word)))
    }

    fn move_key(&self, _: &Position, hole: u8) -> usize {
        hole.into()
    }
}

impl Symmetric for Congklak {}
