//! Moving AI's `.map`: its type and size, the word `map`, and a character for each cell.

use langkah_core::{Message, message};

use super::{Draft, Row};
use crate::grid::{FLOOR, Point, WALL};

fn value<'a>(row: &'a Row, key: &str) -> Option<&'a str> {
    let (name, value) = row.text.trim().split_once(char::is_whitespace)?;
    name.eq_ignore_ascii_case(key).then(|| value.trim())
}

pub fn begins(row: &Row) -> bool {
    value(row, "type").is_some_and(|kind| kind.eq_ignore_ascii_case("octile"))
}

/// Swamp can be walked on, and trees and water cannot.
pub fn read(rows: &[Row]) -> Result<Draft, Message> {
    let malformed = || rows[0].fault(0, message!("maze-bad-map-heading"));
    let map = rows
        .iter()
        .position(|row| row.text.trim().eq_ignore_ascii_case("map"))
        .ok_or_else(malformed)?;
    let side = |key| {
        rows[..map]
            .iter()
            .find_map(|row| value(row, key)?.parse::<usize>().ok())
            .ok_or_else(malformed)
    };
    let (width, height) = (side("width")?, side("height")?);
    let body: Vec<_> = rows[map + 1..].iter().filter(|row| !row.is_blank()).collect();
    if body.len() != height {
        return Err(message!("maze-map-rows", found = body.len(), height = height));
    }
    // The heading's word alone takes no memory. A row of another width is refused below.
    let longest = body.iter().map(|row| row.text.len()).max().unwrap_or(0);
    let mut draft = Draft::new(width.min(longest), height)?;
    for (y, row) in body.into_iter().enumerate() {
        let (text, indent) = (row.text.trim(), row.text.len() - row.text.trim_start().len());
        let found = text.chars().count();
        if found != width {
            return Err(row.fault(
                indent + found.min(width),
                message!("maze-map-columns", found = found, width = width),
            ));
        }
        for (x, letter) in text.chars().enumerate() {
            let cell = match letter.to_ascii_uppercase() {
                '.' | 'G' | 'S' => FLOOR,
                '@' | 'O' | 'T' | 'W' => WALL,
                _ => {
                    return Err(
                        row.fault(indent + x, message!("maze-unknown-terrain", text = letter))
                    );
                }
            };
            draft.maze.set(Point::new(x, y), cell);
        }
    }
    Ok(draft)
}
