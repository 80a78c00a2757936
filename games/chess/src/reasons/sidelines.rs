//! Small searches beside the engine's line: whether its moves are forced, and what follows if a
//! sacrifice that it declines is taken.

use cozy_chess::{Board, Move};
use langkah_core::{Context, Decision, Limits};
use langkah_runtime::HasEngine;
use langkah_runtime::agents::{Handicapped, MAX_LEVEL};
use langkah_search::tuned::{SearchTables, Tuned};

use super::attacks::{after, exchange_gain, legal_moves, rank_of};
use super::combination::Combination;
use crate::entry::CLEAR_LEAD;
use crate::{Chess, Position};

const NODES: u64 = 30_000;

/// A move is needed if the next best gives up this much of the win.
const NEEDED_SHARE: f64 = 0.05;

fn search(board: &Board, lines: usize) -> Option<Decision<Move>> {
    let (heuristics, _) =
        Handicapped::new(Chess::STANDARD.heuristics(), MAX_LEVEL, Chess::SMALL_ADVANTAGE);
    let tuned = Tuned {
        lines,
        ..Tuned::new(heuristics, Limits { nodes: Some(NODES), ..Limits::default() })
    };
    let root = board.generate_moves(|_| true).then(|| Position::new(board.clone(), 0))?;
    crate::search(
        &tuned,
        &root,
        &[],
        &mut SearchTables::new().ok()?,
        &mut Context::seeded(0),
        &mut |_| {},
    )
    .ok()
}

/// Whether the winner needs the move at `ply`. Past one that it does not, the line is only one way
/// of several, and its patterns are accidents.
pub fn is_needed(line: &Combination, ply: usize) -> bool {
    let share = |value: Option<f64>| {
        value.map_or(0.0, |value| 1.0 / (1.0 + 3_f64.powf(-value / CLEAR_LEAD)))
    };
    search(&line.boards[ply], 2).is_some_and(|Decision { best, others, .. }| {
        best.moves[0] == line.moves[ply]
            && share(best.value) - share(others.first().and_then(|other| other.value))
                >= NEEDED_SHARE
    })
}

/// If the move at `ply` offers a piece that the line does not take, the line that takes it.
pub fn accepted_sacrifice(start: &Board, line: &[Move], ply: usize) -> Option<Vec<Move>> {
    let (offer, board) = (
        *line.get(ply)?,
        line[..=ply].iter().fold(start.clone(), |board, &choice| after(&board, choice)),
    );
    if line.get(ply + 1).is_some_and(|reply| reply.to == offer.to) {
        return None;
    }
    let allows_promotion = |capture: Move| {
        let replies = legal_moves(&after(&board, capture));
        replies.iter().any(|reply| reply.to == offer.to && reply.promotion.is_some())
    };
    let captures = legal_moves(&board).into_iter().filter(|&capture| {
        capture.to == offer.to && (exchange_gain(&board, capture) > 0 || allows_promotion(capture))
    });
    let capture = captures.min_by_key(|capture| rank_of(&board, capture.from))?;
    Some([&line[..=ply], &[capture], &search(&after(&board, capture), 1)?.best.moves].concat())
}
