//! A position as neutral data, from which any screen or figure can draw it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::Seat;

mod counted;
mod picture;
mod race;
mod tiles;

pub use counted::{Piles, Pits, Sowing, Take};
pub use picture::{Picture, PictureCell, Shape};
pub use race::{Ground, Pawn, Race, Square, Walk};
pub use tiles::{Hand, Laid, Offer, Tiles};

/// What there is to draw.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Board {
    /// Cells in rows and columns.
    Grid(Grid),
    /// A game tree.
    Tree(Outline),
    /// Pawns on a race track.
    Race(Race),
    /// Tiles in hands and on the table.
    Tiles(Tiles),
    /// Boxes of text, for a game that has no picture of its own.
    Labels(Labels),
    /// Holes and stores, with shells in them.
    Pits(Pits),
    /// Piles of objects.
    Piles(Piles),
    /// Squares, points and lines, which a user's game has laid out.
    Picture(Picture),
}

/// Boxes with a few characters in each.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Labels {
    /// From the top. An empty label is a gap.
    pub rows: Vec<Vec<String>>,
}

/// Cells in rows and columns.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Grid {
    /// How the board and its pieces look.
    pub look: Look,
    /// The columns' labels, from the left.
    pub columns: Vec<String>,
    /// The rows' labels, from the top; empty strings where rows have no names.
    pub rows: Vec<String>,
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
    /// The legal moves, in a game whose pieces move from cell to cell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub routes: Vec<Route>,
    /// The seat, from 1, that sits at the bottom, where the sides face each other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub near_seat: Option<usize>,
    /// On a board of points, each straight line, as the cells along it. A cell on no line is no point.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Vec<usize>>,
}

/// A legal move of a piece.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Route {
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// The cell that the piece leaves and each that it lands on, as places in the board's `cells`.
    pub cells: Vec<usize>,
}

/// The family of a grid's board and pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Look {
    /// Crosses and noughts on paper.
    Marks,
    /// Red and yellow counters in an upright frame.
    Counters,
    /// Black and white discs on green.
    Discs,
    /// Men (`b`, `w`) and kings (`B`, `W`) on the dark squares of a chequered board.
    Checkers,
    /// Chess pieces, by their letters in FEN, on a chequered board.
    Chessmen,
    /// Black and white stones on the crossings of lines.
    Stones,
    /// Men and kings as in `Checkers`, on points that are joined by [`Grid::lines`].
    Points,
}

/// One cell of a grid.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Cell {
    /// The seat, from 1, whose piece stands here.
    pub seat: Option<usize>,
    /// The piece as one character.
    pub symbol: Option<char>,
    /// The legal move that puts a piece here.
    #[serde(rename = "move")]
    pub choice: Option<String>,
    /// Whether the piece is part of the winning line.
    pub winning: bool,
    /// Whether the piece is in trouble: a king in check, or a stone that is counted as dead.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub marked: bool,
    /// What the cell is called, where its row and column do not say or its piece can be marked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// In a finished game of Go, the seat from 1 that surrounds this point.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub territory: Option<usize>,
    /// In a counted game of Go, whether only further play would show if this stone lives.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub doubtful: bool,
}

/// A tree as a list of nodes, each before its children.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Outline {
    /// The nodes, the root first.
    pub nodes: Vec<Node>,
}

/// One node of an [`Outline`].
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
#[schemars(rename = "OutlineNode")]
pub struct Node {
    /// Plies below the root.
    pub depth: usize,
    /// The name that the user gave it.
    pub name: Option<String>,
    /// Who chooses here, or a leaf's value.
    pub label: String,
    /// The seat, from 1, that chooses here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
    /// Its probability as it is typed, below a chance node.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<String>,
    /// A leaf's value as it is typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

impl Board {
    /// Rows of boxes, from the top, with a few characters in each. An empty label is a gap.
    pub fn labels(rows: Vec<Vec<String>>) -> Self {
        Self::Labels(Labels { rows })
    }
}

#[doc(hidden)]
impl Board {
    pub fn grid(look: Look, columns: Vec<String>, rows: Vec<String>, cells: Vec<Cell>) -> Self {
        Self::Grid(Grid {
            look,
            columns,
            rows,
            cells,
            routes: Vec::new(),
            near_seat: None,
            lines: Vec::new(),
        })
    }

    pub fn with_lines(self, lines: Vec<Vec<usize>>) -> Self {
        match self {
            Self::Grid(grid) => Self::Grid(Grid { lines, ..grid }),
            other => other,
        }
    }

    pub fn with_routes(self, routes: Vec<(String, Vec<usize>)>, near_seat: Seat) -> Self {
        let routes = routes.into_iter().map(|(choice, cells)| Route { choice, cells }).collect();
        match self {
            Self::Grid(grid) => {
                Self::Grid(Grid { routes, near_seat: Some(near_seat.number()), ..grid })
            }
            other => other,
        }
    }

    pub fn tree(nodes: Vec<Node>) -> Self {
        Self::Tree(Outline { nodes })
    }
}

#[doc(hidden)]
impl Cell {
    pub fn piece(seat: Seat, symbol: char, winning: bool) -> Self {
        Self { seat: Some(seat.number()), symbol: Some(symbol), winning, ..Self::default() }
    }

    pub fn empty(choice: Option<String>) -> Self {
        Self { choice, ..Self::default() }
    }

    pub fn marked_if(self, marked: bool) -> Self {
        Self { marked, ..self }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }
}

#[doc(hidden)]
impl Node {
    pub fn new(depth: usize, name: Option<String>, label: String) -> Self {
        Self { depth, name, label, seat: None, odds: None, value: None }
    }
}

#[doc(hidden)]
impl Grid {
    /// The cells that are chosen, in order, to make a move.
    pub fn cells_of(&self, choice: &str) -> Vec<usize> {
        let own = || self.cells.iter().position(|cell| cell.choice.as_deref() == Some(choice));
        let route = self.routes.iter().find(|route| route.choice == choice);
        route.map_or_else(|| own().into_iter().collect(), |route| route.cells.clone())
    }
}
