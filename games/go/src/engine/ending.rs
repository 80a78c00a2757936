//! When to pass. The search cannot tell: by area, a stone in one's own territory costs nothing.

use std::time::Duration;

use langkah_core::{Game, Limits, Meter, Random};
use langkah_runtime::capabilities::Counting;

use super::ownership::Ownership;
use super::tactics::is_safe;
use crate::board::Cell;
use crate::point::{Point, PointSet, SLOTS, neighbours, points};
use crate::rules::{Go, Move, Position};
use crate::scoring::for_each_territory;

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

/// Where a game stands.
pub enum Stage {
    /// There is more to play for.
    Open,
    /// It is won, but only once the dead stones that have these liberties are taken off.
    Clearing(PointSet),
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
    /// A pass must be right whether or not the referee takes dead stones off. It answers a pass
    /// once the result is clear, and comes first only when every point is settled too.
    pub fn of(
        game: &Go,
        state: &Position,
        limits: &Limits,
        random: &mut Random,
        spent: &mut Meter,
    ) -> Self {
        if state.passes == 0 && !(is_late(state) && can_afford_ownership(state, limits)) {
            return Self::Open;
        }
        let ownership = Ownership::of(game, state, PLAYOUTS, random);
        spent.add(ownership.plies);
        let dead = ownership.final_status(&state.board).dead;
        let payoff = |dead| game.payoff(&game.with_dead(state.clone(), dead), state.mover);
        let (judged, share) = (payoff(&dead), ownership.share(state.mover));
        let is_clear = (share - MAX_PASS_LOSS..=share + MAX_OVERESTIMATE).contains(&judged);
        if !is_clear || state.passes == 0 && !is_settled(state, &ownership, &dead) {
            Self::Open
        } else if payoff(&[]) >= judged {
            Self::Over(judged)
        } else {
            Self::Clearing(liberties_of_prisoners(state, &dead))
        }
    }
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
