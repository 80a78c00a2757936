//! A maze with targets that must all be collected. A state is then a cell and the targets that are
//! left, so a route may cross its own path after each target.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use langkah_core::cpu::SetBits;
use langkah_core::{Cancel, Cost, Event, Halt, Limits, Meter, Problem};

use crate::grid::{EXIT, Point, TARGET};
use crate::problem::{CellObserver, RouteProblem, Ways};
use crate::solve::{Solution, Solver};

/// The most states that a search may keep apart: the cells, times the sets of targets that it meets.
const MAX_STATES: usize = 1 << 22;

#[derive(Clone, Copy)]
struct Collecting {
    at: Point,
    left: u32,
    /// The place of `left` among the sets that have been met.
    layer: u32,
}

struct TargetProblem<'a> {
    ways: &'a Ways<'a>,
    steps: RouteProblem<'a>,
    targets: Vec<Point>,
    has_exit: bool,
    layers: RefCell<HashMap<u32, u32>>,
    max_layers: usize,
    /// A state was left out for want of room, so the answer cannot be trusted.
    is_full: Cell<bool>,
}

impl TargetProblem<'_> {
    fn layer_of(&self, left: u32) -> Option<u32> {
        let mut layers = self.layers.borrow_mut();
        let next = layers.len();
        if next == self.max_layers && !layers.contains_key(&left) {
            self.is_full.set(true);
            return None;
        }
        Some(*layers.entry(left).or_insert(next as u32))
    }

    fn all(&self) -> u32 {
        u32::MAX >> (32 - self.targets.len())
    }
}

impl Problem for TargetProblem<'_> {
    type State = Collecting;

    fn start(&self) -> Collecting {
        Collecting { at: self.ways.maze.start, left: self.all(), layer: 0 }
    }

    fn is_goal(&self, state: &Collecting) -> bool {
        state.left == 0 && (!self.has_exit || self.steps.is_goal(&state.at))
    }

    fn branches(&self, state: &Collecting) -> usize {
        if self.is_full.get() { 0 } else { self.steps.branches(&state.at) }
    }

    fn successor(&self, state: &Collecting, branch: usize) -> Option<(Collecting, Cost)> {
        let (at, cost) = self.steps.successor(&state.at, branch)?;
        if self.ways.maze.cell(at) != TARGET {
            return Some((Collecting { at, ..*state }, cost));
        }
        let left = state.left & !(1 << self.targets.iter().position(|&target| target == at)?);
        Some((Collecting { at, left, layer: self.layer_of(left)? }, cost))
    }

    /// The route must go at least by way of the furthest target that is left.
    fn estimate(&self, state: &Collecting) -> Cost {
        let out = |from: &Point| if self.has_exit { self.steps.estimate(from) } else { 0 };
        let by_way_of =
            |target: Point| self.ways.between(target, target).estimate(&state.at) + out(&target);
        SetBits(state.left.into())
            .map(|index| by_way_of(self.targets[index as usize]))
            .fold(out(&state.at), Cost::max)
    }

    fn places(&self) -> usize {
        self.steps.places() * self.max_layers
    }

    fn place(&self, state: &Collecting) -> Option<usize> {
        Some(state.layer as usize * self.steps.places() + self.steps.place(&state.at)?)
    }
}

/// A route through every target, and then to an exit if the maze has one.
pub(crate) fn collect_all(
    solver: Solver,
    ways: &Ways,
    cancel: &Cancel,
    mut observer: &mut dyn FnMut(Event<Point, ()>),
) -> Result<Solution, Halt> {
    let (maze, steps) = (ways.maze, ways.to_exit(ways.maze.start));
    let (targets, has_exit): (Vec<_>, _) =
        (maze.find([TARGET]).collect(), maze.cells.contains(&EXIT));
    let max_layers = (MAX_STATES / steps.places()).clamp(1, 1 << targets.len().min(22));
    let problem = TargetProblem {
        ways,
        steps,
        targets,
        has_exit,
        layers: RefCell::default(),
        max_layers,
        is_full: Cell::new(false),
    };
    problem.layer_of(problem.all());
    let meter = &mut Meter::start(&Limits::default(), cancel);
    let route = solver.search(
        &problem,
        meter,
        &mut CellObserver(|state: &Collecting| state.at, &mut observer),
    )?;
    if problem.is_full.get() {
        return Err(Halt::Memory);
    }
    let path = route.iter().flat_map(|route| &route.states).map(|state| state.at);
    Ok(Solution::along(ways, path.collect(), meter.nodes()))
}
