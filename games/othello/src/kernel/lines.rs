//! Flips by table: each of the four lines through a square is gathered into a byte, by a
//! multiplication. That has a shorter latency than vectors have, which counts where the next step
//! depends on the answer.

use super::RAYS;
use crate::bits::COLUMN_A;

/// Multiplying column a by this puts it in the top byte.
const COLUMN_TO_ROW: u64 = 0x0102_0408_1020_4080;

/// The tables for a move at one place of a line.
struct Place {
    /// By the opponent's discs: the places just past their runs.
    ends: [u8; 256],
    /// By those ends that are the mover's: the discs between.
    flips: [u8; 256],
    /// By the mover's discs in a full line: twice the number flipped.
    last_flips: [u8; 256],
}

impl Place {
    #[inline(always)]
    fn flipped(&self, own: usize, theirs: usize) -> u64 {
        self.flips[usize::from(self.ends[theirs]) & own].into()
    }
}

static PLACES: [Place; 8] = {
    let mut places = [const { Place { ends: [0; 256], flips: [0; 256], last_flips: [0; 256] } }; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, bits) = (index as u32 / 256, index as u32 % 256);
        let tables = &mut places[place as usize];
        let [ahead, behind] = nearest(!bits & 0xFF, place);
        tables.ends[bits as usize] = (ahead | behind) as u8;
        let [ahead, behind] = nearest(bits, place);
        let between = ahead.saturating_sub(2 << place)
            | if behind == 0 { 0 } else { (1 << place) - 2 * behind };
        tables.flips[bits as usize] = between as u8;
        tables.last_flips[bits as usize] = 2 * between.count_ones() as u8;
        index += 1;
    }
    places
};

/// The nearest set bit above a place, and the nearest below it; 0 where there is none.
const fn nearest(bits: u32, place: u32) -> [u32; 2] {
    let (above, below) = (bits >> (place + 1) << (place + 1), bits % (1 << place));
    [above & above.wrapping_neg(), if below == 0 { 0 } else { 1 << below.ilog2() }]
}

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let (mut lines, mut square) = ([[0; 2]; 64], 0);
    while square < 64 {
        let (ahead, behind) = (RAYS[square].ahead, RAYS[square].behind);
        lines[square] = [ahead[2] | behind[2], ahead[3] | behind[3]];
        square += 1;
    }
    lines
};

/// Column a, for each byte that it gathers to.
static COLUMNS: [u64; 256] = {
    let (mut columns, mut index) = ([0; 256], 0);
    while index < 8 * 256 {
        columns[index / 8] |= (((index / 8) >> (index % 8) & 1) as u64) << (8 * (index % 8));
        index += 1;
    }
    columns
};

/// The row, the two diagonals and the column through a square.
#[inline(always)]
fn gather(discs: u64, square: usize) -> [usize; 4] {
    let [falling, rising] = DIAGONALS[square];
    [
        discs >> (square & 56) & 0xFF,
        (discs & falling).wrapping_mul(COLUMN_A) >> 56,
        (discs & rising).wrapping_mul(COLUMN_A) >> 56,
        (discs >> (square % 8) & COLUMN_A).wrapping_mul(COLUMN_TO_ROW) >> 56,
    ]
    .map(|byte| byte as usize)
}

/// The flips in a square's own row.
#[inline(always)]
pub fn flips_across(own: u64, theirs: u64, square: usize) -> u64 {
    let row = |discs: u64| usize::from((discs >> (square & 56)) as u8);
    PLACES[square % 8].flipped(row(own), row(theirs)) << (square & 56)
}

/// As [`Kernel::flips`](super::Kernel::flips).
#[inline(always)]
pub fn flips(own: u64, theirs: u64, square: u32) -> u64 {
    let square = square as usize % 64;
    let (across, down) = (&PLACES[square % 8], &PLACES[square / 8]);
    let (own_lines, their_lines) = (gather(own, square), gather(theirs, square));
    let flipped = |place: &Place, line: usize| place.flipped(own_lines[line], their_lines[line]);
    let [falling, rising] = DIAGONALS[square];
    flips_across(own, theirs, square)
        | (flipped(across, 1) * COLUMN_A) & falling
        | (flipped(across, 2) * COLUMN_A) & rising
        | COLUMNS[flipped(down, 3) as usize] << (square % 8)
}

/// Twice the discs that `own` flips on the last empty square, where every other is the opponent's.
#[inline(always)]
pub fn last_flips(own: u64, square: u32) -> i32 {
    let square = square as usize % 64;
    let (across, down) = (&PLACES[square % 8].last_flips, &PLACES[square / 8].last_flips);
    let [row, falling, rising, column] = gather(own, square);
    i32::from(across[row] + across[falling] + across[rising] + down[column])
}
