//! The rules, and the capabilities that follow from them.

use arrayvec::ArrayVec;
use langkah_core::notation::grid;
use langkah_core::{Game, Hashed, Random, Seat, Symmetric, Terms, Turn, Working, ZeroSum};
use langkah_search::textbook::{Criteria, LineGame};

use crate::cells::Cells;
use crate::lines::Lines;

pub(crate) const MAX_SIDE: usize = 15;

/// On a board with more lines than this, nobody would check a list of them.
const MAX_NAMED_LINES: u32 = 24;

/// The rules for one size of board, which must fit `WORDS` words.
#[derive(Clone, Debug)]
pub struct KInARow<const WORDS: usize> {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) length: usize,
    pub(crate) board: Cells<WORDS>,
    pub(crate) lines: Lines<WORDS>,
}

/// A position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<const WORDS: usize> {
    pub(crate) own: Cells<WORDS>,
    pub(crate) theirs: Cells<WORDS>,
    pub(crate) mover: Seat,
    pub(crate) empties: u8,
    /// The last move completed a line.
    pub(crate) lost: bool,
}

impl<const WORDS: usize> Position<WORDS> {
    /// The pieces of `seat`, and those of its opponent.
    #[inline(always)]
    pub(crate) fn sides(&self, seat: Seat) -> (Cells<WORDS>, Cells<WORDS>) {
        if seat == self.mover { (self.own, self.theirs) } else { (self.theirs, self.own) }
    }
}

impl<const WORDS: usize> KInARow<WORDS> {
    pub(crate) fn new(columns: usize, rows: usize, length: usize) -> Self {
        assert!(columns * rows <= 64 * WORDS && length >= 2);
        Self {
            columns,
            rows,
            length,
            board: (0..columns * rows).collect(),
            lines: Lines::new(columns, rows, length),
        }
    }

    #[inline(always)]
    pub(crate) fn empty_cells(&self, state: &Position<WORDS>) -> Cells<WORDS> {
        self.board & !(state.own | state.theirs)
    }

    /// Where a cell goes under one of the eight symmetries of a square. The first four are those
    /// of any rectangle.
    fn image(&self, cell: usize, symmetry: u8) -> usize {
        let (mut column, mut row) = (cell % self.columns, cell / self.columns);
        if symmetry & 1 != 0 {
            column = self.columns - 1 - column;
        }
        if symmetry & 2 != 0 {
            row = self.rows - 1 - row;
        }
        if symmetry & 4 != 0 { column * self.columns + row } else { row * self.columns + column }
    }
}

/// Appends cells to a list of moves, in reading order.
#[inline(always)]
pub(crate) fn list<const WORDS: usize>(cells: Cells<WORDS>, moves: &mut Moves) {
    cells.iter().for_each(|cell| moves.push(cell as u8));
}

pub(crate) type Moves = ArrayVec<u8, { MAX_SIDE * MAX_SIDE }>;

impl<const WORDS: usize> Game for KInARow<WORDS> {
    type State = Position<WORDS>;
    /// A cell's index in reading order.
    type Move = u8;
    type Moves = Moves;

    fn start(&self, _: &mut Random) -> Self::State {
        let empties = self.board.count() as u8;
        Position { own: Cells::NONE, theirs: Cells::NONE, mover: Seat::FIRST, empties, lost: false }
    }

    #[inline(always)]
    fn turn(&self, state: &Self::State) -> Turn {
        if state.lost || state.empties == 0 { Turn::Over } else { Turn::Seat(state.mover) }
    }

    #[inline(always)]
    fn list_moves(&self, state: &Self::State, moves: &mut Moves) {
        if !state.lost {
            list(self.empty_cells(state), moves);
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &Self::State) -> usize {
        if state.lost { 0 } else { state.empties.into() }
    }

    #[inline(always)]
    fn random_move(&self, state: &Self::State, random: &mut Random) -> u8 {
        // Drawing until the cell is empty is quicker, over a game, than listing the cells.
        let empty = self.empty_cells(state);
        loop {
            let cell = random.below(self.columns * self.rows);
            if empty.contains(cell) {
                return cell as u8;
            }
        }
    }

    #[inline(always)]
    fn play(&self, state: &Self::State, cell: u8) -> Self::State {
        let played = state.own.with(cell.into());
        let lost = self.lines.any_within(played);
        Position {
            own: state.theirs,
            theirs: played,
            mover: state.mover.opponent(),
            empties: state.empties - 1,
            lost,
        }
    }

    #[inline(always)]
    fn payoff(&self, state: &Self::State, seat: Seat) -> f64 {
        if state.lost { f64::from(seat != state.mover) } else { 0.5 }
    }
}

impl<const WORDS: usize> ZeroSum for KInARow<WORDS> {
    #[inline(always)]
    fn plies_left(&self, state: &Self::State) -> u32 {
        state.empties.into()
    }
}

impl<const WORDS: usize> Hashed for KInARow<WORDS> {
    const MOVE_KEYS: usize = 64 * WORDS;

    /// The pieces say whose turn it is.
    #[inline(always)]
    fn hash(&self, state: &Self::State) -> u64 {
        state.own.hash(state.theirs.hash(0))
    }

    #[inline(always)]
    fn move_key(&self, _: &Self::State, cell: u8) -> usize {
        cell.into()
    }
}

impl<const WORDS: usize> Symmetric for KInARow<WORDS> {
    fn symmetry_key(&self, state: &Self::State) -> u64 {
        let key = |symmetry| {
            let image =
                |cells: Cells<WORDS>| cells.iter().map(|cell| self.image(cell, symmetry)).collect();
            self.hash(&Position { own: image(state.own), theirs: image(state.theirs), ..*state })
        };
        (0..if self.columns == self.rows { 8 } else { 4 }).map(key).fold(u64::MAX, u64::min)
    }
}

impl<const WORDS: usize> LineGame for KInARow<WORDS> {
    fn completing_moves(&self, state: &Self::State, seat: Seat) -> Moves {
        let ((own, theirs), mut moves) = (state.sides(seat), Moves::new());
        list(self.lines.completing(own, theirs), &mut moves);
        moves
    }

    fn hand_over(&self, state: &Self::State) -> Self::State {
        Position { own: state.theirs, theirs: state.own, mover: state.mover.opponent(), ..*state }
    }

    fn open_lines(&self, state: &Self::State, seat: Seat) -> i32 {
        let (own, theirs) = state.sides(seat);
        self.lines.count_within(!theirs) as i32 - self.lines.count_within(!own) as i32
    }
}

impl<const WORDS: usize> Terms for KInARow<WORDS> {
    const TERMS: &'static [&'static str] = &["open-lines", "threats", "engine"];

    fn working(&self, index: usize, state: &Self::State, seat: Seat) -> Option<Working> {
        let name = |cell: usize| grid::cell_name(cell % self.columns, cell / self.columns);
        let open = |seat| self.lines.ends_within(!state.sides(seat).1);
        let threats = |seat| {
            let (own, theirs) = state.sides(seat);
            self.lines.completing(own, theirs).iter().map(name).collect()
        };
        match index {
            0 if self.lines.count_within(self.board) > MAX_NAMED_LINES => {
                Some(Working::of_counts(seat, |seat| open(seat).count() as f64))
            }
            0 => Some(Working::of_items(seat, |seat| {
                open(seat).map(|ends| ends.map(name).join("–")).collect()
            })),
            1 => Some(Working::of_items(seat, threats)),
            _ => None,
        }
    }

    fn term(&self, index: usize, state: &Self::State, seat: Seat) -> f64 {
        let (own, theirs) = state.sides(seat);
        let lead = |count: &dyn Fn(Cells<WORDS>, Cells<WORDS>) -> u32| {
            f64::from(count(own, theirs)) - f64::from(count(theirs, own))
        };
        match index {
            0 => self.open_lines(state, seat).into(),
            1 => lead(&|own, theirs| self.lines.completing(own, theirs).count()),
            _ => lead(&|own, theirs| self.lines.potential(own, theirs)),
        }
    }
}

impl<const WORDS: usize> Criteria for KInARow<WORDS> {}
