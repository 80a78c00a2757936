//! The point of a move that wins nothing by force: the threats that it makes or meets, and the
//! terms of the evaluation that it changes most.

use cozy_chess::{Board, Color, Move, Piece};
use langkah_core::message;
use langkah_runtime::capabilities::Claim;

use super::attacks::{after, best_capture, exchange_gain, legal_moves};
use super::{Case, name, place};
use crate::evaluation::{Weights, known_outcome};
use crate::features::Aspect;
use crate::see::{gain, piece_on, takes};

/// A smaller change of a term, in centipawns, is not worth a sentence.
const LEAST_CHANGE: i32 = 10;
const MAX_TERMS: usize = 2;

pub fn merits(case: &Case) -> Vec<Claim<Move>> {
    let (board, choice) = (&case.state.board, case.choice());
    let next = after(board, choice);
    let check = (!board.checkers().is_empty())
        .then(|| case.claim("defence", case.mover, 0, message!("reason-out-of-check")));
    let changes = changes(board, &next, board.side_to_move())
        .into_iter()
        .filter(|&(_, change)| change >= LEAST_CHANGE);
    // The terms mean little in the middle of an exchange.
    let (piece, count) =
        (name(piece_on(board, choice.from)), if takes(board, choice) { 0 } else { MAX_TERMS });
    let terms = changes.take(count).map(|(aspect, _)| {
        case.claim(
            "position",
            case.mover,
            0,
            message!("reason-improves", aspect = aspect.name(), piece = piece.clone()),
        )
    });
    [check, exchange(case), defence(case, &next), threat(case, &next)]
        .into_iter()
        .flatten()
        .chain(terms)
        .collect()
}

/// The term in which the move falls furthest short of its rival.
pub fn faults(case: &Case) -> Vec<Claim<Move>> {
    let (board, choice) = (&case.state.board, case.choice());
    let Some(rival) =
        case.rival.filter(|&rival| gain(board, rival) == 0 && gain(board, choice) == 0)
    else {
        return Vec::new();
    };
    let (own, colour) = (after(board, choice), board.side_to_move());
    let beside_rival = changes(&after(board, rival), &own, colour);
    let is_harmed = |&(aspect, change): &(Aspect, i32)| {
        change <= -2 * LEAST_CHANGE
            && beside_rival
                .iter()
                .any(|&(other, change)| other == aspect && change <= -2 * LEAST_CHANGE)
    };
    let worst = changes(board, &own, colour).into_iter().rfind(is_harmed);
    worst
        .map(|(aspect, _)| {
            case.claim(
                "position",
                case.mover.opponent(),
                0,
                message!("reason-worsens", aspect = aspect.name()),
            )
        })
        .into_iter()
        .collect()
}

/// How each aspect changes for `colour`, the greatest gain first.
fn changes(before: &Board, after: &Board, colour: Color) -> Vec<(Aspect, i32)> {
    // Theory gives the result there, and the terms have no part in it.
    if known_outcome(after, colour).is_some() {
        return Vec::new();
    }
    let weights = Weights::terms_only();
    let change = |aspect| {
        (aspect, weights.aspect(after, aspect, colour) - weights.aspect(before, aspect, colour))
    };
    let mut changes: Vec<_> = Aspect::ALL.map(change).into();
    // Among pawns alone no king is in danger, whatever those terms add up to.
    if after.occupied() == after.pieces(Piece::King) | after.pieces(Piece::Pawn) {
        changes.retain(|(aspect, _)| !matches!(aspect, Aspect::KingAttack | Aspect::Shelter));
    }
    changes.sort_by_key(|&(_, change)| -change);
    changes
}

fn exchange(case: &Case) -> Option<Claim<Move>> {
    let (board, choice) = (&case.state.board, case.choice());
    let reply = *case.line.get(1).filter(|reply| reply.to == choice.to && takes(board, choice))?;
    let [own, taken] = [choice.from, choice.to].map(|square| piece_on(board, square));
    let text = match own == taken {
        true => message!("reason-trades-alike", piece = name(own)),
        false => message!("reason-trades", piece = name(own), other = name(taken)),
    };
    Some(Claim::new("exchange", case.mover, &[choice, reply], text).marking([place(choice.to)]))
}

/// A quiet move that does nothing about `threat`.
fn ignoring(board: &Board, threat: Move) -> Option<Move> {
    legal_moves(board).into_iter().find(|&other| {
        let next = after(board, other);
        let is_idle = gain(board, other) == 0
            && next.checkers().is_empty()
            && piece_on(board, other.from) != Piece::King;
        // A threat to mate is one that every game knows.
        let is_capture =
            || exchange_gain(&next, threat) > 0 && !legal_moves(&after(&next, threat)).is_empty();
        is_idle && other.from != threat.to && next.is_legal(threat) && is_capture()
    })
}

fn threat(case: &Case, next: &Board) -> Option<Claim<Move>> {
    let (board, (capture, worth)) = (&case.state.board, best_capture(&next.null_move()?)?);
    let is_new = !board.is_legal(capture) || exchange_gain(board, capture) < worth;
    let is_safe = case.line.get(1).is_none_or(|reply| reply.to != capture.from);
    let text = message!(
        "reason-attacks",
        piece = name(piece_on(next, capture.to)),
        square = capture.to.to_string()
    );
    let line = [case.choice(), ignoring(next, capture).filter(|_| is_new && is_safe)?, capture];
    Some(Claim::new("threat", case.mover, &line, text).marking([place(capture.to)]))
}

fn defence(case: &Case, next: &Board) -> Option<Claim<Move>> {
    let (board, choice) = (&case.state.board, case.choice());
    let (capture, _) = best_capture(&board.null_move()?)?;
    let now_at = if choice.from == capture.to { choice.to } else { capture.to };
    let is_met = legal_moves(next)
        .iter()
        .all(|reply| reply.to != now_at || exchange_gain(next, *reply) == 0);
    let is_kept = case.line.get(1).is_none_or(|reply| reply.to != now_at);
    let line = [
        ignoring(board, capture).filter(|_| is_met && is_kept && next.checkers().is_empty())?,
        capture,
    ];
    let (piece, own) = (name(piece_on(board, capture.to)), crate::san::write(board, choice));
    let text =
        message!("reason-saves", choice = own, piece = piece, square = capture.to.to_string());
    Some(Claim::sentence("defence", case.mover, &line, text).marking([place(capture.to)]))
}
