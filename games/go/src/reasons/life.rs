//! What the engine's playouts say of each point, and of the life of a group.

use langkah_core::{Game, Notation, Random, Seat, Stream, message};
use langkah_runtime::capabilities::{Claim, Counting, Forecast};

use super::{Case, places};
use crate::board::{Board, Cell};
use crate::engine::{FinalStatus, Ownership};
use crate::notation::vertex;
use crate::point::{Point, points_from_top};
use crate::rules::{Go, Move, Position};
use crate::scoring::{owners, sign};

const MAP_PLAYOUTS: u32 = 256;
const LIFE_PLAYOUTS: u32 = 48;

/// A move decides a group's life if it changes its chances by this much, across one half. Chance
/// alone gives so large a difference about once in a million times.
const DECISIVE: f64 = 0.5;

/// Fewer stones are a capture, and no group.
const LEAST_STONES: usize = 3;

fn sample(state: &Position, playouts: u32, note: impl FnMut(&Position)) -> Ownership {
    let mut ownership = Ownership::with_caution([false; 2]);
    ownership.add_from(state, |_| state.mover, playouts, &mut Random::new(0, Stream::Deal), note);
    ownership
}

/// The median of the playouts' margins. A search knows better than they do who wins, so Black's
/// wins are weighted to make up its `share`.
fn median(mut margins: Vec<f64>, share: Option<f64>) -> f64 {
    margins.sort_by(f64::total_cmp);
    let (losses, wins) = margins.split_at(margins.partition_point(|&margin| margin <= 0.0));
    let at = |sorted: &[f64], quantile: f64| {
        sorted.get((quantile * sorted.len().saturating_sub(1) as f64) as usize).copied()
    };
    let weighted = share.and_then(|share| {
        if share > 0.5 { at(wins, 1.0 - 0.5 / share) } else { at(losses, 0.5 / (1.0 - share)) }
    });
    weighted.unwrap_or(margins[margins.len() / 2])
}

/// Each point from the top, from 1 for surely Black's to -1 for surely White's.
pub fn likely_owners(state: &Position, playouts: u32, note: impl FnMut(&Position)) -> Vec<f64> {
    let ownership = sample(state, playouts, note);
    let owner = |point| {
        ownership.share_of_point(point, Cell::Black) - ownership.share_of_point(point, Cell::White)
    };
    points_from_top(state.size()).map(owner).collect()
}

/// The count of a finished game.
fn count(game: &Go, end: &Position) -> Forecast {
    let dead = FinalStatus::of(end).dead;
    let living = |point| end.board.cell(point).owner().filter(|_| !dead.contains(&Move::at(point)));
    let owners = owners(&Board::with_stones(end.size(), living));
    Forecast {
        ownership: points_from_top(end.size()).map(|point| sign(owners[point]).into()).collect(),
        lead: game.margin(&game.with_dead(end.clone(), &dead)),
    }
}

pub fn forecast(game: &Go, state: &Position, share: Option<f64>) -> Forecast {
    let Forecast { ownership, lead } = if state.is_over() {
        count(game, state)
    } else {
        let mut margins = Vec::new();
        let ownership = likely_owners(state, MAP_PLAYOUTS, |end| margins.push(game.margin(end)));
        Forecast { ownership, lead: median(margins, share) }
    };
    let hundredths = |number: f64| (100.0 * number).round() / 100.0;
    Forecast { ownership: ownership.into_iter().map(hundredths).collect(), lead: hundredths(lead) }
}

/// The largest group whose life the move decides in favour of `seat`, beside another move.
pub fn difference(game: &Go, case: &Case, other: Move, seat: Seat) -> Option<Claim<Move>> {
    let (board, mut groups) = (&case.state.board, Vec::new());
    board.for_each_group(|stone, owner| {
        groups.extend((board.group_size(stone) >= LEAST_STONES).then_some((stone, owner)))
    });
    if groups.is_empty() || case.choice() == other {
        return None;
    }
    let samples = [case.choice(), other]
        .map(|choice| sample(&game.play(case.state, choice), LIFE_PLAYOUTS, |_| {}));
    let chances = |(stone, owner): (Point, Seat)| {
        (stone, owner, samples.each_ref().map(|sample| sample.survival(board, stone, owner)))
    };
    let is_decided = |&(_, owner, [with, without]): &(Point, Seat, [f64; 2])| {
        (if owner == seat { with - without } else { without - with }) >= DECISIVE
    };
    let (stone, owner, shares) = groups
        .into_iter()
        .map(chances)
        .filter(is_decided)
        .max_by_key(|&(stone, ..)| board.group_size(stone))?;
    let [with, without] = shares.map(|share| (100.0 * share).round() as u32);
    let fate = match (owner == case.mover, owner == seat) {
        (true, true) => "saved",
        (true, false) => "lost",
        (false, true) => "spared",
        (false, false) => "killed",
    };
    let instead = if other == Move::PASS {
        message!("reason-without-it")
    } else {
        message!("reason-after", choice = vertex(other.point()))
    };
    let text = message!(
        "reason-life",
        fate = fate,
        seat = game.seat_name(owner),
        stone = vertex(stone),
        with = with,
        without = without,
        instead = instead
    );
    Some(
        Claim::new("life", seat, &case.line[..case.line.len().min(5)], text)
            .marking(places(board, [stone])),
    )
}
