//! The points of the board. Every size uses the corner of one array, with a border all round.

use std::ops::RangeInclusive;

/// The boards that can be played on, in lines each way.
pub const SIZES: RangeInclusive<usize> = 5..=MAX_SIZE;
const MAX_SIZE: usize = 19;
pub const MAX_POINTS: usize = MAX_SIZE * MAX_SIZE;

/// One column of border serves both edges.
const STRIDE: usize = MAX_SIZE + 1;
pub const SLOTS: usize = (MAX_SIZE + 2) * STRIDE + 1;

/// A place in the array. 0 is on the border, and stands for none.
pub type Point = usize;

/// The point in a column from the left and a row from the bottom, both from 0.
pub const fn point_at(column: usize, row: usize) -> Point {
    (row + 1) * STRIDE + column + 1
}

/// The inverse of [`point_at`].
pub const fn coordinates(point: Point) -> (usize, usize) {
    (point % STRIDE - 1, point / STRIDE - 1)
}

/// The lines between a point and the nearer edge, and between it and the nearer of the other two.
#[inline(always)]
pub fn lines_from_edges(point: Point, size: usize) -> [usize; 2] {
    let (column, row) = coordinates(point);
    let (across, up) = (column.min(size - 1 - column), row.min(size - 1 - row));
    [across.min(up), across.max(up)]
}

/// Every point, in the order a1, b1 and so on.
pub fn points(size: usize) -> impl Iterator<Item = Point> {
    (0..size).flat_map(move |row| (0..size).map(move |column| point_at(column, row)))
}

/// Every point, as a diagram shows them.
pub fn points_from_top(size: usize) -> impl Iterator<Item = Point> {
    (0..size).rev().flat_map(move |row| (0..size).map(move |column| point_at(column, row)))
}

#[inline(always)]
pub const fn neighbours(point: Point) -> [Point; 4] {
    [point - STRIDE, point - 1, point + 1, point + STRIDE]
}

#[inline(always)]
pub const fn diagonals(point: Point) -> [Point; 4] {
    [point - STRIDE - 1, point - STRIDE + 1, point + STRIDE - 1, point + STRIDE + 1]
}

/// The eight points round a point, clockwise from the top left.
#[inline(always)]
pub const fn ring(point: Point) -> [Point; 8] {
    let (above, below) = (point + STRIDE, point - STRIDE);
    [above - 1, above, above + 1, point + 1, below + 1, below, below - 1, point - 1]
}

/// The points that are joined to `first` by points that `belongs` accepts, which must leave out the
/// border. It marks them in `seen`, and finds none if `first` was marked already.
pub fn flood(first: Point, seen: &mut PointSet, belongs: impl Fn(Point) -> bool) -> Vec<Point> {
    let (mut region, mut next) = (Vec::from_iter(seen.insert(first).then_some(first)), 0);
    while let Some(&point) = region.get(next) {
        region.extend(
            neighbours(point).into_iter().filter(|&beside| belongs(beside) && seen.insert(beside)),
        );
        next += 1;
    }
    region
}

/// A set of points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet([u64; SLOTS.div_ceil(64)]);

impl PointSet {
    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point / 64] >> (point % 64) & 1 == 1
    }

    /// Says whether the point is new to the set.
    #[inline(always)]
    pub fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.contains(point);
        self.0[point / 64] |= 1 << (point % 64);
        is_new
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| _ = set.insert(point));
        set
    }
}
