//! The solvers by name, and what they find.

use std::collections::HashSet;

use langkah_core::{Cancel, Halt, Limits, Message, Meter, Observer, message, text};
use langkah_core::{Event, Problem, Silent};
use langkah_search::paths;

use crate::grid::{MORE_TIME, NEXT_LEVEL, POINTS, Point};
use crate::problem::Ways;
use crate::{targets, tour};

/// A way to find a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    /// The first route, depth first.
    Backtracking,
    /// The fewest steps.
    BreadthFirst,
    /// The least cost.
    Dijkstra,
    /// Straight for the exit, as far as the walls allow.
    BestFirst,
    /// The least cost, guided by the estimate.
    AStar,
    /// The least cost, by least-cost branch and bound.
    BranchAndBound,
    /// The most points in time.
    BestScore,
}

/// A solver's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The cells from the start to the exit; none if there is no route.
    pub path: Vec<Point>,
    /// Its cost.
    pub length: f64,
    /// What it collects.
    pub points: u64,
    /// The E-nodes, the last included.
    pub expanded: u64,
    /// False if `best-score` stopped at its best so far.
    pub exact: bool,
}

impl Solver {
    /// Each with its name, and then its other names.
    pub const ALL: [(Self, &[&str]); 7] = [
        (Self::Backtracking, &["backtracking", "dfs", "runut-balik"]),
        (Self::BreadthFirst, &["bfs", "breadth-first"]),
        (Self::Dijkstra, &["dijkstra", "ucs"]),
        (Self::BestFirst, &["best-first", "greedy"]),
        (Self::AStar, &["astar", "a*", "engine"]),
        (Self::BranchAndBound, &["branch-and-bound", "bnb"]),
        (Self::BestScore, &["best-score"]),
    ];

    /// The solver with this name.
    pub fn named(name: &str) -> Result<Self, Message> {
        let known = Self::ALL.into_iter().find(|(_, names)| text::find_name(name, names).is_some());
        known.map(|(solver, _)| solver).ok_or_else(|| {
            let names = Self::ALL.map(|(_, names)| names[0]).join(", ");
            message!("unknown-agent", name = name, game = "maze", names = names)
        })
    }

    /// Why a solver gave no route, and what to change. Only targets can take too much memory.
    pub fn explain_halt(halt: Halt) -> Message {
        if halt == Halt::Memory { message!("halt-targets") } else { message!("halt-cancelled") }
    }

    /// Whether its route is always a cheapest one.
    pub fn is_cheapest(self) -> bool {
        matches!(self, Self::Dijkstra | Self::AStar | Self::BranchAndBound)
    }

    /// Finds a route between two cells, or else from the maze's start to an exit. The nodes of
    /// `best-score` are the start, the bonuses and the exit, and it always goes to an exit.
    #[inline(never)]
    pub fn solve(
        self,
        ways: &Ways,
        ends: Option<[Point; 2]>,
        cancel: &Cancel,
    ) -> Result<Solution, Halt> {
        self.solve_observed(ways, ends, cancel, &mut Silent)
    }

    /// The cells that a search for an exit expands, in their order.
    #[inline(never)]
    pub fn expanded_cells(self, ways: &Ways, cancel: &Cancel) -> Result<Vec<Point>, Halt> {
        let mut cells = Vec::new();
        let mut observer = |event: Event<Point, ()>| {
            if let Event::Examine { state, .. } = event {
                cells.push(*state);
            }
        };
        self.solve_observed(ways, None, cancel, &mut observer)?;
        Ok(cells)
    }

    /// [`solve`](Self::solve), with an observer. It is compiled in the caller's crate.
    pub fn solve_observed(
        self,
        ways: &Ways,
        ends: Option<[Point; 2]>,
        cancel: &Cancel,
        observer: &mut impl Observer<Point, ()>,
    ) -> Result<Solution, Halt> {
        let maze = ways.maze;
        if self == Self::BestScore {
            return tour::best_score(ways, cancel, observer);
        }
        if ways.has_targets && ends.is_none() {
            return targets::collect_all(self, ways, cancel, &mut |event| observer.on(event));
        }
        let walk =
            ends.map_or_else(|| ways.to_exit(maze.start), |[from, to]| ways.between(from, to));
        let meter = &mut Meter::start(&Limits::default(), cancel);
        let route = self.search(&walk, meter, observer)?;
        Ok(Solution::along(
            ways,
            route.map(|route| route.states).unwrap_or_default(),
            meter.nodes(),
        ))
    }

    /// `best-score` has a problem of its own, and is not run this way.
    #[inline(always)]
    pub(crate) fn search<P: Problem>(
        self,
        problem: &P,
        meter: &mut Meter,
        observer: &mut impl Observer<P::State, ()>,
    ) -> paths::Found<P::State> {
        match self {
            Self::Backtracking => paths::backtracking(problem, meter, observer),
            Self::BreadthFirst => paths::breadth_first(problem, meter, observer),
            Self::Dijkstra => paths::dijkstra(problem, meter, observer),
            Self::BestFirst => paths::best_first(problem, meter, observer),
            Self::AStar | Self::BestScore => paths::a_star(problem, meter, observer),
            Self::BranchAndBound => paths::branch_and_bound(problem, meter, observer),
        }
    }
}

impl Solution {
    /// What to bear in mind about the answer that `solver` gave.
    pub fn caveats(&self, solver: Solver, ways: &Ways) -> Vec<Message> {
        let cut_short = (!self.exact)
            .then(|| message!("note-maze-best-so-far", most = tour::MAX_EXACT_BONUSES));
        let missed =
            ways.maze.time().filter(|_| solver == Solver::BestScore && self.path.is_empty());
        let missed = missed.map(|time| message!("note-maze-not-in-time", time = time));
        [self.fate(ways), cut_short, missed].into_iter().flatten().collect()
    }

    /// What would become of the route in the game, if it is not a win at the exit.
    fn fate(&self, ways: &Ways) -> Option<Message> {
        let (maze, mut taken) = (ways.maze, HashSet::new());
        let mut clock = maze.terms.time.map_or(f64::INFINITY, f64::from);
        for step @ &[_, to] in self.path.array_windows() {
            clock -= ways.length(step);
            match maze.cell(to) {
                _ if clock < -1e-6 => return Some(message!("note-maze-late")),
                NEXT_LEVEL if !ways.has_targets => return Some(message!("note-maze-portal")),
                MORE_TIME if taken.insert(to) => clock += f64::from(maze.terms.extra),
                _ => {}
            }
        }
        None
    }

    pub(crate) fn along(ways: &Ways, path: Vec<Point>, expanded: u64) -> Self {
        let maze = ways.maze;
        let taken: HashSet<_> = path.iter().filter(|&&point| maze.cell(point) == POINTS).collect();
        let points = taken.len() as u64 * u64::from(maze.terms.points);
        Self { length: ways.length(&path), points, path, expanded, exact: true }
    }
}
