//! The 3×3 patterns that mark a move as urgent: hane, cuts and the fights on the edge. Answering
//! the last move by such shapes makes playouts of sequences, as in a real game. The idea is MoGo's.
//!
//! Dead stones are judged with these and not with learned shapes, so that new weights never change
//! the count of a game.

use std::sync::LazyLock;

use langkah_core::{Random, Seat};

use super::policy::{ShapePolicy, Shortlist};
use super::tactics::is_safe;
use crate::board::{Board, Cell};
use crate::playout::any_move;
use crate::point::{Point, ring};

/// Rows from the top, with the move at `*`. `X` and `O` are stones of the two colours, either way
/// round; `x` is anything but `X`, and `o` anything but `O`; `.` is empty, `#` is off the board
/// and `?` is anything. Each holds in every rotation and mirror image.
const URGENT: &[&str] = &[
    // A hane at the head of a stone: one that encloses it, one that cannot be cut, and a turn.
    "XOX .*. ???",
    "XO. .*. ?.?",
    "XO? X*. ?.?",
    // A hane against two stones.
    "XOO .*. ?.?",
    // A cut, or the connection that prevents it, unless the cutting stone would be in atari.
    "XO? O*o ?o?",
    "XO? O*X ???",
    // A wedge between two stones.
    "?X? O*O ooo",
    // On the edge: a chase, a block, a descent and a cut.
    "X.? O*? ###",
    "?X? x*O ###",
    "?XO ?*? ###",
    "?OX X*O ###",
];

/// Where the points of [`ring`] are in a pattern's text, clockwise from the top left.
const PLACES: [usize; 8] = [0, 1, 2, 6, 10, 9, 8, 4];

const CELLS: [Cell; 4] = [Cell::Black, Cell::White, Cell::Empty, Cell::Border];

/// Replies by the patterns. Elsewhere it plays any move that the function allows.
pub struct FixedShapes<Allows>(pub Allows);

impl<Allows: Fn(&Board, Point, Seat) -> bool> ShapePolicy for FixedShapes<Allows> {
    fn reply(&mut self, board: &Board, last: Point, seat: Seat, random: &mut Random) -> Point {
        let (patterns, mut offers) = (Patterns::get(), Shortlist::default());
        for point in board.those_with(ring(last), Cell::Empty) {
            if patterns.is_urgent(board, point) && is_safe(board, point, seat) {
                offers.add(point);
            }
        }
        offers.draw(random)
    }

    fn tenuki(&mut self, board: &mut Board, seat: Seat, random: &mut Random) -> Point {
        any_move(board, random, |board, point, _| self.0(board, point, seat))
    }
}

/// A bit for each way to fill the eight points round a move.
struct Patterns([u64; (1 << 16) / 64]);

impl Patterns {
    fn get() -> &'static Self {
        static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::compile);
        &PATTERNS
    }

    fn compile() -> Self {
        let mut patterns = Self([0; _]);
        for pattern in URGENT {
            let mut signs = PLACES.map(|place| pattern.as_bytes()[place]);
            for image in 0..8 {
                patterns.add(&signs, [Cell::Black, Cell::White], 0);
                patterns.add(&signs, [Cell::White, Cell::Black], 0);
                signs.rotate_left(2);
                if image == 3 {
                    signs[1..].reverse();
                }
            }
        }
        patterns
    }

    /// Marks every code that begins with `code` and goes on as the signs allow.
    fn add(&mut self, signs: &[u8], colours @ [first, second]: [Cell; 2], code: usize) {
        let Some((&sign, rest)) = signs.split_first() else {
            return self.0[code / 64] |= 1 << (code % 64);
        };
        let fits = |&cell: &Cell| match sign {
            b'X' => cell == first,
            b'O' => cell == second,
            b'x' => cell != first,
            b'o' => cell != second,
            b'.' => cell == Cell::Empty,
            b'#' => cell == Cell::Border,
            _ => true,
        };
        for cell in CELLS.into_iter().filter(fits) {
            self.add(rest, colours, code << 2 | cell as usize);
        }
    }

    /// Whether a move on a point of the board makes one of the shapes.
    #[inline(always)]
    fn is_urgent(&self, board: &Board, point: Point) -> bool {
        let code = ring(point).iter().fold(0, |code, &near| code << 2 | board.cell(near) as usize);
        self.0[code / 64] >> (code % 64) & 1 == 1
    }
}

#[cfg(test)]
mod tests {
    use langkah_core::Notation;

    use super::*;
    use crate::notation::vertex;
    use crate::point::points;
    use crate::rules::Go;

    fn urgent_points(rows: &str) -> Vec<String> {
        let board = Go::default().read_position(&format!("{rows} b")).unwrap().board;
        let is_urgent = |&point: &Point| {
            board.cell(point) == Cell::Empty && Patterns::get().is_urgent(&board, point)
        };
        points(board.size()).filter(is_urgent).map(vertex).collect()
    }

    #[test]
    fn two_stones_in_contact_call_for_a_hane_on_either_side() {
        let rows = |middle| format!("......./......./......./{middle}/......./......./.......");
        assert_eq!(urgent_points(&rows("..xo...")), ["c3", "d3", "c5", "d5"]);
        assert_eq!(urgent_points(&rows("..xx...")), [""; 0]);
    }
}
