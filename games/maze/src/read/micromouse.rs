//! Micromouse text, in which walls stand between the cells: `o---o`, or `+--+`.

use langkah_core::{Message, message};

use super::{Draft, Row};
use crate::grid::{EXIT, FLOOR, MAX_CELLS, MAX_SIDE, Point, START, too_large};

const POSTS: [char; 4] = ['o', 'O', '+', '.'];

fn mark_of(letter: char) -> Option<u8> {
    match letter {
        'S' | 's' => Some(START),
        'G' | 'g' | 'E' | 'e' => Some(EXIT),
        _ => None,
    }
}

pub fn begins(row: &Row) -> bool {
    let (text, fits) = (row.text.trim(), |letter| {
        POSTS.contains(&letter) || "- ".contains(letter) || mark_of(letter).is_some()
    });
    text.starts_with(POSTS) && text.ends_with(POSTS) && text.contains('-') && text.chars().all(fits)
}

/// The posts say where the columns are. The outer wall is taken to be whole, and a mark in a gap of
/// it is that of the cell inside.
pub fn read(rows: &[Row]) -> Result<Draft, Message> {
    let rows: Vec<_> = rows.iter().filter(|row| !row.is_blank()).collect();
    let fenced = rows.iter().step_by(2).flat_map(|row| row.text.chars().enumerate());
    let posts = fenced.filter(|(_, letter)| POSTS.contains(letter)).map(|(index, _)| index);
    let posts = Vec::from_iter(posts.collect::<std::collections::BTreeSet<_>>());
    let (width, height) = (posts.len() - 1, rows.len() / 2);
    // It must still fit when its walls are drawn as cells.
    if 2 * width.max(height) >= MAX_SIDE || 5 * width * height > MAX_CELLS {
        return Err(too_large());
    }
    if rows.len().is_multiple_of(2) {
        return Err(rows[rows.len() - 1].fault(0, message!("maze-no-last-fence")));
    }
    // Where a row has slipped sideways, its posts make columns of their own.
    let pitch = posts[1] - posts[0];
    if let Some(&[_, stray]) =
        posts.array_windows().find(|&&[left, right]| right - left != pitch || pitch < 2)
    {
        return Err(message!("maze-uneven-posts", column = stray + 1));
    }
    let mut draft = Draft::new(width, height)?;
    draft.maze.cells.fill(FLOOR);
    let mut fences: Vec<_> = (0..width * height)
        .map(|index| [index % width + 1 == width, index / width + 1 == height])
        .collect();
    for (place, row) in rows.iter().enumerate() {
        let (y, has_posts) = (place.saturating_sub(1) / 2, place % 2 == 0);
        for (index, letter) in
            row.text.chars().enumerate().filter(|(_, letter)| !letter.is_whitespace())
        {
            let offset = index.wrapping_sub(posts[0]);
            let (x, is_at_post) =
                ((offset.saturating_sub(1) / pitch).min(width - 1), offset.is_multiple_of(pitch));
            let is_outer = if has_posts {
                place == 0 || place + 1 == rows.len()
            } else {
                offset == 0 || offset == width * pitch
            };
            let misplaced = || row.fault(index, message!("maze-unknown-fence", text = letter));
            match (letter, has_posts, is_at_post, mark_of(letter)) {
                _ if offset > width * pitch => return Err(misplaced()),
                (.., Some(mark)) if is_outer || !has_posts && !is_at_post => {
                    draft.put(Point::new(x, y), mark, row, index)?
                }
                ('-', true, false, _) => fences[y * width + x][1] |= !is_outer,
                ('|', false, true, _) => fences[y * width + x][0] |= !is_outer,
                (_, true, true, _) if POSTS.contains(&letter) || "-|".contains(letter) => {}
                _ => return Err(misplaced()),
            }
        }
    }
    draft.maze.fences = Some(fences);
    Ok(draft)
}
