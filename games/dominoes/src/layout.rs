//! The hands and the chain as data to draw.

use langkah_core::board::Tiles;
use langkah_core::{Game, Notation};

use crate::position::Position;
use crate::rules::{Dominoes, Kind};
use crate::tile::{Move, NUMBERS};

pub fn draw(game: &Dominoes, state: &Position) -> Tiles {
    let mut tiles = Tiles::default();
    (tiles.ends, tiles.boneyard) = (state.table.ends.list(), state.boneyard() as usize);
    for seat in state.seats() {
        let hand = state.hand(seat).map(|tile| [tile.joins, tile.leaves]);
        tiles.add_hand(hand.collect(), state.unseen[seat.index()].into());
    }
    // Each open end's number and tile. Of equal ends the oldest is taken, so that the arms grow evenly.
    let mut open: Vec<(u8, usize)> = Vec::new();
    for (place, &Move { joins, leaves }) in state.laid.iter().enumerate() {
        let on = open.iter().position(|&(number, _)| number == joins).map(|end| open.remove(end).1);
        tiles.lay([joins, leaves], on);
        open.push((leaves, place));
        open.extend(on.is_none().then_some((joins, place)));
        open.extend((game.kind == Kind::Branching && joins == leaves).then_some((leaves, place)));
    }
    if state.unseen[state.table.mover.index()] == 0 {
        for &choice in game.moves(state).iter().filter(|choice| choice.joins < NUMBERS) {
            let on = open.iter().find(|end| end.0 == choice.joins).map(|end| end.1);
            tiles.offer(game.write_move(state, choice), [choice.joins, choice.leaves], on);
        }
    }
    tiles
}
