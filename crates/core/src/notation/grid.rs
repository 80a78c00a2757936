//! What the games on a grid of x and o share: cell names, and rows of text.

use crate::{Message, Seat, message};

/// The name of a cell: a column letter and a row number, `a1` at the top left.
pub fn cell_name(column: usize, row: usize) -> String {
    format!("{}{}", column_name(column), row + 1)
}

/// The letter of a column.
pub fn column_name(column: usize) -> char {
    char::from(b'a' + column as u8)
}

/// The labels of `count` columns that go by letter.
pub fn letters(count: usize) -> Vec<String> {
    (0..count).map(|column| column_name(column).to_string()).collect()
}

/// The labels of `count` rows or columns that go by number.
pub fn numbers(count: usize) -> Vec<String> {
    (1..=count).map(|number| number.to_string()).collect()
}

/// The index in reading order of a named cell, if the grid has it.
pub fn read_cell(word: &str, columns: usize, rows: usize) -> Option<usize> {
    let (letter, digits) = word.split_at_checked(1)?;
    let column = usize::from(letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?);
    let row = digits.parse::<usize>().ok().filter(|_| !digits.starts_with('+'))?.checked_sub(1)?;
    (column < columns && row < rows).then(|| row * columns + column)
}

/// Splits run-together cells, such as `F5d6` or `f5-d6`, after each number.
pub fn split_cells(word: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    for mut rest in word.split('-') {
        while !rest.is_empty() {
            let digits = rest.trim_start_matches(|letter: char| !letter.is_ascii_digit());
            let after = digits.trim_start_matches(|letter: char| letter.is_ascii_digit());
            cells.push(&rest[..rest.len() - after.len()]);
            rest = after;
        }
    }
    cells
}

/// Splits run-together moves of one digit each, such as `4453` or `4-4-5`.
pub fn split_digits(word: &str) -> Vec<&str> {
    if word.starts_with('-') || !word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') {
        return vec![word];
    }
    word.matches(|letter: char| letter.is_ascii_digit()).collect()
}

/// What a character of a position stands for: a seat's piece or an empty cell.
pub fn read_piece(letter: char) -> Option<Option<Seat>> {
    match letter {
        'x' | 'X' | '*' | '×' => Some(Some(Seat::FIRST)),
        'o' | 'O' => Some(Some(Seat::SECOND)),
        '.' | '-' | '_' | '·' => Some(None),
        _ => None,
    }
}

/// The character of a seat's piece.
pub fn symbol(seat: Seat) -> char {
    ['x', 'o'][seat.index()]
}

fn is_row_break(letter: char) -> bool {
    matches!(letter, '/' | '\n' | ';')
}

fn is_spacing(letter: char) -> bool {
    matches!(letter, ' ' | ',' | '|' | '"')
}

/// [`Notation::still_open`](super::Notation::still_open) for a board drawn in `lines` lines.
pub fn lines_to_come(line: &str, open: usize, columns: usize, lines: usize) -> usize {
    let mut cells = line.chars().filter(|&letter| !is_spacing(letter));
    let is_row =
        cells.clone().count() == columns && cells.all(|letter| read_piece(letter).is_some());
    match open {
        0 if is_row => lines - 1,
        _ => open.saturating_sub(1),
    }
}

/// Reads rows from the top, such as `xo./.x./...`, into cells in reading order.
pub fn read_rows(text: &str, columns: usize, rows: usize) -> Result<Vec<Option<Seat>>, Message> {
    let mut read = Vec::new();
    for line in text.split(is_row_break).filter(|line| !line.chars().all(is_spacing)) {
        let row = read.len() + 1;
        let cells = line.chars().filter(|&letter| !is_spacing(letter)).enumerate().map(
            |(column, letter)| {
                read_piece(letter).ok_or_else(|| {
                    message!("bad-cell", letter = letter, row = row, column = column + 1)
                })
            },
        );
        read.push(cells.collect::<Result<Vec<_>, _>>()?);
    }
    let run_together = read.len() == 1 && read[0].len() == columns * rows;
    if !run_together {
        if read.len() != rows {
            let example = vec![".".repeat(columns); rows].join("/");
            return Err(message!(
                "wrong-row-count",
                found = read.len(),
                rows = rows,
                example = example
            ));
        }
        if let Some(row) = read.iter().position(|cells| cells.len() != columns) {
            let found = read[row].len();
            return Err(message!(
                "wrong-row-length",
                row = row + 1,
                found = found,
                columns = columns
            ));
        }
    }
    Ok(read.concat())
}

/// The inverse of [`read_rows`].
pub fn write_rows(cells: impl Iterator<Item = Option<Seat>>, columns: usize) -> String {
    let letters: Vec<char> = cells.map(|cell| cell.map_or('.', symbol)).collect();
    letters.chunks(columns).map(String::from_iter).collect::<Vec<_>>().join("/")
}

/// The seat to move when x began and the two took turns. `has_line` says who has won: only
/// the last mover can have.
pub fn seat_to_move(
    cells: &[Option<Seat>],
    has_line: impl Fn(Seat) -> bool,
) -> Result<Seat, Message> {
    let count = |seat| cells.iter().filter(|&&cell| cell == Some(seat)).count();
    let (crosses, noughts) = (count(Seat::FIRST), count(Seat::SECOND));
    let mover = match crosses.checked_sub(noughts) {
        Some(0) => Seat::FIRST,
        Some(1) => Seat::SECOND,
        _ => return Err(message!("wrong-piece-counts", crosses = crosses, noughts = noughts)),
    };
    if has_line(mover) {
        return Err(message!("played-after-win", winner = symbol(mover)));
    }
    Ok(mover)
}
