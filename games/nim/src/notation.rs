//! Positions as `1-3-5-7 1`, and moves as `3x2`.

use langkah_core::board::{Board, Piles};
use langkah_core::{Game, Message, Notation, Seat, message};
use langkah_runtime::fields;

use crate::rules::{MAX_OBJECTS, MAX_PILES, Move, Nim, Position};

/// What stands between a move's pile and its count.
const TIMES: [char; 4] = ['x', 'X', '×', '*'];

pub fn write_piles(state: &Position) -> String {
    state.piles().iter().map(u8::to_string).collect::<Vec<_>>().join("-")
}

fn bad_piles(text: &str) -> Message {
    message!("nim-bad-piles", text = text, piles = MAX_PILES, objects = u32::from(MAX_OBJECTS))
}

/// With the first seat to move.
pub fn read_piles(text: &str) -> Result<Position, Message> {
    let refusal = || bad_piles(text);
    let mut state = Position { sizes: [0; MAX_PILES], count: 0, mover: Seat::FIRST };
    // One separator throughout, so that a seat or a score after the piles is no pile.
    let separator = text.chars().find(|&letter| "-,+/ ".contains(letter)).unwrap_or('-');
    for word in text.trim_matches(['[', ']', '(', ')']).split(separator) {
        let size = fields::read_count(word.trim()).filter(|&size| size <= MAX_OBJECTS);
        let size = size.ok_or_else(refusal)?;
        *state.sizes.get_mut(state.count).ok_or_else(refusal)? = size;
        state.count += 1;
    }
    Ok(state)
}

impl Notation for Nim {
    fn write_position(&self, state: &Position) -> String {
        format!("{} {}", write_piles(state), state.mover.number())
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        // Semicolons are about to become commas, and a score after one would become a pile.
        let inner = text.trim_matches(['"', ',', ';', ' ']);
        if inner.contains(',') && inner.contains(';') {
            return Err(bad_piles(inner));
        }
        let text = fields::normalise_separators(text);
        // Three numbers or more between spaces can only be piles.
        let (piles, seat) =
            text.split_once(' ').filter(|(_, rest)| !rest.contains(' ')).unwrap_or((&text, "1"));
        Ok(Position { mover: fields::read_seat(seat, 2)?, ..read_piles(piles)? })
    }

    fn is_meant_as_position(&self, line: &str) -> bool {
        line.trim_start_matches(['[', '(', '"']).starts_with(|letter: char| letter.is_ascii_digit())
            && !line.contains(|letter: char| letter.is_alphabetic() || TIMES.contains(&letter))
    }

    fn write_move(&self, _: &Position, Move { pile, taken }: Move) -> String {
        format!("{}x{taken}", pile + 1)
    }

    fn read_move(&self, _: &Position, word: &str) -> Option<Move> {
        let (pile, taken) = word.split_once(TIMES)?;
        Some(Move { pile: pile.parse::<u8>().ok()?.checked_sub(1)?, taken: taken.parse().ok()? })
    }

    fn moves_may_be_numbers(&self, _: &Position) -> bool {
        false
    }

    fn ending(&self, _: &Position) -> Option<Message> {
        Some(if self.misere {
            message!("ending-other-took-last")
        } else {
            message!("ending-took-last")
        })
    }

    fn board(&self, state: &Position) -> Board {
        let take = |choice: Move| {
            let pile = usize::from(choice.pile);
            (self.write_move(state, choice), pile, state.sizes[pile] - choice.taken)
        };
        Board::Piles(Piles::new(state.piles().to_vec(), self.moves(state).into_iter().map(take)))
    }
}
