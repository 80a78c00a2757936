//! Search algorithms that know no game.
//!
//! The [`textbook`] searches read like the pseudocode on a slide and are the oracle for the
//! [`tuned`] one. [`exact`] holds what the games' own solvers share, and [`paths`] finds routes.
#![cfg_attr(langkah_without_observer, allow(unused))]

mod count;
pub mod exact;
mod memory;
pub mod monte_carlo;
pub mod network;
pub mod paths;
pub mod patterns;
mod pv;
pub mod textbook;
mod threads;
pub mod tuned;

pub use count::{estimate_nodes, perft};
pub use memory::SharedWords;
pub use threads::STACK_BYTES;
