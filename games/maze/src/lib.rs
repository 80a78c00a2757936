//! Mazes: their files, their solvers and generators, their pictures, and a game of levels.

mod carve;
mod design;
mod direction;
mod grid;
pub mod picture;
mod read;
mod run;
mod scenario;
mod solve;
mod tour;
mod walk;

pub use carve::Carver;
pub use design::Design;
pub use direction::Direction;
pub use grid::{Maze, Point, STEP};
pub use read::{Marks, read};
pub use run::{Run, Status};
pub use scenario::{Scenario, scenarios};
pub use solve::{Solution, Solver};
pub use tour::MOST_EXACT_BONUSES;
pub use walk::{Walk, Ways};
