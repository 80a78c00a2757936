//! Any game's board as plain text.

mod race_and_tiles;

use std::cmp::Ordering;

use langkah_core::board::{Board, Cell, Grid, Look, Outline};
use langkah_core::text;

pub use race_and_tiles::Piece;

/// Marks a cell where a move can be played, when some empty cells are not such.
pub const PLAYABLE: char = '+';
/// A stone that is counted as dead.
pub const DEAD: char = '#';

/// The lines of a board, as plain text.
pub fn board(board: &Board) -> Vec<String> {
    match board {
        Board::Grid(grid) if grid.look == Look::Points => draw_points(grid),
        Board::Grid(grid) => draw_grid(grid),
        Board::Pits(pits) => crate::counted::pits_as_lines(pits),
        Board::Piles(piles) => crate::counted::piles_as_lines(piles),
        Board::Tree(outline) => draw_outline(outline),
        Board::Labels(labels) => draw_labels(&labels.rows),
        Board::Picture(picture) => draw_labels(&crate::picture::as_rows(picture)),
        other => {
            let line = |pieces: Vec<Piece>| {
                pieces.into_iter().map(|(text, _)| text).collect::<String>().trim_end().to_owned()
            };
            coloured(other).into_iter().flatten().map(line).collect()
        }
    }
}

/// The lines of a board whose text has the seats' colours.
pub fn coloured(board: &Board) -> Option<Vec<Vec<Piece>>> {
    match board {
        Board::Race(race) => Some(race_and_tiles::race(race)),
        Board::Tiles(tiles) => Some(race_and_tiles::tiles(tiles)),
        _ => None,
    }
}

/// Whether the playable cells need pointing out: not where any empty cell will do, or nearly any.
pub fn shows_playable(grid: &Grid) -> bool {
    grid.look != Look::Stones
        && grid.cells.iter().any(|cell| cell.seat.is_none() && cell.choice.is_none())
}

/// The room for the labels of the rows.
pub fn label_width(grid: &Grid) -> usize {
    grid.rows.iter().map(String::len).max().unwrap_or(0)
}

/// Each column is as wide as its widest label. The labels are a user's text.
fn draw_labels(rows: &[Vec<String>]) -> Vec<String> {
    const MAX_LABEL_CHARACTERS: usize = 200;
    let printable = |label: &String| text::printable(label, MAX_LABEL_CHARACTERS);
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| Some(printable(row.get(column)?).chars().count()))
            .max()
            .unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        let pad = |(column, label)| format!("{:>1$}", printable(label), width(column));
        row.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

fn draw_grid(grid: &Grid) -> Vec<String> {
    let (margin, hints) = (label_width(grid), shows_playable(grid));
    let symbol = |cell: &Cell| match (cell.symbol, grid.look) {
        (Some(_), Look::Stones) if cell.marked => DEAD,
        (Some(symbol), _) => symbol,
        (None, Look::Checkers) if cell.name.is_none() => ' ',
        (None, _) => {
            if hints && cell.choice.is_some() {
                PLAYABLE
            } else {
                '.'
            }
        }
    };
    let row = |(label, cells): (&String, &[Cell])| {
        let symbols: String = cells.iter().flat_map(|cell| [' ', symbol(cell)]).collect();
        if grid.look != Look::Checkers {
            return format!("{label:>margin$}{symbols}");
        }
        // The squares go by number, so a key stands beside the board.
        let names: String = cells
            .iter()
            .map(|cell| format!("{:>2}", cell.name.as_deref().unwrap_or_default()))
            .collect();
        format!("{symbols}    {}", names.trim_end())
    };
    let heading = format!("{:margin$} {}", "", grid.columns.join(" "));
    let rows = grid.rows.iter().zip(grid.cells.chunks(grid.columns.len())).map(row);
    Some(heading).filter(|heading| !heading.trim().is_empty()).into_iter().chain(rows).collect()
}

/// The points are spread out, so that the lines fit between them.
fn draw_points(grid: &Grid) -> Vec<String> {
    let columns = grid.columns.len();
    let at = |cell: usize| (2 * (cell / columns), 4 * (cell % columns));
    let mut canvas = vec![vec![' '; 4 * columns]; 2 * grid.rows.len() - 1];
    for &[from, to] in grid.lines.iter().flat_map(|line| line.array_windows()) {
        let ((row, column), (other_row, other_column)) = (at(from.min(to)), at(from.max(to)));
        match other_column.cmp(&column) {
            _ if row == other_row => canvas[row][column..other_column].fill('-'),
            Ordering::Equal => canvas[row + 1][column] = '|',
            Ordering::Greater => canvas[row + 1][column + 2] = '\\',
            Ordering::Less => canvas[row + 1][column - 2] = '/',
        }
    }
    for &cell in grid.lines.iter().flatten() {
        canvas[at(cell).0][at(cell).1] = grid.cells[cell].symbol.unwrap_or('.');
    }
    let line = |(index, row): (usize, &Vec<char>)| {
        let label = if index % 2 == 0 { &grid.rows[index / 2] } else { "" };
        format!("{label:>1} {}", String::from_iter(row)).trim_end().to_owned()
    };
    [format!("  {}", grid.columns.join("   "))]
        .into_iter()
        .chain(canvas.iter().enumerate().map(line))
        .collect()
}

/// Drawn from the bottom up, since a node's stem depends on whether a sibling follows it.
fn draw_outline(outline: &Outline) -> Vec<String> {
    let mut lines = Vec::with_capacity(outline.nodes.len());
    // For each depth, whether a later node of that depth has been met under the same parent.
    let mut continues: Vec<bool> = Vec::new();
    for node in outline.nodes.iter().rev() {
        continues.resize(node.depth + 1, false);
        let stem = |depth: usize| match (depth == node.depth, continues[depth]) {
            (true, true) => "├─ ",
            (true, false) => "└─ ",
            (false, true) => "│  ",
            (false, false) => "   ",
        };
        let name =
            node.name.as_ref().map(|name| text::printable(name, 60) + ": ").unwrap_or_default();
        lines.push((1..=node.depth).map(stem).collect::<String>() + &name + &node.label);
        continues[node.depth] = true;
    }
    lines.reverse();
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_line_up_and_cannot_command_the_terminal() {
        let rows = [vec!["7", "12", "\x1b"], vec!["+10", ""]];
        let rows = rows.map(|row| row.into_iter().map(str::to_owned).collect());
        assert_eq!(board(&Board::labels(rows.into())), ["  7  12  \\u{1b}", "+10"]);
    }
}
