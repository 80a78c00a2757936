//! The cursor: which move Enter would play.

use langkah::ShowReply;
use langkah::board::{Board, Grid};

/// On a grid the cursor is a cell. Anywhere else it is a place in the list of legal moves.
#[derive(Clone, Copy, Debug)]
pub struct Choices {
    pub cursor: usize,
    /// The cell that the last move filled.
    pub last: Option<usize>,
}

fn grid(view: &ShowReply) -> Option<&Grid> {
    match &view.board {
        Board::Grid(grid) => Some(grid),
        _ => None,
    }
}

/// Where rows have no names a move is a column, and the cursor keeps to the cell it would fill.
fn by_column(grid: &Grid) -> bool {
    grid.rows.iter().all(String::is_empty)
}

/// The cursor's place for a legal move.
fn place_of(view: &ShowReply, choice: &str) -> Option<usize> {
    match grid(view) {
        Some(grid) => grid.cells.iter().position(|cell| cell.choice.as_deref() == Some(choice)),
        None => view.legal.iter().position(|legal| legal == choice),
    }
}

impl Choices {
    /// Begins on the legal move nearest the middle.
    pub fn new(view: &ShowReply) -> Self {
        let cursor = grid(view).and_then(|grid| {
            let (columns, rows) = (grid.columns.len(), grid.rows.len());
            let playable = (0..grid.cells.len()).filter(|&cell| grid.cells[cell].choice.is_some());
            playable.min_by_key(|cell| {
                (cell % columns).abs_diff(columns / 2) + (cell / columns).abs_diff(rows / 2)
            })
        });
        Self { cursor: cursor.unwrap_or(0), last: None }
    }

    pub fn chosen<'a>(&self, view: &'a ShowReply) -> Option<&'a str> {
        match grid(view) {
            Some(grid) => grid.cells[self.cursor].choice.as_deref(),
            None => view.legal.get(self.cursor).map(String::as_str),
        }
    }

    pub fn shift(&mut self, view: &ShowReply, right: isize, down: isize) {
        let step = |place: usize, by: isize, count: usize| {
            place.saturating_add_signed(by).min(count.saturating_sub(1))
        };
        let Some(grid) = grid(view) else {
            return self.cursor = step(self.cursor, right + down, view.legal.len());
        };
        let (columns, rows) = (grid.columns.len(), grid.rows.len());
        let column = step(self.cursor % columns, right, columns);
        let row = if by_column(grid) {
            (0..rows).find(|row| grid.cells[row * columns + column].choice.is_some()).unwrap_or(0)
        } else {
            step(self.cursor / columns, down, rows)
        };
        self.cursor = row * columns + column;
    }

    pub fn next_legal(&mut self, view: &ShowReply) {
        let current = view.legal.iter().position(|legal| Some(legal.as_str()) == self.chosen(view));
        if let Some(next) = view.legal.iter().cycle().nth(current.map_or(0, |index| index + 1)) {
            self.point_at(view, next);
        }
    }

    pub fn point_at(&mut self, view: &ShowReply, choice: &str) {
        self.cursor = place_of(view, choice).unwrap_or(self.cursor);
    }

    /// Keeps up with the game, which has gone from `before` to `after`, by `played` or by undo.
    pub fn follow(&mut self, before: &ShowReply, after: &ShowReply, played: Option<&str>) {
        self.last = played.and_then(|choice| place_of(before, choice));
        self.shift(after, 0, 0);
    }
}
