//! When to pass. The search cannot tell: by area, a stone in one's own territory costs nothing.

use std::time::Duration;

use langkah_core::{Game, Limits, Meter, Random, Seat};
use langkah_runtime::capabilities::Counting;

use super::ownership::Ownership;
use super::status::FinalStatus;
use super::tactics::is_safe;
use crate::board::Cell;
use crate::point::{Point, PointSet, SLOTS, neighbours, points};
use crate::rules::{Go, Move, Position};
use crate::ruleset::Scoring;
use crate::scoring::{areas, for_each_territory};

/// Few enough to take a small part of a usual move's time.
const PLAYOUTS: u32 = 64;

/// A move's least budget, for each point of the board, of which they take no more than a quarter.
const MIN_TIME: Duration = Duration::from_micros(100);
const MIN_NODES: u64 = 4 * PLAYOUTS as u64;

/// A point is settled if it goes to one side in this share of the playouts.
const SETTLED_SHARE: f64 = 0.75;

/// The most of the win that a pass may give up, beside playing on.
const MAX_PASS_LOSS: f64 = 0.03;

/// The most by which the count may promise more than the playouts bear out.
const MAX_OVERESTIMATE: f64 = 0.15;

/// The borders are taken for closed when no more than one point in so many is neutral.
const NEUTRAL_ODDS: usize = 8;

/// Where a game stands.
pub enum Stage {
    /// There is more to play for.
    Open,
    /// It is won, but only once the dead stones that have these liberties are taken off.
    Clearing(PointSet),
    /// It is won by territory, but one stone more in the mover's own would give the win away.
    Narrow { territory: PointSet },
    /// The mover should pass, and has this share of the win by the count.
    Over(f64),
}

/// Whether a third of the board has stones. Sooner than that no game is settled, and White's
/// chances against a handicap look far worse than they are.
pub fn is_late(state: &Position) -> bool {
    3 * state.board.empty_points().len() <= 2 * state.size() * state.size()
}

/// Whether a move can spare the playouts to see if it should be the first pass.
fn can_afford_ownership(state: &Position, limits: &Limits) -> bool {
    let points = (state.size() * state.size()) as u32;
    limits.time.is_none_or(|time| time >= MIN_TIME * points)
        && limits.nodes.is_none_or(|nodes| nodes >= MIN_NODES * u64::from(points))
}

impl Stage {
    /// It answers a pass once the result is clear, and passes first only when every point is settled
    /// too. By area, a pass must be right whether or not the referee takes dead stones off. With
    /// `cleans_up`, none of the other side's may be left.
    pub fn of(
        game: &Go,
        state: &Position,
        cleans_up: bool,
        limits: &Limits,
        random: &mut Random,
        spent: &mut Meter,
    ) -> Self {
        let is_by_territory = game.scoring == Scoring::Territory;
        let may_be_over = is_late(state) || is_by_territory && has_walls(state);
        if state.passes == 0 && !(may_be_over && can_afford_ownership(state, limits)) {
            return Self::Open;
        }
        let (mut ownership, mut share) = (Ownership::with_caution([false; 2]), 0.0);
        ownership.add(state, PLAYOUTS, random, |end| {
            share += game.payoff(end, state.mover) / f64::from(PLAYOUTS)
        });
        spent.add(ownership.plies);
        let board = &state.board;
        let mut dead = FinalStatus::by(
            board,
            |stone, owner| ownership.survival(board, stone, owner),
            |_| false,
        )
        .dead;
        let mut is_closed =
            (is_by_territory || state.passes > 0) && has_closed_borders(state, &dead);
        if is_closed {
            // The game may end here, so the stones are judged as they will be in the count.
            let status = FinalStatus::of(state);
            spent.add(status.plies);
            dead = status.dead;
            // By area it costs nothing to settle a doubt first.
            is_closed =
                has_closed_borders(state, &dead) && (is_by_territory || status.doubtful.is_empty());
        }
        let counted = game.with_dead(state.clone(), &dead);
        let judged = game.payoff(&counted, state.mover);
        let is_won = is_closed && judged == 1.0;
        let is_clear =
            is_won || (share - MAX_PASS_LOSS..=share + MAX_OVERESTIMATE).contains(&judged);
        if !is_clear || state.passes == 0 && !is_settled(state, &ownership, &dead) {
            let is_narrow = is_won && game.margin(&counted).abs() <= 1.0;
            return if is_narrow {
                Self::Narrow { territory: territory_of(&counted, state.mover) }
            } else {
                Self::Open
            };
        }
        let to_clear = liberties_of_prisoners(state, &dead);
        let may_leave_them = match cleans_up {
            true => to_clear == PointSet::default(),
            false => {
                is_by_territory
                    || game.payoff(&game.with_dead(state.clone(), &[]), state.mover) >= judged
            }
        };
        if may_leave_them { Self::Over(judged) } else { Self::Clearing(to_clear) }
    }
}

fn territory_of(end: &Position, owner: Seat) -> PointSet {
    let mut territory = PointSet::default();
    for_each_territory(&end.board, &end.dead, |point, seat| {
        _ = seat == owner && territory.insert(point)
    });
    territory
}

/// Whether both sides have stones, and a fair part of the board is enclosed.
pub fn has_walls(state: &Position) -> bool {
    let mut enclosed = 0;
    for_each_territory(&state.board, &PointSet::default(), |_, _| enclosed += 1);
    !state.placed.contains(&0) && NEUTRAL_ODDS * enclosed >= state.size() * state.size()
}

/// Whether both sides have stones, and few points are neutral once these are dead.
fn has_closed_borders(state: &Position, dead: &[Move]) -> bool {
    let owned = areas(&state.board, &dead.iter().map(|stone| stone.point()).collect());
    let all = state.size() * state.size();
    !state.placed.contains(&0) && NEUTRAL_ODDS * (all - usize::from(owned[0] + owned[1])) <= all
}

/// Whether the playouts bear out the count at each point, and the mover can take no neutral one.
fn is_settled(state: &Position, ownership: &Ownership, dead: &[Move]) -> bool {
    let (board, dead) = (&state.board, dead.iter().map(|stone| stone.point()).collect());
    let mut counted = [Cell::Empty; SLOTS];
    points(board.size()).for_each(|point| counted[point] = board.cell(point));
    for_each_territory(board, &dead, |point, seat| counted[point] = Cell::of(seat));
    points(board.size()).all(|point| match counted[point] {
        Cell::Empty => !is_safe(board, point, state.mover),
        owner => ownership.share_of_point(point, owner) >= SETTLED_SHARE,
    })
}

fn liberties_of_prisoners(state: &Position, dead: &[Move]) -> PointSet {
    let holds = |cell| move |&point: &Point| state.board.cell(point) == cell;
    let prisoners =
        dead.iter().map(|stone| stone.point()).filter(holds(Cell::of(state.mover.opponent())));
    prisoners.flat_map(neighbours).filter(holds(Cell::Empty)).collect()
}
