//! One hand of play with every tile known, in the few words that a fast search copies.

use langkah_core::{Seat, mix};

use crate::rules::{Dominoes, Kind};
use crate::tile::{self, ALL, DOUBLES, Move, NUMBERS, SHOWING};

pub const MAX_PLAYERS: usize = 4;

/// The open ends of the chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ends {
    /// How many show each number, in four bits to a number.
    counts: u32,
    /// The numbers that any shows, as a set.
    numbers: u8,
}

impl Ends {
    #[inline(always)]
    pub fn count(self, number: u8) -> u32 {
        self.counts >> (4 * number) & 15
    }

    #[inline(always)]
    pub fn has(self, number: u8) -> bool {
        self.numbers >> number & 1 == 1
    }

    #[inline(always)]
    pub fn is_bare(self) -> bool {
        self.numbers == 0
    }

    /// The tiles that can be laid.
    #[inline(always)]
    pub fn fitting(self) -> u32 {
        if self.is_bare() { ALL } else { SHOWING[usize::from(self.numbers % 128)] }
    }

    /// The numbers that show, ascending, each as often as it does.
    pub fn list(self) -> Vec<u8> {
        (0..NUMBERS)
            .flat_map(|number| std::iter::repeat_n(number, self.count(number) as usize))
            .collect()
    }

    /// The first tile opens both its numbers. Any other uses an end and opens one, or two if it forks.
    #[inline(always)]
    pub fn lay(&mut self, Move { joins, leaves }: Move, forks: bool) {
        let (joined, opened) =
            (1 << (4 * joins), (1 + u32::from(forks & (joins == leaves))) << (4 * leaves));
        self.counts = if self.is_bare() { joined + opened } else { self.counts - joined + opened };
        self.numbers =
            self.numbers & !(1 << joins) | u8::from(self.count(joins) > 0) << joins | 1 << leaves;
    }

    /// The ways in which a tile can be laid, the way round that it is held first.
    #[inline(always)]
    pub fn ways(self, tile: Move) -> impl Iterator<Item = Move> {
        let as_held = (self.is_bare() || self.has(tile.joins)).then_some(tile);
        as_held
            .into_iter()
            .chain((tile.joins != tile.leaves && self.has(tile.leaves)).then_some(tile.turned()))
    }
}

/// The hands and the ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// By seat.
    pub hands: [u32; MAX_PLAYERS],
    /// The tiles that can be drawn.
    pub stock: u32,
    pub ends: Ends,
    pub mover: Seat,
    /// Sets the order of the stock.
    pub shuffle: u64,
}

impl Table {
    #[inline(always)]
    pub fn hand(&self, seat: Seat) -> u32 {
        self.hands[seat.index() % MAX_PLAYERS]
    }

    #[inline(always)]
    pub fn held(&self) -> u32 {
        self.hands.iter().fold(0, |all, hand| all | hand)
    }

    /// The tiles that the seat to move can lay, once the first is down.
    #[inline(always)]
    pub fn playable(&self) -> u32 {
        self.hand(self.mover) & self.ends.fitting()
    }

    /// All that tells it from the other tables of its hand.
    #[inline(always)]
    pub fn key(&self) -> (u64, u64, u64) {
        let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
        let ([first, second, third, fourth], mover) = (self.hands, self.mover.index() as u32);
        (
            pair(first, second),
            pair(third, fourth),
            pair(self.stock, self.ends.counts | mover << (4 * NUMBERS)),
        )
    }

    /// The tile that would be drawn.
    pub fn top_of_stock(&self) -> Option<Move> {
        tile::each(self.stock).min_by_key(|tile| mix(self.shuffle ^ u64::from(tile.bit())))
    }
}

impl Dominoes {
    /// The tile of a set that opens: the lowest, or in the Western games the highest double, else the heaviest.
    pub(crate) fn opener_among(&self, tiles: u32) -> u32 {
        let highest = |tiles: u32| tiles.checked_ilog2().map(|index| 1 << index);
        match self.kind {
            Kind::Branching | Kind::Gaple => tiles & tiles.wrapping_neg(),
            Kind::Block | Kind::Draw => highest(tiles & DOUBLES).or(highest(tiles)).unwrap_or(0),
        }
    }

    /// What a seat does when it has nothing to lay.
    #[inline(always)]
    pub(crate) fn idle_move(&self, table: &Table) -> Move {
        if table.stock == 0 { Move::PASS } else { Move::DRAW }
    }

    /// A seat that draws keeps the turn.
    #[inline(always)]
    pub(crate) fn step(&self, table: &mut Table, choice: Move) {
        let mover = table.mover.index() % MAX_PLAYERS;
        if choice == Move::DRAW {
            let drawn = table.top_of_stock().map_or(0, Move::bit);
            return (table.stock, table.hands[mover]) =
                (table.stock ^ drawn, table.hands[mover] | drawn);
        }
        if choice != Move::PASS {
            table.hands[mover] &= !choice.bit();
            table.ends.lay(choice, self.kind == Kind::Branching);
        }
        table.mover =
            Seat::from_index(if mover + 1 == usize::from(self.players) { 0 } else { mover + 1 });
    }

    /// Whether somebody is out, or nobody can lay or draw.
    #[inline(always)]
    pub(crate) fn has_ended(&self, table: &Table) -> bool {
        let is_out = |seat: usize| (seat < self.players.into()) & (table.hands[seat] == 0);
        (0..MAX_PLAYERS)
            .fold(table.held() & table.ends.fitting() | table.stock == 0, |ended, seat| {
                ended | is_out(seat)
            })
    }

    /// A seat and its partner, as a set of seats.
    #[inline(always)]
    pub(crate) fn side(&self, seat: usize) -> u8 {
        if self.teams { 0b101 << (seat % 2) } else { 1 << seat }
    }

    /// The set of seats that win a hand which has ended: the side that is out, or else those with
    /// the fewest pips, and of those the fewest tiles.
    #[inline(always)]
    pub(crate) fn winners(&self, table: &Table) -> u8 {
        let seats = 0..usize::from(self.players);
        if let Some(out) = seats.clone().find(|&seat| table.hands[seat] == 0) {
            return self.side(out);
        }
        let burdens: [_; MAX_PLAYERS] = std::array::from_fn(|seat| {
            let tiles = table.hands[seat] | if self.teams { table.hands[seat ^ 2] } else { 0 };
            tile::pips(tiles) << 8 | tiles.count_ones()
        });
        let least = seats.clone().map(|seat| burdens[seat]).min();
        seats.map(|seat| u8::from(Some(burdens[seat]) == least) << seat).sum()
    }
}

/// A seat's share of a win that goes to this set of seats.
#[inline(always)]
pub fn share(winners: u8, seat: Seat) -> f64 {
    f64::from(winners >> seat.index() & 1) / f64::from(winners.count_ones())
}
