//! What the evaluation looks at: lines, edges and corners, and how many moves each side has.

use std::sync::LazyLock;

use langkah_search::patterns::{Features, HasPatterns, Layout, Table};

use crate::bits::count;
use crate::kernel::{Kernel, Scalar};
use crate::rules::{Othello, Position};

pub const LANES: usize = 48;

/// Each set of weights serves this many moves.
const PHASE_LENGTH: usize = 4;
/// More moves than this count as this many.
const MAX_MOVES: usize = 19;

pub static LAYOUT: LazyLock<Layout<LANES>> = LazyLock::new(|| {
    let block = |width: usize, height: usize| {
        (0..width * height).map(|cell| cell / width * 8 + cell % width).collect()
    };
    let edge_and_corner_diagonals = (0..8).chain([9, 14]).collect();
    let rows = (1..4).map(|row| (8 * row..8 * row + 8).collect());
    let diagonals = (0..5).map(|column| (0..8 - column).map(|step| column + 9 * step).collect());
    let shapes = [block(3, 3), block(5, 2), edge_and_corner_diagonals]
        .into_iter()
        .chain(rows)
        .chain(diagonals);
    let counts = [Table::Count((MAX_MOVES + 1).pow(2)), Table::Count(65)];
    let tables = shapes.map(|cells| Table::Cells { cells, digits: &[1, 2] }).chain(counts);
    Layout::new(tables.collect(), |square| {
        let turned = square % 8 * 8 + square / 8;
        std::array::from_fn::<_, 8, _>(|image| {
            [square, turned][image / 4] ^ [0, 7, 56, 63][image % 4]
        })
    })
});

/// The features for `own`, who is to move and has the moves `legal`.
#[inline(always)]
pub fn features(
    kernel: impl Kernel,
    layout: &Layout<LANES>,
    own: u64,
    theirs: u64,
    legal: u64,
) -> Features<LANES> {
    let mobility = |moves: u64| (count(moves) as usize).min(MAX_MOVES);
    let empties = count(!(own | theirs)) as usize;
    let mut indices = layout.indices(u128::from(theirs) << 64 | u128::from(own));
    indices[LANES - 2] =
        (mobility(legal) * (MAX_MOVES + 1) + mobility(kernel.moves(theirs, own))) as u16;
    indices[LANES - 1] = empties as u16;
    // The solver has the last few moves, and the first few are all alike.
    let phase = (empties / PHASE_LENGTH).clamp(1, Othello::PHASES) - 1;
    Features { indices, phase, base: 0 }
}

impl HasPatterns<LANES> for Othello {
    const PHASES: usize = 12;

    fn layout() -> &'static Layout<LANES> {
        &LAYOUT
    }

    fn features(&self, state: &Position) -> Features<LANES> {
        features(Scalar, &LAYOUT, state.own, state.theirs, state.legal)
    }
}
