//! The rules: no suicide, no position twice, and two passes end the game.

use std::sync::Arc;

use arrayvec::ArrayVec;
use langkah_core::{Game, Hashed, Random, Seat, Symmetric, Turn, ZeroSum, mix};

use crate::board::{Board, Cell};
use crate::counting::{Count, leader};
use crate::handicap::free_handicap;
use crate::past::Past;
use crate::playout;
use crate::point::{MAX_POINTS, Point, PointSet, SLOTS, coordinates, point_at, points};
use crate::ruleset::{Compensation, Scoring};
use crate::scoring::{areas, for_each_territory};

pub(crate) const DEFAULT_SIZE: usize = 9;
pub(crate) const DEFAULT_KOMI: f64 = 7.5;

/// Go. What is `None` was not asked for, so a position or a record may supply it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Go {
    /// Lines each way, within [`SIZES`](crate::SIZES).
    #[doc(hidden)]
    pub size: Option<usize>,
    /// Points added to White's score.
    #[doc(hidden)]
    pub komi: Option<f64>,
    /// Black's stones at the start, which [`free_handicap`] places; or less than 2.
    #[doc(hidden)]
    pub handicap: usize,
    /// How a finished game is counted.
    #[doc(hidden)]
    pub scoring: Scoring,
    /// What White gets for the handicap stones.
    #[doc(hidden)]
    pub compensation: Compensation,
}

impl Go {
    /// The size of the opening board.
    pub fn size(&self) -> usize {
        self.size.unwrap_or(DEFAULT_SIZE)
    }

    /// Ends a game, and counts it with these stones dead.
    pub(crate) fn finish(&self, state: &mut Position, dead: PointSet) {
        state.finish(dead);
        let uncounted = self.uncounted(state);
        if uncounted != PointSet::default() {
            for_each_territory(&state.board, &dead, |point, seat| {
                state.areas[seat.index()] -= u16::from(uncounted.contains(point));
            });
        }
    }
}

/// A stone, a pass, or a record's change to the board that is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(u16);

impl Move {
    /// Hands the turn on.
    pub const PASS: Self = Self(0);
    /// In the order in which SGF's changes are applied.
    pub(crate) const EDITS: [Option<Seat>; 3] = [None, Some(Seat::FIRST), Some(Seat::SECOND)];

    #[inline(always)]
    pub(crate) fn at(point: Point) -> Self {
        Self(point as u16)
    }

    /// Makes a point hold the entry of [`EDITS`](Self::EDITS) at `kind`.
    pub(crate) fn edit(point: Point, kind: usize) -> Self {
        Self((point | (kind + 1) << 9) as u16)
    }

    #[inline(always)]
    pub(crate) fn point(self) -> Point {
        usize::from(self.0) % 512
    }

    #[inline(always)]
    pub(crate) fn edit_kind(self) -> Option<usize> {
        usize::from(self.0 >> 9).checked_sub(1)
    }

    /// Whether it is a stone or a pass.
    #[doc(hidden)]
    pub fn is_play(self) -> bool {
        self.edit_kind().is_none()
    }
}

pub(crate) type Moves = ArrayVec<Move, { MAX_POINTS + 1 }>;

/// Why a stone may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foul {
    OffBoard,
    Occupied,
    Suicide,
    Repetition,
}

/// The board, and all the positions before it.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) mover: Seat,
    /// The passes since the last stone.
    pub(crate) passes: u8,
    /// Where the last move put a stone; or 0.
    pub(crate) last: Point,
    /// The same for the move before it.
    pub(crate) before_last: Point,
    pub(crate) dead: PointSet,
    /// Each seat's stones and territory, once the game is over.
    pub(crate) areas: [u16; 2],
    /// The stones that each seat has put down, apart from those of a playout.
    pub(crate) placed: [u32; 2],
    /// Black's stones at the start, if it had several and White had none.
    pub(crate) handicap: u16,
    /// Present once the dead stones have been named.
    pub(crate) count: Option<Arc<Count>>,
    past: Past,
    /// Where each seat has ever had a stone. Only a move to such a point can repeat a position.
    visited: [PointSet; 2],
    /// A key of the positions in which stones were taken, which are what make repetition possible.
    scars: u64,
}

impl Position {
    pub(crate) fn new(board: Board, mover: Seat) -> Self {
        let visited = [Cell::Black, Cell::White]
            .map(|cell| points(board.size()).filter(|&point| board.cell(point) == cell).collect());
        let placed = [Cell::Black, Cell::White].map(|cell| {
            points(board.size()).filter(|&point| board.cell(point) == cell).count() as u32
        });
        let handicap = if let [black @ (2..), 0] = placed { black as u16 } else { 0 };
        let (dead, past) = (PointSet::default(), Past::default());
        Self {
            board,
            mover,
            passes: 0,
            last: 0,
            before_last: 0,
            dead,
            areas: [0; 2],
            placed,
            handicap,
            count: None,
            past,
            visited,
            scars: 0,
        }
    }

    /// The same position, in a game with so many handicap stones.
    #[doc(hidden)]
    pub fn in_handicap_game(self, handicap: u16) -> Self {
        Self { handicap, ..self }
    }

    /// Whether a stone may be played under some rules in use: those that forbid only the
    /// retaking of a ko at once, or with `suicide` those that let several stones kill themselves.
    #[doc(hidden)]
    pub fn may_be_legal(&self, choice: Move, suicide: bool) -> bool {
        let point = choice.point();
        choice == Move::PASS
            || match self.foul(point) {
                None => true,
                Some(Foul::Repetition) => point != self.board.ko,
                Some(Foul::Suicide) => {
                    suicide
                        && self.board.groups_beside(point, Cell::of(self.mover)).next().is_some()
                }
                Some(Foul::OffBoard | Foul::Occupied) => false,
            }
    }

    /// A board with only these black stones, and White to move if there are any.
    #[doc(hidden)]
    pub fn with_handicap(size: usize, stones: &[Move]) -> Self {
        let board = Board::with_stones(size, |point| {
            stones.contains(&Move::at(point)).then_some(Seat::FIRST)
        });
        Self::new(board, if stones.is_empty() { Seat::FIRST } else { Seat::SECOND })
    }

    /// Lines each way.
    pub fn size(&self) -> usize {
        self.board.size()
    }

    /// The seat to move, or that would be if the game were not over.
    pub fn mover(&self) -> Seat {
        self.mover
    }

    /// Whether the board has no stone.
    #[doc(hidden)]
    pub fn is_empty(&self) -> bool {
        self.board.empty_points().len() == self.size() * self.size()
    }

    /// The same game with this seat to move, going on even if it had ended.
    #[doc(hidden)]
    pub fn with_turn(&self, seat: Seat) -> Self {
        let mut state = self.clone();
        if seat != self.mover {
            (state.mover, state.passes, state.board.ko) = (seat, 0, 0);
        }
        (state.passes, state.dead, state.count) = (state.passes.min(1), PointSet::default(), None);
        state
    }

    #[inline(always)]
    pub(crate) fn is_over(&self) -> bool {
        self.passes >= 2
    }

    #[inline(always)]
    pub(crate) fn foul(&self, point: Point) -> Option<Foul> {
        let (board, mover) = (&self.board, self.mover);
        match board.cell(point) {
            Cell::Border => Some(Foul::OffBoard),
            Cell::Black | Cell::White => Some(Foul::Occupied),
            Cell::Empty if board.is_suicide(point, mover) => Some(Foul::Suicide),
            Cell::Empty => {
                let may_repeat = self.visited[mover.index()].contains(point);
                (may_repeat && self.past.contains(board.hash_after(point, mover)))
                    .then_some(Foul::Repetition)
            }
        }
    }

    /// Ends the game, and counts each side's area with these stones dead.
    pub(crate) fn finish(&mut self, dead: PointSet) {
        (self.passes, self.dead, self.areas) = (2, dead, areas(&self.board, &dead));
    }

    fn edit(&mut self, point: Point, owner: Option<Seat>) {
        let before = &self.board;
        before.cell(point).owner().inspect(|seat| self.placed[seat.index()] -= 1);
        owner.inspect(|seat| self.placed[seat.index()] += 1);
        self.board = Board::with_stones(before.size(), |other| {
            if other == point { owner } else { before.cell(other).owner() }
        });
    }
}

impl Game for Go {
    type State = Position;
    type Move = Move;
    type Moves = Moves;

    const MAX_DEPTH: u32 = 30;

    fn start(&self, _: &mut Random) -> Position {
        let stones = if self.handicap > 1 { self.handicap } else { 0 };
        Position::with_handicap(self.size(), &free_handicap(self.size(), stones))
    }

    #[inline(always)]
    fn turn(&self, state: &Position) -> Turn {
        if state.is_over() { Turn::Over } else { Turn::Seat(state.mover) }
    }

    /// From a1 along the rows, and then the pass.
    fn list_moves(&self, state: &Position, moves: &mut Moves) {
        if !state.is_over() {
            points(state.size())
                .filter(|&point| state.foul(point).is_none())
                .for_each(|point| moves.push(Move::at(point)));
            moves.push(Move::PASS);
        }
    }

    fn is_legal(&self, state: &Position, choice: Move) -> bool {
        !state.is_over()
            && (choice == Move::PASS || choice.is_play() && state.foul(choice.point()).is_none())
    }

    fn forced_pass(&self, state: &Position) -> Option<Move> {
        let mut empty = state.board.empty_points().iter();
        (!state.is_over() && empty.all(|&point| state.foul(point.into()).is_some()))
            .then_some(Move::PASS)
    }

    fn play(&self, state: &Position, choice: Move) -> Position {
        let mut next = state.clone();
        self.advance(&mut next, choice);
        next
    }

    fn advance(&self, state: &mut Position, choice: Move) {
        let (point, mover, before) = (choice.point(), state.mover, state.board.hash());
        (state.count, state.before_last) = (None, state.last);
        if choice == Move::PASS {
            let is_counted = state.is_over() && state.dead == PointSet::default();
            (state.mover, state.passes, state.last, state.board.ko) =
                (mover.opponent(), (state.passes + 1).min(2), 0, 0);
            if state.is_over() && !is_counted {
                self.finish(state, PointSet::default());
            }
            return;
        }
        state.past.push(before);
        (state.passes, state.dead) = (0, PointSet::default());
        if let Some(kind) = choice.edit_kind() {
            state.edit(point, Move::EDITS[kind]);
            state.last = 0;
        } else {
            if state.board.play(point, mover) > 0 {
                state.scars ^= mix(before);
            }
            (state.mover, state.last) = (mover.opponent(), point);
            state.placed[mover.index()] += 1;
        }
        if let Some(owner) = state.board.cell(point).owner() {
            state.visited[owner.index()].insert(point);
        }
    }

    /// Players who disagree about a group play on.
    fn played_on(&self, end: &Position) -> Option<Position> {
        end.is_over().then(|| end.with_turn(end.mover))
    }

    #[inline(always)]
    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        let recorded = state.count.as_ref().and_then(|count| count.recorded.as_ref());
        let winner = recorded.map_or_else(|| leader(self.margin(state)), |result| result.winner);
        winner.map_or(0.5, |winner| f64::from(winner == seat))
    }

    fn is_pass(&self, choice: Move) -> bool {
        choice == Move::PASS
    }

    /// Players who fill their own eyes, or pass at random, end a game at random.
    #[inline(always)]
    fn play_out(&self, state: &mut Position, random: &mut Random) -> u64 {
        playout::play_out(state, random)
    }
}

impl ZeroSum for Go {}

impl Position {
    fn key_with(&self, stones: u64) -> u64 {
        mix(stones ^ self.scars ^ (u64::from(self.passes) << 1 | self.mover.index() as u64))
    }
}

impl Hashed for Go {
    const MOVE_KEYS: usize = SLOTS;

    #[inline(always)]
    fn hash(&self, state: &Position) -> u64 {
        // Under territory scoring the prisoners are part of the position.
        let lead = if self.scoring == Scoring::Territory {
            state.placed[0].wrapping_sub(state.placed[1])
        } else {
            0
        };
        state.key_with(state.board.hash() ^ u64::from(lead) << 32)
    }

    #[inline(always)]
    fn move_key(&self, _: &Position, choice: Move) -> usize {
        choice.point()
    }
}

impl Symmetric for Go {
    fn symmetry_key(&self, state: &Position) -> u64 {
        let (last, mut keys) = (state.size() - 1, [0; 8]);
        for point in points(state.size()) {
            let Some(owner) = state.board.cell(point).owner() else { continue };
            for (image, key) in keys.iter_mut().enumerate() {
                let (column, row) = coordinates(point);
                let (column, row) = if image & 4 == 0 { (column, row) } else { (row, column) };
                let turned = |line: usize, bit| if image & bit == 0 { line } else { last - line };
                *key ^=
                    mix((2 * point_at(turned(column, 1), turned(row, 2)) + owner.index()) as u64);
            }
        }
        state.key_with(keys.into_iter().min().unwrap_or_default())
    }
}
