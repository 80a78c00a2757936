//! The lines of a board. All the lines of one direction are examined at once: each is stood for
//! by its first cell, and shifting the board brings its other cells onto that one.

use crate::cells::Cells;

#[derive(Clone, Copy, Debug)]
struct Direction<const WORDS: usize> {
    /// The difference in index from one cell of a line to the next.
    step: u32,
    /// The cells at which a whole line fits.
    starts: Cells<WORDS>,
}

/// The lines that hold none of the opponent's pieces, by their first cells.
#[derive(Clone, Copy, Debug)]
struct OpenLines<const WORDS: usize> {
    /// Those that lack at most this many of one's own pieces.
    lacking: [Cells<WORDS>; 4],
    all: Cells<WORDS>,
}

/// One side's lines in one direction, by their first cells. The names are those of five in a row:
/// a three lacks two pieces, and a two lacks three. An open one has an empty cell at each end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shapes<const WORDS: usize> {
    pub threes: Cells<WORDS>,
    pub open_threes: Cells<WORDS>,
    pub twos: Cells<WORDS>,
    pub open_twos: Cells<WORDS>,
}

impl<const WORDS: usize> Shapes<WORDS> {
    const NONE: Self = Self {
        threes: Cells::NONE,
        open_threes: Cells::NONE,
        twos: Cells::NONE,
        open_twos: Cells::NONE,
    };
}

/// The lines of `length` cells on a board.
#[derive(Clone, Debug)]
pub(crate) struct Lines<const WORDS: usize> {
    length: usize,
    directions: Vec<Direction<WORDS>>,
}

impl<const WORDS: usize> Lines<WORDS> {
    pub fn new(columns: usize, rows: usize, length: usize) -> Self {
        let reach = length as isize - 1;
        let direction = |(right, down): (isize, isize)| {
            let fits = |&cell: &usize| {
                let (column, row) = (
                    (cell % columns) as isize + right * reach,
                    (cell / columns) as isize + down * reach,
                );
                (0..columns as isize).contains(&column) && row < rows as isize
            };
            let starts: Cells<WORDS> = (0..columns * rows).filter(fits).collect();
            (!starts.is_empty())
                .then_some(Direction { step: (down * columns as isize + right) as u32, starts })
        };
        let directions =
            [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().filter_map(direction).collect();
        Self { length, directions }
    }

    /// The first cells of the lines that lie wholly within `cells`.
    #[inline(always)]
    fn within(&self, direction: &Direction<WORDS>, mut cells: Cells<WORDS>) -> Cells<WORDS> {
        let mut starts = direction.starts & cells;
        for _ in 1..self.length {
            cells = cells.back(direction.step);
            starts = starts & cells;
        }
        starts
    }

    /// All the cells of the lines that begin at `starts`.
    #[inline(always)]
    fn spread(&self, direction: &Direction<WORDS>, starts: Cells<WORDS>) -> Cells<WORDS> {
        (1..self.length).fold(starts, |cells, _| cells | cells.forward(direction.step))
    }

    #[inline(always)]
    fn open(
        &self,
        direction: &Direction<WORDS>,
        mut own: Cells<WORDS>,
        theirs: Cells<WORDS>,
    ) -> OpenLines<WORDS> {
        let all = self.within(direction, !theirs);
        let mut lacking = [all; 4];
        for _ in 0..self.length {
            lacking = [
                lacking[0] & own,
                lacking[1] & own | lacking[0],
                lacking[2] & own | lacking[1],
                lacking[3] & own | lacking[2],
            ];
            own = own.back(direction.step);
        }
        OpenLines { lacking, all }
    }

    /// Whether `cells` hold a whole line.
    #[inline(always)]
    pub fn any_within(&self, cells: Cells<WORDS>) -> bool {
        self.directions.iter().any(|direction| !self.within(direction, cells).is_empty())
    }

    /// The number of lines that lie wholly within `cells`.
    #[inline(always)]
    pub fn count_within(&self, cells: Cells<WORDS>) -> u32 {
        self.directions.iter().map(|direction| self.within(direction, cells).count()).sum()
    }

    /// The first and the last cell of each line that lies wholly within `cells`.
    pub fn ends_within(&self, cells: Cells<WORDS>) -> impl Iterator<Item = [usize; 2]> {
        self.directions.iter().flat_map(move |direction| {
            let reach = (self.length - 1) * direction.step as usize;
            self.within(direction, cells).iter().map(move |first| [first, first + reach])
        })
    }

    /// What `own` has in each direction.
    #[inline(always)]
    pub fn shapes(&self, own: Cells<WORDS>, theirs: Cells<WORDS>) -> [Shapes<WORDS>; 4] {
        let (mut shapes, empty) = ([Shapes::NONE; 4], !(own | theirs));
        for (found, direction) in shapes.iter_mut().zip(&self.directions) {
            let (lacking, step) = (self.open(direction, own, theirs).lacking, direction.step);
            let mut beyond = empty;
            for _ in 0..self.length {
                beyond = beyond.back(step);
            }
            // Two lines that overlap in all but their ends, which are both empty.
            let open = |lines: Cells<WORDS>| lines & lines.back(step) & empty & beyond;
            *found = Shapes {
                threes: lacking[2],
                open_threes: open(lacking[2]),
                twos: lacking[3] & !lacking[2],
                open_twos: open(lacking[3] & !lacking[2]),
            };
        }
        shapes
    }

    /// The cells of the lines that begin at `starts`, in the direction with this index.
    #[inline(always)]
    pub fn cells_of(&self, direction: usize, starts: Cells<WORDS>) -> Cells<WORDS> {
        match self.directions.get(direction) {
            Some(direction) if !starts.is_empty() => self.spread(direction, starts),
            _ => Cells::NONE,
        }
    }

    /// The cells between the empty ends of the open shapes that begin at `starts`, and those ends.
    #[inline(always)]
    pub fn inside_and_ends(&self, direction: usize, starts: Cells<WORDS>) -> [Cells<WORDS>; 2] {
        let Some(&Direction { step, .. }) =
            self.directions.get(direction).filter(|_| !starts.is_empty())
        else {
            return [Cells::NONE; 2];
        };
        let (mut inside, mut next) = (Cells::NONE, starts.forward(step));
        for _ in 1..self.length {
            (inside, next) = (inside | next, next.forward(step));
        }
        [inside, starts | next]
    }

    /// The cells of the lines that lie wholly within `cells`.
    pub fn cells_within(&self, cells: Cells<WORDS>) -> Cells<WORDS> {
        self.directions.iter().fold(Cells::NONE, |found, direction| {
            found | self.spread(direction, self.within(direction, cells))
        })
    }

    /// The empty cells at which `own` would complete a line.
    #[inline(always)]
    pub fn completing(&self, own: Cells<WORDS>, theirs: Cells<WORDS>) -> Cells<WORDS> {
        let mut cells = Cells::NONE;
        for direction in &self.directions {
            let nearly = self.open(direction, own, theirs).lacking[1];
            if !nearly.is_empty() {
                cells = cells | self.spread(direction, nearly);
            }
        }
        cells & !own
    }

    /// The lines open to `own`, each counting more the fewer pieces it lacks.
    #[inline(always)]
    pub fn potential(&self, own: Cells<WORDS>, theirs: Cells<WORDS>) -> u32 {
        let mut sum = 0;
        for direction in &self.directions {
            let OpenLines { lacking, all } = self.open(direction, own, theirs);
            sum += all.count()
                + 3 * lacking[3].count()
                + 9 * lacking[2].count()
                + 27 * lacking[1].count();
        }
        sum
    }
}
