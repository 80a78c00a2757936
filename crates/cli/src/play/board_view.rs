//! A board in colour. Nothing is shown by colour alone: pieces differ in shape, the cursor is in
//! brackets, the last move in parentheses, the piece in hand between angles, a winning line between
//! stars, a king in check between exclamation marks, and a dead stone between hashes.

use langkah::ShowReply;
use langkah::board::{Board, Cell, Grid, Look};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::choices::Choices;
use crate::drawing;
use crate::drawing::Piece;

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
        Look::Checkers => Palette {
            ground: [colour(137), colour(95)],
            pieces: [('●', colour(16)), ('○', colour(231))],
            marks: colour(226),
        },
        Look::Chessmen => Palette {
            ground: [colour(137), colour(95)],
            pieces: [('♔', colour(231)), ('♚', colour(16))],
            marks: colour(226),
        },
        Look::Stones | Look::Points => Palette {
            ground: [colour(137); 2],
            pieces: [('●', colour(16)), ('○', colour(231))],
            marks: colour(226),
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
    let grid = match board {
        Board::Grid(grid) => grid,
        Board::Race(_) | Board::Tiles(_) => return in_colour((" ■ ".to_owned(), Some(seat))),
        _ => return Span::default(),
    };
    let palette = palette(grid.look);
    let (symbol, colour) = palette.pieces[(seat - 1) % 2];
    format!(" {symbol} ").fg(colour).bg(palette.ground[0]).bold()
}

/// The board's lines, with the cursor if a person is choosing.
pub fn lines(view: &ShowReply, choices: &Choices, choosing: bool) -> Vec<Line<'static>> {
    match &view.board {
        Board::Grid(grid) => grid_lines(grid, choices, choosing.then(|| choices.targets(view))),
        other => match drawing::coloured(other) {
            Some(lines) => lines
                .into_iter()
                .map(|pieces| pieces.into_iter().map(in_colour).collect())
                .collect(),
            None => drawing::board(other).into_iter().map(Line::from).collect(),
        },
    }
}

/// Red, green, yellow and blue. A piece stands out from the ground of its colour.
fn in_colour((text, seat): Piece) -> Span<'static> {
    let Some(colour) = seat.map(|seat| Color::Indexed([203, 41, 220, 75][(seat - 1) % 4])) else {
        return text.into();
    };
    if text.contains(char::is_uppercase) {
        text.fg(Color::Indexed(16)).bg(colour).bold()
    } else {
        text.fg(colour)
    }
}

/// The legal moves in a row, for a board that has no cells to point at.
pub fn menu(view: &ShowReply, choices: &Choices) -> Option<Line<'static>> {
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

/// `targets` is given while a person is choosing.
fn grid_lines(grid: &Grid, choices: &Choices, targets: Option<Vec<usize>>) -> Vec<Line<'static>> {
    let (palette, margin, columns) =
        (palette(grid.look), drawing::label_width(grid), grid.columns.len());
    let order = |count: usize| {
        (0..count).map(move |place| if choices.flipped { count - 1 - place } else { place })
    };
    let heading: String =
        order(columns).map(|column| format!("{:^3}", grid.columns[column])).collect();
    let mut lines = vec![Line::from(format!("{:margin$} {heading}", ""))];
    let hints = targets.as_ref().filter(|_| {
        drawing::shows_playable(grid) && (grid.routes.is_empty() || !choices.picked.is_empty())
    });
    for row in order(grid.rows.len()) {
        let mut line = Line::from(format!("{:>margin$} ", grid.rows[row]));
        for column in order(columns) {
            let index = row * columns + column;
            let (cell, is_target) =
                (&grid.cells[index], hints.is_some_and(|hints| hints.contains(&index)));
            let [left, right] = match () {
                () if targets.is_some() && index == choices.cursor => ['[', ']'],
                () if choices.picked.contains(&index) => ['<', '>'],
                () if is_target && cell.seat.is_some() => [drawing::PLAYABLE; 2],
                () if cell.winning => ['*'; 2],
                () if cell.marked => {
                    [if grid.look == Look::Stones { drawing::DEAD } else { '!' }; 2]
                }
                () if choices.last.contains(&index) => ['(', ')'],
                () => [' '; 2],
            };
            let ground =
                Style::new().bg(palette.ground[(row + column) % 2]).fg(palette.marks).bold();
            let is_off_board =
                grid.look == Look::Points && grid.lines.iter().all(|line| !line.contains(&index));
            let (symbol, colour) = if is_off_board {
                (' ', FAINT)
            } else {
                contents(grid.look, cell, &palette, is_target)
            };
            // A diagonal line meets only some points.
            let has_diagonals = |line: &Vec<usize>| {
                line.contains(&index) && ![1, 2, columns].contains(&line[0].abs_diff(line[1]))
            };
            let symbol =
                if symbol == '·' && grid.lines.iter().any(has_diagonals) { '×' } else { symbol };
            match &cell.name {
                // An empty square that goes by number shows it.
                Some(name) if [left, symbol] == [' ', ' '] => {
                    line.push_span(Span::styled(format!("{name:^3}"), ground.not_bold().fg(FAINT)))
                }
                _ => line.extend(
                    [(left, ground), (symbol, ground.fg(colour)), (right, ground)]
                        .map(|(sign, style)| Span::styled(sign.to_string(), style)),
                ),
            }
        }
        lines.push(line);
    }
    lines
}

const FAINT: Color = Color::Indexed(180);

fn contents(look: Look, cell: &Cell, palette: &Palette, is_target: bool) -> (char, Color) {
    let Some((seat, letter)) = cell.seat.zip(cell.symbol) else {
        return match look {
            _ if is_target => (drawing::PLAYABLE, palette.marks),
            Look::Checkers | Look::Chessmen => (' ', FAINT),
            Look::Stones | Look::Points => ('·', FAINT),
            _ => ('·', Color::Indexed(245)),
        };
    };
    let (usual, colour) = palette.pieces[(seat - 1) % 2];
    // A side's chessmen follow its king in Unicode, and a crowned checker is drawn as a queen.
    let figure = match look {
        Look::Chessmen => "kqrbnp"
            .find(letter.to_ascii_lowercase())
            .and_then(|place| char::from_u32(u32::from(usual) + place as u32)),
        Look::Checkers | Look::Points if letter.is_uppercase() => Some(['♛', '♕'][(seat - 1) % 2]),
        _ => None,
    };
    (figure.unwrap_or(usual), colour)
}
