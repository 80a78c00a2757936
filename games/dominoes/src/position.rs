//! A position as someone sees it: some tiles may be face down, and passes have told something of them.

use arrayvec::ArrayVec;
use langkah_core::{Random, Seat, Stream};

use crate::rules::{Dominoes, Kind};
use crate::table::{Ends, MAX_PLAYERS, Table};
use crate::tile::{self, ALL, Move, TILES};

const HAND_SIZE: usize = 7;

/// The hands, the chain, what the play has shown, and the score of a match.
#[derive(Clone, Debug)]
pub struct Position {
    /// Its hands hold only the tiles that are known.
    pub(crate) table: Table,
    pub(crate) players: u8,
    /// The known tiles in their hands' order, the way round that they are held.
    pub(crate) order: ArrayVec<Move, TILES>,
    pub(crate) laid: ArrayVec<Move, TILES>,
    /// The tiles that are neither laid nor known to be in a hand.
    pub(crate) unnamed: u32,
    /// How many of those each seat holds.
    pub(crate) unseen: [u8; MAX_PLAYERS],
    /// The tiles that each seat has shown that it does not hold.
    pub(crate) lacks: [u32; MAX_PLAYERS],
    /// The seat to move has drawn this turn.
    pub(crate) has_drawn: bool,
    /// In a view of a typed position: another seat holds the opening tile, so any may open.
    pub(crate) opens_freely: bool,
    pub(crate) hand_is_over: bool,
    /// The points from the earlier hands of a match.
    pub(crate) scores: [u32; MAX_PLAYERS],
    /// The game ends with this hand, whatever the target.
    pub(crate) is_last_hand: bool,
    /// It was typed in with every hand given.
    pub(crate) face_up: bool,
}

impl Position {
    /// With no tile in any hand.
    pub(crate) fn blank(players: u8, shuffle: u64) -> Self {
        Self {
            table: Table {
                hands: [0; _],
                stock: 0,
                ends: Ends::default(),
                mover: Seat::FIRST,
                shuffle,
            },
            players,
            order: ArrayVec::new(),
            laid: ArrayVec::new(),
            unnamed: ALL,
            unseen: [0; _],
            lacks: [0; _],
            has_drawn: false,
            opens_freely: false,
            hand_is_over: false,
            scores: [0; _],
            is_last_hand: false,
            face_up: false,
        }
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.into())
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.unseen == [0; _]
    }

    /// Puts an unnamed tile at the end of a hand.
    #[inline(always)]
    pub(crate) fn give(&mut self, seat: usize, tile: Move) {
        self.table.hands[seat] |= tile.bit();
        self.unnamed &= !tile.bit();
        self.order.push(tile);
    }

    /// A seat's known tiles, in their order.
    pub(crate) fn hand(&self, seat: Seat) -> impl Iterator<Item = Move> {
        self.order.iter().copied().filter(move |tile| self.table.hand(seat) & tile.bit() != 0)
    }

    pub(crate) fn hand_size(&self, seat: Seat) -> u32 {
        self.table.hand(seat).count_ones() + u32::from(self.unseen[seat.index()])
    }

    pub(crate) fn boneyard(&self) -> u32 {
        self.unnamed.count_ones() - self.unseen.map(u32::from).iter().sum::<u32>()
    }

    /// Whether the unseen tiles can be dealt at all: by Hall's theorem, whether every group of
    /// seats has enough tiles that it might hold.
    pub(crate) fn is_possible(&self) -> bool {
        (1..1 << MAX_PLAYERS).all(|group: usize| {
            let seats = || (0..MAX_PLAYERS).filter(|seat| group >> seat & 1 == 1);
            let open = seats().fold(0, |open, seat| open | self.unnamed & !self.lacks[seat]);
            seats().map(|seat| u32::from(self.unseen[seat])).sum::<u32>() <= open.count_ones()
        })
    }
}

impl Dominoes {
    /// A fresh hand, with the holder of the opening tile to move.
    pub(crate) fn deal_hand(&self, shuffle: u64) -> Position {
        let (mut state, mut random) =
            (Position::blank(self.players, shuffle), Random::new(shuffle, Stream::Deal));
        let mut tiles: ArrayVec<Move, TILES> = tile::each(ALL).collect();
        random.shuffle(&mut tiles);
        for (place, &tile) in tiles[..HAND_SIZE * usize::from(self.players)].iter().enumerate() {
            state.give(place / HAND_SIZE, tile);
        }
        let opening = self.opener_among(state.table.held());
        state.table.mover = state
            .seats()
            .find(|&seat| state.table.hand(seat) & opening != 0)
            .unwrap_or(Seat::FIRST);
        self.settle(&mut state);
        state
    }

    /// Works out the stock, and whether the hand has ended, from the rest.
    #[inline(always)]
    pub(crate) fn settle(&self, state: &mut Position) {
        let may_draw = self.kind == Kind::Draw && state.boneyard() > 0;
        state.table.stock = if may_draw { state.unnamed } else { 0 };
        state.hand_is_over = if state.is_whole() {
            self.has_ended(&state.table)
        } else {
            let might_hold = |seat: Seat| {
                let hidden = if state.unseen[seat.index()] > 0 {
                    state.unnamed & !state.lacks[seat.index()]
                } else {
                    0
                };
                state.table.hand(seat) | hidden
            };
            let is_stuck = |seat| might_hold(seat) & state.table.ends.fitting() == 0;
            state.seats().any(|seat| state.hand_size(seat) == 0)
                || !may_draw && state.seats().all(is_stuck)
        };
    }

    /// The one tile that may open, if the seat to move holds it as far as can be seen.
    pub(crate) fn forced_opening(&self, state: &Position) -> Option<u32> {
        let opening = (state.laid.is_empty() && !state.opens_freely)
            .then(|| self.opener_among(state.table.held()))?;
        (state.table.hand(state.table.mover) & opening != 0).then_some(opening)
    }

    /// Plays a move within a hand, noting what it shows.
    #[inline(always)]
    pub(crate) fn make(&self, state: &mut Position, choice: Move) {
        let (seat, fitting) = (state.table.mover.index(), state.table.ends.fitting());
        if choice == Move::DRAW {
            // The new tile may be anything, so what was known of the hand no longer holds of it all.
            (state.lacks[seat], state.has_drawn) = (0, true);
            match state.table.top_of_stock().filter(|_| state.is_whole()) {
                Some(tile) => state.give(seat, tile),
                None => state.unseen[seat] += 1,
            }
            return self.settle(state);
        }
        // A seat that has drawn stops at the first tile that fits, and so has no other.
        if choice == Move::PASS || state.has_drawn {
            state.lacks[seat] |= fitting;
        }
        if choice != Move::PASS {
            let was_forced = self.forced_opening(state).is_some();
            state.unseen[seat] -= u8::from(state.unnamed & choice.bit() != 0);
            state.unnamed &= !choice.bit();
            state.laid.push(choice);
            if was_forced {
                self.note_opening(state, choice.bit());
            }
        }
        state.has_drawn = false;
        self.step(&mut state.table, choice);
        self.settle(state);
    }

    /// Nobody was dealt a tile that would have opened sooner; unless, in a typed position, someone must have been.
    #[cold]
    pub(crate) fn note_opening(&self, state: &mut Position, opening: u32) {
        let sooner = tile::each(ALL)
            .map(Move::bit)
            .filter(|&tile| self.opener_among(tile | opening) != opening)
            .sum();
        state.lacks = [sooner; _];
        if !state.is_possible() {
            state.lacks = [0; _];
        }
    }
}
