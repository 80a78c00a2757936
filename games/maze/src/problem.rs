//! A maze as a [`Problem`].

use std::f64::consts::SQRT_2;

use langkah_core::{Cost, Event, Observer, Problem};

use crate::direction::Direction;
use crate::grid::{EXIT, Maze, Point, STEP, WALL};

const DIAGONAL_STEP: Cost = (SQRT_2 * STEP as f64).round() as Cost;

/// Clockwise from up and right. They are tried after the straight steps.
const DIAGONALS: [[i16; 2]; 4] = [[1, -1], [1, 1], [-1, 1], [-1, -1]];

/// The steps that can be taken from each cell, worked out once for any number of searches.
pub struct Ways<'a> {
    pub(crate) maze: &'a Maze,
    /// In the order in which they are tried.
    offsets: [[i16; 2]; 8],
    branches: usize,
    /// For each cell, a bit for each of those steps. An exit has none, since a route ends there,
    /// unless it must be crossed for a target.
    open: Vec<u8>,
    /// For each kind of cell, its cost in plain steps.
    costs: [u8; 256],
    pub(crate) has_targets: bool,
}

impl<'a> Ways<'a> {
    /// A diagonal step cuts no corner.
    pub fn new(maze: &'a Maze, order: [Direction; 4], diagonal: bool) -> Self {
        let offsets = std::array::from_fn(|branch| {
            order.get(branch).map_or(DIAGONALS[branch % 4], |way| way.offset())
        });
        let mut open = straight_ways(maze);
        if diagonal {
            add_diagonals(&mut open, maze.width);
        }
        let reordered: [u8; 256] = std::array::from_fn(|usual| {
            let straight = order
                .iter()
                .enumerate()
                .map(|(branch, &way)| (usual as u8 >> way as u8 & 1) << branch);
            straight.sum::<u8>() | usual as u8 & 0xf0
        });
        let has_targets = maze.has_targets();
        for (ways, &cell) in open.iter_mut().zip(&maze.cells) {
            *ways = if cell == EXIT && !has_targets { 0 } else { reordered[usize::from(*ways)] };
        }
        let costs = std::array::from_fn(|cell| maze.cost_of(cell as u8) as u8);
        Self { maze, offsets, branches: if diagonal { 8 } else { 4 }, open, costs, has_targets }
    }

    /// From a cell to the nearest exit.
    pub fn to_exit(&self, from: Point) -> RouteProblem<'_> {
        let widen = |[least, most]: [Point; 2], exit: Point| {
            [
                Point { x: least.x.min(exit.x), y: least.y.min(exit.y) },
                Point { x: most.x.max(exit.x), y: most.y.max(exit.y) },
            ]
        };
        let mut exits = self.maze.find([EXIT]);
        let corners = exits.next().map_or([from; 2], |first| exits.fold([first; 2], widen));
        RouteProblem { ways: self, from, to: None, corners }
    }

    /// From one cell to another.
    pub fn between(&self, from: Point, to: Point) -> RouteProblem<'_> {
        RouteProblem { ways: self, from, to: Some(to), corners: [to; 2] }
    }

    #[inline(always)]
    fn step(&self, point: Point, branch: usize) -> (Point, Cost) {
        let next = point.moved(self.offsets[branch % 8]);
        let cost = self.costs[usize::from(self.maze.cells[self.maze.index(next)])];
        (next, Cost::from(cost) * if branch < 4 { STEP } else { DIAGONAL_STEP })
    }

    /// The cost of a route, with √2 as exact as a float has it.
    pub(crate) fn length(&self, route: &[Point]) -> f64 {
        let mut costs = [0_u64; 2];
        for &[from, to] in route.array_windows() {
            let is_diagonal = from.x != to.x && from.y != to.y;
            costs[usize::from(is_diagonal)] += u64::from(self.maze.cost_of(self.maze.cell(to)));
        }
        costs[0] as f64 + costs[1] as f64 * SQRT_2
    }
}

/// A bit for each direction in its usual order. It goes by whole rows, which the compiler vectorises.
fn straight_ways(maze: &Maze) -> Vec<u8> {
    let (width, mut open) = (maze.width, vec![0; maze.cells.len()]);
    let outside = vec![WALL; width];
    let row = |y: usize| maze.cells.chunks(width).nth(y).unwrap_or(&outside);
    for (y, ways) in open.chunks_mut(width).enumerate() {
        let mut mark = |skipped: usize, neighbours: &[u8], direction: Direction| {
            for (ways, &cell) in ways[skipped..].iter_mut().zip(neighbours) {
                *ways |= u8::from(cell != WALL) << direction as u8;
            }
        };
        mark(0, row(y.wrapping_sub(1)), Direction::Up);
        mark(0, &row(y)[1..], Direction::Right);
        mark(0, row(y + 1), Direction::Down);
        mark(1, row(y), Direction::Left);
    }
    for (index, &[right, below]) in maze.fences.iter().flatten().enumerate() {
        for (is_fenced, stride, out, back) in [
            (right, 1, Direction::Right, Direction::Left),
            (below, width, Direction::Down, Direction::Up),
        ] {
            if is_fenced && open[index] >> out as u8 & 1 == 1 {
                open[index] ^= 1 << out as u8;
                open[index + stride] &= !(1 << back as u8);
            }
        }
    }
    open
}

/// A diagonal step is open where both ways round its corner are.
fn add_diagonals(open: &mut [u8], width: usize) {
    let strides = [-(width as isize), 1, width as isize, -1];
    for index in 0..open.len() {
        for (one, other) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let goes = |first: usize, then: usize| {
                open[index] >> first & 1 == 1
                    && open[index.wrapping_add_signed(strides[first])] >> then & 1 == 1
            };
            open[index] |= u8::from(goes(one, other) && goes(other, one)) << (4 + one);
        }
    }
}

/// Tells an observer of cells, where a search's states hold more. The function gives a state's cell.
pub(crate) struct CellObserver<'a, F, O>(pub F, pub &'a mut O);

impl<S, F: Fn(&S) -> Point, O: Observer<Point, ()>> Observer<S, ()> for CellObserver<'_, F, O> {
    const ACTIVE: bool = O::ACTIVE;

    fn on(&mut self, event: Event<'_, S, ()>) {
        match event {
            Event::Birth { node, parent, state } => {
                self.1.on(Event::Birth { node, parent, state: &self.0(state) })
            }
            Event::Examine { node, state } => {
                self.1.on(Event::Examine { node, state: &self.0(state) })
            }
            Event::Price { node, cost, estimate } => {
                self.1.on(Event::Price { node, cost, estimate })
            }
            Event::Reroute { node, parent } => self.1.on(Event::Reroute { node, parent }),
            Event::Die { node, bounded } => self.1.on(Event::Die { node, bounded }),
            Event::StepBack { from, to } => self.1.on(Event::StepBack { from, to }),
            Event::Arrive { node } => self.1.on(Event::Arrive { node }),
            _ => {}
        }
    }
}

/// The search for one route.
pub struct RouteProblem<'a> {
    ways: &'a Ways<'a>,
    from: Point,
    /// `None` for any exit.
    to: Option<Point>,
    /// Those of the smallest rectangle that holds every goal.
    corners: [Point; 2],
}

impl Problem for RouteProblem<'_> {
    type State = Point;

    fn start(&self) -> Point {
        self.from
    }

    #[inline(always)]
    fn is_goal(&self, &point: &Point) -> bool {
        let maze = self.ways.maze;
        self.to.map_or_else(|| maze.cells[maze.index(point)] == EXIT, |goal| point == goal)
    }

    #[inline(always)]
    fn branches(&self, _: &Point) -> usize {
        self.ways.branches
    }

    #[inline(always)]
    fn successor(&self, &point: &Point, branch: usize) -> Option<(Point, Cost)> {
        let is_open = self.ways.open[self.ways.maze.index(point)] >> branch & 1 == 1;
        is_open.then(|| self.ways.step(point, branch))
    }

    /// Written out, so that the processor can predict each direction's branches apart.
    #[inline(always)]
    fn successors(&self, &point: &Point, mut visit: impl FnMut(Point, Cost)) {
        let open = self.ways.open[self.ways.maze.index(point)];
        macro_rules! take {
            ($($branch:literal)*) => {$(
                if open & 1 << $branch != 0 {
                    let (next, cost) = self.ways.step(point, $branch);
                    visit(next, cost);
                }
            )*};
        }
        take!(0 1 2 3);
        if open >> 4 != 0 {
            take!(4 5 6 7);
        }
    }

    /// The way over plain floor with no walls.
    #[inline(always)]
    fn estimate(&self, point: &Point) -> Cost {
        let [least, most] = self.corners;
        let gap = |at: u16, least: u16, most: u16| {
            Cost::from(least.saturating_sub(at) | at.saturating_sub(most))
        };
        let (across, down) = (gap(point.x, least.x, most.x), gap(point.y, least.y, most.y));
        let saving = if self.ways.branches > 4 { 2 * STEP - DIAGONAL_STEP } else { 0 };
        (across + down) * STEP - across.min(down) * saving
    }

    fn places(&self) -> usize {
        self.ways.open.len()
    }

    #[inline(always)]
    fn place(&self, &point: &Point) -> Option<usize> {
        Some(self.ways.maze.index(point))
    }
}
