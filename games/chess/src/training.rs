//! What the trainer of the evaluation needs to know.

use cozy_chess::{BitBoard, BoardBuilder, Color, Piece};

use crate::Position;
pub use crate::evaluation::{PLANES, Weights};
use crate::evaluation::{is_drawish, is_mating_bare_king};
pub use crate::features::FEATURES;
use crate::features::{list, of_material};
use crate::plain::{OPENING_PHASE, PLAIN_VALUES, material, phase};

/// What training starts from: the values that beginners learn, and nothing else.
pub fn first_weights() -> Vec<f32> {
    let mut weights = vec![0.0; FEATURES];
    for piece in Piece::ALL {
        weights[of_material(piece)] = PLAIN_VALUES[piece as usize] as f32;
    }
    weights
}

/// How much more the mover has of each feature, and the middle game's share in the weights.
/// `None` where the evaluation is not simply their sum.
pub fn features(Position { board, .. }: &Position) -> Option<([i32; FEATURES], f32)> {
    let mut counts = [0; FEATURES];
    list(board, &mut |feature, times| counts[feature] += times);
    let is_special = |colour| {
        material(board, colour) >= material(board, !colour)
            && (is_drawish(board, colour) || is_mating_bare_king(board, colour))
    };
    let share = phase(board) as f32 / OPENING_PHASE as f32;
    (!Color::ALL.into_iter().any(is_special)).then_some((counts, share))
}

/// The position that its mover sees as these planes. It has White to move, and no castling.
pub fn position(planes: &[u64; PLANES]) -> Option<Position> {
    let mut builder = BoardBuilder::empty();
    for (plane, &squares) in planes.iter().enumerate() {
        for square in BitBoard(squares) {
            *builder.square_mut(square) = Some((Piece::index(plane % 6), Color::index(plane / 6)));
        }
    }
    Some(Position::new(builder.build().ok()?, 0))
}
