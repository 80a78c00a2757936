//! Tic-tac-toe, and its family: `k` in a row on a board of `m` columns and `n` rows.

mod cells;
mod entry;
mod heuristics;
mod learning;
mod lines;
mod notation;
mod reasons;
mod rules;
mod threats;

pub use entry::{mnk_entry, tictactoe_entry};
pub use rules::{KInARow, Position};

/// Tic-tac-toe, whose board fits one word.
pub type TicTacToe = KInARow<1>;

/// Any board up to 15×15.
pub type Mnk = KInARow<4>;
