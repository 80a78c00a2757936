//! What is expected of each move before it is tried, as games won and lost.

use langkah_core::Seat;
use langkah_search::monte_carlo::Prior;

use super::ladder::{is_caught_by, is_caught_running};
use super::patterns::Patterns;
use super::tactics::{for_each_rescue, room_to_run, vital_point};
use crate::board::{Board, Cell};
use crate::point::{Point, PointSet, SIZES, SLOTS, coordinates, neighbours};
use crate::rules::Position;

/// Every move begins with this many wins and as many losses, so that one playout proves little.
const EVEN: u16 = 7;

// Wins. Those for taking or saving a stone in atari are doubled for a group.
const CAPTURE: u16 = 28;
/// There is no hurry to take what cannot run.
const IDLE_CAPTURE: u16 = 2;
const RESCUE: u16 = 11;
const VITAL_POINT: u16 = 28;
const WORKING_LADDER: u16 = 26;
/// An atari that catches nothing, or a move that keeps a group out of one.
const FORCING: u16 = 2;
const PATTERN: u16 = 12;
/// Within two steps of the last move.
const CLOSE: u16 = 7;
/// Three steps from it, or a liberty of a group that it touches.
const NEAR: u16 = 3;
/// The third or fourth line, far from any stone.
const OPEN_GROUND: u16 = 8;

// Losses.
const FAILING_LADDER: u16 = 18;
const SELF_ATARI: u16 = 8;
const FIRST_LINE: u16 = 6;
const SECOND_LINE: u16 = 3;

/// The priors of one position's moves.
pub struct Priors<'a> {
    board: &'a Board,
    mover: Seat,
    last: Point,
    /// What the groups that are short of liberties add, by point.
    tactics: [Prior; SLOTS],
    /// The liberties of the last stone's group and of those that it touches.
    in_the_fight: PointSet,
    /// By row, a bit for each column that is within two lines of a stone.
    near_stones: [u32; *SIZES.end()],
}

impl<'a> Priors<'a> {
    pub fn new(state: &'a Position) -> Self {
        let &Position { ref board, mover, last, .. } = state;
        let (tactics, in_the_fight) = ([Prior::default(); SLOTS], PointSet::default());
        let mut priors =
            Self { board, mover, last, tactics, in_the_fight, near_stones: near_stones(board) };
        board.for_each_group(|stone, owner| {
            if owner == mover { priors.defend(stone) } else { priors.attack(stone) }
        });
        if last != 0 {
            priors.mark_the_fight();
            priors.favour_vital_points();
        }
        priors
    }

    fn favour(&mut self, point: Point, wins: u16) {
        self.tactics[point].wins += wins;
    }

    fn stake(&self, stone: Point, wins: u16) -> u16 {
        if self.board.group_size(stone) > 1 { 2 * wins } else { wins }
    }

    fn attack(&mut self, stone: Point) {
        let (board, owner) = (self.board, self.mover.opponent());
        if board.is_in_atari(stone) {
            let wins = if is_caught_running(board, stone, owner) { IDLE_CAPTURE } else { CAPTURE };
            self.favour(board.last_liberty(stone), self.stake(stone, wins));
        }
        for atari in board.two_liberties(stone).into_iter().flatten() {
            if !board.is_self_atari(atari, self.mover) {
                let is_won = is_caught_by(board, stone, owner, atari);
                self.favour(atari, if is_won { WORKING_LADDER } else { FORCING });
            }
        }
    }

    fn defend(&mut self, stone: Point) {
        let (board, mover) = (self.board, self.mover);
        if board.is_in_atari(stone) {
            let (wins, liberty) = (self.stake(stone, RESCUE), board.last_liberty(stone));
            let mut seen = PointSet::default();
            for_each_rescue(board, stone, mover, |point| {
                if seen.insert(point) {
                    self.favour(point, wins);
                }
            });
            if is_caught_running(board, stone, mover) {
                self.tactics[liberty].losses += FAILING_LADDER;
            } else {
                self.favour(liberty, wins);
            }
        } else if let Some(liberties) = board.two_liberties(stone) {
            for (point, room) in liberties.into_iter().zip(room_to_run(board, stone, liberties)) {
                self.favour(point, if room >= 2 { FORCING } else { 0 });
            }
        }
    }

    /// A group shares one fate, so all of its liberties are near a stone that touches it.
    fn mark_the_fight(&mut self) {
        let board = self.board;
        for stone in board.groups_beside(self.last, Cell::of(self.mover)).chain([self.last]) {
            for member in board.group(stone) {
                neighbours(member)
                    .into_iter()
                    .for_each(|point| _ = self.in_the_fight.insert(point));
            }
        }
    }

    /// Nakade, in an eye space that the last stone closed.
    fn favour_vital_points(&mut self) {
        let board = self.board;
        for start in board.those_with(neighbours(self.last), Cell::Empty) {
            if let Some(point) = vital_point(board, start, board.cell(self.last)) {
                self.favour(point, VITAL_POINT);
            }
        }
    }

    /// The line that a point is on, from 1 at the edge, and whether no stone is within two lines.
    fn line_and_loneliness(&self, point: Point) -> (usize, bool) {
        let ((column, row), last) = (coordinates(point), self.board.size() - 1);
        let line = 1 + column.min(row).min(last - column).min(last - row);
        (line, self.near_stones[row] >> column & 1 == 0)
    }

    /// Whether a point is on the first or second line, with no stone near it.
    pub fn is_lonely_edge(&self, point: Point) -> bool {
        matches!(self.line_and_loneliness(point), (..=2, true))
    }

    /// Most moves answer the last one.
    fn nearness(&self, point: Point) -> u16 {
        if self.last == 0 {
            return 0;
        }
        let ((column, row), (last_column, last_row)) = (coordinates(point), coordinates(self.last));
        match column.abs_diff(last_column) + row.abs_diff(last_row) {
            ..=2 => CLOSE,
            steps if steps == 3 || self.in_the_fight.contains(point) => NEAR,
            _ => 0,
        }
    }

    /// The prior of a legal move.
    pub fn of(&self, point: Point) -> Prior {
        let Prior { mut wins, mut losses } = self.tactics[point];
        if self.board.is_self_atari(point, self.mover) {
            losses += SELF_ATARI;
        } else if Patterns::get().is_urgent(self.board, point) {
            wins += PATTERN;
        }
        match self.line_and_loneliness(point) {
            (1, _) => losses += FIRST_LINE,
            (2, _) => losses += SECOND_LINE,
            (3 | 4, true) => wins += OPEN_GROUND,
            _ => {}
        }
        Prior { wins: EVEN + wins + self.nearness(point), losses: EVEN + losses }
    }
}

fn near_stones(board: &Board) -> [u32; *SIZES.end()] {
    let mut rows = [0; *SIZES.end()];
    board.for_each_group(|first, _| {
        for (column, row) in board.group(first).map(coordinates) {
            let near = row.saturating_sub(2)..board.size().min(row + 3);
            rows[near].iter_mut().for_each(|bits| *bits |= 0b11111 << column >> 2);
        }
    });
    rows
}
