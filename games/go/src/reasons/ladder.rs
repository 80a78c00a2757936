//! A ladder as a line of legal moves. The engine's own reader is faster, but gives only a verdict.

use langkah_core::Game;

use crate::board::Cell;
use crate::engine::for_each_rescue;
use crate::point::Point;
use crate::rules::{Go, Move, Position};

/// A ladder across the largest board, with its side branches, takes far fewer.
const MAX_NODES: u32 = 600;
const MAX_PLIES: u32 = 120;

/// The longest way in which a group is chased from atari to atari until it is taken. `None` if it
/// gets away. Either side may be to move.
pub fn line(game: &Go, state: &Position, prey: Point) -> Option<Vec<Move>> {
    let mut line = chase(game, state, prey, MAX_PLIES, &mut { MAX_NODES })?;
    line.reverse();
    Some(line)
}

/// The line is backwards.
fn chase(
    game: &Go,
    state: &Position,
    prey: Point,
    plies: u32,
    nodes: &mut u32,
) -> Option<Vec<Move>> {
    let (board, plies) = (&state.board, plies.checked_sub(1)?);
    if board.cell(prey) == Cell::Empty {
        return Some(Vec::new());
    }
    *nodes = nodes.checked_sub(1)?;
    let (is_prey, in_atari) = (board.cell(prey) == Cell::of(state.mover), board.is_in_atari(prey));
    let mut tries = match in_atari {
        true => vec![board.last_liberty(prey)],
        false => board.two_liberties(prey).filter(|_| !is_prey)?.to_vec(),
    };
    if is_prey {
        for_each_rescue(board, prey, state.mover, |point| tries.push(point));
    }
    tries.retain(|&point| game.is_legal(state, Move::at(point)));
    let mut lines = tries.into_iter().map(Move::at).map(|choice| {
        let mut line = chase(game, &game.play(state, choice), prey, plies, nodes)?;
        line.push(choice);
        Some(line)
    });
    match is_prey {
        true => lines.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(Vec::len),
        false => lines.find_map(|line| line),
    }
}
