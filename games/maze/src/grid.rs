//! A maze: its cells, each kept as the character that our text form has for it.

use langkah_core::{Cost, Message, message};

pub const WALL: u8 = b'#';
pub const FLOOR: u8 = b'.';
/// Only in text. The start itself is floor.
pub const START: u8 = b'S';
pub const EXIT: u8 = b'E';
pub const OBSTACLE: u8 = b'!';
pub const POINTS: u8 = b'$';
pub const MORE_TIME: u8 = b'+';
pub const NEXT_LEVEL: u8 = b'^';
/// Each must be collected before an exit counts.
pub const TARGET: u8 = b'T';

/// A set of targets is a word.
pub const MAX_TARGETS: usize = 32;

/// The cost of a step on plain floor. It is large enough for √2 times it to be as good as exact.
pub const STEP: Cost = 1 << 28;

/// With more, the sums of a search could overflow.
pub const MAX_TIME: u32 = 1_000_000_000;
pub const MAX_SIDE: usize = 16_384;
pub const MAX_CELLS: usize = 1 << 26;

/// A column and a row, from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Point {
    #[inline(always)]
    pub(crate) fn new(x: usize, y: usize) -> Self {
        Self { x: x as u16, y: y as u16 }
    }

    /// A step off the top or the left comes out far beyond the other side.
    #[inline(always)]
    pub(crate) fn moved(self, [across, down]: [i16; 2]) -> Self {
        Self { x: self.x.wrapping_add_signed(across), y: self.y.wrapping_add_signed(down) }
    }

    /// As `[x, y]`.
    pub fn pair(self) -> [u32; 2] {
        [self.x.into(), self.y.into()]
    }
}

/// What the lines above a maze can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    /// The clock at the start.
    pub time: Option<u32>,
    /// The cost of stepping on `!`.
    pub obstacle: u32,
    /// What `$` gives.
    pub points: u32,
    /// What `+` gives.
    pub extra: u32,
}

impl Default for Terms {
    fn default() -> Self {
        Self { time: None, obstacle: 5, points: 10, extra: 10 }
    }
}

/// A maze with its start and its exits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) cells: Vec<u8>,
    /// Where walls stand between cells: whether each cell has one to its right, and one below it.
    pub(crate) fences: Option<Vec<[bool; 2]>>,
    pub(crate) start: Point,
    pub(crate) terms: Terms,
}

impl Maze {
    /// All wall.
    pub(crate) fn solid(width: usize, height: usize) -> Result<Self, Message> {
        if width.max(height) > MAX_SIDE || width * height > MAX_CELLS {
            return Err(too_large());
        }
        let cells = vec![WALL; width * height];
        Ok(Self {
            width,
            height,
            cells,
            fences: None,
            start: Point::new(0, 0),
            terms: Terms::default(),
        })
    }

    /// Its width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    /// Where a route begins.
    pub fn start(&self) -> Point {
        self.start
    }

    /// The cells that must all be collected.
    pub fn targets(&self) -> Vec<Point> {
        self.find([TARGET]).collect()
    }

    /// Whether it has targets to collect.
    pub fn has_targets(&self) -> bool {
        self.cells.contains(&TARGET)
    }

    /// The clock at the start, if there is one.
    pub fn time(&self) -> Option<u32> {
        self.terms.time
    }

    #[inline(always)]
    pub(crate) fn index(&self, point: Point) -> usize {
        usize::from(point.y) * self.width + usize::from(point.x)
    }

    pub(crate) fn point(&self, index: usize) -> Point {
        Point::new(index % self.width, index / self.width)
    }

    /// All that is outside is wall.
    #[inline(always)]
    pub(crate) fn cell(&self, point: Point) -> u8 {
        let is_inside = usize::from(point.x) < self.width && usize::from(point.y) < self.height;
        if is_inside { self.cells[self.index(point)] } else { WALL }
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, point: Point, cell: u8) {
        let index = self.index(point);
        self.cells[index] = cell;
    }

    /// The cells of these kinds, in reading order.
    pub(crate) fn find<const N: usize>(&self, kinds: [u8; N]) -> impl Iterator<Item = Point> {
        let cells = self.cells.iter().enumerate();
        cells.filter(move |(_, cell)| kinds.contains(cell)).map(|(index, _)| self.point(index))
    }

    pub(crate) fn replace(&mut self, kind: u8, by: u8) {
        self.cells.iter_mut().for_each(|cell| *cell = if *cell == kind { by } else { *cell });
    }

    /// The open cell at `[x, y]`, or why there is none.
    pub(crate) fn open_point(&self, [x, y]: [u32; 2]) -> Result<Point, Message> {
        if x as usize >= self.width || y as usize >= self.height {
            return Err(message!(
                "maze-outside",
                x = x,
                y = y,
                right = self.width - 1,
                bottom = self.height - 1
            ));
        }
        let point = Point::new(x as usize, y as usize);
        if self.cell(point) == WALL {
            Err(message!("maze-on-wall", x = x, y = y))
        } else {
            Ok(point)
        }
    }

    /// What a straight step onto such a cell costs, in plain steps.
    pub(crate) fn cost_of(&self, cell: u8) -> u32 {
        match cell {
            b'2'..=b'9' => (cell - b'0').into(),
            OBSTACLE => self.terms.obstacle,
            _ => 1,
        }
    }

    /// The same maze with its walls as cells. Cell (x, y) is then at (2x + 1, 2y + 1), and since every
    /// route is twice as long, so is the clock.
    pub fn thickened(&self) -> Option<Self> {
        let (fences, width, height) =
            (self.fences.as_ref()?, 2 * self.width + 1, 2 * self.height + 1);
        let widen = |point: Point| Point { x: 2 * point.x + 1, y: 2 * point.y + 1 };
        let (cells, start) = (vec![WALL; width * height], widen(self.start));
        let mut thick = Self { width, height, cells, fences: None, start, terms: self.terms };
        thick.terms.time = self.terms.time.map(|time| time.saturating_mul(2).min(MAX_TIME));
        for (index, (&cell, &[right, below])) in self.cells.iter().zip(fences).enumerate() {
            let point = widen(self.point(index));
            thick.set(point, cell);
            thick.set(point.moved([1, 0]), if right { WALL } else { FLOOR });
            thick.set(point.moved([0, 1]), if below { WALL } else { FLOOR });
        }
        Some(thick)
    }

    /// The rows of our text form, without the start.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.cells.chunks(self.width).map(|row| str::from_utf8(row).unwrap_or_default())
    }

    /// Our text form.
    pub fn write(&self) -> String {
        if let Some(thick) = self.thickened() {
            return thick.write();
        }
        let (terms, usual) = (self.terms, Terms::default());
        let mut text = terms.time.map(|time| format!("time: {time}\n")).unwrap_or_default();
        for (name, value, usual) in [
            ("obstacle", terms.obstacle, usual.obstacle),
            ("points", terms.points, usual.points),
            ("extra", terms.extra, usual.extra),
        ] {
            text.extend((value != usual).then(|| format!("{name}: {value}\n")));
        }
        let start = text.len() + self.index(self.start) + usize::from(self.start.y);
        text.reserve_exact(self.cells.len() + self.height);
        self.rows().for_each(|row| text.extend([row, "\n"]));
        text.replace_range(start..=start, "S");
        text
    }
}

pub fn too_large() -> Message {
    message!("maze-too-large", side = MAX_SIDE, cells = MAX_CELLS)
}
