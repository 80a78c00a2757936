//! What the trainer of the evaluation needs to know.

use cozy_chess::{BitBoard, BoardBuilder, Color, Piece};
use langkah_search::network::Inputs;

use crate::Position;
pub use crate::evaluation::Weights;
use crate::evaluation::{is_drawish, is_mating_bare_king, known_outcome};
pub use crate::features::FEATURES;
use crate::features::{list, of_material, seen};
pub use crate::inputs::PLANES;
use crate::inputs::{Placement, inputs, placement};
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
    let is_sum =
        !Color::ALL.into_iter().any(is_special) && known_outcome(board, Color::White).is_none();
    is_sum.then_some((counts, share))
}

/// The pieces of a position in 24 bytes, turned so that White is to move. The bytes are the occupied
/// squares, and then four bits for the piece on each.
#[derive(Clone, Copy, Debug)]
pub struct Packed(pub [u8; 24]);

impl Packed {
    /// Castling and en passant are left out.
    pub fn new(Position { board, .. }: &Position) -> Self {
        let (mover, placement) = (board.side_to_move(), placement(board));
        let sets = [mover, !mover].map(|colour| placement[colour as usize]);
        let (occupied, mut kinds) = (board.occupied(), 0_u128);
        let squares = BitBoard(seen(mover, occupied));
        for (index, square) in squares.into_iter().take(32).enumerate() {
            let kind =
                sets.as_flattened().iter().position(|set| set.has(square.relative_to(mover)));
            kinds |= (kind.unwrap_or(0) as u128) << (4 * index);
        }
        let mut bytes = [0; 24];
        bytes[..8].copy_from_slice(&squares.0.to_le_bytes());
        bytes[8..].copy_from_slice(&kinds.to_le_bytes());
        Self(bytes)
    }

    #[inline(always)]
    fn placement(&self) -> Placement {
        let words = self.0.as_chunks::<8>().0;
        let [occupied, low, high] = [0, 1, 2].map(|word| u64::from_le_bytes(words[word]));
        let (mut kinds, mut sets) = (u128::from(high) << 64 | u128::from(low), [BitBoard(0); 16]);
        for square in BitBoard(occupied) {
            sets[kinds as usize % 16] |= square.bitboard();
            kinds >>= 4;
        }
        [0, 6].map(|first| std::array::from_fn(|piece| sets[first + piece]))
    }

    /// What the network sees of it.
    #[inline(always)]
    pub fn inputs(&self) -> Inputs<PLANES> {
        inputs(&self.placement(), Color::White)
    }

    /// `None` if the pieces make no legal position.
    pub fn position(&self) -> Option<Position> {
        let mut builder = BoardBuilder::empty();
        for (kind, &squares) in self.placement().as_flattened().iter().enumerate() {
            for square in squares {
                *builder.square_mut(square) =
                    Some((Piece::index(kind % 6), Color::index(kind / 6)));
            }
        }
        Some(Position::new(builder.build().ok()?, 0))
    }
}
