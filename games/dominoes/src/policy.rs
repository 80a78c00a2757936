//! The learned policy, by which the engine's own side plays in a playout. It scores each move by a
//! sum of weights, and sees only what its seat could know.

use arrayvec::ArrayVec;

use crate::position::Position;
use crate::rules::Dominoes;
use crate::table::{MAX_PLAYERS, Table};
use crate::tile::{self, DOUBLES, Move, NUMBERS, SHOWING};

/// A move picks one weight from each of so many tables.
pub const TABLES: usize = 8;
/// The weights in a table.
const ENTRIES: usize = 128;

/// A move, as the places of its weights.
pub type Features = [u8; TABLES];

/// The weights for one family of rules.
#[derive(Clone, Debug)]
pub struct Policy(pub(crate) [[f32; ENTRIES]; TABLES]);

/// What everybody at the table has seen.
#[derive(Clone, Copy, Debug)]
pub struct Seen {
    /// The tiles that are not laid.
    pub unlaid: u32,
    /// The tiles that each seat has shown that it does not hold.
    pub lacks: [u32; MAX_PLAYERS],
}

impl Seen {
    pub fn of(state: &Position) -> Self {
        Self { unlaid: state.unnamed | state.table.held(), lacks: state.lacks }
    }

    /// Notes a move that is about to be made.
    #[inline(always)]
    pub fn note(&mut self, table: &Table, choice: Move) {
        let lacks = &mut self.lacks[table.mover.index() % MAX_PLAYERS];
        *lacks = match choice {
            Move::PASS => *lacks | table.ends.fitting(),
            Move::DRAW => 0,
            _ => *lacks,
        };
        self.unlaid &= !choice.bit();
    }
}

impl Policy {
    /// One that likes every move alike.
    pub const UNTRAINED: Self = Self([[0.0; ENTRIES]; TABLES]);

    /// The bytes of one in a file.
    pub(crate) const BYTES: usize = 2 * ENTRIES * TABLES;
    /// A file's weights are little-endian whole numbers, with this for 1.
    const ONE: f32 = 512.0;

    pub(crate) fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let mut policy = Self::UNTRAINED;
        for (weight, &bytes) in policy.0.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / Self::ONE;
        }
        policy
    }

    /// The weights, as the engine reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let bytes = |weight: &f32| ((weight * Self::ONE).round() as i16).to_le_bytes();
        self.0.as_flattened().iter().flat_map(bytes).collect()
    }

    #[inline(always)]
    pub(crate) fn score(&self, features: Features) -> f32 {
        let mut sum = 0.0;
        for (table, place) in self.0.iter().zip(features) {
            sum += table[usize::from(place) % ENTRIES];
        }
        sum
    }

    /// The move with the highest score.
    #[inline(always)]
    pub(crate) fn choose(&self, game: &Dominoes, table: &Table, seen: &Seen) -> Move {
        let moves = layings(table);
        let mut best = (f32::MIN, moves.first().copied().unwrap_or(game.idle_move(table)));
        if moves.len() > 1 {
            for choice in moves {
                let score = self.score(features(game, table, seen, choice));
                best = if score > best.0 { (score, choice) } else { best };
            }
        }
        best.1
    }
}

/// The ways in which the seat to move can lay a tile.
#[inline(always)]
pub fn layings(table: &Table) -> ArrayVec<Move, 50> {
    let mut moves = ArrayVec::new();
    for tile in tile::each(table.playable()) {
        moves.extend(table.ends.ways(tile));
    }
    moves
}

#[inline(always)]
pub fn features(game: &Dominoes, table: &Table, seen: &Seen, choice: Move) -> Features {
    let mut after = *table;
    game.step(&mut after, choice);
    let (hand, fitting) = (after.hand(table.mover), after.ends.fitting());
    let unseen = seen.unlaid & !table.hand(table.mover);
    let count = |tiles: u32, most: u32| tiles.count_ones().min(most) as u8;
    let (mut numbers, mut open_numbers) = (0, 0);
    for number in 0..NUMBERS {
        let is_held = hand & SHOWING[1 << number] != 0;
        numbers += u8::from(is_held);
        open_numbers += u8::from(is_held & after.ends.has(number));
    }
    let mut fewest = 4;
    for seat in 0..game.players.into() {
        let is_rival = game.side(table.mover.index()) >> seat & 1 == 0;
        fewest = fewest.min(if is_rival { count(table.hands[seat], 4) } else { 4 });
    }
    // Where a seat has chosen, it is not yet out, and so no rival is either.
    let (size, danger) = (count(hand, 7), fewest.max(1) - 1);
    let [joined, left] = [choice.joins, choice.leaves].map(|number| SHOWING[(1 << number) % 128]);
    let is_double = u8::from(choice.bit() & DOUBLES != 0);
    let for_next = unseen & fitting & !seen.lacks[after.mover.index() % MAX_PLAYERS];
    let is_still_open = u8::from(after.ends.has(choice.joins));
    [
        (size * 4 + count(hand & fitting, 3)) * 4 + open_numbers.min(3),
        (size * 8 + numbers) * 2 + is_double,
        (danger * 2 + u8::from(size > 2)) * 16 + choice.joins + choice.leaves,
        (count(unseen & fitting, 15) * 4 + danger) * 2 + u8::from(hand & fitting != 0),
        ((count(unseen & left, 7) * 4 + count(hand & left, 3)) * 2 + is_double) * 2
            + u8::from(table.ends.has(choice.leaves)),
        ((count(unseen & joined, 7) * 4 + count(hand & joined, 3)) * 2 + is_double) * 2
            + is_still_open,
        (count(for_next, 7) * 4 + count(after.hand(after.mover), 4).max(1) - 1) * 4 + size.min(3),
        (size * 4 + count(hand & DOUBLES & !fitting, 3)) * 4
            + count(hand & !fitting & !reach(hand & fitting), 3),
    ]
}

/// The tiles that share a number with any of these.
#[inline(always)]
fn reach(tiles: u32) -> u32 {
    let mut reached = 0;
    for number in 0..NUMBERS {
        let showing = SHOWING[1 << number];
        reached |= if tiles & showing != 0 { showing } else { 0 };
    }
    reached
}
