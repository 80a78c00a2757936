//! Where a game of self-play begins. Good play alone never reaches the odd positions that a user may bring.

use langkah_core::{Game, Random, Turn};
use langkah_runtime::{DynGame, DynState};

use super::puct::wins_at_once;

/// Half of the games begin within the first of these many plies, and half within the second.
const MAX_PLIES: [usize; 2] = [10, 60];

/// After a random move that leaves a game to play: it is not over, and cannot be won in one move.
fn step(game: &DynGame, state: &DynState, random: &mut Random) -> Option<DynState> {
    if game.turn(state) == Turn::Chance {
        let next = game.play(state, game.random_move(state, random));
        return (game.turn(&next) != Turn::Over).then_some(next);
    }
    let mut moves = game.moves(state);
    while !moves.is_empty() {
        let next = game.play(state, moves.swap_remove(random.below(moves.len())));
        let is_decided = game.turn(&next) == Turn::Over
            || game.moves(&next).into_iter().any(|reply| wins_at_once(game, &next, reply));
        if !is_decided {
            return Some(next);
        }
    }
    None
}

/// Any one position of a random game.
pub fn random_start(game: &DynGame, random: &mut Random) -> DynState {
    let (plies, start) = (MAX_PLIES[random.below(2)], game.start(random));
    let line = std::iter::successors(Some(start), |state| step(game, state, random));
    let mut line: Vec<_> = line.take(plies + 1).collect();
    line.swap_remove(random.below(line.len()))
}
