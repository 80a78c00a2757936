//! The numbers that a list gives to moves.

use langkah_core::{Game, Seat};

use super::Record;
use crate::{DynGame, DynState};

/// Two seats with no chance and nothing hidden share a number, as in `5.` and `5...`. In any other
/// game a move's number is its ply, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Numbering {
    plies: usize,
    pairs: Option<usize>,
}

impl Numbering {
    /// For a game that begins at `start`.
    pub fn new(game: &DynGame, start: &DynState) -> Self {
        let is_paired = game.seats() == 2 && !game.info().chance && !game.info().hidden_information;
        let pairs = game.portable().map_or(0, |game| game.plies_before(start) / 2);
        Self { plies: 0, pairs: is_paired.then_some(pairs) }
    }

    /// The number of the next move, which is by this seat.
    pub fn next(&mut self, mover: Option<Seat>) -> String {
        self.plies += 1;
        let Some(pairs) = &mut self.pairs else { return self.plies.to_string() };
        let is_first = mover == Some(Seat::FIRST);
        *pairs += usize::from(is_first || self.plies == 1);
        format!("{pairs}{}", if is_first { "." } else { "..." })
    }
}

impl DynGame {
    /// The seat that plays a record's next move, even past an ending that the players waive.
    pub fn next_mover(&self, state: &DynState) -> Option<Seat> {
        self.turn(self.played_on(state).as_ref().unwrap_or(state)).seat()
    }
}

impl Record {
    /// The number of each move of the main line.
    pub fn move_numbers(&self) -> Vec<String> {
        let (game, mut state) = (&self.game, self.start.clone());
        let mut numbering = Numbering::new(game, &state);
        let number = |choice| {
            let number = numbering.next(game.next_mover(&state));
            game.advance(&mut state, choice);
            number
        };
        self.line().into_iter().map(number).collect()
    }
}
