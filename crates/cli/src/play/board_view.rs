//! A board in colour. Nothing is shown by colour alone: pieces differ in shape, the cursor is in
//! brackets, the last move in parentheses, and a winning line between stars.

use langkah::ShowReply;
use langkah::board::{Board, Cell, Grid, Look};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::choices::Choices;
use crate::drawing;

struct Palette {
    /// Neighbouring cells alternate between two shades, which does the work of grid lines.
    ground: [Color; 2],
    pieces: [(char, Color); 2],
    marks: Color,
}

fn palette(look: Look) -> Palette {
    let colour = Color::Indexed;
    match look {
        Look::Discs => Palette {
            ground: [colour(28), colour(29)],
            pieces: [('●', colour(16)), ('○', colour(231))],
            marks: colour(226),
        },
        Look::Counters => Palette {
            ground: [colour(18), colour(19)],
            pieces: [('●', colour(203)), ('○', colour(226))],
            marks: colour(231),
        },
        _ => Palette {
            ground: [colour(255), colour(252)],
            pieces: [('X', colour(124)), ('O', colour(20))],
            marks: colour(16),
        },
    }
}

/// A seat's piece on its ground, for the list of players.
pub fn piece(board: &Board, seat: usize) -> Span<'static> {
    let Board::Grid(grid) = board else { return Span::default() };
    let palette = palette(grid.look);
    let (symbol, colour) = palette.pieces[(seat - 1) % 2];
    format!(" {symbol} ").fg(colour).bg(palette.ground[0]).bold()
}

/// The board's lines, with the cursor if a person is choosing.
pub fn lines(view: &ShowReply, choices: Choices, choosing: bool) -> Vec<Line<'static>> {
    match &view.board {
        Board::Grid(grid) => grid_lines(grid, choices, choosing),
        other => drawing::board(other).into_iter().map(Line::from).collect(),
    }
}

/// The legal moves in a row, for a board that has no cells to point at.
pub fn menu(view: &ShowReply, choices: Choices) -> Option<Line<'static>> {
    const SHOWN_BEFORE: usize = 8;
    let item = |(index, choice): (usize, &String)| {
        if index == choices.cursor {
            format!("[{choice}]").bold().reversed()
        } else {
            format!(" {choice} ").into()
        }
    };
    let items =
        view.legal.iter().enumerate().skip(choices.cursor.saturating_sub(SHOWN_BEFORE)).map(item);
    (!matches!(view.board, Board::Grid(_))).then(|| items.collect())
}

fn grid_lines(grid: &Grid, choices: Choices, choosing: bool) -> Vec<Line<'static>> {
    let (palette, margin, columns) =
        (palette(grid.look), drawing::label_width(grid), grid.columns.len());
    let hints = choosing && drawing::shows_playable(grid);
    let heading: String = grid.columns.iter().map(|label| format!("{label:^3}")).collect();
    let mut lines = vec![Line::from(format!("{:margin$} {heading}", ""))];
    for (row, (label, cells)) in grid.rows.iter().zip(grid.cells.chunks(columns)).enumerate() {
        let mut line = Line::from(format!("{label:>margin$} "));
        for (column, cell) in cells.iter().enumerate() {
            let index = row * columns + column;
            let [left, right] = match () {
                () if choosing && index == choices.cursor => ["[", "]"],
                () if cell.winning => ["*", "*"],
                () if choices.last == Some(index) => ["(", ")"],
                () => [" ", " "],
            };
            let ground =
                Style::new().bg(palette.ground[(row + column) % 2]).fg(palette.marks).bold();
            let (symbol, colour) = contents(cell, &palette, hints);
            line.extend([
                Span::styled(left, ground),
                Span::styled(symbol.to_string(), ground.fg(colour)),
                Span::styled(right, ground),
            ]);
        }
        lines.push(line);
    }
    lines
}

fn contents(cell: &Cell, palette: &Palette, hints: bool) -> (char, Color) {
    match cell.seat {
        Some(seat) => palette.pieces[(seat - 1) % 2],
        None if hints && cell.choice.is_some() => (drawing::PLAYABLE, palette.marks),
        None => ('·', Color::Indexed(245)),
    }
}
