//! A race game as data to draw.

use schemars::JsonSchema;
use serde::Serialize;

use crate::Seat;

/// Pawns on a square board.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Race {
    /// Its width and height.
    pub size: usize,
    /// The places where a pawn can stand.
    pub squares: Vec<Square>,
    /// The pawns, by seat.
    pub pawns: Vec<Pawn>,
    /// The steps that are to be taken, once the die is rolled.
    pub die: Option<usize>,
    /// The seat, from 1, that has the die.
    pub seat: usize,
    /// The legal moves of pawns.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub walks: Vec<Walk>,
}

/// A legal move of a pawn.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Walk {
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// The progress of the pawns that can make it.
    pub from: usize,
    /// Each square that the pawn steps on.
    pub squares: Vec<[usize; 2]>,
}

/// A place where a pawn can stand.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Square {
    /// Its column and row, from 0 at the top left.
    pub at: [usize; 2],
    /// What it is.
    pub ground: Ground,
    /// The seat, from 1, whose yard, start or home it is.
    pub seat: Option<usize>,
}

/// The kinds of square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ground {
    /// Where a pawn waits to enter.
    Yard,
    /// The way round.
    Track,
    /// A square of the track on which no pawn is captured.
    Safe,
    /// The way from the track to home.
    Column,
    /// The goal.
    Home,
}

/// A pawn.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Pawn {
    /// Its seat, from 1.
    pub seat: usize,
    /// How far it has come, which is what moves call it by.
    pub progress: usize,
    /// Its column and row.
    pub at: [usize; 2],
}

#[doc(hidden)]
impl Race {
    pub fn new(size: usize, seat: Seat, die: Option<usize>) -> Self {
        Self {
            size,
            squares: Vec::new(),
            pawns: Vec::new(),
            die,
            seat: seat.number(),
            walks: Vec::new(),
        }
    }

    pub fn add_square(&mut self, at: [usize; 2], ground: Ground, seat: Option<Seat>) {
        self.squares.push(Square { at, ground, seat: seat.map(Seat::number) });
    }

    pub fn add_walk(&mut self, choice: String, from: usize, squares: Vec<[usize; 2]>) {
        self.walks.push(Walk { choice, from, squares });
    }

    pub fn add_pawn(&mut self, seat: Seat, progress: usize, at: [usize; 2]) {
        self.pawns.push(Pawn { seat: seat.number(), progress, at });
    }
}
