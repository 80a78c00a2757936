//! Positions as rows, such as `xo./.x./...`, and moves as cells.

use langkah_core::board::{Board, Cell, Look};
use langkah_core::notation::grid;
use langkah_core::{Message, Notation, Seat, message};

use crate::cells::Cells;
use crate::rules::{KInARow, Position};

impl<const WORDS: usize> KInARow<WORDS> {
    fn owners(&self, state: &Position<WORDS>) -> impl Iterator<Item = Option<Seat>> {
        self.board.iter().map(|cell| Seat::all(2).find(|&seat| state.sides(seat).0.contains(cell)))
    }

    /// Whether the cells also go by the numbers 1 to 9.
    fn is_keypad(&self) -> bool {
        (self.columns, self.rows) == (3, 3)
    }
}

impl<const WORDS: usize> Notation for KInARow<WORDS> {
    fn write_position(&self, state: &Self::State) -> String {
        grid::write_rows(self.owners(state), self.columns)
    }

    fn read_position(&self, text: &str) -> Result<Self::State, Message> {
        let owners = grid::read_rows(text, self.columns, self.rows)?;
        let pieces = |seat| -> Cells<WORDS> {
            self.board.iter().filter(|&cell| owners[cell] == Some(seat)).collect()
        };
        let mover = grid::seat_to_move(&owners, |seat| self.lines.any_within(pieces(seat)))?;
        let (own, theirs) = (pieces(mover), pieces(mover.opponent()));
        let lost = self.lines.any_within(theirs);
        // All of the winner's lines must have been completed by one move.
        if lost && theirs.iter().all(|last| self.lines.any_within(theirs & !Cells::NONE.with(last)))
        {
            return Err(message!("played-after-win", winner = grid::symbol(mover.opponent())));
        }
        let empties = owners.iter().filter(|owner| owner.is_none()).count() as u8;
        Ok(Position { own, theirs, mover, empties, lost })
    }

    fn still_open(&self, line: &str, open: usize) -> usize {
        grid::lines_to_come(line, open, self.columns, self.rows)
    }

    fn write_move(&self, _: &Self::State, cell: u8) -> String {
        grid::cell_name(usize::from(cell) % self.columns, usize::from(cell) / self.columns)
    }

    fn read_move(&self, _: &Self::State, word: &str) -> Option<u8> {
        match word.as_bytes() {
            &[digit @ b'1'..=b'9'] if self.is_keypad() => Some(digit - b'1'),
            _ => grid::read_cell(word, self.columns, self.rows).map(|cell| cell as u8),
        }
    }

    fn split_word<'a>(&self, word: &'a str) -> Vec<&'a str> {
        let numbered = self.is_keypad() && !word.contains(char::is_alphabetic);
        if numbered { grid::split_digits(word) } else { grid::split_cells(word) }
    }

    fn moves_may_be_numbers(&self, state: &Self::State) -> bool {
        self.read_move(state, "1").is_some()
    }

    fn seat_name(&self, seat: Seat) -> Message {
        message!("seat-mark", mark = grid::symbol(seat))
    }

    fn board(&self, state: &Self::State) -> Board {
        let winning = self.lines.cells_within(state.theirs);
        let draw = |(cell, owner): (usize, Option<Seat>)| match owner {
            Some(seat) => Cell::piece(seat, grid::symbol(seat), winning.contains(cell)),
            None => Cell::empty((!state.lost).then(|| self.write_move(state, cell as u8))),
        };
        let cells = self.owners(state).enumerate().map(draw).collect();
        Board::grid(Look::Marks, grid::letters(self.columns), grid::numbers(self.rows), cells)
    }
}
