//! Micromouse text, in which walls stand between the cells: `o---o`, or `+--+`.

use langkah_core::{Message, message};

use super::{Draft, Row};
use crate::grid::{EXIT, FLOOR, MAX_CELLS, MAX_SIDE, Point, START, too_large};

/// Enough to know that there are too many to be the two ends.
const MAX_GAPS: usize = 3;
const POSTS: [char; 4] = ['o', 'O', '+', '.'];

fn mark_of(letter: char) -> Option<u8> {
    match letter {
        'S' | 's' => Some(START),
        'G' | 'g' | 'E' | 'e' | 'F' | 'f' => Some(EXIT),
        _ => None,
    }
}

pub fn begins(row: &Row) -> bool {
    let (text, fits) = (row.text.trim(), |letter| {
        POSTS.contains(&letter) || "- ".contains(letter) || mark_of(letter).is_some()
    });
    text.starts_with(POSTS) && text.ends_with(POSTS) && text.contains('-') && text.chars().all(fits)
}

/// Some courses leave the posts out, and put a dot in each cell. Such rows are given their posts.
pub fn with_posts(rows: &[Row]) -> Option<Vec<Row>> {
    let rows: Vec<_> = rows.iter().filter(|row| !row.is_blank()).collect();
    let is_fence = |row: &Row| row.text.chars().all(|letter| "- ".contains(letter));
    let is_cells = |row: &Row| {
        row.text.contains('|')
            && row.text.chars().all(|letter| "|. ".contains(letter) || mark_of(letter).is_some())
    };
    let pitch =
        rows.first().filter(|row| is_fence(row))?.text.split_whitespace().map(str::len).min()? + 1;
    let bars = || rows.iter().flat_map(|row| row.text.match_indices('|')).map(|(index, _)| index);
    let (first, last) = (bars().min()?, bars().max()?);
    let is_regular = first < last
        && bars().all(|index| (index - first) % pitch == 0)
        && rows.iter().all(|row| is_fence(row) || is_cells(row));
    if !is_regular || last.saturating_mul(rows.len()) > MAX_CELLS {
        return None;
    }
    let fence = |number: usize, text: &str| {
        let post = |(index, letter): (usize, char)| {
            if (first..=last).contains(&index) && (index - first) % pitch == 0 {
                '+'
            } else {
                letter
            }
        };
        Row {
            number,
            text: format!("{text:width$}", width = (last + 1).min(2 * MAX_SIDE))
                .char_indices()
                .map(post)
                .collect(),
        }
    };
    let mut posted = Vec::new();
    for row in rows {
        // A fence with no wall in it is a blank line.
        posted.extend((!is_fence(row) && posted.len() % 2 == 0).then(|| fence(row.number, "")));
        posted.push(if is_fence(row) {
            fence(row.number, &row.text)
        } else {
            Row { number: row.number, text: row.text.replace('.', " ") }
        });
    }
    Some(posted)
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
    if height == 0 || rows.len().is_multiple_of(2) {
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
    let is_open = |place: usize, offset: usize| {
        rows[place].text.chars().nth(posts[0] + offset).is_none_or(char::is_whitespace)
    };
    for (x, y, place) in (0..width).flat_map(|x| [(x, 0, 0), (x, height - 1, 2 * height)]) {
        draft.gaps.extend(
            (draft.gaps.len() < MAX_GAPS && is_open(place, x * pitch + 1))
                .then(|| Point::new(x, y)),
        );
    }
    for (x, y, offset) in (0..height).flat_map(|y| [(0, y, 0), (width - 1, y, width * pitch)]) {
        draft.gaps.extend(
            (draft.gaps.len() < MAX_GAPS && is_open(2 * y + 1, offset)).then(|| Point::new(x, y)),
        );
    }
    draft.maze.fences = Some(fences);
    Ok(draft)
}
