//! Positions in OBF, and moves as squares.

use langkah_core::board::{Board, Cell, Look};
use langkah_core::notation::grid;
use langkah_core::{Message, Notation, Seat, message, text};

use crate::bits::CENTRE;
use crate::rules::{Othello, PASS, Position};

const SYMBOLS: [char; 2] = ['X', 'O'];
const PASS_WORDS: [&str; 4] = ["pass", "lewat", "pa", "ps"];

pub(crate) fn owner(state: &Position, square: usize) -> Option<Seat> {
    Seat::all(2).find(|&seat| state.sides(seat).0 >> square & 1 == 1)
}

/// As in the other games, and also by the initials of black and white.
fn read_disc(letter: char) -> Option<Option<Seat>> {
    match letter {
        'b' | 'B' => Some(Some(Seat::FIRST)),
        'w' | 'W' => Some(Some(Seat::SECOND)),
        _ => grid::read_piece(letter),
    }
}

/// The position with a side to move that is spelt out replaced by its letter.
fn abbreviate_side(position: &str) -> String {
    let Some((squares, side)) = position.rsplit_once([' ', '\n']) else {
        return position.to_owned();
    };
    match text::find_name(side, &["black", "white", "hitam", "putih"]) {
        Some(index) => format!("{squares} {}", SYMBOLS[index % 2]),
        None => position.to_owned(),
    }
}

impl Notation for Othello {
    fn write_position(&self, state: &Position) -> String {
        let squares = (0..self.size.cells()).map(|place| {
            owner(state, self.size.square(place)).map_or('-', |seat| SYMBOLS[seat.index()])
        });
        squares.chain([' ', SYMBOLS[state.mover.index()]]).collect()
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        let text = abbreviate_side(text);
        let letters =
            text.chars().filter(|letter| !letter.is_whitespace() && !"/|,\"".contains(*letter));
        let read = |(index, letter): (usize, char)| {
            read_disc(letter)
                .ok_or_else(|| message!("bad-square", letter = letter, place = index + 1))
        };
        let discs: Vec<_> = letters.enumerate().map(read).collect::<Result<_, _>>()?;
        let side_apart = text::words(&text).last().is_some_and(|word| word.chars().count() == 1);
        let (cells, side) = (self.size.cells(), self.size.side);
        let mover = match discs[..] {
            [.., Some(mover)] if discs.len() == cells + 1 => mover,
            _ if discs.len() == cells + usize::from(side_apart) => {
                return Err(message!("missing-side", cells = cells));
            }
            _ => {
                let found = discs.len() - usize::from(side_apart).min(discs.len());
                return Err(match found {
                    16 | 36 | 64 => {
                        message!("othello-other-size", size = found.isqrt(), side = side)
                    }
                    _ => message!("wrong-square-count", found = found, cells = cells),
                });
            }
        };
        let squares = |seat| {
            (0..cells)
                .filter(|&place| discs[place] == Some(seat))
                .map(|place| 1 << self.size.square(place))
                .sum::<u64>()
        };
        let state = self.position(squares(Seat::FIRST), squares(Seat::SECOND), mover);
        if state.empty() == u64::MAX { Err(message!("no-discs")) } else { Ok(state) }
    }

    /// The rows, and then the side to move.
    fn still_open(&self, line: &str, open: usize) -> usize {
        let side = self.size.side;
        let has_side = open == 2 && line.chars().filter_map(read_disc).count() > side;
        if has_side { 0 } else { grid::lines_to_come(line, open, side, side + 1) }
    }

    fn position_warning(&self, state: &Position) -> Option<Message> {
        (state.empty() & CENTRE != 0).then(|| message!("note-empty-centre"))
    }

    fn write_move(&self, _: &Position, choice: u8) -> String {
        match choice {
            PASS => PASS_WORDS[0].to_owned(),
            square => {
                let place = self.size.place(square.into());
                grid::cell_name(place % self.size.side, place / self.size.side)
            }
        }
    }

    fn read_move(&self, _: &Position, word: &str) -> Option<u8> {
        let passes = PASS_WORDS.iter().any(|pass| word.eq_ignore_ascii_case(pass));
        let place = grid::read_cell(word, self.size.side, self.size.side);
        if passes { Some(PASS) } else { place.map(|place| self.size.square(place) as u8) }
    }

    fn split_word<'a>(&self, word: &'a str) -> Vec<&'a str> {
        // A final count, such as 33-31, often follows a transcript.
        if word.split_once('-').is_some_and(|(black, white)| {
            black.parse::<u8>().is_ok() && white.parse::<u8>().is_ok()
        }) {
            return Vec::new();
        }
        let split_pass = |cell: &'a str| {
            let split = |pass: &&str| {
                cell.split_at_checked(pass.len())
                    .filter(|(head, _)| head.eq_ignore_ascii_case(pass))
            };
            let (pass, rest) = PASS_WORDS.iter().find_map(split).unwrap_or(("", cell));
            [pass, rest].into_iter().filter(|part| !part.is_empty())
        };
        grid::split_cells(word).into_iter().flat_map(split_pass).collect()
    }

    fn moves_may_be_numbers(&self, _: &Self::State) -> bool {
        false
    }

    fn seat_name(&self, seat: Seat) -> Message {
        if seat == Seat::FIRST { message!("seat-black") } else { message!("seat-white") }
    }

    fn tally(&self, state: &Position) -> Option<Vec<u32>> {
        Some(Seat::all(2).map(|seat| state.sides(seat).0.count_ones()).collect())
    }

    fn board(&self, state: &Position) -> Board {
        let draw = |square: usize| match owner(state, square) {
            Some(seat) => Cell::piece(seat, SYMBOLS[seat.index()], false),
            None => Cell::empty(
                (state.legal >> square & 1 == 1).then(|| self.write_move(state, square as u8)),
            ),
        };
        let (size, places) = (self.size, 0..self.size.cells());
        let cells = places.map(|place| draw(size.square(place))).collect();
        Board::grid(Look::Discs, grid::letters(size.side), grid::numbers(size.side), cells)
    }
}
