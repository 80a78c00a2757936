//! `best-score`. Between one bonus and the next a best route takes a cheapest way, so the search is
//! over the orders in which bonuses can be taken. Taking one early, in passing, never does harm.

use std::cmp::Reverse;

use langkah_core::cpu::SetBits;
use langkah_core::{Cancel, Cost, Halt, Limits, Meter, Observer, Problem, Silent};
use langkah_search::paths::{self, Scored, UpperBound};

use crate::grid::{EXIT, MORE_TIME, POINTS, Point, STEP, TARGET};
use crate::problem::{CellObserver, Ways};
use crate::solve::Solution;

/// With no more bonuses within reach than this, `best-score` always runs to its end.
pub const MAX_EXACT_BONUSES: usize = 16;
/// With more, it stops after this many nodes: about a second's worth.
const MAX_NODES: u64 = 1_000_000;
/// A set of stops is a word, and the start is one of them. Only the nearest bonuses are planned for.
const MAX_STOPS: usize = 64;

/// Above any real cost, and low enough to be added to.
const NEVER: Cost = Cost::MAX / 4;

/// The start or a bonus.
struct Stop {
    point: Point,
    /// The least cost to each stop.
    costs: Vec<Cost>,
    /// The least cost to an exit, and that exit.
    exit: (Cost, Point),
    /// The other stops, the nearest first, each with the set of those that lie on a cheapest way to
    /// it.
    onward: Vec<(usize, u64)>,
}

struct Tour {
    stops: Vec<Stop>,
    /// The sets of stops that give points, and time.
    paying: u64,
    timely: u64,
    /// The targets, without which the maze cannot be left.
    required: u64,
    time: Cost,
    extra: Cost,
    has_exit: bool,
}

#[derive(Clone, Copy)]
struct Progress {
    /// The last stop.
    at: usize,
    has_left: bool,
    taken: u64,
    cost: Cost,
}

impl Tour {
    /// Also says whether every bonus within reach is a stop.
    fn new(ways: &Ways, meter: &mut Meter) -> Result<(Self, bool), Halt> {
        let (maze, mut points) = (ways.maze, vec![ways.maze.start]);
        // With no clock, more time is worth nothing.
        let is_bonus = |cell| cell == POINTS || cell == MORE_TIME && maze.terms.time.is_some();
        points.extend(maze.find([TARGET]));
        let has_exit = maze.cells.contains(&EXIT);
        paths::distances(&ways.to_exit(maze.start), meter, |&point, _| {
            points.extend(is_bonus(maze.cell(point)).then_some(point));
            points.len() > MAX_STOPS
        })?;
        let is_whole = points.len() <= MAX_STOPS;
        points.truncate(MAX_STOPS);

        let mut stops = Vec::new();
        for &from in &points {
            let (mut costs, mut exit, mut missing) =
                (vec![NEVER; points.len()], (NEVER, from), points.len() + usize::from(has_exit));
            if !has_exit && maze.cell(from) == TARGET {
                exit.0 = 0;
            }
            paths::distances(&ways.to_exit(from), meter, |&point, cost| {
                let may_be_stop =
                    is_bonus(maze.cell(point)) || maze.cell(point) == TARGET || point == maze.start;
                if may_be_stop && let Some(stop) = points.iter().position(|&stop| stop == point) {
                    (costs[stop], missing) = (cost, missing - 1);
                }
                if maze.cell(point) == EXIT && exit.0 == NEVER {
                    (exit, missing) = ((cost, point), missing - 1);
                }
                missing == 0
            })?;
            stops.push(Stop { point: from, costs, exit, onward: Vec::new() });
        }
        for from in 0..stops.len() {
            let (costs, others) =
                (&stops[from].costs, || (1..stops.len()).filter(|&other| other != from));
            let passed = |to: usize| {
                let on_the_way =
                    |&via: &usize| via != to && costs[via] + stops[via].costs[to] == costs[to];
                others().filter(on_the_way).map(|via| 1 << via).sum()
            };
            let mut onward: Vec<_> = others().map(|to| (to, passed(to))).collect();
            onward.sort_by_key(|&(to, _)| costs[to]);
            stops[from].onward = onward;
        }
        let giving = |kind| {
            (1..points.len()).map(|stop| u64::from(maze.cell(points[stop]) == kind) << stop).sum()
        };
        let time = maze.terms.time.map_or(NEVER - 1, |time| Cost::from(time) * STEP);
        let extra = Cost::from(maze.terms.extra) * STEP;
        Ok((
            Self {
                stops,
                paying: giving(POINTS),
                timely: giving(MORE_TIME),
                required: giving(TARGET),
                time,
                extra,
                has_exit,
            },
            is_whole,
        ))
    }

    /// The least that it can cost to leave from a stop. A maze with no exit is left at its last target.
    fn way_out(&self, stop: usize) -> Cost {
        if self.has_exit { self.stops[stop].exit.0 } else { 0 }
    }

    /// All the time that there is, once these stops are taken.
    fn allowance(&self, taken: u64) -> Cost {
        self.time + self.extra * Cost::from((taken & self.timely).count_ones())
    }
}

impl Problem for Tour {
    type State = Progress;

    fn start(&self) -> Progress {
        Progress { at: 0, has_left: false, taken: 0, cost: 0 }
    }

    fn is_goal(&self, progress: &Progress) -> bool {
        progress.has_left
    }

    fn branches(&self, progress: &Progress) -> usize {
        1 + self.stops[progress.at].onward.len()
    }

    /// The exit is tried first, so that there is soon a route to fall back on.
    fn successor(
        &self,
        &Progress { at, taken, cost, .. }: &Progress,
        branch: usize,
    ) -> Option<(Progress, Cost)> {
        let here = &self.stops[at];
        let (next, step) = match branch.checked_sub(1).map(|index| here.onward[index]) {
            None if self.required & !taken != 0 => return None,
            None => (Progress { at, has_left: true, taken, cost: cost + here.exit.0 }, here.exit.0),
            // A bonus that lies on the way is taken first, which is another branch.
            Some((to, passed)) if taken >> to & 1 == 1 || passed & !taken != 0 => return None,
            // The last target would end the route.
            Some(_) if !self.has_exit && self.required & !taken == 0 => return None,
            Some((to, _)) => {
                let step = here.costs[to];
                (
                    Progress { at: to, has_left: false, taken: taken | 1 << to, cost: cost + step },
                    step,
                )
            }
        };
        let can_leave = next.has_left || next.cost + self.way_out(next.at) <= self.allowance(!0);
        (next.cost <= self.allowance(taken) && can_leave).then_some((next, step))
    }
}

impl Scored for Tour {
    type Situation = (u64, u8, bool);

    fn situation(&self, progress: &Progress) -> (Self::Situation, Cost) {
        ((progress.taken, progress.at as u8, progress.has_left), progress.cost)
    }

    /// Counts each `$` that could be fetched if it were the only one and all extra time were free.
    /// To have them all, the route must go at least by way of the furthest.
    fn upper_bound(&self, &Progress { at, has_left, taken, cost }: &Progress) -> UpperBound {
        let (here, mut count) = (&self.stops[at], (taken & self.paying).count_ones());
        if has_left {
            return (count.into(), Reverse(cost));
        }
        let mut least = cost + self.way_out(at);
        for stop in SetBits(self.paying & !taken).map(|stop| stop as usize) {
            let by_way_of_it = cost + here.costs[stop] + self.way_out(stop);
            if by_way_of_it <= self.allowance(!0) {
                (count, least) = (count + 1, least.max(by_way_of_it));
            }
        }
        (count.into(), Reverse(least))
    }
}

/// Of the routes with the most points, a cheapest.
pub fn best_score(
    ways: &Ways,
    cancel: &Cancel,
    observer: &mut impl Observer<Point, ()>,
) -> Result<Solution, Halt> {
    let unlimited = &mut Meter::start(&Limits::default(), cancel);
    let (tour, is_whole) = Tour::new(ways, unlimited)?;
    let nodes = (tour.stops.len() - 1 > MAX_EXACT_BONUSES).then_some(MAX_NODES);
    let mut meter = Meter::start(&Limits { nodes, ..Limits::default() }, cancel);
    let cell = |progress: &Progress| {
        let stop = &tour.stops[progress.at];
        if progress.has_left { stop.exit.1 } else { stop.point }
    };
    let best = paths::best_score(&tour, &mut meter, &mut CellObserver(cell, observer));
    if best.halt == Some(Halt::Cancelled) {
        return Err(Halt::Cancelled);
    }
    let mut path = Vec::new();
    for progress in best.route.iter().flat_map(|route| &route.states) {
        let to = cell(progress);
        let leg =
            paths::a_star(&ways.between(path.pop().unwrap_or(to), to), unlimited, &mut Silent)?;
        path.extend(leg.into_iter().flat_map(|leg| leg.states));
    }
    Ok(Solution {
        exact: is_whole && best.halt.is_none(),
        ..Solution::along(ways, path, meter.nodes())
    })
}
