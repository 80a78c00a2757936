//! Positions as rows from the top, and moves as columns from 1 to 7.

use std::collections::HashSet;

use langkah_core::board::{Board, Cell, Look};
use langkah_core::cpu::SetBits;
use langkah_core::notation::grid;
use langkah_core::{Game, Message, Notation, Seat, message};

use crate::bits::{self, COLUMNS, ROWS, STRIDE};
use crate::rules::{ConnectFour, Position};

/// Each cell's bit, in reading order.
fn cells() -> impl Iterator<Item = u64> {
    (0..ROWS).rev().flat_map(|row| (0..COLUMNS).map(move |column| 1 << (STRIDE * column + row)))
}

fn owner(state: &Position, cell: u64) -> Option<Seat> {
    Seat::all(2).find(|&seat| state.sides(seat).0 & cell != 0)
}

/// Whether the stones can be taken back in turn, each from the top of a column, with no line
/// left after the first. `last` holds the last mover's stones.
fn can_arise(last: u64, filled: u64, dead_ends: &mut HashSet<u64>) -> bool {
    let tops = filled & !(filled >> 1);
    filled == 0
        || dead_ends.insert(filled)
            && SetBits(tops & last).map(|bit| 1 << bit).any(|stone: u64| {
                !bits::has_four(last ^ stone) && can_arise(last ^ filled, filled ^ stone, dead_ends)
            })
}

impl Notation for ConnectFour {
    fn write_position(&self, state: &Position) -> String {
        grid::write_rows(cells().map(|cell| owner(state, cell)), COLUMNS)
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        let owners = grid::read_rows(text, COLUMNS, ROWS)?;
        let stones = |seat| {
            cells()
                .zip(&owners)
                .filter(|(_, owner)| **owner == Some(seat))
                .map(|(cell, _)| cell)
                .sum::<u64>()
        };
        let filled = stones(Seat::FIRST) | stones(Seat::SECOND);
        let floating = filled & !(filled << 1) & !bits::BOTTOM_ROW;
        if floating != 0 {
            return Err(message!(
                "floating-stone",
                column = u32::from(bits::column_of(floating)) + 1
            ));
        }
        let mover = grid::seat_to_move(&owners, |seat| bits::has_four(stones(seat)))?;
        let last = stones(mover.opponent());
        if !can_arise(last, filled, &mut HashSet::new()) {
            return Err(message!("unreachable-stacking"));
        }
        Ok(Position { own: last ^ filled, filled, mover, lost: bits::has_four(last) })
    }

    fn still_open(&self, line: &str, open: usize) -> usize {
        grid::lines_to_come(line, open, COLUMNS, ROWS)
    }

    fn write_move(&self, _: &Position, column: u8) -> String {
        (column + 1).to_string()
    }

    fn read_move(&self, _: &Position, word: &str) -> Option<u8> {
        match word.as_bytes() {
            &[digit @ b'1'..=b'7'] => Some(digit - b'1'),
            _ => None,
        }
    }

    fn objection(&self, state: &Position, word: &str) -> Option<Message> {
        let column = self.read_move(state, word)?;
        (!self.is_legal(state, column)).then(|| message!("connect4-column-full", column = word))
    }

    fn split_word<'a>(&self, word: &'a str) -> Vec<&'a str> {
        grid::split_digits(word)
    }

    fn seat_name(&self, seat: Seat) -> Message {
        message!("seat-mark", mark = grid::symbol(seat))
    }

    fn board(&self, state: &Position) -> Board {
        let winning = bits::cells_in_fours(state.own ^ state.filled);
        let draw = |cell| match owner(state, cell) {
            Some(seat) => Cell::piece(seat, grid::symbol(seat), winning & cell != 0),
            None => Cell::empty(
                (state.playable() & cell != 0)
                    .then(|| self.write_move(state, bits::column_of(cell))),
            ),
        };
        Board::grid(
            Look::Counters,
            grid::numbers(COLUMNS),
            vec![String::new(); ROWS],
            cells().map(draw).collect(),
        )
    }
}
