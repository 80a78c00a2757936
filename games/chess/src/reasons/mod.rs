//! Why a move is good or bad: the motifs of a combination, and the point of a quiet move.

mod attacks;
mod combination;
mod motifs;
mod quiet;
mod sidelines;

use std::cell::OnceCell;

use cozy_chess::{Color, Move, Piece, Square};
use langkah_core::{Message, Outcome, Seat, message};
use langkah_runtime::capabilities::{Claim, Detectors, Subject, Vocabulary};

use crate::evaluation::{is_known_draw, known_outcome};
use crate::rules::{Chess, Position, seat_of};
use combination::Combination;
use motifs::{Motif, Pattern, motifs};

/// In centipawns, the least that a side which has won material should be ahead by.
const LEAST_SCORE_AHEAD: f64 = 50.0;

/// A promotion that takes the winner more moves than this is told as a passed pawn.
const MAX_MOVES_TO_PROMOTE: usize = 4;

/// In centipawns. A side that is this far behind has staked the game on its new queen.
const PROMOTION_GAIN: i32 = 800;

/// The bitbase ignores the fifty-move rule. Half of that rule's plies are ample to move the pawn.
const MAX_QUIET_PLIES_FOR_WIN: usize = 50;

type Case<'a> = Subject<'a, Position, Move>;

impl Detectors for Chess {
    const VOCABULARY: Vocabulary =
        Vocabulary { win: "mate", hundred: "pawns", ..Vocabulary::PLAIN };

    fn merits(&self, case: &Case) -> Vec<Claim<Move>> {
        let mut claims = tactics(case, case.state.board.side_to_move());
        if claims.is_empty() {
            claims = quiet::merits(case);
        }
        claims
    }

    fn faults(&self, case: &Case) -> Vec<Claim<Move>> {
        let mut claims = tactics(case, !case.state.board.side_to_move());
        if claims.is_empty() {
            claims = quiet::faults(case);
        }
        claims
    }

    fn known_outcome(&self, state: &Position, seat: Seat) -> Option<Outcome> {
        let side = if seat == seat_of(Color::White) { Color::White } else { Color::Black };
        let is_in_time = state.quiet_plies as usize <= MAX_QUIET_PLIES_FOR_WIN;
        known_outcome(&state.board, side).filter(|&known| known == Outcome::Draw || is_in_time)
    }
}

fn place(square: Square) -> usize {
    square.flip_rank() as usize
}

fn name(piece: Piece) -> Message {
    message!("chessman", piece = piece.to_string())
}

/// The motifs by which the line mates or wins material for `winner`, and what it wins. Those that
/// show only if a sacrifice is taken come last.
fn tactics(case: &Case, winner: Color) -> Vec<Claim<Move>> {
    let start = &case.state.board;
    let Some(line) = Combination::of(start, case.line, winner) else {
        return later_promotion(case, winner).into_iter().collect();
    };
    // In a dead draw the search gives a pawn away as readily as it keeps it.
    if line.moves.len() > 2 && is_known_draw(&line.boards[1]) {
        return Vec::new();
    }
    let mut claims = motif_claims(case, &line, false);
    let is_told = claims.iter().any(|claim| claim.kind == "hanging-piece")
        && line.gain_after(line.moves.len()) <= line.gain_after(line.first + 1);
    claims.extend((!line.is_mate() && !is_told).then(|| material(case, &line)).flatten());
    if !line.is_mate() && line.own_plies().all(|ply| line.moves[ply].promotion.is_none()) {
        claims.extend(later_promotion(case, winner));
    }
    let accepted = sidelines::accepted_sacrifice(start, case.line, line.first)
        .and_then(|moves| Combination::of(start, &moves, winner));
    let mut more = accepted.map(|line| motif_claims(case, &line, true)).unwrap_or_default();
    more.retain(|claim| {
        claim.ply == Some(line.first + 2)
            && claim.kind != "back-rank-mate"
            && claims.iter().all(|known| known.kind != claim.kind && known.text != claim.text)
    });
    claims.into_iter().chain(more).collect()
}

/// A promotion outside the forcing line, as in a race of pawns, if each move up to it is needed.
fn later_promotion(case: &Case, winner: Color) -> Option<Claim<Move>> {
    let line = Combination::up_to_promotion(&case.state.board, case.line, winner)?;
    let (ply, last) = (line.moves.len() - 1, *line.moves.last()?);
    let (kind, text) = describe(Pattern::Promotion(last.promotion?));
    let claim = Claim { ply: Some(ply), ..Claim::new(kind, seat_of(winner), &line.moves, text) };
    let is_forced = line.own_plies().skip(1).all(|own| sidelines::is_needed(&line, own));
    is_forced.then(|| claim.marking([place(last.to)]))
}

/// With `is_avoidable`, the line is what follows a capture that the opponent can decline.
fn motif_claims(case: &Case, line: &Combination, is_avoidable: bool) -> Vec<Claim<Move>> {
    let previous = case.previous.map(|(state, choice)| (&state.board, choice));
    let needed = vec![OnceCell::new(); line.moves.len()];
    let is_needed = |ply: usize| {
        ply == line.first
            || line.is_mate()
            || *needed[ply].get_or_init(|| sidelines::is_needed(line, ply))
    };
    let so_far = |ply: usize| line.own_plies().take_while(move |&own| own <= ply);
    let is_point_of_line = |promotion: usize| {
        // A runner's steps often have no need to be taken at once, and a check has several answers.
        let may_vary = |own: usize| {
            own < promotion
                && (line.is_step_towards(own, promotion) || !line.boards[own].checkers().is_empty())
        };
        // To decline an exchange loses a piece, but to decline a sacrifice may lose nothing.
        let is_declinable_sacrifice = is_avoidable && line.gain_after(promotion) < 0;
        so_far(promotion).count() <= MAX_MOVES_TO_PROMOTE
            && (line.lead_after(promotion) <= -PROMOTION_GAIN
                || !is_declinable_sacrifice
                    && so_far(promotion).all(|own| may_vary(own) || is_needed(own)))
    };
    let claim = |Motif { pattern, ply, squares }| {
        let (kind, text) = match pattern {
            Pattern::Promotion(_) if is_point_of_line(ply) => describe(pattern),
            Pattern::Promotion(_) => ("passed-pawn", describe(pattern).1),
            _ => so_far(ply).all(is_needed).then(|| describe(pattern))?,
        };
        let claim =
            Claim { ply: Some(ply), ..Claim::new(kind, seat_of(line.winner), &line.moves, text) };
        Some(claim.marking(squares.into_iter().map(place)))
    };
    motifs(line, previous).into_iter().filter_map(claim).collect()
}

fn describe(pattern: Pattern) -> (&'static str, Message) {
    match pattern {
        Pattern::BackRankMate => ("back-rank-mate", message!("reason-back-rank-mate")),
        Pattern::Fork([one, other]) if one == other => {
            ("fork", message!("reason-fork-alike", piece = name(one)))
        }
        Pattern::Fork([one, other]) => {
            ("fork", message!("reason-fork", one = name(one), other = name(other)))
        }
        Pattern::Pin([piece, behind]) => {
            ("pin", message!("reason-pin", piece = name(piece), behind = name(behind)))
        }
        Pattern::PinnedGuard([piece, spared]) => {
            ("pin", message!("reason-pinned-guard", piece = name(piece), spared = name(spared)))
        }
        Pattern::Skewer([piece, behind]) => {
            ("skewer", message!("reason-skewer", piece = name(piece), behind = name(behind)))
        }
        Pattern::Discovery([piece, Piece::King]) => {
            ("discovered-attack", message!("reason-discovered-check", piece = name(piece)))
        }
        Pattern::Discovery([piece, target]) => (
            "discovered-attack",
            message!("reason-discovered-attack", piece = name(piece), target = name(target)),
        ),
        Pattern::Hanging(piece) => {
            ("hanging-piece", message!("reason-hanging", piece = name(piece)))
        }
        Pattern::Trapped(piece) => {
            ("trapped-piece", message!("reason-trapped", piece = name(piece)))
        }
        Pattern::Promotion(piece) => {
            ("promotion", message!("reason-promotion", piece = name(piece)))
        }
    }
}

/// What is won and what is given for it, leaving out the pieces that are exchanged for their like.
fn material(case: &Case, line: &Combination) -> Option<Claim<Move>> {
    let (start, end, winner) = (&line.boards[0], line.end(), line.winner);
    let mut taken = [0_i32; Piece::NUM];
    for (ply, piece) in (0..line.moves.len()).filter_map(|ply| Some((ply, line.victim(ply)?))) {
        taken[piece as usize] += if line.boards[ply].side_to_move() == winner { 1 } else { -1 };
    }
    // A knight for a bishop is an even exchange.
    while taken[Piece::Knight as usize] * taken[Piece::Bishop as usize] < 0 {
        [Piece::Knight, Piece::Bishop]
            .into_iter()
            .for_each(|piece| taken[piece as usize] -= taken[piece as usize].signum());
    }
    let list = |sign: i32| {
        let counted = Piece::ALL
            .into_iter()
            .rev()
            .map(|piece| (piece, sign * taken[piece as usize]))
            .filter(|&(_, count)| count > 0);
        let each = counted.map(|(piece, count)| {
            message!("chessmen", piece = name(piece), count = count.unsigned_abs())
        });
        each.reduce(|one, other| message!("reason-and", one = one, other = other))
    };
    // With a promotion the captures do not tell the balance, and the promotion is the reason.
    if line.moves.iter().any(|choice| choice.promotion.is_some()) {
        return None;
    }
    // A gain that the score does not bear out is given back after the line, or was a gambit.
    let is_ahead = line.lead_after(line.moves.len()) > 0;
    let score = case.value.map(|value| if line.first == 0 { value } else { -value });
    if line.is_gambit() || is_ahead && score.is_some_and(|score| score < LEAST_SCORE_AHEAD) {
        return None;
    }
    let takes_back = case.previous.is_some_and(|(state, last)| {
        line.first == 0
            && last.to == line.moves[0].to
            && crate::see::gain(&state.board, last) >= line.gain_after(line.moves.len())
    });
    let text = match (list(1)?, list(-1)) {
        (won, None) if takes_back => message!("reason-takes-back", won = won),
        (won, None) => message!("reason-material", won = won),
        (won, Some(given)) => message!("reason-material-for", won = won, given = given),
    };
    let gone = start.colors(!winner) & end.colors(winner);
    Some(
        case.claim("material", seat_of(winner), line.first, text)
            .shown_by(&line.moves)
            .marking(gone.into_iter().map(place)),
    )
}
