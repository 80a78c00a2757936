//! A table as a spreadsheet saves it: as text with commas, semicolons or tabs, or as an Excel workbook.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx, XlsxError};
use langkah_core::{Message, message, text};

/// Of a file, and of what a workbook unpacks to.
const MAX_MEGABYTES: usize = 16;
const MAX_ROWS: usize = 50_000;
const MAX_COLUMNS: usize = 300;
const MAX_SHEETS: usize = 20;
/// A title and blank lines may come before the headings.
const MAX_ROWS_ABOVE: usize = 20;

/// A row that is not blank, nor only a rule.
pub struct Row {
    /// Its line in the file, or its number in the sheet.
    pub line: usize,
    pub cells: Vec<String>,
}

/// The rows of one sheet, or of a text that is parted in one way.
pub struct Rows {
    pub rows: Vec<Row>,
    /// What parts the cells of a text.
    pub delimiter: Option<char>,
}

impl Row {
    pub fn cell(&self, column: usize) -> Option<&str> {
        // CSV guards a formula with `'`.
        self.cells
            .get(column)
            .map(|cell| cell.trim_start_matches('\''))
            .filter(|cell| !cell.is_empty())
    }
}

fn too_large() -> Message {
    message!("table-too-large", megabytes = MAX_MEGABYTES, rows = MAX_ROWS, columns = MAX_COLUMNS)
}

/// Each table that a file may be. Its headings decide between them.
pub fn read(source: impl Read) -> Result<Vec<Rows>, Message> {
    let mut bytes = Vec::new();
    let failed = |error: io::Error| message!("read-failed", reason = error.to_string());
    if source.take((MAX_MEGABYTES << 20) as u64 + 1).read_to_end(&mut bytes).map_err(failed)?
        > MAX_MEGABYTES << 20
    {
        return Err(too_large());
    }
    match bytes[..] {
        [b'P', b'K', 3, 4, ..] => read_workbook(&bytes),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(message!("table-old-excel")),
        _ => {
            let whole = text::whole(&bytes[..])?;
            b",;\t".iter().map(|&delimiter| read_text(&whole, delimiter)).collect()
        }
    }
}

/// The row that is rated highest as a row of headings: its table, and its index. The first of equals is taken.
pub fn find_headings<K: Ord + Copy>(
    tables: &[Rows],
    rate: impl Fn(&Row) -> Option<K>,
) -> Option<(&Rows, usize)> {
    let rows = tables.iter().flat_map(|table| {
        (0..table.rows.len().min(MAX_ROWS_ABOVE)).map(move |index| (table, index))
    });
    let rated = rows.filter_map(|(table, index)| Some((table, index, rate(&table.rows[index])?)));
    rated
        .min_by_key(|&(.., rating)| std::cmp::Reverse(rating))
        .map(|(table, index, _)| (table, index))
}

fn read_text(whole: &str, delimiter: u8) -> Result<Rows, Message> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(whole.as_bytes());
    let mut rows = Vec::new();
    for record in reader
        .records()
        .filter_map(Result::ok)
        .filter(|record| record.iter().any(|cell| cell.contains(char::is_alphanumeric)))
    {
        // A record's position is that of the blank lines before it.
        let (line, start) =
            record.position().map_or((0, 0), |at| (at.line() as usize, at.byte() as usize));
        let line = line + whole.bytes().skip(start).take_while(|&byte| byte == b'\n').count();
        rows.push(Row {
            line,
            cells: record.iter().take(MAX_COLUMNS + 1).map(text::clean).collect(),
        });
        if rows.len() > MAX_ROWS {
            return Err(too_large());
        }
    }
    Ok(Rows { rows, delimiter: Some(delimiter.into()) })
}

fn damaged(error: impl ToString) -> Message {
    message!("table-damaged", reason = error.to_string())
}

/// An archive can understate its size, so it is unpacked once to be measured.
fn check_size(bytes: &[u8]) -> Result<(), Message> {
    let (mut archive, mut room) =
        (zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?, (MAX_MEGABYTES << 20) as u64);
    for index in 0..archive.len() {
        let size = io::copy(
            &mut archive.by_index(index).map_err(damaged)?.take(room + 1),
            &mut io::sink(),
        )
        .map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn read_workbook(bytes: &[u8]) -> Result<Vec<Rows>, Message> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    // Cells can share one long text, and can lie far apart, so the file's size does not bound theirs.
    let (mut tables, mut room) = (Vec::new(), 4 * (MAX_MEGABYTES << 20));
    for name in workbook.sheet_names().iter().take(MAX_SHEETS) {
        let mut reader = match workbook.worksheet_cells_reader(name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            reader => reader.map_err(damaged)?,
        };
        let mut rows = Vec::<Row>::new();
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let ((row, column), words) = (cell.get_position(), words_of(cell.get_value()));
            let (line, column) = (row as usize + 1, column as usize);
            if words.is_empty() {
                continue;
            }
            if rows.last().is_none_or(|last| last.line != line) {
                rows.push(Row { line, cells: Vec::new() });
            }
            let (count, cells) =
                (rows.len(), &mut rows.last_mut().expect("one was just added").cells);
            let cost = words.len() + size_of::<String>() * column.saturating_sub(cells.len());
            room = room
                .checked_sub(cost)
                .filter(|_| column < MAX_COLUMNS && count <= MAX_ROWS)
                .ok_or_else(too_large)?;
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = words;
        }
        tables.push(Rows { rows, delimiter: None });
    }
    Ok(tables)
}

fn words_of(value: &DataRef) -> String {
    match value {
        // As a date, so that it is not taken for its serial number.
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => text::clean(&calamine::Data::from(other.clone()).to_string()),
    }
}
