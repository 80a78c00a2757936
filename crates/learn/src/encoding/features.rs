//! What any board shows, as features: a kind of thing, at a place, with an amount.

use langkah_core::board::{Board, Picture, Tiles};
use langkah_core::{Game, Notation, Seat, mix, text};
use langkah_runtime::{DynGame, DynState};

/// Only so many words of a position's text are looked at.
const MAX_WORDS: usize = 200;

pub struct Feature {
    pub kind: u64,
    pub place: u64,
    pub amount: f32,
}

/// A key of some text, which is the same on every machine.
pub fn key(text: &str) -> u64 {
    text.bytes().fold(0, |key, byte| mix(key ^ u64::from(byte)).wrapping_add(1))
}

/// A board's features, and its rows and columns if its places are the cells of a grid.
pub struct Features {
    pub all: Vec<Feature>,
    pub grid: Option<[usize; 2]>,
    seat: usize,
    seats: usize,
}

impl Features {
    fn add(&mut self, kind: &str, detail: usize, place: u64, amount: f32) {
        self.all.push(Feature { kind: key(kind).wrapping_add(detail as u64), place, amount });
    }

    /// A seat from 1, counted from the observer's.
    fn relative(&self, seat: usize) -> usize {
        (seat - 1 + self.seats - self.seat) % self.seats
    }

    /// A number is an amount too, so that what is learned of 7 says something of 8.
    fn add_word(&mut self, word: &str, place: u64) {
        self.add(word, 0, place, 1.0);
        if let Some(number) = text::number(word).filter(|number| number.is_finite()) {
            self.add("number", usize::from(number < 0.0), place, number.abs() as f32);
        }
    }

    fn add_picture(&mut self, picture: &Picture) {
        for cell in &picture.cells {
            let place = mix(cell.at[0].to_bits()) ^ cell.at[1].to_bits();
            match (cell.seat, cell.ends) {
                (Some(_), Some(_)) => self.add("line", 0, place, 1.0),
                (Some(seat), None) if !cell.label.is_empty() => {
                    self.add(&cell.label, 1 + self.relative(seat), place, 1.0)
                }
                _ => {}
            }
            cell.seat
                .into_iter()
                .for_each(|seat| self.add("piece", self.relative(seat), place, 1.0));
            if !cell.label.is_empty() {
                self.add_word(&cell.label, place);
            }
        }
    }

    fn add_tiles(&mut self, tiles: &Tiles) {
        let place =
            |[one, other]: [u8; 2]| u64::from(one.min(other)) << 8 | u64::from(one.max(other));
        for (hand, seat) in tiles.hands.iter().zip(1..) {
            hand.tiles
                .iter()
                .for_each(|&tile| self.add("hand", self.relative(seat), place(tile), 1.0));
            self.add("tiles", self.relative(seat), 0, (hand.tiles.len() + hand.unseen) as f32);
        }
        tiles.chain.iter().for_each(|laid| self.add("laid", 0, place(laid.tile), 1.0));
        tiles.ends.iter().for_each(|&pips| self.add("end", 0, pips.into(), 1.0));
        self.add("boneyard", 0, 0, tiles.boneyard as f32);
    }

    /// Each number, and each other word or sign. A string such as `'x.o'` may be a board, so its characters count singly.
    fn add_text(&mut self, text: &str) {
        let parts = text.split(['\'', '"']).zip([false, true].into_iter().cycle());
        let words = parts.flat_map(|(part, is_quoted)| -> Vec<_> {
            match is_quoted {
                true => part.split_inclusive(|_| true).collect(),
                false => part
                    .split(|sign: char| !sign.is_alphanumeric() && !"-.".contains(sign))
                    .filter(|word| !word.is_empty())
                    .collect(),
            }
        });
        words.take(MAX_WORDS).zip(0..).for_each(|(word, place)| self.add_word(word, place));
    }

    pub fn of(game: &DynGame, view: &DynState, seat: Seat) -> Self {
        let mut own = Self { all: Vec::new(), grid: None, seat: seat.index(), seats: game.seats() };
        match game.board(view) {
            Board::Grid(grid) => {
                own.grid = Some([grid.rows.len(), grid.columns.len()]);
                for (cell, place) in grid.cells.iter().zip(0..) {
                    if let Some((seat, symbol)) = cell.seat.zip(cell.symbol) {
                        own.add(symbol.encode_utf8(&mut [0; 4]), own.relative(seat), place, 1.0);
                    }
                }
            }
            Board::Picture(picture) => own.add_picture(&picture),
            Board::Tiles(tiles) => own.add_tiles(&tiles),
            Board::Pits(pits) => {
                let (all, first) = (pits.counts.len(), seat.index() * (pits.holes() + 1));
                for place in 0..all {
                    let count = pits.counts[(first + place) % all];
                    own.add("shells", 0, place as u64, count.into());
                    own.add("exactly", usize::from(count).min(all), place as u64, 1.0);
                }
            }
            Board::Race(race) => {
                for pawn in &race.pawns {
                    own.add("pawn", own.relative(pawn.seat), pawn.progress as u64, 1.0);
                    own.add("progress", own.relative(pawn.seat), 0, pawn.progress as f32);
                }
                race.die.into_iter().for_each(|die| own.add("die", 0, die as u64, 1.0));
            }
            _ => own.add_text(&game.write_position(view)),
        }
        own
    }
}
