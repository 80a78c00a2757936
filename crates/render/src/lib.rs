//! Figures, charts, tables and pages.
//!
//! A figure is a [`Scene`], which is written as SVG, PNG or TikZ. All text is taken as text: each
//! writer escapes it for its own format.

mod board;
pub mod chart;
mod counted;
mod docx;
mod dot;
mod layout;
mod page;
mod picture;
mod png;
mod scene;
mod svg;
mod table;
pub mod text;
mod tikz;
pub mod tree;

pub use board::{draw_board, draw_labelled_board, draw_marked_board};
pub use dot::label as dot_label;
pub use page::{Block, Page};
pub use scene::{Anchor, Colour, Font, Pen, Point, Scene, Visibility};
pub use svg::escape;
pub use table::Table;
