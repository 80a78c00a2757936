//! A document, as one self-contained HTML page, as Markdown or as plain text. The module `docx` writes it for Word.

use langkah_core::{message, text};
use langkah_i18n::{Language, Translate};

use crate::table::escape_markdown;
use crate::{Scene, Table, escape};

/// A part of a page.
#[derive(Clone, Debug)]
pub enum Block {
    /// A heading.
    Heading(String),
    /// A heading that begins a sheet of paper.
    Sheet(String),
    /// A paragraph.
    Paragraph(String),
    /// Lines to be kept as they are, such as a command.
    Verbatim(String),
    /// Lines that stand for a figure where there can be none: in Markdown and plain text.
    Sketch(String),
    /// A table.
    Table(Table),
    /// A figure. Only HTML and Word have it.
    Figure(Scene),
    /// A figure that is kept beside the page, in the file with this name. Only Markdown has it.
    Linked {
        /// The file.
        file: String,
        /// What it shows.
        title: String,
    },
    /// Blocks that are kept together on paper.
    Together(Vec<Block>),
    /// A table or a figure with its caption, which the page numbers. Any blocks after it stand for it in other formats.
    Captioned(String, Vec<Block>),
    /// Something to fill in: its label, and a rule.
    Blank(String),
    /// A figure whose parts appear step by step, and the buttons that step through it. Only HTML has it.
    Stepper {
        /// The figure.
        scene: Scene,
        /// Each step's sentence, the node that it is about, and whether it is a cut.
        steps: Vec<(String, Option<usize>, bool)>,
    },
}

/// A title and what follows it.
#[derive(Clone, Debug)]
pub struct Page {
    pub(crate) language: Language,
    pub(crate) title: String,
    /// In order.
    pub blocks: Vec<Block>,
}

fn lines(block: &str, write: impl Fn(&str) -> String) -> String {
    block.lines().map(|line| write(line) + "\n").collect()
}

fn plain(words: &str) -> String {
    text::printable(words, usize::MAX)
}

impl Page {
    /// With nothing but its title.
    pub fn new(title: String, language: Language) -> Self {
        Self { language, title, blocks: Vec::new() }
    }

    /// Each sheet is handed to someone else, and has its own heading in the place of the title.
    pub(crate) fn has_sheets(&self) -> bool {
        matches!(self.blocks.first(), Some(Block::Sheet(_)))
    }

    /// The blocks, with each caption as a numbered paragraph. A figure that `is_shown` refuses goes with its caption.
    fn numbered(&self, is_shown: fn(&[Block]) -> bool) -> Vec<Block> {
        fn number(
            blocks: &[Block],
            counts: &mut [usize; 2],
            language: Language,
            is_shown: fn(&[Block]) -> bool,
        ) -> Vec<Block> {
            let each = |block: &Block| match block {
                Block::Together(inner) => {
                    Some(Block::Together(number(inner, counts, language, is_shown)))
                }
                Block::Captioned(words, inner) => {
                    let is_table = matches!(inner[0], Block::Table(_));
                    let count = &mut counts[usize::from(is_table)];
                    *count += (is_table || is_shown(inner)).then_some(1)?;
                    let label = if is_table {
                        message!("caption-table")
                    } else {
                        message!("caption-figure")
                    };
                    let caption =
                        [Block::Paragraph(format!("{} {count}. {words}", label.render(language)))];
                    Some(Block::Together(
                        if is_table { [&caption[..], inner] } else { [inner, &caption[..]] }
                            .concat(),
                    ))
                }
                other => Some(other.clone()),
            };
            blocks.iter().filter_map(each).collect()
        }
        number(&self.blocks, &mut [0; 2], self.language, is_shown)
    }

    /// A page that needs no other file.
    pub fn html(&self) -> String {
        let code = if self.language == Language::Indonesian { "id" } else { "en" };
        let (title, style) = (escape(&self.title), include_str!("page.css"));
        let heading = if self.has_sheets() { String::new() } else { format!("<h1>{title}</h1>\n") };
        let body: String =
            self.numbered(|_| true).iter().map(|block| self.block_in_html(block)).collect();
        format!(
            "<!DOCTYPE html>\n<html lang=\"{code}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{style}</style>\n</head>\n\
             <body>\n<main>\n{heading}{body}</main>\n</body>\n</html>\n"
        )
    }

    fn block_in_html(&self, block: &Block) -> String {
        match block {
            Block::Heading(words) => format!("<h2>{}</h2>\n", escape(words)),
            Block::Sheet(words) => format!("<h1 class=\"sheet\">{}</h1>\n", escape(words)),
            Block::Paragraph(words) => format!("<p>{}</p>\n", escape(words)),
            Block::Verbatim(block) => format!("<pre>{}</pre>\n", lines(block, escape)),
            Block::Table(table) => format!("<div class=\"wide\">{}</div>\n", table.html()),
            Block::Figure(scene) => format!("<figure>{}</figure>\n", scene.svg()),
            Block::Together(blocks) | Block::Captioned(_, blocks) => {
                let inner: String = blocks.iter().map(|block| self.block_in_html(block)).collect();
                format!("<section>\n{inner}</section>\n")
            }
            Block::Blank(label) => format!("<p class=\"blank\">{}</p>\n", escape(label)),
            Block::Stepper { scene, steps } => self.stepper(scene, steps),
            Block::Sketch(_) | Block::Linked { .. } => String::new(),
        }
    }

    /// With no script, the page shows the finished figure and the list of steps.
    fn stepper(&self, scene: &Scene, steps: &[(String, Option<usize>, bool)]) -> String {
        let say = |message: langkah_core::Message| escape(&message.render(self.language));
        let item = |(sentence, node, is_cut): &(String, Option<usize>, bool)| {
            let node = node.map(|node| format!(" data-node=\"{node}\"")).unwrap_or_default();
            format!(
                "<li{node}{}>{}</li>\n",
                if *is_cut { " data-cut" } else { "" },
                escape(sentence)
            )
        };
        let has_cuts = steps.iter().any(|&(.., is_cut)| is_cut);
        let buttons = [
            Some(("first", message!("film-first"))),
            Some(("back", message!("film-back"))),
            Some(("next", message!("film-next"))),
            has_cuts.then(|| ("cut", message!("film-cut"))),
            Some(("last", message!("film-last"))),
            Some(("play", message!("film-play"))),
            Some(("fit", message!("film-fit"))),
        ];
        let button =
            |(id, label)| format!("<button type=\"button\" id=\"{id}\">{}</button>", say(label));
        format!(
            "<div id=\"film\">\n<div id=\"controls\" hidden>{}\
             <input id=\"scrub\" type=\"range\" min=\"0\" value=\"0\" aria-label=\"{}\"></div>\n\
             <p id=\"sentence\" aria-live=\"polite\"></p>\n\
             <div id=\"viewport\" tabindex=\"0\">{}</div>\n<ol id=\"steps\" tabindex=\"0\">\n{}</ol>\n</div>\n\
             <script type=\"module\">\n{}</script>\n",
            buttons.into_iter().flatten().map(button).collect::<String>(),
            say(message!("film-step")),
            scene.svg_with(true),
            steps.iter().map(item).collect::<String>(),
            include_str!("stepper.js")
        )
    }

    /// Markdown, with tables as GitHub has them.
    pub fn markdown(&self) -> String {
        fn write(block: &Block) -> Option<String> {
            Some(match block {
                Block::Heading(words) | Block::Sheet(words) => {
                    format!("## {}\n", escape_markdown(words))
                }
                Block::Paragraph(words) => escape_markdown(words) + "\n",
                Block::Blank(label) => format!("{} {}\n", escape_markdown(label), "\\_".repeat(30)),
                // Indented, since no text can end such a block early.
                Block::Verbatim(block) | Block::Sketch(block) => {
                    lines(block, |line| format!("    {}", plain(line)))
                }
                Block::Table(table) => table.markdown(),
                Block::Linked { file, title } => format!("![{}]({file})\n", escape_markdown(title)),
                Block::Together(blocks) | Block::Captioned(_, blocks) => join(blocks, write),
                Block::Figure(_) | Block::Stepper { .. } => return None,
            })
        }
        format!(
            "# {}\n\n{}",
            escape_markdown(&self.title),
            join(&self.numbered(|blocks| blocks.len() > 1), write)
        )
    }

    /// For a terminal.
    pub fn text(&self) -> String {
        fn write(block: &Block) -> Option<String> {
            Some(match block {
                Block::Sheet(words) => format!("=== {} ===\n", plain(words)),
                Block::Heading(words) => format!("-- {} --\n", plain(words)),
                Block::Paragraph(words) => plain(words) + "\n",
                Block::Blank(label) => format!("{} {}\n", plain(label), "_".repeat(30)),
                Block::Verbatim(block) | Block::Sketch(block) => lines(block, plain),
                Block::Table(table) => table.text(),
                Block::Together(blocks) | Block::Captioned(_, blocks) => {
                    Some(join(blocks, write)).filter(|lines| !lines.is_empty())?
                }
                Block::Figure(_) | Block::Stepper { .. } | Block::Linked { .. } => return None,
            })
        }
        match self.blocks.first() {
            Some(Block::Sheet(_)) => join(&self.blocks, write),
            _ => format!("{}\n\n{}", plain(&self.title), join(&self.blocks, write)),
        }
    }
}

fn join(blocks: &[Block], write: fn(&Block) -> Option<String>) -> String {
    blocks.iter().filter_map(write).collect::<Vec<_>>().join("\n")
}
