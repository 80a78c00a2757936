//! A scene as a TikZ picture, for any LaTeX engine, with no package but `tikz`.

use langkah_core::text;

use crate::scene::{Anchor, Colour, Pen, Point, Scene, Shape};
use crate::svg::short;

/// Big points to a CSS pixel.
const DEFAULT_SCALE: f64 = 0.75;
/// TeX has no length above 16,384 points.
const MAX_SIDE: f64 = 14_000.0;

const SIGNS: [(char, &str); 27] = [
    ('\\', r"\textbackslash{}"),
    ('<', r"\textless{}"),
    ('>', r"\textgreater{}"),
    ('|', r"\textbar{}"),
    ('~', r"\textasciitilde{}"),
    ('^', r"\textasciicircum{}"),
    ('"', r"{\ttfamily\char34}"),
    // These would join the next character in a ligature.
    ('-', "-{}"),
    ('\'', "'{}"),
    ('`', "{}`{}"),
    ('α', r"$\alpha$"),
    ('β', r"$\beta$"),
    ('≤', r"$\leq$"),
    ('≥', r"$\geq$"),
    ('∞', r"$\infty$"),
    ('×', r"$\times$"),
    ('−', "$-$"),
    ('·', r"$\cdot$"),
    ('→', r"$\rightarrow$"),
    ('√', r"$\surd$"),
    ('±', r"$\pm$"),
    ('²', "$^2$"),
    ('ⁿ', "$^n$"),
    ('…', r"\ldots{}"),
    ('–', "--"),
    ('“', "``"),
    ('”', "''"),
];

/// A character that LaTeX's own fonts may lack is written as its code, since it would stop the run.
fn escape(words: &str) -> String {
    let spell = |letter: char| match SIGNS.iter().find(|&&(sign, _)| sign == letter) {
        Some(&(_, spelling)) => spelling.to_owned(),
        None if "#$%&_{}".contains(letter) => format!("\\{letter}"),
        None if letter.is_ascii() || ('À'..='ÿ').contains(&letter) && !"ÐÞðþ÷".contains(letter) => {
            letter.to_string()
        }
        None => format!("{{\\tiny U+{:04X}}}", u32::from(letter)),
    };
    text::printable(words, usize::MAX).chars().map(spell).collect()
}

fn rgb(Colour([red, green, blue]): Colour) -> String {
    format!("{{rgb,255:red,{red};green,{green};blue,{blue}}}")
}

fn paint(fill: Option<Colour>, pen: Option<Pen>, scale: f64) -> String {
    let stroke = pen.map(|Pen { colour, width, dashed }| {
        let dashes = if dashed { ",dashed" } else { "" };
        format!("draw={},line width={}bp{dashes}", rgb(colour), short(width * scale))
    });
    let options = fill.map(|colour| format!("fill={}", rgb(colour))).into_iter().chain(stroke);
    options.collect::<Vec<_>>().join(",")
}

impl Scene {
    /// A file that can be compiled alone, or taken into a document with `\input`.
    pub fn tikz(&self) -> String {
        let scale = DEFAULT_SCALE.min(MAX_SIDE / self.width.max(self.height));
        let [width, height] = [self.width, self.height].map(|side| (side * scale).ceil());
        let mut out = format!(
            r"% Compile this file alone, or \input it in a document that has \usepackage{{tikz}}.
\expandafter\ifx\csname @nodocument\endcsname\relax\def\langkahend{{}}\else
\documentclass{{article}}\usepackage{{tikz}}
\usepackage[paperwidth={}bp,paperheight={}bp,margin=1bp]{{geometry}}
\pagestyle{{empty}}\def\langkahend{{\end{{document}}}}\begin{{document}}\noindent\fi
\begin{{tikzpicture}}[x=1bp,y=-1bp,line join=round,inner sep=0,font=\sffamily\fontsize{{10}}{{12}}\selectfont]
\useasboundingbox (0,0) rectangle ({width},{height});
",
            width + 4.0,
            height + 4.0
        );
        self.each_final_shape(&mut |origin, shape| {
            let place = |&[x, y]: &Point| {
                format!("({},{})", short((origin[0] + x) * scale), short((origin[1] + y) * scale))
            };
            let path = |points: &[Point]| points.iter().map(place).collect::<Vec<_>>().join("--");
            out += &match shape {
                Shape::Line { points, pen } => {
                    format!("\\path[{}] {};\n", paint(None, Some(*pen), scale), path(points))
                }
                Shape::Polygon { points, fill, pen } => {
                    format!("\\path[{}] {}--cycle;\n", paint(*fill, *pen, scale), path(points))
                }
                Shape::Circle { centre, radius, fill, pen } => {
                    let (paint, radius) = (paint(*fill, *pen, scale), short(radius * scale));
                    format!("\\path[{paint}] {} circle[radius={radius}bp];\n", place(centre))
                }
                Shape::Text { at, text, font } => {
                    let anchor = match font.anchor {
                        Anchor::Start => "base west",
                        Anchor::Middle => "base",
                        Anchor::End => "base east",
                    };
                    format!(
                        "\\node[anchor={anchor},scale={:.3},text={}] at {} {{{}{}}};\n",
                        font.size * scale / 10.0,
                        rgb(font.colour),
                        place(at),
                        if font.bold { "\\bfseries " } else { "" },
                        escape(text)
                    )
                }
                Shape::Group { .. } => String::new(),
            };
        });
        out + "\\end{tikzpicture}%\n\\langkahend\n"
    }
}
