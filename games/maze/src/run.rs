//! One level of the game being played.

use langkah_core::{Cancel, Halt};

use crate::direction::Direction;
use crate::grid::{EXIT, FLOOR, MORE_TIME, Maze, NEXT_LEVEL, POINTS, Point, TARGET, WALL};
use crate::problem::Ways;
use crate::solve::Solver;

/// How a level stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// Every target was collected, and then any exit or a `^` was reached, in time.
    Won,
    /// The clock has gone below 0.
    Lost,
}

/// A walker in a maze, with a clock and a score.
#[derive(Clone, Debug)]
pub struct Run {
    /// Without the bonuses that are taken. Its start is where the walker stands.
    maze: Maze,
    /// Against a real clock a plain step is free, and any other costs only what it costs more.
    is_real_time: bool,
    clock: Option<i64>,
    points: u64,
    /// Those that are still to be collected.
    targets: usize,
    /// With none, the last target wins.
    has_exit: bool,
}

impl Run {
    /// At the start. Walls that stand between cells become cells.
    pub fn new(maze: Maze, is_real_time: bool) -> Self {
        let maze = maze.thickened().unwrap_or(maze);
        let (targets, has_exit) = (maze.find([TARGET]).count(), maze.cells.contains(&EXIT));
        Self {
            clock: maze.terms.time.map(i64::from),
            maze,
            is_real_time,
            points: 0,
            targets,
            has_exit,
        }
    }

    /// What is left of the maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Where the walker is.
    pub fn at(&self) -> Point {
        self.maze.start
    }

    /// The time left, which is below 0 once the level is lost.
    pub fn clock(&self) -> Option<i64> {
        self.clock
    }

    /// The points taken in this level.
    pub fn points(&self) -> u64 {
        self.points
    }

    /// How many targets are still to be collected.
    pub fn targets(&self) -> usize {
        self.targets
    }

    /// How the level stands.
    pub fn status(&self) -> Status {
        match self.maze.cell(self.at()) {
            _ if self.clock.is_some_and(i64::is_negative) => Status::Lost,
            _ if self.targets > 0 => Status::Playing,
            _ if !self.has_exit => Status::Won,
            EXIT | NEXT_LEVEL => Status::Won,
            _ => Status::Playing,
        }
    }

    /// Takes time off the clock.
    pub fn spend(&mut self, time: u32) {
        self.clock = self.clock.map(|clock| clock - i64::from(time));
    }

    /// Steps, and gives the character of the cell as it was; or `None` at a wall, or once the level
    /// is over. The step is paid for before its bonus is had.
    pub fn step(&mut self, direction: Direction) -> Option<char> {
        let next = self.at().moved(direction.offset());
        let cell = self.maze.cell(next);
        if cell == WALL || self.status() != Status::Playing {
            return None;
        }
        self.maze.start = next;
        self.spend(self.maze.cost_of(cell) - u32::from(self.is_real_time));
        if self.status() == Status::Playing && [POINTS, MORE_TIME, TARGET].contains(&cell) {
            self.maze.set(next, FLOOR);
            match cell {
                TARGET => self.targets -= 1,
                POINTS => self.points += u64::from(self.maze.terms.points),
                _ => self.clock = self.clock.map(|clock| clock + i64::from(self.maze.terms.extra)),
            }
        }
        Some(cell.into())
    }

    /// The steps that win the level with the most points, and `true`; or, if it is too late for any,
    /// the cheapest way out and `false`. A real clock is taken to allow a step a second.
    pub fn plan(&self, cancel: &Cancel) -> Result<(Vec<Direction>, bool), Halt> {
        let mut maze = self.maze.clone();
        maze.replace(NEXT_LEVEL, if self.has_exit { EXIT } else { FLOOR });
        maze.terms.time = self.clock.map(|clock| clock.clamp(0, u32::MAX.into()) as u32);
        let ways = Ways::new(&maze, Direction::ALL, false);
        let best = Solver::BestScore.solve(&ways, None, cancel)?.path;
        let is_in_time = !best.is_empty();
        let path = if is_in_time { best } else { Solver::AStar.solve(&ways, None, cancel)?.path };
        let way = |&[from, to]: &[Point; 2]| {
            Direction::ALL.into_iter().find(|way| from.moved(way.offset()) == to)
        };
        Ok((path.array_windows().filter_map(way).collect(), is_in_time))
    }
}
