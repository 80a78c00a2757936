//! A trace in each of its formats.

use langkah_core::{Message, message};
use langkah_i18n::Language;
use langkah_render::tree::{Body, Edge, Tree};
use langkah_render::{Block, Page, Scene, Table};

use super::Trace;
use super::words::Numbers;
use crate::{Format, Written};

impl Written for Trace {
    const FORMATS: &[Format] = &[
        Format::Text,
        Format::Svg,
        Format::Png,
        Format::Dot,
        Format::Tikz,
        Format::Html,
        Format::Csv,
        Format::Markdown,
        Format::Docx,
    ];

    fn bare_figure(&self) -> Option<Scene> {
        Some(self.scene(&self.fitted()).with_margin())
    }

    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        let drawing = if format.is_figure() || format == Format::Docx {
            self.fitted()
        } else {
            self.drawing(matches!(format, Format::Text | Format::Markdown))
        };
        let remarks: Vec<_> = self
            .remarks
            .iter()
            .cloned()
            .chain([self.legend()])
            .filter(|line| !line.is_empty())
            .collect();
        let mut page = Page::new(self.title.clone(), self.language);
        match format {
            Format::Dot => return Ok(drawing.tree.dot(&self.title).into()),
            Format::Csv => return Ok(self.steps(Numbers(Language::English)).csv().into()),
            Format::Docx => {
                let captioned = |caption, block| Block::Captioned(self.say(caption), vec![block]);
                let steps = self.steps(self.numbers()).without(&["kind"]).without_blanks();
                page.blocks.push(captioned(
                    message!("trace-figure"),
                    Block::Figure(self.scene(&drawing).with_margin()),
                ));
                page.blocks.push(Block::Paragraph(remarks.join(" ")));
                page.blocks.push(captioned(message!("trace-steps"), Block::Table(steps)));
                let table = |table: &Table| {
                    captioned(
                        message!("trace-table-of", first = &table.headings[0]),
                        Block::Table(table.clone()),
                    )
                };
                page.blocks.extend(self.tables.iter().map(table));
                return format.print(&page);
            }
            Format::Html => {
                let place = |node: Option<usize>| drawing.places[node?];
                let steps = self
                    .events
                    .iter()
                    .map(|step| (step.text.clone(), place(step.node), step.kind == "cut"));
                let mut scene = self.own_scene(&drawing).with_margin();
                scene.title = self.title.clone();
                page.blocks.push(Block::Stepper { scene, steps: steps.collect() });
                page.blocks.extend(remarks.into_iter().map(Block::Paragraph));
                if let Some(reference) = &self.reference {
                    page.blocks.extend([
                        Block::Heading(reference.title.clone()),
                        Block::Figure(reference.figure()),
                    ]);
                }
            }
            Format::Text | Format::Markdown => {
                let numbered = self
                    .events
                    .iter()
                    .zip(1..)
                    .map(|(step, number)| format!("{number:>3}. {}\n", step.text));
                page.blocks.push(match format {
                    Format::Text => Block::Verbatim(numbered.collect()),
                    _ => Block::Table(self.steps(self.numbers()).without_blanks()),
                });
                if self.tree.len() > 1 {
                    page.blocks.extend(self.sketches());
                }
            }
            _ => return format.draw(&self.scene(&drawing).captioned(&self.title, &remarks)),
        }
        page.blocks.extend(self.tables.iter().cloned().map(Block::Table));
        if format != Format::Html {
            page.blocks.push(Block::Paragraph(self.remarks.join(" ")));
        }
        format.print(&page)
    }
}

impl Trace {
    /// The figure with no caption.
    pub(crate) fn figure(&self) -> Scene {
        self.scene(&self.drawing(false)).with_margin()
    }

    /// The tree as lines of text.
    pub(crate) fn sketch(&self) -> String {
        self.outline(&self.drawing(true).tree)
    }

    /// The same as blocks of a page, with the textbook's tree if there is one.
    pub(crate) fn sketches(&self) -> Vec<Block> {
        let Some(reference) = &self.reference else { return vec![Block::Sketch(self.sketch())] };
        let titles = [self.say(message!("student-own")), reference.title.clone()];
        let both = titles.into_iter().zip([self, reference]);
        both.map(|(title, trace)| Block::Sketch(format!("{title}\n{}", trace.sketch()))).collect()
    }

    /// A row for each step, with how its node stands after it.
    fn steps(&self, numbers: Numbers) -> Table {
        let mut table = Table::new(
            &["step", "kind", "node", "role", "alpha", "beta", "value", "sentence"],
            self.language,
        );
        let mut standings = vec![None; self.tree.len()];
        for (step, number) in self.events.iter().zip(1..) {
            step.changes.iter().for_each(|change| standings[change.node] = Some(&change.standing));
            let standing = step.node.and_then(|node| standings[node]).cloned().unwrap_or_default();
            let [alpha, beta] = [standing.alpha, standing.beta]
                .map(|end| end.map(|value| numbers.number(value)).unwrap_or_default());
            table.rows.push(vec![
                format!("{number}"),
                step.kind.to_owned(),
                step.node.map(|node| self.name(node)).unwrap_or_default(),
                step.node.map(|node| self.role_label(&self.tree[node])).unwrap_or_default(),
                alpha,
                beta,
                numbers.value(&standing),
                step.text.clone(),
            ]);
        }
        table
    }

    /// The finished tree, a line to a node. An only child stands under its parent without indenting,
    /// so that a long corridor stays on the screen.
    fn outline(&self, tree: &Tree) -> String {
        let mut to_come = vec![0; tree.0.len()];
        tree.0.iter().filter_map(|vertex| vertex.parent).for_each(|parent| to_come[parent] += 1);
        let (families, mut stems, mut lines) =
            (to_come.clone(), vec![String::new(); tree.0.len()], String::new());
        let is_route = self.aside.is_some();
        for (index, _) in tree.outline() {
            let (vertex, node) = (&tree.0[index], &self.tree[index]);
            if let Some(parent) = vertex.parent {
                to_come[parent] -= 1;
                let (connector, stem) = match to_come[parent] {
                    0 if is_route && families[parent] == 1 => ("", ""),
                    0 => ("└─ ", "   "),
                    _ => ("├─ ", "│  "),
                };
                lines += &format!("{}{connector}", stems[parent]);
                stems[index] = format!("{}{stem}", stems[parent]);
            }
            let state = &vertex.states[vertex.states.len() - 1];
            let leaf = node.leaf.map(|leaf| format!("({leaf})"));
            let mut parts = vertex.labels.clone();
            parts.extend(
                node.leaf
                    .map(|number| self.say(message!("trace-leaf-name", number = number)) + ":"),
            );
            parts.extend(if let Body::Box(words) = &vertex.body {
                Some(words.clone())
            } else {
                None
            });
            parts.extend([vertex.role.clone(), state.value.clone()]);
            parts.extend(state.details.iter().filter(|&line| Some(line) != leaf.as_ref()).cloned());
            parts.extend(self.status_word(node.standing.status).filter(|_| is_route));
            parts.extend(
                (node.standing.status == super::Status::Cut)
                    .then(|| self.say(message!("outline-cut"))),
            );
            parts.extend(
                matches!(vertex.edge, Edge::Best(_)).then(|| self.say(message!("outline-best"))),
            );
            parts.retain(|part| !part.trim().is_empty());
            parts.extend(parts.is_empty().then(|| self.say(message!("label-position"))));
            lines += &(parts.join("  ") + "\n");
        }
        lines
    }
}
