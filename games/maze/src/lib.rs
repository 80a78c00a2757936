//! Mazes: their files, their solvers and generators, their pictures, and a game of levels.

mod carve;
mod design;
mod direction;
mod grid;
pub mod picture;
mod problem;
mod read;
mod run;
mod scenario;
mod solve;
mod targets;
mod tour;

pub use carve::Carver;
pub use design::Design;
pub use direction::Direction;
pub use grid::{Maze, Point, STEP};
pub use problem::{RouteProblem, Ways};
pub use read::{Legend, Marks, read};
pub use run::{Run, Status};
pub use scenario::{Scenario, scenarios};
pub use solve::{Solution, Solver};
pub use tour::MAX_EXACT_BONUSES;
