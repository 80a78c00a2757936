//! A small proof search, for a judge that only samples or that does not count the plies of a win.

use langkah_core::{Game, Outcome, Seat, Turn};
use langkah_runtime::{DynGame, DynMove, DynState};

const MAX_PLIES: u32 = 30;

/// The seat of two that can force a win, and the quickest way against the longest defence, if so
/// many nodes show it.
pub fn forced_line(
    game: &DynGame,
    state: &DynState,
    mut nodes: u64,
) -> Option<(Seat, Vec<DynMove>)> {
    let mut attempts =
        (0..=MAX_PLIES).flat_map(|plies| Seat::all(2).map(move |seat| (plies, seat)));
    attempts.find_map(|(plies, seat)| {
        let mut line = win_within(game, state, seat, plies, &mut nodes)?;
        line.reverse();
        Some((seat, line))
    })
}

/// The line is backwards. Running out of nodes can only hide a win.
fn win_within(
    game: &DynGame,
    state: &DynState,
    winner: Seat,
    plies: u32,
    nodes: &mut u64,
) -> Option<Vec<DynMove>> {
    *nodes = nodes.checked_sub(1)?;
    let mover = match game.turn(state) {
        Turn::Over => return (game.outcome(state, winner) == Outcome::Win).then(Vec::new),
        turn => turn.seat().filter(|_| plies > 0)?,
    };
    let mut lines = game.moves(state).into_iter().map(|choice| {
        let mut line = win_within(game, &game.play(state, choice), winner, plies - 1, nodes)?;
        line.push(choice);
        Some(line)
    });
    if mover == winner {
        lines.find_map(|line| line)
    } else {
        lines.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(Vec::len)
    }
}
