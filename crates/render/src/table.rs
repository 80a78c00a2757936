//! Rows of text, as plain columns, CSV, Markdown or HTML.

use langkah_core::{Message, text};
use langkah_i18n::{Language, Translate};
use schemars::JsonSchema;
use serde::Serialize;

use crate::escape;

/// Rows under headings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Table {
    /// What people read above each column.
    pub headings: Vec<String>,
    /// What CSV has there instead, which is the same in every language.
    #[serde(skip)]
    pub keys: Vec<String>,
    /// Each has a cell for each column.
    pub rows: Vec<Vec<String>>,
}

/// A spreadsheet would take a cell that begins so for a formula, unless it is a number.
fn as_text(cell: &str) -> String {
    let cell = text::printable(cell, usize::MAX);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula && text::number(&cell).is_none() { format!("'{cell}") } else { cell }
}

/// Text that stays text in Markdown, in a paragraph or a cell.
pub(crate) fn escape_markdown(words: &str) -> String {
    let mut safe = String::new();
    for letter in text::printable(words, usize::MAX).chars() {
        safe.extend(r"\`*_[]<>|&~#$".contains(letter).then_some('\\'));
        safe.push(letter);
    }
    safe
}

impl Table {
    /// With no rows yet. A key's heading is the message `label-KEY`.
    pub fn new(keys: &[&str], language: Language) -> Self {
        let mut table = Self::default();
        for key in keys {
            table.add_column(key, Message::new(format!("label-{key}")).render(language));
        }
        table
    }

    /// Adds a column with a heading of its own, before there are rows.
    pub fn add_column(&mut self, key: &str, heading: String) {
        self.keys.push(key.replace('-', "_"));
        self.headings.push(heading);
    }

    /// The same without the columns that hold nothing.
    pub fn without_blanks(&self) -> Self {
        self.with_columns(|&column| self.rows.iter().any(|row| !row[column].is_empty()))
    }

    /// The same without the columns that have these keys.
    pub fn without(&self, keys: &[&str]) -> Self {
        self.with_columns(|&column| !keys.contains(&&*self.keys[column]))
    }

    fn with_columns(&self, is_kept: impl Fn(&usize) -> bool) -> Self {
        let used: Vec<_> = (0..self.headings.len()).filter(is_kept).collect();
        let pick = |row: &Vec<String>| used.iter().map(|&column| row[column].clone()).collect();
        let rows = self.rows.iter().map(pick).collect();
        Self { headings: pick(&self.headings), keys: pick(&self.keys), rows }
    }

    /// For each column, whether it holds only numbers, which are set to the right.
    pub(crate) fn numeric(&self) -> Vec<bool> {
        let is_number = |cell: &str| {
            cell.is_empty()
                || text::number(&cell.trim_end_matches('%').replacen(',', ".", 1)).is_some()
        };
        let columns = 0..self.headings.len();
        columns.map(|column| self.rows.iter().all(|row| is_number(&row[column]))).collect()
    }

    fn lines(&self) -> impl Iterator<Item = &Vec<String>> {
        std::iter::once(&self.headings).chain(&self.rows)
    }

    /// In aligned columns.
    pub fn text(&self) -> String {
        /// One long cell must not push every row off the screen.
        const MAX_COLUMN_WIDTH: usize = 80;
        let shown =
            |row: &Vec<String>| row.iter().map(|cell| text::printable(cell, 2000)).collect();
        let (lines, numeric): (Vec<Vec<_>>, _) =
            (self.lines().map(shown).collect(), self.numeric());
        let width = |column: usize| {
            lines
                .iter()
                .map(|line| line[column].chars().count())
                .max()
                .unwrap_or(0)
                .min(MAX_COLUMN_WIDTH)
        };
        let widths: Vec<_> = (0..numeric.len()).map(width).collect();
        let write = |line: &Vec<String>| {
            let cells = line.iter().zip(&widths).zip(&numeric).map(|((cell, &width), &right)| {
                if right { format!("{cell:>width$}  ") } else { format!("{cell:width$}  ") }
            });
            cells.collect::<String>().trim_end().to_owned() + "\n"
        };
        lines.iter().map(write).collect()
    }

    /// With no cell that a spreadsheet would run.
    pub fn csv(&self) -> String {
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        for line in std::iter::once(&self.keys).chain(&self.rows) {
            writer.write_record(line.iter().map(|cell| as_text(cell))).expect("it goes to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("it goes to memory")).into_owned()
    }

    pub(crate) fn markdown(&self) -> String {
        let write = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
        let row = |row: &Vec<String>| write(row.iter().map(|cell| escape_markdown(cell)).collect());
        let rule = |right| if right { "--:" } else { "---" }.to_owned();
        row(&self.headings)
            + &write(self.numeric().into_iter().map(rule).collect())
            + &self.rows.iter().map(row).collect::<String>()
    }

    /// As an element of a page.
    pub fn html(&self) -> String {
        let numeric = self.numeric();
        let row = |cells: &Vec<String>, tag: &str| {
            let cells = cells.iter().zip(&numeric).map(|(cell, &right)| {
                let class = if right { " class=\"number\"" } else { "" };
                format!("<{tag}{class}>{}</{tag}>", escape(cell))
            });
            format!("<tr>{}</tr>\n", cells.collect::<String>())
        };
        let body: String = self.rows.iter().map(|cells| row(cells, "td")).collect();
        format!(
            "<table>\n<thead>{}</thead>\n<tbody>\n{body}</tbody>\n</table>\n",
            row(&self.headings, "th")
        )
    }
}
