//! The threats to win at once that a move makes or meets, in any game for two.

use langkah_core::{Game, Notation, Outcome, Seat, Turn, message};
use langkah_runtime::capabilities::Claim;
use langkah_runtime::{DynGame, DynMove, DynState};

use super::words::name_of;
use super::{Case, marks};

/// A threat stands after most moves, so it shows after one of the few that are tried.
const SAMPLES: usize = 4;

pub fn find(case: &Case) -> Vec<Claim<DynMove>> {
    let (game, view, mover, choice) = (case.game, &case.view, case.mover, case.played.moves[0]);
    let (info, after) = (game.info(), game.play(view, choice));
    if game.seats() != 2
        || info.hidden_information
        || game.ends_in_count()
        || game.turn(&after) != Turn::Seat(mover.opponent())
    {
        return Vec::new();
    }
    if !winning_moves(game, &after, mover.opponent()).is_empty() {
        return Vec::new();
    }
    let words = game.vocabulary();
    let met = threat(game, view, mover.opponent()).map(|[ignoring, win]| {
        let state = game.play(view, ignoring);
        let (own, seat, threat) =
            (case.name_of(choice), game.seat_name(mover.opponent()), name_of(game, &state, win));
        let text =
            message!("reason-defence", choice = own, seat = seat, how = words.win, threat = threat);
        Claim::sentence(words.defence, mover, &[ignoring, win], text)
            .marking(marks::route(game, &state, win).pop())
    });
    let made = threat(game, &after, mover).map(|[ignoring, win]| {
        let state = game.play(&after, ignoring);
        let text = message!("reason-threat", how = words.win, threat = name_of(game, &state, win));
        Claim::new("threat", mover, &[choice, ignoring, win], text)
            .marking(marks::route(game, &state, win).pop())
    });
    met.into_iter().chain(made).collect()
}

fn wins(game: &DynGame, state: &DynState, seat: Seat, choice: DynMove) -> bool {
    let end = game.play(state, choice);
    game.turn(&end) == Turn::Over && game.outcome(&end, seat) == Outcome::Win
}

fn winning_moves(game: &DynGame, state: &DynState, seat: Seat) -> Vec<DynMove> {
    let mut moves =
        if game.turn(state) == Turn::Seat(seat) { game.moves(state) } else { Vec::new() };
    moves.retain(|&choice| wins(game, state, seat, choice));
    moves
}

/// A move by which `seat` wins after more than half of the other side's moves, and one of those.
fn threat(game: &DynGame, state: &DynState, seat: Seat) -> Option<[DynMove; 2]> {
    let moves = game.moves(state);
    let stands = |win: DynMove| {
        let allows = |&&other: &&DynMove| {
            let next = game.play(state, other);
            game.turn(&next) == Turn::Seat(seat)
                && game.is_legal(&next, win)
                && wins(game, &next, seat, win)
        };
        2 * moves.iter().filter(allows).count() > moves.len()
    };
    moves.iter().step_by(moves.len().div_ceil(SAMPLES).max(1)).find_map(|&ignoring| {
        let win = winning_moves(game, &game.play(state, ignoring), seat)
            .into_iter()
            .take(SAMPLES)
            .find(|&win| stands(win))?;
        Some([ignoring, win])
    })
}
