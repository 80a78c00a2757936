//! The tactical motifs of a combination. A pattern counts only where the line makes use of it.

use cozy_chess::{
    BitBoard, Board, Color, Move, Piece, Rank, Square, get_between_rays, get_king_moves,
    get_line_rays,
};

use super::attacks::{after, best_capture, guards, legal_moves, rank_of, targets};
use super::combination::Combination;
use crate::see::{piece_on, see_at_least, takes};

/// A pattern, with the pieces that a sentence about it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    BackRankMate,
    Fork([Piece; 2]),
    /// The pinned piece, and the one behind it.
    Pin([Piece; 2]),
    /// A piece that is pinned to its king, and one that it would otherwise take.
    PinnedGuard([Piece; 2]),
    /// The piece in front, and the one that is won.
    Skewer([Piece; 2]),
    /// The piece that is uncovered, and the one that it attacks.
    Discovery([Piece; 2]),
    Hanging(Piece),
    Trapped(Piece),
    Promotion(Piece),
}

/// A pattern, the place in the line of the move that makes it, and the squares to mark.
pub struct Motif {
    pub pattern: Pattern,
    pub ply: usize,
    pub squares: Vec<Square>,
}

type Detector = fn(&Combination, usize) -> Option<(Pattern, Vec<Square>)>;

/// The first of each kind. `previous` is the move before the line, with its board.
pub fn motifs(line: &Combination, previous: Option<(&Board, Move)>) -> Vec<Motif> {
    let detectors: [Detector; 7] =
        [back_rank_mate, fork, skewer, discovery, pin, trapped, promotion];
    let first_of = |detect: Detector| {
        line.own_plies().find_map(|ply| {
            detect(line, ply).map(|(pattern, squares)| Motif { pattern, ply, squares })
        })
    };
    let mut found: Vec<_> = hanging(line, previous)
        .into_iter()
        .chain(detectors.into_iter().filter_map(first_of))
        .collect();
    found.sort_by_key(|motif| (motif.pattern != Pattern::BackRankMate, motif.ply));
    found
}

/// The winner's captures after `ply`.
fn later_captures(line: &Combination, ply: usize) -> impl Iterator<Item = Move> {
    let later = line.own_plies().filter(move |&later| later > ply && line.victim(later).is_some());
    later.map(|later| line.moves[later])
}

fn is_slider(piece: Piece) -> bool {
    matches!(piece, Piece::Bishop | Piece::Rook | Piece::Queen)
}

fn hanging(line: &Combination, previous: Option<(&Board, Move)>) -> Option<Motif> {
    let (ply, choice) = (line.first, *line.moves.get(line.first)?);
    let (board, piece) =
        (&line.boards[ply], line.victim(ply).filter(|&piece| piece != Piece::Pawn)?);
    let previous = if ply == 0 { previous } else { Some((&line.boards[0], line.moves[0])) };
    let is_recapture = previous.is_some_and(|(before, last)| {
        last.to == choice.to
            && takes(before, last)
            && rank_of(before, last.to) >= rank_of(board, choice.to)
    });
    let is_loose = guards(board, choice.to, !line.winner, choice.from).is_empty();
    let is_kept = line.gain_after(ply + 3) >= line.gain_after(ply + 1);
    (is_loose && is_kept && !is_recapture).then(|| Motif {
        pattern: Pattern::Hanging(piece),
        ply,
        squares: vec![choice.to],
    })
}

/// Where the winner's pieces cover a square of the shield as well, the mate is of another kind.
fn back_rank_mate(line: &Combination, ply: usize) -> Option<(Pattern, Vec<Square>)> {
    let (end, loser) = (line.end(), !line.winner);
    let (king, back_rank) = (end.king(loser), Rank::First.relative_to(loser).bitboard());
    let shield = get_king_moves(king) & !back_rank;
    let shuts_in =
        |square| end.colors(loser).has(square) && guards(end, square, line.winner, king).is_empty();
    let checker = (end.checkers() & back_rank).next_square().filter(|_| back_rank.has(king))?;
    (ply + 1 == line.moves.len() && line.is_mate() && shield.into_iter().all(shuts_in))
        .then(|| (Pattern::BackRankMate, [checker, king].into_iter().chain(shield).collect()))
}

/// Whether a piece could be taken with profit by the one on `taker`.
fn is_prey_to(board: &Board, square: Square, owner: Color, taker: Square) -> bool {
    rank_of(board, square) > rank_of(board, taker) || guards(board, square, owner, taker).is_empty()
}

fn fork(line: &Combination, ply: usize) -> Option<(Pattern, Vec<Square>)> {
    let (board, square, winner) = (&line.boards[ply + 1], line.moves[ply].to, line.winner);
    let is_sacrifice = guards(board, square, !winner, square)
        .into_iter()
        .any(|taker| is_prey_to(board, square, winner, taker));
    if !board.colors(winner).has(square) || piece_on(board, square) == Piece::King || is_sacrifice {
        return None;
    }
    let is_prey = |&target: &Square| {
        piece_on(board, target) != Piece::Pawn && is_prey_to(board, target, !winner, square)
    };
    let mut prey: Vec<_> = targets(board, square, winner).into_iter().filter(is_prey).collect();
    prey.sort_by_key(|&target| -rank_of(board, target));
    let pieces = [*prey.first()?, *prey.get(1)?].map(|target| piece_on(board, target));
    // A forked piece falls, or the other side saves both at the cost of something else.
    let is_used = later_captures(line, ply).any(|capture| prey.contains(&capture.to))
        || !line.is_mate() && line.gain_after(line.moves.len()) > line.gain_after(ply);
    is_used.then(|| (Pattern::Fork(pieces), [vec![square], prey].concat()))
}

/// The winner's next move, if it is a capture by a piece that moves along lines.
fn next_long_capture(line: &Combination, ply: usize) -> Option<(Move, Piece, BitBoard)> {
    let (victim, capture) = (line.victim(ply + 2)?, line.moves[ply + 2]);
    is_slider(piece_on(&line.boards[ply + 2], capture.from))
        .then(|| (capture, victim, get_between_rays(capture.from, capture.to)))
}

fn skewer(line: &Combination, ply: usize) -> Option<(Pattern, Vec<Square>)> {
    let (capture, victim, between) = next_long_capture(line, ply)?;
    let (board, flight) = (&line.boards[ply + 1], line.moves[ply + 1]);
    let is_skewer = between.has(flight.from)
        && victim != Piece::Pawn
        && !line.is_mate()
        && ply <= line.first + 4
        && flight.to != capture.to
        && rank_of(board, flight.from) > rank_of(board, capture.to)
        && see_at_least(&line.boards[ply + 2], capture, 1);
    is_skewer.then(|| {
        (
            Pattern::Skewer([piece_on(board, flight.from), victim]),
            vec![capture.from, flight.from, capture.to],
        )
    })
}

fn discovery(line: &Combination, ply: usize) -> Option<(Pattern, Vec<Square>)> {
    let (board, choice) = (&line.boards[ply + 1], line.moves[ply]);
    let is_opened = |from, to| get_between_rays(from, to).has(choice.from) && from != choice.to;
    let king = board.king(!line.winner);
    let check = board
        .checkers()
        .into_iter()
        .find(|&checker| is_opened(checker, king))
        .map(|checker| (checker, king));
    let (from, to) = check.or_else(|| {
        // A pawn is nothing beside a piece that the move itself takes.
        let is_aside = |victim| {
            victim == Piece::Pawn && line.victim(ply).is_some_and(|own| own != Piece::Pawn)
        };
        let (capture, ..) =
            next_long_capture(line, ply).filter(|&(_, victim, _)| !is_aside(victim))?;
        let was_there = capture.to != line.moves[ply + 1].to && capture.to != choice.to;
        (was_there && is_opened(capture.from, capture.to)).then_some((capture.from, capture.to))
    })?;
    Some((Pattern::Discovery([from, to].map(|square| piece_on(board, square))), vec![from, to]))
}

/// Each of the loser's pieces that stands between the winner's piece and its own king or queen: the
/// pinning piece, the pinned one, and the one behind.
fn pins(board: &Board, line: &Combination) -> Vec<[Square; 3]> {
    let mut found = Vec::new();
    let valuable =
        (board.pieces(Piece::King) | board.pieces(Piece::Queen)) & board.colors(!line.winner);
    for pinner in
        board.colors(line.winner).into_iter().filter(|&square| is_slider(piece_on(board, square)))
    {
        for behind in
            valuable.into_iter().filter(|&behind| rank_of(board, behind) > rank_of(board, pinner))
        {
            let between = get_between_rays(pinner, behind) & board.occupied();
            let pinned = (between & targets(board, pinner, line.winner))
                .next_square()
                .filter(|_| between.len() == 1);
            found.extend(
                pinned
                    .filter(|&pinned| rank_of(board, pinned) < rank_of(board, behind))
                    .map(|pinned| [pinner, pinned, behind]),
            );
        }
    }
    found
}

fn pin(line: &Combination, ply: usize) -> Option<(Pattern, Vec<Square>)> {
    let (board, choice, winner) = (&line.boards[ply + 1], line.moves[ply], line.winner);
    pins(board, line).into_iter().find_map(|squares @ [pinner, pinned, behind]| {
        let pieces = [pinned, behind].map(|square| piece_on(board, square));
        let (is_absolute, pin_line) = (pieces[1] == Piece::King, get_line_rays(pinner, behind));
        let spared = targets(board, pinned, !winner) & !pin_line & !board.pieces(Piece::King);
        let is_spared =
            |&square: &Square| square == choice.to || is_prey_to(board, square, winner, pinned);
        if let Some(square) = spared.into_iter().find(is_spared).filter(|_| is_absolute) {
            return Some((
                Pattern::PinnedGuard([pieces[0], piece_on(board, square)]),
                vec![pinner, pinned, behind, square],
            ));
        }
        let flight =
            line.moves.get(ply + 1).filter(|reply| reply.from == pinned && pin_line.has(reply.to));
        let falls = later_captures(line, ply)
            .take(2)
            .any(|capture| capture.to == flight.map_or(pinned, |flight| flight.to));
        let is_used = match choice.to == pinner {
            true if is_absolute => falls || rank_of(board, pinned) > rank_of(board, pinner),
            true => falls && !line.is_mate(),
            false => falls && is_absolute && targets(board, choice.to, winner).has(pinned),
        };
        (is_used && pieces[0] != Piece::Pawn).then(|| (Pattern::Pin(pieces), squares.into()))
    })
}

fn trapped(line: &Combination, ply: usize) -> Option<(Pattern, Vec<Square>)> {
    let (board, reply) = (&line.boards[ply + 1], *line.moves.get(ply + 1)?);
    let (piece, capture) =
        (line.victim(ply + 2).filter(|&piece| piece != Piece::Pawn)?, line.moves[ply + 2]);
    let square = if reply.to == capture.to { reply.from } else { capture.to };
    let is_attacked =
        best_capture(&board.null_move()?).is_some_and(|(threat, _)| threat.to == square);
    let is_lost_after = |flight: &Move| {
        let next = after(board, *flight);
        !see_at_least(board, *flight, 0)
            && legal_moves(&next).iter().any(|answer| answer.to == flight.to)
    };
    let has_no_way_out =
        legal_moves(board).iter().filter(|flight| flight.from == square).all(is_lost_after);
    let is_pinned = pins(board, line).iter().any(|pin| pin[1] == square);
    // A pawn that is taken as it promotes is no trapped piece.
    let is_there = board.piece_on(square) == Some(piece);
    (is_there && is_attacked && has_no_way_out && !is_pinned)
        .then(|| (Pattern::Trapped(piece), vec![square]))
}

fn promotion(line: &Combination, ply: usize) -> Option<(Pattern, Vec<Square>)> {
    let choice = line.moves[ply];
    Some((Pattern::Promotion(choice.promotion?), vec![choice.to]))
}
