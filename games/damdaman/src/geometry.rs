//! The 37 points, and the lines that join them. A point's number is its place on a grid of five
//! columns and nine rows: 0 is a1, 4 is e1 and 44 is e9.

pub const COLUMNS: usize = 5;
pub const ROWS: usize = 9;
pub const PLACES: usize = COLUMNS * ROWS;

/// No point.
pub const OFF: u8 = u8::MAX;

/// Each line, as its first point, the step to the next, and its number of points.
pub const LINES: [(usize, usize, usize); 20] = [
    // The rows.
    (0, 2, 3),
    (6, 1, 3),
    (10, 1, 5),
    (15, 1, 5),
    (20, 1, 5),
    (25, 1, 5),
    (30, 1, 5),
    (36, 1, 3),
    (40, 2, 3),
    // The columns.
    (10, 5, 5),
    (11, 5, 5),
    (2, 5, 9),
    (13, 5, 5),
    (14, 5, 5),
    // The diagonals.
    (0, 6, 5),
    (10, 6, 5),
    (20, 6, 5),
    (4, 4, 5),
    (14, 4, 5),
    (24, 4, 5),
];

/// Directions 0 and 1 are sideways. Of the rest, the even ones lead to higher rows.
pub const DIRECTIONS: usize = 8;

/// By point and direction, the next point along the line.
pub static NEXT: [[u8; DIRECTIONS]; PLACES] = {
    let (mut next, mut line) = ([[OFF; DIRECTIONS]; PLACES], 0);
    while line < LINES.len() {
        let ((first, step, count), mut index) = (LINES[line], 1);
        let direction = if step < 4 { 0 } else { 2 * (step - 3) };
        while index < count {
            let (from, to) = (first + (index - 1) * step, first + index * step);
            (next[from][direction], next[to][direction + 1]) = (to as u8, from as u8);
            index += 1;
        }
        line += 1;
    }
    next
};

/// Every point.
pub const POINTS: u64 = 0b10101_01110_11111_11111_11111_11111_11111_01110_10101;

/// By seat, the row on which its men are crowned.
pub const FAR_ROWS: [u64; 2] = [0b10101 << 40, 0b10101];

/// From 0.
pub fn row(point: u8) -> usize {
    usize::from(point) / COLUMNS
}

/// A point's place among a picture's cells, which has row 9 at the top. It is its own inverse.
pub fn cell(point: usize) -> usize {
    (ROWS - 1 - point / COLUMNS) * COLUMNS + point % COLUMNS
}
