//! Deals the unseen tiles so that every deal which agrees with the play is as likely as another.
//! It counts those deals rather than trying until one fits, which after a few passes is very rare.

use langkah_core::{Hidden, Random};

use crate::position::Position;
use crate::rules::Dominoes;
use crate::table::{MAX_PLAYERS, Table};
use crate::tile::{self, Move};

/// The seats, and then the boneyard.
const PLACES: usize = MAX_PLAYERS + 1;

pub struct Dealer {
    view: Position,
    /// The unnamed tiles, each with the set of seats that might hold it.
    tiles: Vec<(Move, u8)>,
    /// What one tile that a seat still needs adds to the index of a set of needs.
    strides: [usize; PLACES],
    /// For each number of tiles and each set of needs, the ways in which that many of the first
    /// tiles can meet them. No count is above 28! / 7!⁴.
    ways: Vec<u64>,
}

impl Dealer {
    fn new(view: &Position) -> Self {
        let holders = |tile: Move| {
            (0..MAX_PLAYERS).map(|seat| u8::from(view.lacks[seat] & tile.bit() == 0) << seat).sum()
        };
        let tiles: Vec<_> = tile::each(view.unnamed).map(|tile| (tile, holders(tile))).collect();
        let mut strides = [1; PLACES];
        for seat in 0..MAX_PLAYERS {
            strides[seat + 1] = strides[seat] * (usize::from(view.unseen[seat]) + 1);
        }
        let row = strides[MAX_PLAYERS];
        let mut ways = vec![0_u64; row * (tiles.len() + 1)];
        ways[0] = 1;
        for index in 0..row {
            let needs: [_; MAX_PLAYERS] =
                std::array::from_fn(|seat| index % strides[seat + 1] / strides[seat]);
            let needed: usize = needs.iter().sum();
            // With more tiles to spare than the boneyard takes, a count could overflow and is never read.
            for (dealt, &(_, holders)) in
                tiles.iter().enumerate().take(needed + view.boneyard() as usize)
            {
                let takers =
                    (0..MAX_PLAYERS).filter(|&seat| needs[seat] > 0 && holders >> seat & 1 == 1);
                let before = dealt * row + index;
                ways[before + row] =
                    ways[before] + takers.map(|seat| ways[before - strides[seat]]).sum::<u64>();
            }
        }
        Self { view: view.clone(), tiles, strides, ways }
    }

    /// Gives each tile that goes to a seat, with that seat.
    #[inline(always)]
    fn deal(&self, random: &mut Random, mut give: impl FnMut(usize, Move)) {
        let (row, mut needs) = (self.strides[MAX_PLAYERS], self.view.unseen);
        let mut index = self.ways.len() - 1;
        // One number picks the deal, and each tile's share of the deals says where that tile goes.
        let mut rank = ((u128::from(random.bits()) * u128::from(self.ways[index])) >> 64) as u64;
        for &(tile, holders) in self.tiles.iter().rev() {
            index -= row;
            for (seat, need) in needs.iter_mut().enumerate() {
                if *need > 0 && holders >> seat & 1 == 1 {
                    let ways = self.ways[index - self.strides[seat]];
                    if rank < ways {
                        (*need, index) = (*need - 1, index - self.strides[seat]);
                        give(seat, tile);
                        break;
                    }
                    rank -= ways;
                }
            }
        }
    }

    /// A deal with only what a playout needs.
    #[inline(always)]
    pub(crate) fn table(&self, random: &mut Random) -> Table {
        let mut table = Table { shuffle: random.bits(), ..self.view.table };
        self.deal(random, |seat, tile| table.hands[seat] |= tile.bit());
        Table { stock: table.stock & !table.held(), ..table }
    }
}

impl Hidden for Dominoes {
    type Dealer = Dealer;

    fn is_whole(&self, state: &Position) -> bool {
        state.is_whole()
    }

    fn dealer(&self, view: &Position) -> Dealer {
        Dealer::new(view)
    }

    /// Agents play each hand of a match for itself.
    fn deal(&self, dealer: &Dealer, random: &mut Random) -> Position {
        let mut state = Position { unseen: [0; _], is_last_hand: true, ..dealer.view.clone() };
        state.table.shuffle = random.bits();
        dealer.deal(random, |seat, tile| state.give(seat, tile));
        self.settle(&mut state);
        state
    }
}
