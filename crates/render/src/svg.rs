//! A scene as SVG.

use langkah_core::text;

use crate::scene::{Anchor, Colour, Pen, Point, Scene, Shape, Visibility};

/// Text that stays text in XML and HTML, in an element or between quotes.
pub fn escape(words: &str) -> String {
    let mut safe = String::with_capacity(words.len());
    for letter in text::printable(words, usize::MAX).chars() {
        match letter {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            '\'' => safe += "&#39;",
            // XML has no way to write these.
            '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(letter),
        }
    }
    safe
}

/// To two decimals.
pub(crate) fn short(number: f64) -> f64 {
    (number * 100.0).round() / 100.0 + 0.0
}

pub(crate) fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn paint(fill: Option<Colour>, pen: Option<Pen>) -> String {
    let mut attributes = format!(" fill=\"{}\"", fill.map_or("none".to_owned(), hex));
    if let Some(Pen { colour, width, dashed }) = pen {
        attributes += &format!(" stroke=\"{}\"", hex(colour));
        attributes.extend((width != 1.0).then(|| format!(" stroke-width=\"{}\"", short(width))));
        attributes.extend(dashed.then_some(" stroke-dasharray=\"4 3\""));
    }
    attributes
}

fn list(points: &[Point]) -> String {
    points.iter().map(|&[x, y]| format!("{},{}", short(x), short(y))).collect::<Vec<_>>().join(" ")
}

fn write(shapes: &[Shape], is_interactive: bool, out: &mut String) {
    for shape in shapes {
        match shape {
            Shape::Line { points, pen } => {
                *out +=
                    &format!("<polyline points=\"{}\"{}/>", list(points), paint(None, Some(*pen)));
            }
            Shape::Polygon { points, fill, pen } => {
                *out += &format!("<polygon points=\"{}\"{}/>", list(points), paint(*fill, *pen));
            }
            Shape::Circle { centre, radius, fill, pen } => {
                let ([x, y], radius, paint) =
                    (centre.map(short), short(*radius), paint(*fill, *pen));
                *out += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"{paint}/>");
            }
            Shape::Text { at, text, font } => {
                let [x, y] = at.map(short);
                *out += &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{}\"", short(font.size));
                out.extend((font.colour != Colour::BLACK).then(|| paint(Some(font.colour), None)));
                out.extend(font.bold.then_some(" font-weight=\"bold\""));
                *out += match font.anchor {
                    Anchor::Start => " text-anchor=\"start\"",
                    Anchor::Middle => "",
                    Anchor::End => " text-anchor=\"end\"",
                };
                *out += &format!(">{}</text>", escape(text));
            }
            Shape::Group { visibility: Some(visibility), .. }
                if !is_interactive && !visibility.is_in_final_figure() => {}
            Shape::Group { at, visibility, shapes } => {
                let attributes = match visibility.filter(|_| is_interactive) {
                    Some(Visibility::Ahead(step)) => format!(" data-ahead=\"{step}\""),
                    Some(Visibility::From(step)) => format!(" data-from=\"{step}\""),
                    Some(Visibility::Between(from, until)) => {
                        format!(" class=\"off\" data-from=\"{from}\" data-until=\"{until}\"")
                    }
                    Some(Visibility::Highlight(node)) => {
                        format!(" class=\"off\" data-spot=\"{node}\"")
                    }
                    None if *at == [0.0; 2] => {
                        write(shapes, is_interactive, out);
                        continue;
                    }
                    None => format!(" transform=\"translate({})\"", list(&[*at])),
                };
                *out += &format!("<g{attributes}>");
                write(shapes, is_interactive, out);
                *out += "</g>\n";
            }
        }
    }
}

impl Scene {
    /// The whole file, which can also stand in a page.
    pub fn svg(&self) -> String {
        self.svg_with(false)
    }

    pub(crate) fn svg_with(&self, is_interactive: bool) -> String {
        let (width, height) = (self.width.ceil(), self.height.ceil());
        let mut out = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" text-anchor=\"middle\" \
             font-family=\"DejaVu Sans, Verdana, sans-serif\" stroke-linejoin=\"round\">\n\
             <title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n",
            escape(&self.title)
        );
        write(&self.shapes, is_interactive, &mut out);
        out + "</svg>\n"
    }
}
