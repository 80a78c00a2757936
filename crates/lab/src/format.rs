//! The kinds of file that the lab writes.

use langkah_core::{Message, message, text};
use langkah_render::{Page, Scene};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Format {
    Text,
    Svg,
    Png,
    Dot,
    Tikz,
    Html,
    Csv,
    Markdown,
    Docx,
    Moodle,
}

impl Format {
    /// Its name, and then the other endings of its files.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["text", "txt"],
            Self::Svg => &["svg"],
            Self::Png => &["png"],
            Self::Dot => &["dot", "gv", "graphviz"],
            Self::Tikz => &["tikz", "tex", "latex"],
            Self::Html => &["html", "htm"],
            Self::Csv => &["csv"],
            Self::Markdown => &["markdown", "md", "table"],
            Self::Docx => &["docx", "word"],
            Self::Moodle => &["moodle", "xml"],
        }
    }

    /// The one of `offered` with this name. The refusal also lists `others`, which the caller offers.
    pub fn named(name: &str, offered: &[Self], others: &[&str]) -> Result<Self, Message> {
        offered
            .iter()
            .copied()
            .find(|format| text::find_name(name, format.names()).is_some())
            .ok_or_else(|| {
                let names: Vec<_> = offered
                    .iter()
                    .map(|format| format.names()[0])
                    .chain(others.iter().copied())
                    .collect();
                message!(
                    "bad-option-value",
                    name = "format",
                    value = name,
                    accepts = names.join(", ")
                )
            })
    }

    /// A figure as PNG, TikZ or else SVG.
    pub fn draw(self, scene: &Scene) -> Result<Vec<u8>, Message> {
        match self {
            Self::Png => scene.png().ok_or_else(|| message!("png-too-large")),
            Self::Tikz => Ok(scene.tikz().into()),
            _ => Ok(scene.svg().into()),
        }
    }

    /// A page for Word, or as HTML, Markdown or else text.
    pub(crate) fn print(self, page: &Page) -> Result<Vec<u8>, Message> {
        match self {
            Self::Docx => page.docx(),
            Self::Html => Ok(page.html().into()),
            Self::Markdown => Ok(page.markdown().into()),
            _ => Ok(page.text().into()),
        }
    }

    /// Whether a format's name, or a file's, is that of bytes which are no text.
    pub fn is_binary(name: &str) -> bool {
        let ending = name.rsplit('.').next().unwrap_or(name);
        [Self::Png, Self::Docx]
            .iter()
            .any(|format| text::find_name(ending, format.names()).is_some())
    }

    /// Whether it is one picture.
    pub fn is_figure(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Tikz)
    }
}

/// Something that can be written as a file.
pub trait Written {
    /// The kinds of file that suit it.
    const FORMATS: &[Format];

    /// The file's contents, in one of those.
    fn write(&self, format: Format) -> Result<Vec<u8>, Message>;

    /// Its figure with no caption, if it has one.
    fn bare_figure(&self) -> Option<Scene> {
        None
    }

    /// As [`Written::write`]. With `no_caption`, a format that is one picture has only the figure.
    fn write_figure(&self, format: Format, no_caption: bool) -> Result<Vec<u8>, Message> {
        let bare = (no_caption && format.is_figure()).then(|| self.bare_figure()).flatten();
        bare.map_or_else(|| self.write(format), |scene| format.draw(&scene))
    }
}
