//! The position before a mistake, with the move, its refutation and the better move.

use langkah_core::board::Board;
use langkah_render::{Colour, Scene, draw_marked_board};

use super::ReviewedMove;

/// The move and its answer are red, and the better move is green.
pub fn diagram(board: &Board, reviewed: &ReviewedMove) -> Scene {
    let begun_by = |word: &str| reviewed.reasons.iter().find(|reason| reason.line[0] == word);
    let (own, better) = (begun_by(&reviewed.choice), begun_by(&reviewed.best));
    let refuted = own
        .iter()
        .flat_map(|reason| reason.arrows.iter().take(2))
        .map(|arrow| (&arrow.places[..], Colour::RED));
    let improved = better
        .and_then(|reason| reason.arrows.first())
        .map(|arrow| (&arrow.places[..], Colour::GREEN));
    draw_marked_board(
        board,
        own.map_or(&[], |reason| &reason.places),
        &refuted.chain(improved).collect::<Vec<_>>(),
    )
}
