//! A page as a Word document, with real tables, and captions that Word numbers itself.

use std::io::{Cursor, Write};

use langkah_core::{Message, message};
use langkah_i18n::{Language, Translate};
use zip::write::SimpleFileOptions;

use crate::{Block, Page, Scene, Table, escape};

/// Word measures a page in twentieths of a point. This is A4, with margins of 2.5 cm.
const PAPER: [usize; 2] = [11_906, 16_838];
const MARGIN: usize = 1418;
/// Under a figure, for its caption.
const CAPTION_ROOM: f64 = 1300.0;
const TWIPS_TO_A_PIXEL: f64 = 15.0;
const EMUS_TO_A_TWIP: f64 = 635.0;
const PRINTED_PIXELS_TO_A_PIXEL: f64 = 300.0 / 96.0;
/// A figure that would have to shrink to less than this gets a page turned sideways.
const MIN_UPRIGHT_SCALE: f64 = 0.55;

const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const XML: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";

struct Writer {
    language: Language,
    body: String,
    /// The names and contents of the pictures.
    media: Vec<(String, Vec<u8>)>,
    tables: usize,
    figures: usize,
    /// Whether there is more than the title.
    has_begun: bool,
}

fn run(words: &str, properties: &str) -> String {
    format!(
        "<w:r><w:rPr>{properties}</w:rPr><w:t xml:space=\"preserve\">{}</w:t></w:r>",
        escape(words)
    )
}

fn paragraph(style: &str, properties: &str, runs: &str) -> String {
    format!("<w:p><w:pPr><w:pStyle w:val=\"{style}\"/>{properties}</w:pPr>{runs}</w:p>")
}

/// The paper of all that comes before it.
fn section(is_sideways: bool) -> String {
    let ([width, height], turn) =
        if is_sideways { ([PAPER[1], PAPER[0]], "landscape") } else { (PAPER, "portrait") };
    format!(
        "<w:sectPr><w:pgSz w:w=\"{width}\" w:h=\"{height}\" w:orient=\"{turn}\"/>\
         <w:pgMar w:top=\"{MARGIN}\" w:right=\"{MARGIN}\" w:bottom=\"{MARGIN}\" w:left=\"{MARGIN}\" \
         w:header=\"708\" w:footer=\"708\" w:gutter=\"0\"/></w:sectPr>"
    )
}

/// How far a scene must shrink to fit on the paper.
fn scale(scene: &Scene, is_sideways: bool) -> f64 {
    let room = |side: bool| (PAPER[usize::from(side)] - 2 * MARGIN) as f64;
    let fits =
        [room(is_sideways) / scene.width, (room(!is_sideways) - CAPTION_ROOM) / scene.height];
    (fits[0].min(fits[1]) / TWIPS_TO_A_PIXEL).min(1.0)
}

/// A table's size of type, in half points, and its columns' widths. The type shrinks until no word need be broken.
fn lay_out(table: &Table) -> (usize, Vec<usize>) {
    const LONGEST: usize = 60;
    const PADDING: usize = 170;
    // Capitals are half as wide again.
    let letters = |text: &str| text.chars().count() + text.matches(char::is_uppercase).count() / 2;
    let cells = |column: usize| table.rows.iter().map(move |row| row[column].as_str());
    let longest_word = |column: usize| {
        cells(column)
            .chain([&*table.headings[column]])
            .flat_map(str::split_whitespace)
            .map(letters)
            .max()
            .unwrap_or(0)
            .min(LONGEST / 3)
    };
    let needs: Vec<_> = (0..table.headings.len())
        .map(|column| (longest_word(column), cells(column).map(letters).max().unwrap_or(0)))
        .collect();
    // A letter is about 0.55 of the type's size wide. The short columns get all that they need, and the long ones share the rest.
    let widths = |size: usize, most: usize| {
        needs.iter().map(move |&(word, whole)| word.max(whole.min(most)) * size * 11 / 2 + PADDING)
    };
    let fits = |size, most| widths(size, most).sum::<usize>() <= PAPER[0] - 2 * MARGIN;
    let size = (15..=20).rfind(|&size| fits(size, 0)).unwrap_or(14);
    let most = (0..=LONGEST).rfind(|&most| fits(size, most)).unwrap_or(0);
    (size, widths(size, most).collect())
}

impl Writer {
    fn block(&mut self, block: &Block) -> Result<(), Message> {
        let styled = |style, words: &str| paragraph(style, "", &run(words, ""));
        match block {
            Block::Heading(words) => self.body += &styled("Heading1", words),
            Block::Sheet(words) => {
                let turn = if self.body.is_empty() { "" } else { "<w:pageBreakBefore/>" };
                self.body += &paragraph("Title", turn, &run(words, ""));
            }
            Block::Paragraph(words) => self.body += &styled("Normal", words),
            Block::Blank(label) => {
                self.body += &styled("Normal", &format!("{label} {}", "_".repeat(30)))
            }
            Block::Verbatim(lines) => {
                self.body.extend(lines.lines().map(|line| styled("Code", line)))
            }
            Block::Table(table) => self.table(table),
            Block::Figure(scene) | Block::Stepper { scene, .. } => self.figure(scene, false)?,
            Block::Together(blocks) => blocks.iter().try_for_each(|block| self.block(block))?,
            Block::Captioned(caption, blocks) => self.captioned(caption, blocks)?,
            Block::Sketch(_) | Block::Linked { .. } => return Ok(()),
        }
        self.has_begun = true;
        Ok(())
    }

    /// The number is a field, so that it is counted anew in a thesis, and Word can list the captions.
    fn caption(&self, label: Message, number: usize, words: &str, properties: &str) -> String {
        let label = label.render(self.language);
        let field = format!(
            "<w:fldSimple w:instr=\" SEQ {label} \\* ARABIC \">{}</w:fldSimple>",
            run(&number.to_string(), "")
        );
        paragraph(
            "Caption",
            properties,
            &(run(&format!("{label} "), "") + &field + &run(&format!(". {words}"), "")),
        )
    }

    /// A table's caption stands above it, and a figure's below.
    fn captioned(&mut self, words: &str, blocks: &[Block]) -> Result<(), Message> {
        match &blocks[0] {
            Block::Figure(scene) => {
                let is_sideways = scale(scene, false) < MIN_UPRIGHT_SCALE
                    && scale(scene, true) > scale(scene, false);
                self.body.extend(
                    (is_sideways && self.has_begun)
                        .then(|| paragraph("Normal", &section(false), "")),
                );
                self.figure(scene, is_sideways)?;
                self.figures += 1;
                let end = if is_sideways { section(true) } else { String::new() };
                self.body += &self.caption(message!("caption-figure"), self.figures, words, &end);
                Ok(())
            }
            table => {
                self.tables += 1;
                self.body +=
                    &self.caption(message!("caption-table"), self.tables, words, "<w:keepNext/>");
                self.block(table)
            }
        }
    }

    fn table(&mut self, table: &Table) {
        let (size, widths) = lay_out(table);
        let (numeric, lines) =
            (table.numeric(), || std::iter::once(&table.headings).chain(&table.rows));
        self.body += "<w:tbl><w:tblPr><w:tblStyle w:val=\"TableGrid\"/><w:tblW w:w=\"0\" w:type=\"auto\"/><w:jc w:val=\"center\"/></w:tblPr><w:tblGrid>";
        self.body.extend(widths.iter().map(|width| format!("<w:gridCol w:w=\"{width}\"/>")));
        self.body += "</w:tblGrid>";
        for (index, cells) in lines().enumerate() {
            let (repeat, weight) = if index == 0 { ("<w:tblHeader/>", "<w:b/>") } else { ("", "") };
            self.body += &format!("<w:tr><w:trPr><w:cantSplit/>{repeat}</w:trPr>");
            for ((cell, width), &is_number) in cells.iter().zip(&widths).zip(&numeric) {
                let keep = if index == 0 { "<w:keepNext/>" } else { "" };
                let side = if is_number { "<w:jc w:val=\"right\"/>" } else { "" };
                let words = paragraph(
                    "TableText",
                    &format!("{keep}{side}"),
                    &run(cell, &format!("{weight}<w:sz w:val=\"{size}\"/>")),
                );
                self.body += &format!(
                    "<w:tc><w:tcPr><w:tcW w:w=\"{width}\" w:type=\"dxa\"/></w:tcPr>{words}</w:tc>"
                );
            }
            self.body += "</w:tr>";
        }
        self.body += "</w:tbl><w:p/>";
    }

    /// Adds a picture, and gives the id by which the document refers to it.
    fn add_media(&mut self, ending: &str, bytes: Vec<u8>) -> String {
        self.media.push((format!("image{}.{ending}", self.media.len() + 1), bytes));
        format!("image{}", self.media.len())
    }

    fn figure(&mut self, scene: &Scene, is_sideways: bool) -> Result<(), Message> {
        let scale = scale(scene, is_sideways);
        // The static site draws no PNG. Word shows an SVG in the place of the picture that it extends.
        let (png, vector) = if cfg!(feature = "site") {
            let id = self.add_media("svg", scene.svg().into());
            let extension = format!(
                "<a:extLst><a:ext uri=\"{{96DAC541-7B7A-43D3-8B79-37D633B846F1}}\"><asvg:svgBlip \
                 xmlns:asvg=\"http://schemas.microsoft.com/office/drawing/2016/SVG/main\" r:embed=\"{id}\"/></a:ext></a:extLst>"
            );
            (include_bytes!("blank.png").to_vec(), extension)
        } else {
            (
                scene
                    .png_at(PRINTED_PIXELS_TO_A_PIXEL * scale)
                    .ok_or_else(|| message!("png-too-large"))?,
                String::new(),
            )
        };
        let (id, number, title) =
            (self.add_media("png", png), self.media.len(), escape(&scene.title));
        let [width, height] = [scene.width, scene.height]
            .map(|side| (side * scale * TWIPS_TO_A_PIXEL * EMUS_TO_A_TWIP) as u64);
        let size = format!("cx=\"{width}\" cy=\"{height}\"");
        let drawing = format!(
            "<w:r><w:drawing><wp:inline><wp:extent {size}/><wp:docPr id=\"{number}\" name=\"{id}\" descr=\"{title}\"/>\
             <a:graphic><a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/picture\"><pic:pic>\
             <pic:nvPicPr><pic:cNvPr id=\"{number}\" name=\"{id}\"/><pic:cNvPicPr/></pic:nvPicPr>\
             <pic:blipFill><a:blip r:embed=\"{id}\">{vector}</a:blip><a:stretch><a:fillRect/></a:stretch></pic:blipFill>\
             <pic:spPr><a:xfrm><a:off x=\"0\" y=\"0\"/><a:ext {size}/></a:xfrm><a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom></pic:spPr>\
             </pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
        );
        self.body += &paragraph("Normal", "<w:keepNext/><w:jc w:val=\"center\"/>", &drawing);
        Ok(())
    }

    /// The files of the package, by their paths.
    fn parts(self) -> Vec<(String, Vec<u8>)> {
        let relation = |id: &str, kind: &str, target: &str| {
            format!("<Relationship Id=\"{id}\" Type=\"{OFFICE}/{kind}\" Target=\"{target}\"/>")
        };
        let relations = |all: String| {
            format!(
                "{XML}<Relationships xmlns=\"http://schemas.openxmlformats.org/package/2006/relationships\">{all}</Relationships>"
            )
        };
        let images = self.media.iter().zip(1..).map(|((name, _), number)| {
            relation(&format!("image{number}"), "image", &format!("media/{name}"))
        });
        let document = format!(
            "{XML}<w:document xmlns:w=\"http://schemas.openxmlformats.org/wordprocessingml/2006/main\" xmlns:r=\"{OFFICE}\" \
             xmlns:wp=\"http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing\" \
             xmlns:a=\"http://schemas.openxmlformats.org/drawingml/2006/main\" \
             xmlns:pic=\"http://schemas.openxmlformats.org/drawingml/2006/picture\"><w:body>{}{}</w:body></w:document>",
            self.body,
            section(false)
        );
        let language = if self.language == Language::Indonesian { "id-ID" } else { "en-GB" };
        let texts = [
            ("[Content_Types].xml", include_str!("docx-types.xml").to_owned()),
            ("_rels/.rels", relations(relation("document", "officeDocument", "word/document.xml"))),
            (
                "word/_rels/document.xml.rels",
                relations(images.chain([relation("styles", "styles", "styles.xml")]).collect()),
            ),
            ("word/document.xml", document),
            ("word/styles.xml", include_str!("docx-styles.xml").replace("LANGUAGE", language)),
        ];
        let media =
            self.media.into_iter().map(|(name, bytes)| (format!("word/media/{name}"), bytes));
        texts
            .into_iter()
            .map(|(path, text)| (path.to_owned(), text.into_bytes()))
            .chain(media)
            .collect()
    }
}

impl Page {
    /// The whole file. It is refused if a figure is too large to be drawn.
    pub fn docx(&self) -> Result<Vec<u8>, Message> {
        const IN_MEMORY: &str = "it goes to memory";
        let body = if self.has_sheets() {
            String::new()
        } else {
            paragraph("Title", "", &run(&self.title, ""))
        };
        let mut writer = Writer {
            language: self.language,
            body,
            media: Vec::new(),
            tables: 0,
            figures: 0,
            has_begun: false,
        };
        self.blocks.iter().try_for_each(|block| writer.block(block))?;
        let mut package = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in writer.parts() {
            let method = if path.ends_with(".png") {
                zip::CompressionMethod::Stored
            } else {
                zip::CompressionMethod::Deflated
            };
            package
                .start_file(path, SimpleFileOptions::DEFAULT.compression_method(method))
                .expect(IN_MEMORY);
            package.write_all(&bytes).expect(IN_MEMORY);
        }
        Ok(package.finish().expect(IN_MEMORY).into_inner())
    }
}
