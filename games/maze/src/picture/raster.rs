//! PNG, drawn straight into a palette's pixels, so that the largest maze needs a byte to a cell.

use super::{CHECKED, KINDS, PAPER, Picture, ROUTE};
use crate::grid::{Point, WALL};

/// The palette begins with the kinds of cell.
const WALL_INK: u8 = 0;
const PAPER_INK: u8 = KINDS.len() as u8;
const CHECKED_INK: u8 = PAPER_INK + 1;
const ROUTE_INK: u8 = PAPER_INK + 2;

/// Each character, three dots wide and five high, with a row to an octal digit.
const GLYPHS: [(char, u16); 14] = [
    ('S', 0o34216),
    ('E', 0o74647),
    ('!', 0o22202),
    ('$', 0o36236),
    ('+', 0o02720),
    ('^', 0o25000),
    ('2', 0o71747),
    ('3', 0o71717),
    ('4', 0o55711),
    ('5', 0o74717),
    ('6', 0o74757),
    ('7', 0o71111),
    ('8', 0o75757),
    ('9', 0o75717),
];

struct Canvas {
    width: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    fn square(&mut self, [left, top]: [usize; 2], side: usize, ink: u8) {
        for row in self.pixels.chunks_mut(self.width).skip(top).take(side) {
            row[left.min(self.width)..(left + side).min(self.width)].fill(ink);
        }
    }
}

impl Picture<'_> {
    /// The whole file.
    pub fn png(&self) -> Vec<u8> {
        let scale = self.pixels_to_a_cell();
        let [width, height] = self.maze.size().map(|side| side * scale);
        let mut canvas = Canvas { width, pixels: vec![PAPER_INK; width * height] };
        // The top left of a square of this side in the middle of a cell.
        let centred = |point: Point, side: usize| {
            point.pair().map(|at| ((2 * at as usize + 1) * scale).saturating_sub(side) / 2)
        };
        for (index, (&cell, &checked)) in self.maze.cells.iter().zip(&self.checked).enumerate() {
            if cell == WALL || checked {
                let ink = if cell == WALL { WALL_INK } else { CHECKED_INK };
                canvas.square(centred(self.maze.point(index), scale), scale, ink);
            }
        }
        let line = (scale / 3).max(2).min(scale);
        for &[from, to] in self.route.array_windows() {
            let (from, to) = (centred(from, line), centred(to, line));
            for part in 0..=scale {
                canvas.square(
                    [0, 1].map(|axis| (from[axis] * (scale - part) + to[axis] * part) / scale),
                    line,
                    ROUTE_INK,
                );
            }
        }
        for (point, letter, kind) in self.features() {
            let room = self.marker_side(letter);
            let (side, dot) = (room - room / 16 * 2, room / 7);
            canvas.square(centred(point, side), side, kind as u8);
            let glyph =
                GLYPHS.iter().find(|&&(known, _)| known == letter).map_or(0, |&(_, dots)| dots);
            let [left, top] = centred(point, 5 * dot);
            for place in (0..15).filter(|place| glyph >> (14 - place) & 1 == 1) {
                canvas.square(
                    [left + (1 + place % 3) * dot, top + place / 3 * dot],
                    dot,
                    PAPER_INK,
                );
            }
        }
        encode(&canvas).expect("a picture of its stated size can be written to memory")
    }
}

fn encode(Canvas { width, pixels }: &Canvas) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, *width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Indexed);
    let colours = KINDS.iter().map(|&(_, colour)| colour).chain([PAPER, CHECKED, ROUTE]);
    encoder.set_palette(colours.flatten().collect::<Vec<_>>());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(file)
}
