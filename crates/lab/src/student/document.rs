//! A page of feedback.

use langkah_core::{Message, message};
use langkah_i18n::Translate;
use langkah_render::{Block, Page, Table};

use super::Grading;
use crate::{Format, Written};

impl Written for Grading {
    const FORMATS: &[Format] = &[Format::Text, Format::Html, Format::Markdown, Format::Docx];

    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        let say = |message: Message| message.render(self.language);
        let marks = say(message!(
            "grade-marks",
            name = self.algorithm,
            score = self.score,
            total = self.out_of
        ));
        let title =
            self.student.as_ref().map_or(marks.clone(), |student| format!("{student}: {marks}"));
        let mut page = Page::new(title, self.language);
        let mut table = Table::new(&["positions", "score", "out-of"], self.language);
        for group in &self.groups {
            let name = say(Message::new(format!("grade-group-{}", group.name)));
            table.rows.push(vec![name, group.score.to_string(), group.out_of.to_string()]);
        }
        page.blocks.push(Block::Table(table));
        let (Some(sentence), Some(mistake)) = (&self.first_mistake, &self.mistake) else {
            page.blocks.push(Block::Paragraph(say(message!("grade-all-right"))));
            return format.print(&page);
        };
        page.blocks.push(Block::Heading(say(message!("grade-first-mistake"))));
        page.blocks.push(Block::Paragraph(sentence.clone()));
        if let Some(trace) = &self.figure {
            page.blocks.push(Block::Figure(trace.figure()));
            page.blocks.extend(trace.sketches());
        }
        if !mistake.stderr.trim().is_empty() {
            page.blocks.push(Block::Paragraph(say(message!("bot-stderr"))));
            page.blocks.push(Block::Verbatim(mistake.stderr.clone()));
        }
        format.print(&page)
    }
}
