//! The cursor: what Enter would do.

use langkah::ShowReply;
use langkah::board::{Board, Grid, Route};

/// On a grid the cursor is a cell. Anywhere else it is a place in the list of legal moves.
#[derive(Clone, Debug)]
pub struct Choices {
    pub cursor: usize,
    /// The cells of the last move.
    pub last: Vec<usize>,
    /// The cell of the piece in hand, and the landings chosen for it so far.
    pub picked: Vec<usize>,
    /// The board is drawn from the other side.
    pub flipped: bool,
}

/// What pressing Enter came to.
#[derive(Debug)]
pub enum Pressed {
    /// These moves fit: one, or several that only differ in what a pawn becomes.
    Moves(Vec<String>),
    /// A piece was taken up, moved on or put back.
    Handled,
    Nothing,
}

pub fn grid(view: &ShowReply) -> Option<&Grid> {
    match &view.board {
        Board::Grid(grid) => Some(grid),
        _ => None,
    }
}

/// Where rows have no names a move is a column, and the cursor keeps to the cell it would fill.
fn by_column(grid: &Grid) -> bool {
    grid.rows.iter().all(String::is_empty)
}

/// The cursor's places for a legal move.
fn places_of(view: &ShowReply, choice: &str) -> Vec<usize> {
    let Some(grid) = grid(view) else {
        return view.legal.iter().position(|legal| legal == choice).into_iter().collect();
    };
    grid.cells_of(choice)
}

impl Choices {
    /// Begins on the legal move nearest the middle, with a lone person's pieces at the bottom.
    pub fn new(view: &ShowReply, people: &[usize]) -> Self {
        let near_seat = grid(view).and_then(|grid| grid.near_seat);
        let flipped = matches!((people, near_seat), (&[person], Some(near)) if person != near);
        let mut choices = Self { cursor: 0, last: Vec::new(), picked: Vec::new(), flipped };
        if let Some(grid) = grid(view) {
            let (columns, rows) = (grid.columns.len(), grid.rows.len());
            let remoteness = |cell: &usize| {
                (cell % columns).abs_diff(columns / 2) + (cell / columns).abs_diff(rows / 2)
            };
            choices.cursor = choices
                .targets(view)
                .into_iter()
                .min_by_key(|cell| (remoteness(cell), *cell))
                .unwrap_or(0);
        }
        choices
    }

    fn open_routes<'a>(&self, grid: &'a Grid) -> impl Iterator<Item = &'a Route> {
        grid.routes.iter().filter(|route| route.cells.starts_with(&self.picked))
    }

    /// The places at which Enter leads towards a move.
    pub fn targets(&self, view: &ShowReply) -> Vec<usize> {
        let Some(grid) = grid(view).filter(|grid| !grid.routes.is_empty()) else {
            return view.legal.iter().flat_map(|choice| places_of(view, choice)).collect();
        };
        let mut cells: Vec<_> = self
            .open_routes(grid)
            .filter_map(|route| route.cells.get(self.picked.len()).copied())
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub fn press(&mut self, view: &ShowReply) -> Pressed {
        let only = |choice: Option<&String>| {
            choice.map_or(Pressed::Nothing, |choice| Pressed::Moves(vec![choice.clone()]))
        };
        match grid(view) {
            None => only(view.legal.get(self.cursor)),
            Some(grid) if grid.routes.is_empty() => only(grid.cells[self.cursor].choice.as_ref()),
            Some(grid) => self.carry(view, grid),
        }
    }

    /// A jump is played as soon as its landings so far, or its last, tell it from the others.
    fn carry(&mut self, view: &ShowReply, grid: &Grid) -> Pressed {
        let (cursor, held) = (self.cursor, self.picked.len());
        let onward: Vec<_> =
            self.open_routes(grid).filter(|route| route.cells.get(held) == Some(&cursor)).collect();
        let ending: Vec<_> =
            self.open_routes(grid).filter(|route| route.cells.last() == Some(&cursor)).collect();
        let names = |routes: &[&Route]| {
            Pressed::Moves(routes.iter().map(|route| route.choice.clone()).collect())
        };
        match (&onward[..], &ending[..]) {
            ([first, rest @ ..], _)
                if held > 0 && rest.iter().all(|route| route.cells == first.cells) =>
            {
                return names(&onward);
            }
            ([_, ..], _) => self.picked.push(cursor),
            ([], [_]) if held > 0 => return names(&ending),
            _ if self.picked.first() == Some(&cursor) => self.picked.clear(),
            _ if grid.routes.iter().any(|route| route.cells[0] == cursor) => {
                self.picked = vec![cursor]
            }
            _ => return Pressed::Nothing,
        }
        if let ([only], false) = (&self.targets(view)[..], self.picked.is_empty()) {
            self.cursor = *only;
        }
        Pressed::Handled
    }

    pub fn shift(&mut self, view: &ShowReply, right: isize, down: isize) {
        let (right, down) = if self.flipped { (-right, -down) } else { (right, down) };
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

    pub fn next_target(&mut self, view: &ShowReply) {
        let targets = self.targets(view);
        let next =
            targets.iter().position(|&target| target == self.cursor).map_or(0, |index| index + 1);
        self.cursor = targets.iter().copied().cycle().nth(next).unwrap_or(self.cursor);
    }

    /// Makes ready a legal move, so that Enter plays it.
    pub fn point_at(&mut self, view: &ShowReply, choice: &str) {
        self.picked = places_of(view, choice);
        self.cursor = self.picked.pop().unwrap_or(self.cursor);
    }

    /// Keeps up with the game, which has gone from `before` to `after`, by `played` or otherwise.
    pub fn follow(&mut self, before: &ShowReply, after: &ShowReply, played: Option<&str>) {
        self.last = played.map(|choice| places_of(before, choice)).unwrap_or_default();
        self.picked.clear();
        self.shift(after, 0, 0);
    }
}
