//! The [`Detectors`] that games of so many in a row share.

use langkah_core::{Message, Turn, message};
use langkah_search::textbook::LineGame;

use super::{Claim, Detectors, Subject, Vocabulary};

/// Their words.
pub const VOCABULARY: Vocabulary = Vocabulary { defence: "block", ..Vocabulary::PLAIN };

/// A double threat is looked for so far into a line that is won.
const MAX_PLIES: usize = 5;

/// A game of so many in a row, in which a move fills one cell.
pub trait FillsCells: LineGame + Detectors {
    /// The cell that a legal move fills, in reading order.
    fn place_of(&self, state: &Self::State, choice: Self::Move) -> usize;
}

/// A block, a threat or a double threat; or else the lines that the move keeps open.
pub fn merits<G: FillsCells>(
    game: &G,
    subject: &Subject<G::State, G::Move>,
) -> Vec<Claim<G::Move>> {
    let (mover, after) = (subject.mover, game.play(subject.state, subject.choice()));
    if game.turn(&after) == Turn::Over {
        return Vec::new();
    }
    let attack = double_threat(game, subject, 0).or_else(|| threat(game, subject, &after));
    let mut claims: Vec<_> = block(game, subject, &after).into_iter().chain(attack).collect();
    let closed = game.open_lines(&after, mover) - game.open_lines(subject.state, mover);
    let end = game.play_line(subject.state, subject.line);
    let is_decided = game.turn(&end) == Turn::Over && game.payoff(&end, mover) != 0.5;
    if claims.is_empty() && closed > 1 && !is_decided {
        let text = message!(
            "reason-open-lines",
            count = closed.unsigned_abs(),
            seat = game.seat_name(mover.opponent())
        );
        claims.push(
            subject
                .claim("open-lines", mover, 0, text)
                .marking([game.place_of(subject.state, subject.choice())]),
        );
    }
    claims
}

/// A win that is left unblocked or is made playable, or a double threat that is allowed.
pub fn faults<G: FillsCells>(
    game: &G,
    subject: &Subject<G::State, G::Move>,
) -> Vec<Claim<G::Move>> {
    let (state, choice, other) = (subject.state, subject.choice(), subject.mover.opponent());
    let after = game.play(state, choice);
    let wins = game.completing_moves(&after, other);
    let Some(&win) = wins.first().filter(|_| game.turn(&after) != Turn::Over) else {
        return double_threat(game, subject, 1).into_iter().collect();
    };
    let (place, seat) = (game.place_of(&after, win), game.seat_name(other));
    let was_playable =
        game.completing_moves(state, other).iter().any(|&own| game.place_of(state, own) == place);
    let (kind, text) = match was_playable {
        true => ("missed-block", message!("reason-missed-block", seat = seat)),
        false => ("under-threat", message!("reason-under-threat", seat = seat)),
    };
    vec![Claim::new(kind, other, &[choice, win], text).marking([place])]
}

fn block<G: FillsCells>(
    game: &G,
    subject: &Subject<G::State, G::Move>,
    after: &G::State,
) -> Option<Claim<G::Move>> {
    let (state, choice, other) = (subject.state, subject.choice(), subject.mover.opponent());
    let blocks = game.completing_moves(state, other).contains(&choice)
        && game.completing_moves(after, other).is_empty();
    let ignores =
        |&own: &G::Move| blocks && own != choice && game.turn(&game.play(state, own)) != Turn::Over;
    let ignoring = game.moves(state).iter().copied().find(ignores)?;
    let name = game
        .move_name(state, choice)
        .unwrap_or_else(|| Message::text(game.display_move(state, choice)));
    let text = message!("reason-block", choice = name, seat = game.seat_name(other));
    Some(
        Claim::sentence("block", subject.mover, &[ignoring, choice], text)
            .marking([game.place_of(state, choice)]),
    )
}

fn threat<G: FillsCells>(
    game: &G,
    subject: &Subject<G::State, G::Move>,
    after: &G::State,
) -> Option<Claim<G::Move>> {
    let (mover, choice) = (subject.mover, subject.choice());
    let win = *game
        .completing_moves(after, mover)
        .first()
        .filter(|_| game.completing_moves(after, mover.opponent()).is_empty())?;
    let ignoring = game.moves(after).iter().copied().find(|&reply| reply != win)?;
    let text = message!("reason-line-threat", seat = game.seat_name(mover.opponent()));
    Some(
        Claim::new("threat", mover, &[choice, ignoring, win], text)
            .marking([game.place_of(after, win)]),
    )
}

/// The first move, from `first` and by its player, that threatens to win in two ways. Where pieces
/// fall, the second may lie on top of the first.
fn double_threat<G: FillsCells>(
    game: &G,
    subject: &Subject<G::State, G::Move>,
    first: usize,
) -> Option<Claim<G::Move>> {
    let (line, end) = (subject.line, game.play_line(subject.state, subject.line));
    let seat = if first == 0 { subject.mover } else { subject.mover.opponent() };
    let is_won = game.turn(&end) == Turn::Over && game.payoff(&end, seat) == 1.0;
    (first..line.len().min(if is_won { MAX_PLIES } else { first + 1 })).step_by(2).find_map(|ply| {
        let state = game.play_line(subject.state, &line[..=ply]);
        let is_open = game.turn(&state) != Turn::Over
            && game.completing_moves(&state, seat.opponent()).is_empty();
        let blocked_at = *game.completing_moves(&state, seat).first().filter(|_| is_open)?;
        let blocked = game.play(&state, blocked_at);
        let win = *game.completing_moves(&blocked, seat).first()?;
        let claim = subject.claim("double-threat", seat, ply, message!("reason-double-threat"));
        let places = [game.place_of(&state, blocked_at), game.place_of(&blocked, win)];
        Some(claim.shown_by(&[&line[..=ply], &[blocked_at, win]].concat()).marking(places))
    })
}
