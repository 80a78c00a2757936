//! Line and bar charts, whose series differ in marker and dash as well as in colour.

use langkah_core::text;

use crate::{Anchor, Colour, Font, Pen, Point, Scene};

const PLOT: Point = [520.0, 260.0];
const LABEL: Font = Font::new(11.0);
const GRID: Pen = Pen::new(Colour::PALE, 1.0);
const COLOURS: [Colour; 5] =
    [Colour::BLUE, Colour::RED, Colour::GREEN, Colour::AMBER, Colour::BLACK];
const MAX_NAME_CHARS: usize = 60;
/// With more points than this, markers would hide the line.
const MAX_MARKED_POINTS: usize = 25;

/// With a space between the thousands.
fn grouped(number: u64) -> String {
    match number {
        1000.. => format!("{} {:03}", grouped(number / 1000), number % 1000),
        _ => number.to_string(),
    }
}

/// A scale, with the round numbers that are marked on it.
#[derive(Clone, Debug)]
pub struct Axis {
    title: String,
    ticks: Vec<f64>,
    logarithmic: bool,
}

impl Axis {
    /// Even, and wide enough for both values.
    pub fn linear(title: String, least: f64, most: f64) -> Self {
        Self::spaced(title, least, most, 0.0)
    }

    /// The same, marked only at whole numbers.
    pub fn whole(title: String, least: f64, most: f64) -> Self {
        Self::spaced(title, least, most, 1.0)
    }

    fn spaced(title: String, least: f64, most: f64, finest: f64) -> Self {
        let most = if most > least { most } else { least + 1.0 };
        let rough = ((most - least) / 10.0).max(finest);
        let power = 10_f64.powf(rough.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|round| round * power);
        let step = steps.into_iter().find(|&step| step >= rough).unwrap_or(10.0 * power);
        let marks = (least / step).floor() as i64..=(most / step).ceil() as i64;
        Self { title, ticks: marks.map(|mark| mark as f64 * step).collect(), logarithmic: false }
    }

    /// In powers of ten, from 1.
    pub fn logarithmic(title: String, most: f64) -> Self {
        let powers = 0..=most.max(10.0).log10().ceil() as i32;
        Self { title, ticks: powers.map(|power| 10_f64.powi(power)).collect(), logarithmic: true }
    }

    /// How far along a value lies, from 0 to 1.
    fn share(&self, value: f64) -> f64 {
        let scaled = |value: f64| if self.logarithmic { value.max(1.0).log10() } else { value };
        let (least, most) = (scaled(self.ticks[0]), scaled(self.ticks[self.ticks.len() - 1]));
        ((scaled(value) - least) / (most - least)).clamp(0.0, 1.0)
    }

    fn marks(&self) -> impl Iterator<Item = (f64, String)> {
        // Letters would depend on the language: M is a million in English, and a billion in Indonesian.
        let write = |tick: f64| match tick {
            1e4.. => grouped(tick as u64),
            _ => text::write_number((tick * 1e6).round() / 1e6),
        };
        self.ticks.iter().map(move |&tick| (self.share(tick), write(tick)))
    }

    /// Draws it under a plot of this height, with its grid.
    fn draw_across(&self, plot: &mut Scene, height: f64) {
        for (share, label) in self.marks() {
            let x = share * PLOT[0];
            plot.line([[x, 0.0], [x, height + 4.0]], GRID);
            plot.text([x, height + 13.0], &label, LABEL);
        }
        plot.text([PLOT[0] / 2.0, height + 31.0], &self.title, LABEL);
    }
}

/// A line of a chart.
#[derive(Clone, Debug, Default)]
pub struct Series {
    /// Its name in the legend; empty for none.
    pub name: String,
    /// In the axes' units.
    pub points: Vec<Point>,
    /// Points to ring, each with a short label.
    pub flags: Vec<(Point, String)>,
    /// If there are any, the two ends of each point's interval.
    pub intervals: Vec<[f64; 2]>,
}

fn pen_of(series: usize) -> Pen {
    let pen = Pen::new(COLOURS[series % COLOURS.len()], 1.8);
    if series % 2 == 1 { pen.dashed() } else { pen }
}

fn mark(scene: &mut Scene, [x, y]: Point, series: usize) {
    let colour = COLOURS[series % COLOURS.len()];
    let (fill, pen) =
        (Some(if series % 8 < 4 { colour } else { Colour::WHITE }), Some(Pen::new(colour, 1.2)));
    match series % 4 {
        0 => scene.circle([x, y], 3.2, fill, pen),
        1 => scene.rectangle([x - 3.0, y - 3.0], [6.0; 2], fill, pen),
        2 => scene.polygon([[x, y - 4.5], [x + 4.0, y + 3.0], [x - 4.0, y + 3.0]], fill, pen),
        _ => scene.polygon([[x, y - 4.5], [x + 4.0, y], [x, y + 4.5], [x - 4.0, y]], fill, pen),
    }
}

fn legend_entry((index, series): (usize, &Series)) -> Scene {
    let (name, mut entry) =
        (text::printable(&series.name, MAX_NAME_CHARS), Scene::new(PLOT[0], 15.0));
    entry.line([[0.0, 7.0], [34.0, 7.0]], pen_of(index));
    mark(&mut entry, [17.0, 7.0], index);
    entry.text([42.0, 7.0], &name, LABEL.anchored(Anchor::Start));
    entry
}

/// Lines through points, with a legend.
pub fn lines(across: &Axis, up: &Axis, all: &[Series]) -> Scene {
    let place = |[x, y]: Point| [across.share(x) * PLOT[0], (1.0 - up.share(y)) * PLOT[1]];
    let mut plot = Scene::default();
    across.draw_across(&mut plot, PLOT[1]);
    for (share, label) in up.marks() {
        let y = (1.0 - share) * PLOT[1];
        plot.line([[-4.0, y], [PLOT[0], y]], GRID);
        plot.text([-8.0, y], &label, LABEL.anchored(Anchor::End));
    }
    plot.rectangle([0.0; 2], PLOT, None, Some(Pen::PLAIN));
    let mut labels: Vec<Point> = Vec::new();
    for (index, series) in all.iter().enumerate() {
        let points: Vec<_> = series.points.iter().copied().map(place).collect();
        for (&[x, _], ends) in series.points.iter().zip(&series.intervals) {
            plot.line(
                ends.map(|end| place([x, end])),
                Pen::new(COLOURS[index % COLOURS.len()], 0.6),
            );
        }
        plot.line(&points[..], pen_of(index));
        let marked = points.iter().step_by(if points.len() > MAX_MARKED_POINTS {
            points.len() / 8
        } else {
            1
        });
        if all.len() > 1 || points.len() <= MAX_MARKED_POINTS {
            marked.for_each(|&point| mark(&mut plot, point, index));
        }
        for (point, label) in &series.flags {
            let [x, y] = place(*point);
            plot.circle([x, y], 4.0, Some(Colour::WHITE), Some(Pen::new(Colour::RED, 1.8)));
            let at = [x, if y < 30.0 { y + 13.0 } else { y - 12.0 }];
            // A ring alone is better than two labels that cannot be read.
            if labels
                .iter()
                .all(|other| (other[0] - at[0]).abs() > 19.0 || (other[1] - at[1]).abs() > 14.0)
            {
                plot.text(at, label, LABEL.bold().coloured(Colour::RED));
                labels.push(at);
            }
        }
    }
    let left = up.marks().map(|(_, label)| LABEL.width(&label)).fold(0.0, f64::max) + 10.0;
    let mut chart = Scene::new(left + PLOT[0] + 20.0, PLOT[1] + 64.0);
    chart.text([0.0, 6.0], &up.title, LABEL.anchored(Anchor::Start));
    chart.place([left, 24.0], plot);
    let legend = all.iter().enumerate().filter(|(_, series)| !series.name.is_empty());
    Scene::column([chart].into_iter().chain(legend.map(legend_entry)), 2.0)
}

/// A bar of a chart.
#[derive(Clone, Debug)]
pub struct Bar {
    /// What it stands for.
    pub name: String,
    /// Its length.
    pub value: f64,
    /// Its whiskers, if it has any.
    pub interval: Option<(f64, f64)>,
    /// Its value in words.
    pub label: String,
}

/// Bars that lie one under another, with a broken line across them at `reference`.
pub fn bars(axis: &Axis, bars: &[Bar], reference: Option<f64>) -> Scene {
    const ROW: f64 = 28.0;
    let (height, mut plot) = (bars.len() as f64 * ROW, Scene::default());
    let (mut left, mut right, along) = (0.0_f64, 0.0_f64, |value| axis.share(value) * PLOT[0]);
    axis.draw_across(&mut plot, height);
    for (row, bar) in bars.iter().enumerate() {
        let (y, name) = ((row as f64 + 0.5) * ROW, text::printable(&bar.name, MAX_NAME_CHARS));
        plot.rectangle(
            [0.0, y - 8.0],
            [along(bar.value), 16.0],
            Some(Colour([150, 185, 230])),
            None,
        );
        if let Some([low, high]) = bar.interval.map(|(low, high)| [low, high].map(along)) {
            let pen = Pen::new(Colour::BLACK, 1.4);
            plot.line([[low, y], [high, y]], pen);
            [low, high].into_iter().for_each(|x| plot.line([[x, y - 5.0], [x, y + 5.0]], pen));
        }
        plot.text([-8.0, y], &name, LABEL.anchored(Anchor::End));
        plot.text([PLOT[0] + 8.0, y], &bar.label, LABEL.anchored(Anchor::Start));
        (left, right) = (left.max(LABEL.width(&name)), right.max(LABEL.width(&bar.label)));
    }
    if let Some(x) = reference.map(along) {
        plot.line([[x, 0.0], [x, height]], Pen::PLAIN.dashed());
    }
    plot.rectangle([0.0; 2], [PLOT[0], height], None, Some(Pen::PLAIN));
    let mut chart = Scene::new(left + PLOT[0] + right + 24.0, height + 40.0);
    chart.place([left + 10.0, 1.0], plot);
    chart
}
