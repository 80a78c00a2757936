//! Counting the leaves under each first move.

use langkah_core::{Game, Message, Meter, Turn, message};
use langkah_search::{estimate_nodes, perft};

use crate::agents::explain_halt;

/// Counting more than this would take hours.
const MAX_NODES: f64 = 1e13;

/// Each first move with its leaves, or why they were not counted.
pub type Divided<M> = Result<Vec<(M, u64)>, Message>;

/// Counts the leaves at `depth`, which is at least 1, unless that would take hours.
pub fn divide<G: Game>(
    game: &G,
    state: &G::State,
    depth: u32,
    meter: &mut Meter,
) -> Divided<G::Move> {
    // A game with hidden hands may list no move for a hand that is unseen, and the count would then be wrong.
    let first_line = std::iter::successors(Some(state.clone()), |state| {
        Some(game.play(state, *game.moves(state).first()?))
    });
    if first_line
        .take(depth as usize)
        .any(|state| game.turn(&state) != Turn::Over && game.count_moves(&state) == 0)
    {
        return Err(message!("no-move-listed"));
    }
    let estimate = estimate_nodes(game, state, Some(depth));
    if estimate > MAX_NODES {
        let zeros = estimate.log10().min(308.0) as u32;
        return Err(message!("halt-perft", depth = depth, zeros = zeros));
    }
    let count = |&choice: &G::Move| {
        let leaves = perft(game, &game.play(state, choice), depth - 1, meter);
        leaves.map(|leaves| (choice, leaves)).map_err(explain_halt)
    };
    game.moves(state).iter().map(count).collect()
}
