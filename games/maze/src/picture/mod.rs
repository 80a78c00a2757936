//! A maze with its route, as text, SVG or PNG.

mod raster;
mod vector;

use std::borrow::Cow;

use crate::grid::{
    EXIT, MORE_TIME, Maze, NEXT_LEVEL, OBSTACLE, POINTS, Point, START, TARGET, WALL,
};

type Colour = [u8; 3];

const PAPER: Colour = [255, 255, 255];
const ROUTE: Colour = [209, 52, 56];
const CHECKED: Colour = [207, 226, 250];

/// Each kind of cell that has a colour of its own. Slow ground goes by `2`.
const KINDS: [(u8, Colour); 9] = [
    (WALL, [43, 48, 59]),
    (START, [26, 127, 55]),
    (EXIT, [9, 105, 218]),
    (b'2', [150, 111, 51]),
    (OBSTACLE, [188, 76, 0]),
    (POINTS, [176, 136, 0]),
    (MORE_TIME, [0, 133, 133]),
    (NEXT_LEVEL, [130, 80, 223]),
    (TARGET, [191, 57, 137]),
];

/// The longer side of a picture is about this many pixels, if its cells can be seen at that.
const SIDE: usize = 1024;
const MAX_CELL_PIXELS: usize = 32;

/// What is to be drawn.
pub struct Picture<'a> {
    maze: Cow<'a, Maze>,
    route: Cow<'a, [Point]>,
    /// By cell.
    checked: Vec<bool>,
}

impl<'a> Picture<'a> {
    /// The cells that were `checked` are shaded.
    pub fn new(maze: &'a Maze, route: &'a [Point], checked: &[Point]) -> Self {
        let Some(thick) = maze.thickened() else {
            let mut shaded = vec![false; maze.cells.len()];
            checked.iter().for_each(|&point| shaded[maze.index(point)] = true);
            return Self {
                maze: Cow::Borrowed(maze),
                route: Cow::Borrowed(route),
                checked: shaded,
            };
        };
        let between =
            |one: Point, other: Point| Point { x: one.x + other.x + 1, y: one.y + other.y + 1 };
        let steps =
            route.array_windows().flat_map(|&[from, to]| [between(from, to), between(to, to)]);
        let route =
            route.first().map(|&first| between(first, first)).into_iter().chain(steps).collect();
        let mut shaded = vec![false; thick.cells.len()];
        checked.iter().for_each(|&point| shaded[thick.index(between(point, point))] = true);
        // So is the gap between two cells that both are.
        for &point in checked {
            for stride in [1, thick.width] {
                let index = thick.index(between(point, point));
                shaded[index + stride] = shaded.get(index + 2 * stride) == Some(&true);
            }
        }
        Self { maze: Cow::Owned(thick), route: Cow::Owned(route), checked: shaded }
    }

    /// Our text form, with `*` on the route's plain floor.
    pub fn text(&self) -> String {
        let mut maze = self.maze.clone().into_owned();
        for &point in self.route.iter().filter(|&&point| self.maze.cell(point) == b'.') {
            maze.set(point, b'*');
        }
        maze.terms = Default::default();
        maze.write()
    }

    fn pixels_to_a_cell(&self) -> usize {
        (SIDE / self.maze.width.max(self.maze.height)).clamp(1, MAX_CELL_PIXELS)
    }

    /// In pixels. The start and the exits can be found however small the cells are.
    fn marker_side(&self, letter: char) -> usize {
        let longest = self.maze.width.max(self.maze.height) * self.pixels_to_a_cell();
        self.pixels_to_a_cell().max(if "SE".contains(letter) { longest / 64 } else { 0 })
    }

    /// Each cell that is neither wall nor floor, with its character and its place among the kinds.
    fn features(&self) -> impl Iterator<Item = (Point, char, usize)> {
        let cells = self
            .maze
            .cells
            .iter()
            .copied()
            .enumerate()
            .chain([(self.maze.index(self.maze.start), START)]);
        cells.filter_map(|(index, cell)| {
            let kind = KINDS
                .iter()
                .position(|&(kind, _)| kind == if cell.is_ascii_digit() { b'2' } else { cell })?;
            (cell != WALL).then(|| (self.maze.point(index), cell.into(), kind))
        })
    }
}
