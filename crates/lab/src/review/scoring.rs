//! Scores each move of a game, so that one move's score after is the next one's score before.

use langkah_core::{Game, Message, Seat, message};
use langkah_runtime::DynState;
use langkah_runtime::record::Record;

use crate::grade::Grade;
use crate::judge::{Judge, Place, Scored};
use crate::root_search::{RootSearch, is_two_player_perfect_information};

/// A position at which a seat is to move.
pub struct Judged {
    pub seat: Seat,
    /// The judge's choice, against which the move is graded.
    pub best: Scored,
    /// A pass that would end the game in a count.
    pub last_pass: Option<Scored>,
    /// `None` after the last move, and for a pass that the record only implies.
    pub played: Option<Scored>,
    /// Those of the search, if it plays any and there was a choice.
    pub playouts: Option<u64>,
}

impl Judged {
    /// The line that gives the position its worth.
    pub fn highest(&self) -> Scored {
        self.best.clone().or_higher(self.last_pass.clone())
    }
}

/// Before each move, and after the last. A record may go on past an ending that the players can waive.
pub fn positions(record: &Record) -> Vec<DynState> {
    let (game, mut states) = (&record.game, vec![record.start.clone()]);
    for (ply, played) in record.moves.iter().enumerate() {
        if let Some(resumed) = game.played_on(&states[ply]) {
            states[ply] = resumed;
        }
        states.push(game.play(&states[ply], played.choice));
    }
    states
}

/// By ply. It works from the end, since a move's score is that of the position after it.
pub fn judge_moves(
    judge: &Judge,
    record: &Record,
    states: &[DynState],
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<(usize, Judged)>, Message> {
    let (game, line) = (judge.game(), record.line());
    let (is_chained, mut found) =
        (is_two_player_perfect_information(game), Vec::<(usize, Judged)>::new());
    for ply in (0..line.len() + usize::from(is_chained)).rev() {
        if ply < line.len() {
            progress(line.len() - 1 - ply, line.len());
        }
        let place = Place { state: &states[ply], moves: &line[..ply] };
        if game.turn(place.state).seat().is_none() {
            continue;
        }
        let search = judge.search(place)?;
        if search.best().is_some() && !search.in_shares && game.info().clear_lead.is_none() {
            return Err(message!("review-needs-shares", game = game.name()));
        }
        let next =
            found.last().filter(|&&(next, _)| is_chained && next == ply + 1).map(|(_, next)| next);
        let mut judged = Judged {
            seat: search.seat,
            best: judge.best_play(place, &search),
            last_pass: judge.last_pass(place, &search),
            played: None,
            playouts: search.decision.simulations.filter(|_| game.count_moves(place.state) > 1),
        };
        if record.moves.get(ply).is_some_and(|played| !played.implied) {
            let choice = line[ply];
            let later = next.map(|next| next.highest().after(choice, next.seat == search.seat));
            let played = score(judge, place, &search, choice, later);
            let is_blamed =
                judged.best.moves[0] != choice && Grade::of(&played, &judged.best).is_some();
            // The move played was searched a ply deeper than the best. Before it is blamed, so is the best.
            if is_blamed && is_chained && judged.best.decided_in.is_none() {
                judged.best = judge
                    .search_after(place, &search, judged.best.moves[0])?
                    .unwrap_or(judged.best);
            }
            // The judge's own choice may prove worse a ply deeper. Then its second choice is tried too.
            if is_chained
                && judged.best.moves[0] == choice
                && Grade::of(&played, &judged.best).is_some()
            {
                let second = judge
                    .runner_up(place, &search)?
                    .map(|second| judge.search_after(place, &search, second.moves[0]));
                let better =
                    second.transpose()?.flatten().filter(|second| second.share() > played.share());
                judged.best = better.unwrap_or_else(|| played.clone());
            }
            judged.played = Some(played);
        }
        found.push((ply, judged));
    }
    found.reverse();
    Ok(found)
}

/// The move that was played. `later` is its line by the search of the position after it.
fn score(
    judge: &Judge,
    place: Place,
    search: &RootSearch,
    choice: langkah_runtime::DynMove,
    later: Option<Scored>,
) -> Scored {
    let listed = search
        .lines(false)
        .into_iter()
        .find(|(line, _)| line.moves[0] == choice)
        .map(|(line, _)| judge.proven(place, search, Scored::of(search, &line)));
    let is_known = search.exact_value(choice).is_some() || search.decision.best.moves[0] == choice;
    let unscored = Scored { moves: vec![choice], valuation: None, decided_in: None };
    let ending = judge.ending(place, search, choice).filter(|_| !is_known || search.in_shares);
    later.filter(|later| later.valuation.is_some()).or(ending).or(listed).unwrap_or(unscored)
}
