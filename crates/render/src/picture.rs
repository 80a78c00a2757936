//! A game's own picture, as a figure and as rows of text.

use langkah_core::board::{Picture, PictureCell, Shape};
use langkah_core::text;

use crate::{Colour, Font, Pen, Point, Scene};

const FINE: Pen = Pen::new(Colour::DARK, 0.5);
const MAX_LABEL_CHARS: usize = 24;

/// The first two differ in black and white too. A piece of any later seat also shows its number.
const SEATS: [Colour; 6] =
    [Colour::BLUE, Colour::HIGHLIGHT, Colour::GREEN, Colour::RED, Colour::DARK, Colour::AMBER];

/// Where a picture's coordinates fall in its figure.
pub(crate) struct Frame {
    least: Point,
    size: Point,
    unit: f64,
}

impl Frame {
    pub fn of(picture: &Picture) -> Self {
        let places = || picture.cells.iter().flat_map(|cell| cell.ends.unwrap_or([cell.at; 2]));
        let extreme = |pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| places().map(|at| at[axis]).reduce(pick).unwrap_or(0.0))
        };
        let (least, most) = (extreme(f64::min).map(|edge| edge - 0.5), extreme(f64::max));
        let size = [0, 1].map(|axis| most[axis] + 0.5 - least[axis]);
        Self { least, size, unit: (70.0 / size[0].max(size[1])).clamp(7.0, 18.0) }
    }

    pub fn point(&self, at: Point) -> Point {
        [0, 1].map(|axis| (at[axis] - self.least[axis]) * self.unit)
    }

    pub fn unit(&self) -> f64 {
        self.unit
    }
}

/// Its label, or else what tells its piece from the others where there is no colour.
fn label(cell: &PictureCell) -> String {
    match cell.seat {
        Some(seat @ 3..) if cell.label.is_empty() => seat.to_string(),
        _ => text::printable(&cell.label, MAX_LABEL_CHARS),
    }
}

pub(crate) fn draw(picture: &Picture, lit: &[usize]) -> Scene {
    let frame = Frame::of(picture);
    let unit = frame.unit;
    let mut scene = Scene::new(frame.size[0] * unit, frame.size[1] * unit);
    scene.rectangle([0.0; 2], [scene.width, scene.height], Some(Colour::WHITE), None);
    let cells =
        || picture.cells.iter().enumerate().map(|(index, cell)| (cell, lit.contains(&index)));
    for (cell, is_lit) in cells().filter(|(cell, _)| cell.shape == Shape::Square) {
        let corner = frame.point(cell.at).map(|edge| edge - unit / 2.0);
        scene.rectangle(corner, [unit; 2], is_lit.then_some(Colour::SHADE), Some(FINE));
    }
    for (cell, is_lit) in cells() {
        let Some(ends) = cell.ends.map(|ends| ends.map(|end| frame.point(end))) else { continue };
        if is_lit {
            scene.line(ends, Pen::new(Colour::SHADE, 0.4 * unit));
        }
        let pen = |seat: usize| {
            let colour = if seat == 2 { Colour::AMBER } else { SEATS[(seat - 1) % SEATS.len()] };
            Pen::new(colour, 0.14 * unit)
        };
        scene.line(ends, cell.seat.map_or(Pen::new(Colour::GREY, 0.3), pen));
    }
    for (cell, is_lit) in cells() {
        let (at, piece) = (frame.point(cell.at), cell.seat.filter(|_| cell.shape != Shape::Line));
        let fill = piece.map(|seat| SEATS[(seat - 1) % SEATS.len()]);
        if is_lit && cell.shape == Shape::Point {
            scene.circle(at, 0.48 * unit, Some(Colour::SHADE), None);
        }
        match fill {
            Some(_) => scene.circle(at, 0.34 * unit, fill, Some(FINE)),
            None if cell.shape == Shape::Point && cell.label.is_empty() => {
                scene.circle(at, 0.11 * unit, Some(Colour::BLACK), None)
            }
            None => {}
        }
        let (words, usual) = (label(cell), 0.5 * unit);
        let room = if fill.is_some() { 0.6 } else { 0.9 } * unit;
        let size = usual.min(usual * room / Font::new(usual).width(&words));
        let ink = if piece.is_some_and(|seat| seat != 2) { Colour::WHITE } else { Colour::BLACK };
        scene.text(at, &words, Font::new(size).coloured(ink));
    }
    scene
}

/// A row for each height at which there is a cell, and a column likewise.
pub(crate) fn as_rows(picture: &Picture) -> Vec<Vec<String>> {
    let is_open = |index: usize| picture.routes.iter().any(|route| route.cells == [index]);
    let symbol = |(index, cell): (usize, &PictureCell)| match (cell.ends, cell.seat) {
        _ if !cell.label.is_empty() => label(cell),
        (Some(_), None) if is_open(index) => String::new(),
        (Some([from, to]), _) => match [0, 1].map(|axis| to[axis] - from[axis]) {
            [_, 0.0] => "-",
            [0.0, _] => "|",
            [across, down] if across * down > 0.0 => "\\",
            _ => "/",
        }
        .to_owned(),
        (None, Some(seat @ ..=2)) => ["X", "O"][seat - 1].to_owned(),
        (None, Some(_)) => label(cell),
        (None, None) => if cell.shape == Shape::Point { "+" } else { "." }.to_owned(),
    };
    let [columns, rows] = [0, 1].map(|axis| {
        let mut stops: Vec<_> = picture.cells.iter().map(|cell| cell.at[axis]).collect();
        stops.sort_by(f64::total_cmp);
        stops.dedup();
        stops
    });
    let mut grid = vec![vec![String::new(); columns.len()]; rows.len()];
    for (index, cell) in picture.cells.iter().enumerate() {
        let [x, y] = [(&columns, 0), (&rows, 1)]
            .map(|(stops, axis)| stops.partition_point(|&stop| stop < cell.at[axis]));
        if grid[y][x].is_empty() || cell.shape != Shape::Line {
            grid[y][x] = symbol((index, cell));
        }
    }
    grid.iter_mut().flatten().filter(|label| label.is_empty()).for_each(|gap| gap.push(' '));
    grid
}
