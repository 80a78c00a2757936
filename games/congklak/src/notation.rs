//! Positions as `7,7,7:0/7,7,7:0 1`, and moves as holes from 1.

use langkah_core::board::{Board, Pits};
use langkah_core::{Game, Message, Notation, Seat, message};
use langkah_runtime::fields;

use crate::rules::{Congklak, MAX_HOLES, Position};

impl Congklak {
    /// A place in [`Pits::counts`], from a place on the ring of `mover`.
    pub fn place(&self, mover: Seat, on_ring: usize) -> usize {
        (on_ring + mover.index() * (self.holes + 1)) % (2 * self.holes + 2)
    }

    fn read_side(&self, text: &str) -> Option<(Vec<u8>, u8)> {
        let (holes, store) = text.split_once(':')?;
        Some((
            holes.split(',').map(|word| word.parse().ok()).collect::<Option<_>>()?,
            store.parse().ok()?,
        ))
    }
}

impl Notation for Congklak {
    fn write_position(&self, state: &Position) -> String {
        let side = |side: usize| {
            let holes: Vec<_> = state.holes[side][..self.holes].iter().map(u8::to_string).collect();
            format!("{}:{}", holes.join(","), state.stores[side])
        };
        format!("{}/{} {}", side(0), side(1), state.mover.number())
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        let text = fields::normalise_separators(text).replace(" :", ":").replace(": ", ":");
        let refusal = || {
            message!("congklak-bad-position", example = self.write_position(&self.initial_state(0)))
        };
        let (sides, seat) = text.split_once(' ').ok_or_else(refusal)?;
        let (first, second) = sides.split_once('/').ok_or_else(refusal)?;
        let mut state = Position { holes: [[0; MAX_HOLES]; 2], stores: [0; 2], mover: Seat::FIRST };
        for (side, text) in [first, second].into_iter().enumerate() {
            let (holes, store) = self.read_side(text).ok_or_else(refusal)?;
            if holes.len() != self.holes {
                return Err(message!(
                    "congklak-other-holes",
                    found = holes.len(),
                    holes = self.holes
                ));
            }
            state.holes[side][..self.holes].copy_from_slice(&holes);
            state.stores[side] = store;
        }
        if state.in_play() + i32::from(state.stores[0]) + i32::from(state.stores[1])
            > u8::MAX.into()
        {
            return Err(message!("congklak-too-many", most = u32::from(u8::MAX)));
        }
        Ok(state.with_turn_of(fields::read_seat(seat, 2)?))
    }

    fn write_move(&self, _: &Position, hole: u8) -> String {
        (hole + 1).to_string()
    }

    fn read_move(&self, _: &Position, word: &str) -> Option<u8> {
        match word.as_bytes() {
            &[digit @ b'1'..=b'9'] => {
                Some(digit - b'1').filter(|&hole| usize::from(hole) < self.holes)
            }
            _ => None,
        }
    }

    fn tally(&self, state: &Position) -> Option<Vec<u32>> {
        Some(state.stores.map(u32::from).into())
    }

    fn board(&self, state: &Position) -> Board {
        let side = |side: usize| {
            state.holes[side][..self.holes].iter().copied().chain([state.stores[side]])
        };
        let sowing = |hole: u8| {
            let mut steps = Vec::new();
            self.sow(state, hole, |on_ring, count| {
                steps.push([self.place(state.mover, on_ring) as u8, count])
            });
            (self.write_move(state, hole), steps)
        };
        Board::Pits(Pits::new(
            side(0).chain(side(1)).collect(),
            self.moves(state).into_iter().map(sowing),
        ))
    }
}
