//! Chess. cozy-chess finds the moves; the endings, the notation and the engine are here.

mod epd;
mod evaluation;
mod fen;
mod guide;
mod listing;
mod notation;
mod pgn;
mod rules;
mod san;
mod terms;

pub use cozy_chess::Move;
pub use guide::CaptureGuide;
pub use rules::{Chess, Position};
