//! Games, positions, moves, agents and solvers whose types are known only at run time.
//!
//! A position or a move must be used only with the game that made it. Any other use is a bug in
//! the caller, and panics.

mod agent;
mod any_game;
mod game;
mod moves;
mod solver;
mod state;

pub use agent::{AnyAgent, DynAgent, DynEvent, DynObserver};
pub(crate) use any_game::Erased;
pub use game::DynGame;
pub use moves::DynMove;
pub use solver::DynSolver;
pub use state::{AnyState, DynState};
