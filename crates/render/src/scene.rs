//! A drawing, in no format yet. Its unit is a CSS pixel, from the top left.

/// Across and down.
pub type Point = [f64; 2];

/// Red, green and blue. No figure depends on colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

#[allow(missing_docs, reason = "the names say it all")]
impl Colour {
    pub const BLACK: Self = Self([0, 0, 0]);
    pub const DARK: Self = Self([70, 70, 70]);
    pub const GREY: Self = Self([115, 115, 115]);
    pub const SHADE: Self = Self([195, 195, 195]);
    pub const PALE: Self = Self([228, 228, 228]);
    pub const WHITE: Self = Self([255, 255, 255]);
    pub const BLUE: Self = Self([9, 80, 170]);
    pub const RED: Self = Self([185, 28, 28]);
    pub const GREEN: Self = Self([20, 120, 60]);
    pub const AMBER: Self = Self([190, 120, 0]);
    pub const HIGHLIGHT: Self = Self([255, 230, 140]);
}

/// How a line is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f64,
    pub(crate) dashed: bool,
}

impl Pen {
    /// Thin and black.
    pub const PLAIN: Self = Self::new(Colour::BLACK, 1.0);

    /// An unbroken line.
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashed: false }
    }

    /// The same, broken.
    pub const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// How a text is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub(crate) size: f64,
    pub(crate) bold: bool,
    pub(crate) colour: Colour,
    pub(crate) anchor: Anchor,
}

impl Font {
    /// Black and centred.
    pub const fn new(size: f64) -> Self {
        Self { size, bold: false, colour: Colour::BLACK, anchor: Anchor::Middle }
    }

    /// The same, heavier.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same, in another colour.
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// The same, placed by another part.
    pub const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// From one line to the next.
    pub fn height(self) -> f64 {
        1.25 * self.size
    }

    /// Room for a text. The reader's font is not known, so it allows for DejaVu Sans, a wide one.
    pub fn width(self, text: &str) -> f64 {
        let ems = |letter| match letter {
            'i' | 'j' | 'l' | 'I' | 'J' | ' ' | '.' | ',' | ':' | ';' | '\'' | '|' => 0.34,
            'f' | 'r' | 't' | '(' | ')' | '[' | ']' | '-' | '/' | '\\' | '!' => 0.42,
            'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.0,
            'a'..='z' | '0'..='9' | 'α' | 'β' => 0.645,
            'A'..='Z' => 0.76,
            ..='\u{24f}' | '≤' | '≥' | '∞' | '−' => 0.84,
            _ => 1.0,
        };
        text.chars().map(ems).sum::<f64>() * self.size * if self.bold { 1.14 } else { 1.0 }
    }

    /// A text in lines of at most this width, broken between words.
    pub fn wrap(self, text: &str, width: f64) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(word) + self.size / 2.0 <= width => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}

/// When a part is seen, in a page that steps through. Steps count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// Faintly before this step, and then in full.
    Ahead(usize),
    /// From this step on.
    From(usize),
    /// From one step until another, and so not in a still figure.
    Between(usize, usize),
    /// In the steps that are about the node with this index, and not in a still figure.
    Highlight(usize),
}

impl Visibility {
    pub(crate) fn is_in_final_figure(self) -> bool {
        matches!(self, Self::Ahead(_) | Self::From(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Line {
        points: Vec<Point>,
        pen: Pen,
    },
    Polygon {
        points: Vec<Point>,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    Circle {
        centre: Point,
        radius: f64,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    /// `at` is on the baseline.
    Text {
        at: Point,
        text: String,
        font: Font,
    },
    Group {
        at: Point,
        visibility: Option<Visibility>,
        shapes: Vec<Shape>,
    },
}

/// Shapes on white, the later over the earlier.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Its width.
    pub width: f64,
    /// Its height.
    pub height: f64,
    /// What it shows, for those who cannot see it.
    pub title: String,
    pub(crate) shapes: Vec<Shape>,
}

impl Scene {
    /// Blank.
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// Joins the points.
    pub fn line(&mut self, points: impl Into<Vec<Point>>, pen: Pen) {
        self.shapes.push(Shape::Line { points: points.into(), pen });
    }

    /// A line with a head at its end.
    pub fn arrow(&mut self, from: Point, to: Point, pen: Pen) {
        let length = (to[0] - from[0]).hypot(to[1] - from[1]);
        let [across, down] = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
        let barb =
            |side: f64| [to[0] - 9.0 * across + side * down, to[1] - 9.0 * down - side * across];
        self.line([from, barb(0.0)], pen);
        self.polygon([to, barb(3.5), barb(-3.5)], Some(pen.colour), None);
    }

    /// Joins the points, and the last to the first.
    pub fn polygon(
        &mut self,
        points: impl Into<Vec<Point>>,
        fill: Option<Colour>,
        pen: Option<Pen>,
    ) {
        self.shapes.push(Shape::Polygon { points: points.into(), fill, pen });
    }

    /// By its top left and its size.
    pub fn rectangle(
        &mut self,
        [x, y]: Point,
        size: Point,
        fill: Option<Colour>,
        pen: Option<Pen>,
    ) {
        let (right, bottom) = (x + size[0], y + size[1]);
        self.polygon([[x, y], [right, y], [right, bottom], [x, bottom]], fill, pen);
    }

    /// By its centre.
    pub fn circle(&mut self, centre: Point, radius: f64, fill: Option<Colour>, pen: Option<Pen>) {
        self.shapes.push(Shape::Circle { centre, radius, fill, pen });
    }

    /// One line of text, with `at` half way up its capitals.
    pub fn text(&mut self, [x, y]: Point, text: &str, font: Font) {
        if !text.is_empty() {
            let (at, text) = ([x, y + 0.36 * font.size], text.to_owned());
            self.shapes.push(Shape::Text { at, text, font });
        }
    }

    /// Draws another scene with its origin at `at`.
    pub fn place(&mut self, at: Point, other: Self) {
        self.shapes.push(Shape::Group { at, visibility: None, shapes: other.shapes });
    }

    /// The same, so many times as large.
    pub(crate) fn enlarged(mut self, times: f64) -> Self {
        fn enlarge(shapes: &mut [Shape], times: f64) {
            let move_out = |point: &mut Point| *point = point.map(|part| part * times);
            for shape in shapes {
                match shape {
                    Shape::Line { points, .. } | Shape::Polygon { points, .. } => {
                        points.iter_mut().for_each(move_out)
                    }
                    Shape::Circle { centre, radius, .. } => {
                        (*centre, *radius) = (centre.map(|part| part * times), *radius * times)
                    }
                    Shape::Text { at, font, .. } => {
                        (*at, font.size) = (at.map(|part| part * times), font.size * times)
                    }
                    Shape::Group { at, shapes, .. } => {
                        move_out(at);
                        enlarge(shapes, times);
                    }
                }
            }
        }
        enlarge(&mut self.shapes, times);
        Self { width: self.width * times, height: self.height * times, ..self }
    }

    /// Draws what is visible only at some steps.
    pub fn with_visibility(&mut self, visibility: Visibility, draw: impl FnOnce(&mut Self)) {
        let mut part = Self::default();
        draw(&mut part);
        self.shapes.push(Shape::Group {
            at: [0.0; 2],
            visibility: Some(visibility),
            shapes: part.shapes,
        });
    }

    /// Lines of text, centred, and wrapped to a width.
    pub fn paragraph(text: &str, font: Font, width: f64) -> Self {
        let lines = font.wrap(text, width);
        let widest = lines.iter().map(|line| font.width(line)).fold(0.0, f64::max);
        let mut scene = Self::new(widest, lines.len() as f64 * font.height());
        for (index, line) in lines.iter().enumerate() {
            scene.text([widest / 2.0, (index as f64 + 0.5) * font.height()], line, font);
        }
        scene
    }

    /// Scenes one under another, centred.
    pub fn column(parts: impl IntoIterator<Item = Self>, gap: f64) -> Self {
        let parts: Vec<_> = parts.into_iter().collect();
        let mut scene = Self::new(parts.iter().map(|part| part.width).fold(0.0, f64::max), -gap);
        for part in parts {
            let top = scene.height + gap;
            scene.height = top + part.height;
            scene.place([(scene.width - part.width) / 2.0, top], part);
        }
        Self { height: scene.height.max(0.0), ..scene }
    }

    /// Scenes side by side, their tops in line.
    pub fn row(parts: impl IntoIterator<Item = Self>, gap: f64) -> Self {
        let mut scene = Self::new(-gap, 0.0);
        for part in parts {
            let left = scene.width + gap;
            (scene.width, scene.height) = (left + part.width, scene.height.max(part.height));
            scene.place([left, 0.0], part);
        }
        Self { width: scene.width.max(0.0), ..scene }
    }

    /// A whole figure: this scene with its captions under it, and a margin.
    pub fn captioned(self, title: &str, remarks: &[String]) -> Self {
        let width = self.width.clamp(460.0, 900.0);
        let remark =
            |text: &String| Self::paragraph(text, Font::new(10.0).coloured(Colour::DARK), width);
        let heading = Self::paragraph(title, Font::new(12.0), width);
        let captions = Self::column([heading].into_iter().chain(remarks.iter().map(remark)), 3.0);
        Self { title: title.to_owned(), ..Self::column([self, captions], 14.0).with_margin() }
    }

    /// The same, with white all round.
    pub fn with_margin(self) -> Self {
        const MARGIN: f64 = 12.0;
        let mut figure = Self::new(self.width + 2.0 * MARGIN, self.height + 2.0 * MARGIN);
        figure.place([MARGIN; 2], self);
        figure
    }

    /// Gives `visit` each shape of the still figure, with the origin that it is drawn from.
    pub(crate) fn each_final_shape(&self, visit: &mut impl FnMut(Point, &Shape)) {
        fn walk(origin: Point, shapes: &[Shape], visit: &mut impl FnMut(Point, &Shape)) {
            for shape in shapes {
                match shape {
                    Shape::Group { visibility: Some(visibility), .. }
                        if !visibility.is_in_final_figure() => {}
                    Shape::Group { at, shapes, .. } => {
                        walk([origin[0] + at[0], origin[1] + at[1]], shapes, visit);
                    }
                    _ => visit(origin, shape),
                }
            }
        }
        walk([0.0; 2], &self.shapes, visit);
    }
}
