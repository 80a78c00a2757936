//! A board that a game draws for itself, from squares, points and lines.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Board, Route};
use crate::Seat;

/// Cells on a plane, and the cells to click for each move.
///
/// A square is one unit wide. The first coordinate runs to the right, and the second down.
///
/// ```
/// use langkah_core::{Seat, board::{Board, Picture}};
///
/// let mut picture = Picture::default();
/// let [left, right] = [0.0, 1.0].map(|x| picture.square([x, 0.0]));
/// picture.place(left, Seat::FIRST);
/// picture.offer("step", [left, right]);
/// let board = Board::from(picture);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Picture {
    /// The squares, points and lines.
    pub cells: Vec<PictureCell>,
    /// The legal moves that are made by clicking. Any other gets a button.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub routes: Vec<Route>,
}

/// A square, a point or a line of a [`Picture`].
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PictureCell {
    /// Which of the three it is.
    pub shape: Shape,
    /// Its middle.
    pub at: [f64; 2],
    /// A line's two ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends: Option<[[f64; 2]; 2]>,
    /// The seat, from 1, that has a piece here, or that has drawn this line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
    /// A few characters to show on it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
}

/// The shape of a [`PictureCell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// A cell of a grid.
    Square,
    /// A dot.
    Point,
    /// A straight line.
    Line,
}

impl Picture {
    fn add(&mut self, shape: Shape, at: [f64; 2], ends: Option<[[f64; 2]; 2]>) -> usize {
        self.cells.push(PictureCell { shape, at, ends, seat: None, label: String::new() });
        self.cells.len() - 1
    }

    /// Adds a square, and gives its index.
    pub fn square(&mut self, at: [f64; 2]) -> usize {
        self.add(Shape::Square, at, None)
    }

    /// Adds a point, and gives its index.
    pub fn point(&mut self, at: [f64; 2]) -> usize {
        self.add(Shape::Point, at, None)
    }

    /// Adds a line, and gives its index.
    pub fn line(&mut self, from: [f64; 2], to: [f64; 2]) -> usize {
        self.add(Shape::Line, [0, 1].map(|axis| from[axis].midpoint(to[axis])), Some([from, to]))
    }

    /// Puts a seat's piece on the cell with this index. A line takes the seat's colour.
    pub fn place(&mut self, cell: usize, seat: Seat) {
        self.cells[cell].seat = Some(seat.number());
    }

    /// Writes a few characters on a cell.
    pub fn label(&mut self, cell: usize, text: impl Into<String>) {
        self.cells[cell].label = text.into();
    }

    /// Lets a legal move, as it is written, be made by clicking these cells in order.
    pub fn offer(&mut self, choice: impl Into<String>, cells: impl Into<Vec<usize>>) {
        self.routes.push(Route { choice: choice.into(), cells: cells.into() });
    }
}

impl From<Picture> for Board {
    fn from(picture: Picture) -> Self {
        Self::Picture(picture)
    }
}
