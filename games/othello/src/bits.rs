//! The bitboard: bit 0 is a1, bit 7 is h1 and bit 63 is h8.

use langkah_core::mix;

pub const COLUMN_A: u64 = 0x0101_0101_0101_0101;
pub const COLUMN_H: u64 = COLUMN_A << 7;
pub const SIDE_COLUMNS: u64 = COLUMN_A | COLUMN_H;
pub const END_ROWS: u64 = 0xFF00_0000_0000_00FF;
pub const EDGES: u64 = SIDE_COLUMNS | END_ROWS;
pub const CORNERS: u64 = SIDE_COLUMNS & END_ROWS;
pub const CENTRE: u64 = 0x0000_0018_1800_0000;

#[inline(always)]
pub fn count(squares: u64) -> i32 {
    squares.count_ones() as i32
}

/// The squares themselves and all that touch them.
#[inline(always)]
pub fn around(squares: u64) -> u64 {
    let row = squares | (squares & !COLUMN_H) << 1 | (squares & !COLUMN_A) >> 1;
    row | row << 8 | row >> 8
}

/// The empty squares beside the opponent's discs: where moves may open up later.
#[inline(always)]
pub fn potential_mobility(theirs: u64, empty: u64) -> i32 {
    count(around(theirs) & empty)
}

/// Edge discs joined to an own corner, which can never be flipped.
#[inline(always)]
pub fn stable_edge_discs(own: u64) -> i32 {
    let mut discs = own & CORNERS;
    if discs != 0 {
        for _ in 0..3 {
            let along = (discs << 1 & !COLUMN_A | discs >> 1 & !COLUMN_H) & END_ROWS;
            discs |= own & (along | (discs << 8 | discs >> 8) & SIDE_COLUMNS);
        }
    }
    count(discs)
}

/// The disc difference of a finished game, with the empty squares going to the winner.
#[inline(always)]
pub fn final_margin(own: u64, theirs: u64) -> i32 {
    let lead = count(own) - count(theirs);
    lead + lead.signum() * count(!(own | theirs))
}

#[inline(always)]
pub fn hash(own: u64, theirs: u64) -> u64 {
    mix(own ^ mix(theirs))
}

/// The squares whose whole line in one direction is filled. `step` leads along the line, and
/// `first` and `last` are the squares at which such lines begin and end.
#[inline(always)]
fn on_full_lines(filled: u64, step: u32, mut first: u64, mut last: u64) -> u64 {
    let (mut behind, mut ahead) = (filled, filled);
    for reach in [step, 2 * step, 4 * step] {
        behind &= first | behind << reach;
        ahead &= last | ahead >> reach;
        first |= first << reach;
        last |= last >> reach;
    }
    behind & ahead
}

/// Discs of `own` that can never be flipped, though not all of them. A disc is safe in a
/// direction if its line is full, or it has the rim or a stable disc of its colour beside it.
#[inline(always)]
pub fn stable(own: u64, filled: u64) -> u64 {
    const TOP: u64 = 0xFF;
    const BOTTOM: u64 = TOP << 56;
    let full = [
        on_full_lines(filled, 1, COLUMN_A, COLUMN_H),
        on_full_lines(filled, 8, TOP, BOTTOM),
        on_full_lines(filled, 9, TOP | COLUMN_A, BOTTOM | COLUMN_H),
        on_full_lines(filled, 7, TOP | COLUMN_H, BOTTOM | COLUMN_A),
    ];
    stable_given(own, full, 64)
}

/// The same, given the squares on `full` lines across, down and along the two diagonals. It stops
/// once it has found `enough`.
#[inline(always)]
pub fn stable_given(own: u64, full: [u64; 4], enough: i32) -> u64 {
    let (across, down) = (SIDE_COLUMNS | full[0], END_ROWS | full[1]);
    let (falling, rising) = (EDGES | full[2], EDGES | full[3]);
    let mut stable = own & across & down & falling & rising;
    loop {
        // A shift that wraps lands on the rim, where that direction is safe already.
        let beside = |step: u32| stable << step | stable >> step;
        // Vectorised, each round would wait several times as long for the one before.
        let straight = std::hint::black_box(own & (across | beside(1)) & (down | beside(8)));
        let grown = straight & (falling | beside(9)) & (rising | beside(7));
        if (grown == stable) | (count(grown) >= enough) {
            return grown;
        }
        stable = grown;
    }
}

/// The eight images of a set of squares under the symmetries of the board.
pub fn images(squares: u64) -> [u64; 8] {
    let turns = |squares: u64| {
        [squares, squares.swap_bytes(), squares.reverse_bits(), squares.reverse_bits().swap_bytes()]
    };
    let ([a, b, c, d], [e, f, g, h]) = (turns(squares), turns(transpose(squares)));
    [a, b, c, d, e, f, g, h]
}

/// Swaps rows with columns, by swapping ever smaller blocks across the diagonal.
fn transpose(mut squares: u64) -> u64 {
    for (distance, blocks) in
        [(28, 0x0000_0000_F0F0_F0F0), (14, 0x0000_CCCC_0000_CCCC), (7, 0x00AA_00AA_00AA_00AA)]
    {
        let differing = (squares ^ squares >> distance) & blocks;
        squares ^= differing | differing << distance;
    }
    squares
}
