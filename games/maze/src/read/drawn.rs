//! Our own form: a character for each cell.

use langkah_core::{Message, message};

use super::{Draft, Row};
use crate::grid::{FLOOR, Point, WALL};

const FIELD_ENDS: [char; 3] = [',', ';', '\t'];

fn cell_of(letter: char) -> Option<u8> {
    match letter {
        '#' | '█' => Some(WALL),
        '.' | ' ' | '\u{a0}' => Some(FLOOR),
        'S' | 's' | 'E' | 'e' | 'T' | 't' | '2'..='9' | '!' | '$' | '+' | '^' => {
            Some(letter.to_ascii_uppercase() as u8)
        }
        _ => None,
    }
}

/// Where the cells are in a row's text.
#[derive(Clone, Copy)]
enum Spacing {
    /// After this indent, every character or every other one.
    Even { indent: usize, stride: usize },
    /// In a spreadsheet's fields, of which an empty one is floor.
    Fields,
}

impl Spacing {
    /// Spaces only part the cells where they plainly are not the floor.
    fn of(rows: &[&Row], has_dots: bool) -> Self {
        if rows.iter().all(|row| row.text.trim().contains(FIELD_ENDS)) {
            return Self::Fields;
        }
        let indent = rows
            .iter()
            .map(|row| row.text.chars().take_while(|letter| letter.is_whitespace()).count())
            .min()
            .unwrap_or(0);
        let is_parted =
            |row: &&Row| row.text.chars().skip(indent + 1).step_by(2).all(char::is_whitespace);
        let has_parted_wall = || rows[0].text.trim().starts_with("# # #");
        let parted = rows.iter().all(is_parted) && (has_dots || has_parted_wall());
        Self::Even { indent, stride: 1 + usize::from(parted) }
    }

    /// Each cell's character, with its index.
    fn cells(self, text: &str) -> Vec<(usize, char)> {
        if let Self::Even { indent, stride } = self {
            return text.chars().enumerate().skip(indent).step_by(stride).collect();
        }
        let (mut cells, mut index) = (Vec::new(), 0);
        for field in text.split(FIELD_ENDS) {
            let (before, letters) = (cells.len(), field.chars().zip(index..));
            cells.extend(
                letters
                    .filter(|(letter, _)| !" \"".contains(*letter))
                    .map(|(letter, at)| (at, letter)),
            );
            cells.extend((cells.len() == before).then_some((index, ' ')));
            index += field.chars().count() + 1;
        }
        cells
    }
}

/// A row that is short is filled out with wall. Spaces are floor, but not those that indent every
/// row or trail past the longest.
pub fn read(rows: &[Row]) -> Result<Draft, Message> {
    let filled: Vec<_> = rows.iter().filter(|row| !row.is_blank()).collect();
    // Where floor is drawn with dots, spaces at the end of a row, or a row of them, mean nothing.
    let has_dots = filled.iter().any(|row| row.text.contains('.'));
    let spacing = Spacing::of(&filled, has_dots);
    let length = |row: &&Row| spacing.cells(row.text.trim_end().trim_end_matches(FIELD_ENDS)).len();
    let width = filled.iter().map(length).max().unwrap_or(0);
    let is_row = |row: &&Row| {
        !row.is_blank()
            || !has_dots && !row.text.is_empty() && spacing.cells(&row.text).len() >= width
    };
    let rows: Vec<_> = rows.iter().filter(is_row).collect();

    let (mut draft, mut short) = (Draft::new(width, rows.len())?, None);
    for (y, row) in rows.into_iter().enumerate() {
        let cells = spacing.cells(if has_dots { row.text.trim_end() } else { &row.text });
        for (x, &(index, letter)) in cells.iter().take(width).enumerate() {
            let cell = cell_of(letter).ok_or_else(|| {
                row.fault(index, message!("maze-unknown-character", text = letter))
            })?;
            draft.put(Point::new(x, y), cell, row, index)?;
        }
        short = short.or((cells.len() < width).then_some(row.number));
    }
    draft.notes.extend(
        matches!(spacing, Spacing::Even { stride: 2, .. }).then(|| message!("note-maze-parted")),
    );
    draft.notes.extend(short.map(|line| message!("note-maze-ragged", line = line)));
    Ok(draft)
}
