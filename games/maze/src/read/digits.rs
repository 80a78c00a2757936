//! A grid of 0 and 1: run together, as CSV, or as a program's list of lists.

use langkah_core::{Message, message};

use super::{Draft, Row};
use crate::grid::{FLOOR, Point, WALL};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const FIELD_ENDS: [char; 3] = [',', ';', '\t'];

fn is_punctuation(letter: char) -> bool {
    letter.is_whitespace()
        || ",;\"'".contains(letter)
        || OPENERS.contains(&letter)
        || CLOSERS.contains(&letter)
}

/// Blanks what a program adds: the exponent of `1.00e+00`, and all before the list in
/// `maze = [[0, 1], …` or `array([[0, 1], …`.
pub fn drop_syntax(row: &mut Row) {
    if row.text.contains("+00") {
        row.text = row.text.replace("e+00", "    ").replace("E+00", "    ");
    }
    let name_end = row.text.find('=').or_else(|| row.text.find("(["));
    let list = name_end.and_then(|end| Some(end + row.text[end..].find(['[', '{'])?));
    if let Some(list) = list.filter(|&list| {
        row.text[list..].chars().all(|letter| is_punctuation(letter) || "01.SE".contains(letter))
    }) {
        row.text.replace_range(..list, &" ".repeat(row.text[..list].chars().count()));
    }
}

/// Our own form has neither digit.
pub fn begins(rows: &[Row]) -> bool {
    let mut letters = rows.iter().flat_map(|row| row.text.chars());
    letters
        .find(|&letter| !is_punctuation(letter) && !"SsEe".contains(letter))
        .is_some_and(|letter| "01".contains(letter))
}

/// Gives `visit` each cell's column and row, its line, its index there, and its character. A row
/// ends with its line, or in a list with its bracket.
fn each_cell(
    rows: &[Row],
    mut visit: impl FnMut([usize; 2], &Row, usize, char) -> Result<(), Message>,
) -> Result<(), Message> {
    let (is_list, [mut x, mut y]) = (rows[0].text.contains(OPENERS), [0, 0]);
    for row in rows {
        // The fraction of `1.0` or `1.` says nothing.
        let (mut in_fraction, mut previous) = (false, ' ');
        for (index, letter) in row.text.chars().chain(['\n']).enumerate() {
            in_fraction = letter == '.'
                && "01".contains(previous)
                && row.text.trim().contains(is_punctuation)
                || in_fraction && letter == '0';
            previous = letter;
            if x > 0 && if is_list { CLOSERS.contains(&letter) } else { letter == '\n' } {
                [x, y] = [0, y + 1];
            } else if !is_punctuation(letter) && !in_fraction {
                visit([x, y], row, index, letter)?;
                x += 1;
            }
        }
    }
    Ok(())
}

/// The index of a blank field, which would shift the rest of its row.
fn blank_field(row: &Row) -> Option<usize> {
    let text = row.text.trim_end().trim_end_matches(FIELD_ENDS);
    let ends = if text.contains([',', ';']) { &FIELD_ENDS[..2] } else { &FIELD_ENDS[..] };
    let is_before_blank = |&index: &usize| {
        index == 0 && !text.starts_with('\t')
            || text[index + 1..].trim_start_matches(' ').starts_with(ends)
    };
    text.match_indices(ends)
        .map(|(index, _)| index)
        .find(is_before_blank)
        .filter(|_| !text.contains(OPENERS))
}

/// Books differ on which digit is a wall, so a note says which was taken for one.
pub fn read(rows: &[Row], wall: Option<u8>) -> Result<Draft, Message> {
    let wall_digit = match wall {
        Some(0) => '0',
        Some(1) | None => '1',
        Some(other) => {
            return Err(message!(
                "bad-option-value",
                name = "wall",
                value = other.to_string(),
                accepts = "0, 1"
            ));
        }
    };
    if let Some(fault) =
        rows.iter().find_map(|row| Some(row.fault(blank_field(row)?, message!("maze-blank-field"))))
    {
        return Err(fault);
    }
    // Each row's length, and its line.
    let mut lengths = Vec::new();
    each_cell(rows, |[x, y], row, _, _| {
        lengths.truncate(y);
        lengths.push((x + 1, row.number));
        Ok(())
    })?;
    let width = lengths.iter().map(|&(length, _)| length).max().unwrap_or(0);
    let mut draft = Draft::new(width, lengths.len())?;
    each_cell(rows, |[x, y], row, index, letter| {
        let cell = match letter {
            _ if letter == wall_digit => WALL,
            '0' | '1' => FLOOR,
            'S' | 's' | 'E' | 'e' => letter.to_ascii_uppercase() as u8,
            _ => return Err(row.fault(index, message!("maze-unknown-digit", text = letter))),
        };
        draft.put(Point::new(x, y), cell, row, index)
    })?;
    let short = lengths.iter().find(|&&(length, _)| length < width);
    draft.notes.extend(wall.is_none().then(|| message!("note-maze-wall")));
    draft.notes.extend(short.map(|&(_, line)| message!("note-maze-ragged", line = line)));
    Ok(draft)
}
