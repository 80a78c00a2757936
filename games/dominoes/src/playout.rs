//! Playouts. One side plays by the learned policy, and the others lay their heaviest tiles.

use langkah_core::Seat;

use crate::policy::{Policy, Seen};
use crate::rules::Dominoes;
use crate::table::{Table, share};
use crate::tile::{Move, SHOWING};

/// A hand that is being played out for a seat.
#[derive(Clone, Copy)]
pub struct Playout<'a> {
    pub game: &'a Dominoes,
    pub policy: &'a Policy,
    pub seat: Seat,
    pub table: Table,
    pub seen: Seen,
}

impl Playout<'_> {
    #[inline(always)]
    pub fn is_own_turn(&self) -> bool {
        self.game.side(self.seat.index()) >> self.table.mover.index() & 1 == 1
    }

    #[inline(always)]
    pub fn next_move(&self) -> Move {
        if self.is_own_turn() {
            self.policy.choose(self.game, &self.table, &self.seen)
        } else {
            heaviest(self.game, &self.table)
        }
    }

    /// Makes a move, and says whether the hand has ended.
    #[inline(always)]
    pub fn step(&mut self, choice: Move) -> bool {
        self.seen.note(&self.table, choice);
        self.game.step(&mut self.table, choice);
        self.game.has_ended(&self.table)
    }

    /// The seat's share of the win after `first`, and the plies to the end.
    #[inline(always)]
    pub fn finish(mut self, first: Move) -> (f64, u64) {
        let (mut choice, mut plies) = (first, 1);
        while !self.step(choice) {
            (choice, plies) = (self.next_move(), plies + 1);
        }
        (share(self.game.winners(&self.table), self.seat), plies)
    }
}

/// The heaviest tile that fits, leaving the number that the hand can better follow. It looks at no other hand.
#[inline(always)]
fn heaviest(game: &Dominoes, table: &Table) -> Move {
    let Some(tile) = table.playable().checked_ilog2().map(Move::of_tile) else {
        return game.idle_move(table);
    };
    let followers =
        |number: u8| (table.hand(table.mover) & SHOWING[(1 << number) % 128]).count_ones();
    let prefers_turned =
        table.ends.has(tile.leaves) & (followers(tile.joins) > followers(tile.leaves));
    std::hint::select_unpredictable(
        !table.ends.has(tile.joins) | prefers_turned,
        tile.turned(),
        tile,
    )
}
