//! The bitboard. Each column has seven bits, from the bottom up: six cells, and a spare that is
//! always clear, so that no line wraps from one column into the next.

pub const COLUMNS: usize = 7;
pub const ROWS: usize = 6;
pub const CELLS: u32 = (COLUMNS * ROWS) as u32;
pub const STRIDE: usize = ROWS + 1;

/// The steps from one cell of a line to the next: up, right, and the two diagonals.
const STEPS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

pub const BOTTOM_ROW: u64 = ((1 << (STRIDE * COLUMNS)) - 1) / ((1 << STRIDE) - 1);
pub const BOARD: u64 = BOTTOM_ROW * ((1 << ROWS) - 1);

/// Rows 1, 3 and 5, counting from the bottom.
pub const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;
pub const EVEN_ROWS: u64 = BOARD ^ ODD_ROWS;

/// The columns from the centre out: the nearer the centre, the more lines a stone is in.
pub const CENTRE_FIRST: [u8; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];

#[inline(always)]
pub const fn column(index: u8) -> u64 {
    ((1 << ROWS) - 1) << (STRIDE * index as usize)
}

/// The column of the lowest set bit.
#[inline(always)]
pub const fn column_of(cells: u64) -> u8 {
    (cells.trailing_zeros() / STRIDE as u32) as u8
}

/// The cell in each column that a stone would land on.
#[inline(always)]
pub const fn playable(filled: u64) -> u64 {
    (filled + BOTTOM_ROW) & BOARD
}

/// The first cells of the lines of one direction that lie wholly within `cells`.
#[inline(always)]
fn fours(cells: u64, step: usize) -> u64 {
    let pairs = cells & cells >> step;
    pairs & pairs >> (2 * step)
}

#[inline(always)]
pub fn has_four(cells: u64) -> bool {
    fours(cells, STEPS[0])
        | fours(cells, STEPS[1])
        | fours(cells, STEPS[2])
        | fours(cells, STEPS[3])
        != 0
}

#[inline(always)]
pub fn count_fours(cells: u64) -> i32 {
    let mut count = 0;
    for step in STEPS {
        count += fours(cells, step).count_ones();
    }
    count as i32
}

/// All the cells of the lines that lie wholly within `cells`.
pub fn cells_in_fours(cells: u64) -> u64 {
    let spread = |step| (0..4).fold(0, |found, place| found | fours(cells, step) << (place * step));
    STEPS.into_iter().fold(0, |found, step| found | spread(step))
}

/// The empty cells, playable or not, at which `stones` would complete a line.
#[inline(always)]
pub fn threats(stones: u64, filled: u64) -> u64 {
    // A column can only be completed from above.
    let mut cells = stones << 1 & stones << 2 & stones << 3;
    for step in [STEPS[1], STEPS[2], STEPS[3]] {
        let two_behind = stones << step & stones << (2 * step);
        let two_ahead = stones >> step & stones >> (2 * step);
        cells |= two_behind & (stones << (3 * step) | stones >> step);
        cells |= two_ahead & (stones >> (3 * step) | stones << step);
    }
    cells & (BOARD ^ filled)
}

/// The columns, spare bits and all, in the opposite order.
#[inline(always)]
pub fn mirror(cells: u64) -> u64 {
    let mut image = 0;
    for index in 0..COLUMNS {
        image = image << STRIDE | cells >> (STRIDE * index) & ((1 << STRIDE) - 1);
    }
    image
}

/// A number of 49 bits that only this position has: the sum marks each column's height.
#[inline(always)]
pub const fn key(own: u64, filled: u64) -> u64 {
    own + filled + BOTTOM_ROW
}
