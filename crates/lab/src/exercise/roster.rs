//! A class list: a name to a line, or a table with numbers, names and classes.

use std::io::Read;

use langkah_core::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::headings::{Content, Heading, Rank};
use super::marks::plain_number;
use super::table::{self, Row, Rows};
use crate::trace::words;

/// A student of a class list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ListedStudent {
    /// The name. Two students may share one if their numbers differ.
    pub name: String,
    /// The student's number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
    /// The class or group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
}

impl ListedStudent {
    /// With a name alone.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }
}

/// Where each thing is. A name may be in two columns.
#[derive(Default)]
struct Columns {
    name: Vec<usize>,
    number: Option<usize>,
    class: Option<usize>,
}

fn headings_of(row: &Row) -> impl Iterator<Item = (usize, Heading)> {
    row.cells
        .iter()
        .enumerate()
        .filter_map(|(column, cell)| Some((column, Heading::read(cell, None)?)))
}

/// A telling word is not enough here, since it may be part of a student's name.
fn count_headings(row: &Row) -> Option<usize> {
    let is_sure = |(_, heading): (usize, Heading)| {
        heading.rank <= Rank::Exact
            && [Content::Name, Content::FirstName, Content::Number].contains(&heading.content)
    };
    headings_of(row).any(is_sure).then(|| headings_of(row).count())
}

/// A student's number is mostly digits.
fn is_number(cell: &str) -> bool {
    !cell.contains(char::is_whitespace)
        && 2 * cell.bytes().filter(u8::is_ascii_digit).count() > cell.len()
}

impl Columns {
    fn by_headings(row: &Row) -> Self {
        let best = |content: Content| {
            headings_of(row)
                .filter(|(_, heading)| heading.content == content)
                .min_by_key(|(_, heading)| heading.rank)
                .map(|(column, heading)| (column, heading.rank))
        };
        let column = |content| best(content).map(|(column, _)| column);
        let name = match (best(Content::Name), column(Content::LastName)) {
            (Some((name, _)), last) => {
                [Some(name), last.filter(|_| column(Content::FirstName).is_none())]
            }
            (None, last) => [column(Content::FirstName), last],
        };
        // `No` only counts the rows.
        let number = best(Content::Number).filter(|&(column, rank)| {
            rank < Rank::Doubtful
                || !row.cells[column].to_lowercase().trim_end_matches('.').eq("no")
        });
        Self {
            name: name.into_iter().flatten().collect(),
            number: number.map(|(column, _)| column),
            class: column(Content::Class),
        }
    }

    /// With no headings, a column of numbers beside one of names. Of several, the longest are taken.
    fn by_contents(rows: &[Row]) -> Option<Self> {
        let longest = |test: fn(&str) -> bool| {
            let size = |column: usize| {
                rows.iter()
                    .map(|row| row.cell(column).filter(|cell| test(cell)).map(str::len))
                    .sum::<Option<usize>>()
            };
            (0..rows.first()?.cells.len())
                .filter_map(|column| Some((size(column)?, column)))
                .max()
                .map(|(_, column)| column)
        };
        let number = longest(is_number)?;
        let name = longest(|cell| {
            cell.contains(char::is_alphabetic)
                && !cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
        })?;
        Some(Self { name: vec![name], number: Some(number), class: None })
    }

    fn student(&self, row: &Row) -> Result<ListedStudent, Message> {
        let cell = |column: Option<usize>| Some(row.cell(column?)?.to_owned());
        let (name, number) = (
            self.name.iter().filter_map(|&column| row.cell(column)).collect::<Vec<_>>().join(" "),
            cell(self.number),
        );
        // Some universities write their numbers with points.
        let number = number.map(|number| plain_number(&number, &[',', ' ']));
        let problem = match &number {
            _ if name.contains('\n') => message!("roster-open-quote"),
            Some(number) if number.contains(['.', ',']) && number.to_uppercase().contains("E+") => {
                message!("roster-rounded-number", number = number)
            }
            Some(number) if name.is_empty() => {
                return Ok(ListedStudent { class: cell(self.class), ..ListedStudent::new(number) });
            }
            None if name.is_empty() => message!("roster-no-name"),
            _ => return Ok(ListedStudent { name, number, class: cell(self.class) }),
        };
        Err(message!("on-line", line = row.line, problem = problem))
    }
}

/// Each line is one name, which may have a comma, as in `Budi Santoso, S.Kom`.
fn whole_lines(table: &Rows, rows: &[Row]) -> Result<Vec<ListedStudent>, Message> {
    let joint = table
        .delimiter
        .filter(|&sign| sign != '\t')
        .map_or(" ".to_owned(), |sign| format!("{sign} "));
    let student = |row: &Row| {
        let name = (0..row.cells.len())
            .filter_map(|column| row.cell(column))
            .collect::<Vec<_>>()
            .join(&joint);
        Columns { name: vec![0], ..Columns::default() }
            .student(&Row { line: row.line, cells: vec![name] })
    };
    let listed = rows.iter().map(student).collect::<Result<Vec<_>, _>>()?;
    let numbered = |own: &ListedStudent| {
        let (number, name) = own.name.split_once(' ').filter(|(number, _)| {
            number.len() > 2 && is_number(number) && !number.ends_with(['.', ')'])
        })?;
        Some(ListedStudent { number: Some(number.to_owned()), ..ListedStudent::new(name) })
    };
    Ok(listed.iter().map(numbered).collect::<Option<_>>().unwrap_or(listed))
}

/// The students, and how the list was read.
pub fn read_roster(source: impl Read) -> Result<(Vec<ListedStudent>, Message), Message> {
    let tables = table::read(source)?;
    let students = |columns: &Columns, rows: &[Row]| {
        rows.iter().map(|row| columns.student(row)).collect::<Result<Vec<_>, _>>()
    };
    if let Some((table, index)) = table::find_headings(&tables, count_headings) {
        let (headings, rows) = (&table.rows[index], &table.rows[index + 1..]);
        let (columns, is_alone) = (
            Columns::by_headings(headings),
            headings.cells.iter().filter(|cell| !cell.is_empty()).count() == 1
                && table.delimiter.is_some(),
        );
        // A date and a signature may follow the list, after a blank row.
        let is_numbered =
            |row: &Row| columns.number.and_then(|column| row.cell(column)).is_some_and(is_number);
        let end = rows.iter().rposition(is_numbered).and_then(|last| {
            (last + 1..rows.len()).find(|&next| rows[next].line > rows[next - 1].line + 1)
        });
        let (rows, footer) = rows.split_at(end.unwrap_or(rows.len()));
        if let Some(row) = rows.iter().find(|row| {
            !is_alone
                && table.delimiter.is_some()
                && (headings.cells.len()..row.cells.len()).any(|column| row.cell(column).is_some())
        }) {
            return Err(message!(
                "on-line",
                line = row.line,
                problem = message!("answers-too-many-cells")
            ));
        }
        let listed = if is_alone { whole_lines(table, rows) } else { students(&columns, rows) }?;
        let used: Vec<_> = columns
            .number
            .iter()
            .chain(&columns.name)
            .chain(&columns.class)
            .map(|&column| &headings.cells[column])
            .collect();
        let note = message!(
            "note-roster-columns",
            count = listed.len(),
            line = headings.line,
            names = words::list(&used)
        );
        return Ok((
            listed,
            footer.first().map_or(note.clone(), |row| {
                message!("note-roster-footer", told = note, line = row.line)
            }),
        ));
    }
    if let Some((table, columns)) =
        tables.iter().find_map(|table| Some((table, Columns::by_contents(&table.rows)?)))
    {
        let note = message!(
            "note-roster-guessed",
            count = table.rows.len(),
            number = columns.number.unwrap_or(0) + 1,
            name = columns.name[0] + 1
        );
        return Ok((students(&columns, &table.rows)?, note));
    }
    let listed = tables
        .iter()
        .find(|table| !table.rows.is_empty())
        .map_or(Ok(Vec::new()), |table| whole_lines(table, &table.rows))?;
    let note = message!(
        "note-roster-lines",
        count = listed.len(),
        first = listed.first().map_or("", |student| &student.name)
    );
    Ok((listed, note))
}
