//! SVG, with a cell as its unit.

use super::{CHECKED, Colour, KINDS, PAPER, Picture, ROUTE};
use crate::grid::{Point, WALL};

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl Picture<'_> {
    /// The whole file.
    pub fn svg(&self) -> String {
        let ([width, height], scale) = (self.maze.size(), self.pixels_to_a_cell());
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size=".7" font-weight="bold" text-anchor="middle">
<rect width="{width}" height="{height}" fill="{}"/>
"#,
            width * scale,
            height * scale,
            hex(PAPER)
        );
        svg += &self.area(&self.checked, |&checked| checked, CHECKED);
        svg += &self.area(&self.maze.cells, |&cell| cell == WALL, KINDS[0].1);
        // In a large maze a cell is too small to see, so the route is kept wider than one.
        let line = (2.0 / scale as f64).max(0.3);
        let points: Vec<_> =
            self.route.iter().map(|Point { x, y }| format!("{x}.5,{y}.5")).collect();
        svg += &format!(
            "<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{line:.2}\" stroke-linejoin=\"round\"/>\n",
            points.join(" "),
            hex(ROUTE)
        );
        for (Point { x, y }, letter, kind) in self.features() {
            let size = self.marker_side(letter) as f64 / scale as f64;
            svg += &format!(
                "<g transform=\"translate({x}.5 {y}.5) scale({size:.1})\"><rect x=\"-.45\" y=\"-.45\" width=\".9\" height=\".9\" rx=\".2\" fill=\"{}\"/><text y=\".25\" fill=\"{}\">{letter}</text></g>\n",
                hex(KINDS[kind].1),
                hex(PAPER)
            );
        }
        svg + "</svg>\n"
    }

    /// One path for the cells that are wanted, a run of a row at a time.
    fn area<T>(&self, cells: &[T], is_wanted: impl Fn(&T) -> bool, colour: Colour) -> String {
        let mut outline = String::new();
        for (y, row) in cells.chunks(self.maze.width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|one, other| is_wanted(one) == is_wanted(other)) {
                outline
                    .extend(is_wanted(&run[0]).then(|| format!("M{x} {y}h{0}v1h-{0}z", run.len())));
                x += run.len();
            }
        }
        format!("<path d=\"{outline}\" fill=\"{}\" shape-rendering=\"crispEdges\"/>\n", hex(colour))
    }
}
