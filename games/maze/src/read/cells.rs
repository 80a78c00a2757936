//! A maze with a symbol for each cell: side by side, parted by spaces, or in a spreadsheet's fields.

use langkah_core::{Message, message, text};

use super::{Draft, Marks, Row};
use crate::grid::{EXIT, FLOOR, START, TARGET, WALL};

pub const FIELD_ENDS: [char; 3] = [',', ';', '\t'];

/// A number of several characters is kept as one private-use character, at this distance from it.
const NUMBER_ZERO: u32 = 0xf_4000;
const MAX_NUMBER: f64 = 9999.0;

/// More could be no legend's.
const MAX_SYMBOLS: usize = 64;
/// In the place of a symbol's index, where a row is short.
const MISSING: u8 = u8::MAX;

/// The symbol that a word is, if it is one character or a whole number.
pub fn symbol_of(word: &str) -> Option<char> {
    let mut letters = word.chars();
    if let (Some(letter), None) = (letters.next(), letters.next()) {
        return Some(letter);
    }
    let is_padded = word.starts_with('0') && word[1..].starts_with(char::is_numeric);
    match text::number(word)
        .filter(|number| number.fract() == 0.0 && number.abs() <= MAX_NUMBER && !is_padded)?
    {
        digit @ 0.0..=9.0 => char::from_digit(digit as u32, 10),
        number => char::from_u32(NUMBER_ZERO.wrapping_add_signed(number as i32)),
    }
}

/// As a legend has it.
pub fn name_of(symbol: char) -> String {
    match i64::from(u32::from(symbol)) - i64::from(NUMBER_ZERO) {
        number if number.abs() <= MAX_NUMBER as i64 => number.to_string(),
        _ if symbol == ' ' => "space".to_owned(),
        _ => symbol.to_string(),
    }
}

/// A symbol, and how it lies in a maze.
pub struct Symbol {
    pub letter: char,
    pub count: usize,
    pub on_border: usize,
    /// The line and column of the first two.
    pub places: [[usize; 2]; 2],
}

/// Where the cells are in a row's text.
#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    /// After this indent, every character or every other one.
    Even { indent: usize, stride: usize },
    /// In a spreadsheet's fields, of which an empty one is a space.
    Fields,
    /// Numbers, between any spaces.
    Words,
}

impl Spacing {
    /// Spaces only part the cells where they plainly are not the floor.
    fn of(rows: &[&Row], has_dots: bool) -> Self {
        let is_numbers = |row: &&Row| {
            row.text.trim().contains(' ')
                && row
                    .text
                    .split_whitespace()
                    .all(|word| symbol_of(word).is_some_and(|symbol| !"#.".contains(symbol)))
        };
        if rows.iter().all(|row| row.text.trim().contains(FIELD_ENDS)) {
            return Self::Fields;
        }
        if rows.iter().all(is_numbers) && rows.iter().any(|row| row.text.contains('0')) {
            return Self::Words;
        }
        let indent = rows
            .iter()
            .map(|row| row.text.chars().take_while(|letter| letter.is_whitespace()).count())
            .min()
            .unwrap_or(0);
        let is_parted =
            |row: &&Row| row.text.chars().skip(indent + 1).step_by(2).all(char::is_whitespace);
        let is_full = |row: &&Row| !row.text.trim().contains("  ") && row.text.trim().len() > 1;
        let parted =
            rows.iter().all(is_parted) && (has_dots || rows.len() > 1 && is_full(&rows[0]));
        Self::Even { indent, stride: 1 + usize::from(parted) }
    }

    /// Each cell's symbol, with its index in the text.
    fn cells(self, row: &Row, text: &str) -> Result<Vec<(usize, char)>, Message> {
        if let Self::Even { indent, stride } = self {
            let plain = |(index, letter): (usize, char)| {
                (index, if letter == '\u{a0}' { ' ' } else { letter })
            };
            return Ok(text.chars().enumerate().skip(indent).step_by(stride).map(plain).collect());
        }
        let has_commas = text.contains([',', ';']);
        let ends = |letter: char| {
            if self == Self::Words {
                letter.is_whitespace()
            } else {
                FIELD_ENDS.contains(&letter) && (letter != '\t' || !has_commas)
            }
        };
        let (mut cells, mut index) = (Vec::new(), 0);
        for field in text.split(ends) {
            match field.trim().trim_matches(['"', '\'']).trim() {
                "" if self == Self::Words => {}
                "" => cells.push((index, ' ')),
                word => cells.push((
                    index,
                    symbol_of(word).ok_or_else(|| {
                        row.fault(index, message!("maze-not-a-cell", text = word))
                    })?,
                )),
            }
            index += field.chars().count() + 1;
        }
        Ok(cells)
    }
}

/// The line at which a second grid begins, after a blank one.
fn second_grid(rows: &[Row], is_row: impl Fn(&Row) -> bool) -> Option<usize> {
    let mut grids = rows.split(|row| !is_row(row)).filter(|grid| grid.len() > 1);
    grids.nth(1).map(|grid| grid[0].number)
}

/// Some courses write a square maze with one cell to a line. A single column in our own characters is a corridor.
fn as_square(rows: &[&Row]) -> Option<Vec<Row>> {
    let side = rows.len().isqrt();
    let is_square = side >= 4
        && side * side == rows.len()
        && rows.iter().all(|row| row.text.trim().chars().count() == 1);
    let is_foreign = rows.iter().any(|row| {
        row.text.contains(|letter: char| letter.is_alphabetic() && !"SETset".contains(letter))
    });
    let joined = |cells: &[&Row]| Row {
        number: cells[0].number,
        text: cells.iter().map(|cell| cell.text.trim()).collect(),
    };
    (is_square && is_foreign).then(|| rows.chunks(side).map(joined).collect())
}

/// A row that is short is filled out with wall. Spaces are cells, but not those that indent every
/// row or trail past the longest.
pub fn read(all: &[Row], marks: &Marks) -> Result<Draft, Message> {
    let filled: Vec<_> = all.iter().filter(|row| !row.is_blank()).collect();
    if let Some(rows) = as_square(&filled) {
        let mut draft = read(&rows, marks)?;
        draft.notes.insert(0, message!("note-maze-square", side = rows.len()));
        return Ok(draft);
    }
    // Where floor is drawn with dots, spaces at the end of a row, or a row of them, mean nothing.
    let has_dots = filled.iter().any(|row| row.text.contains(['.', '0']));
    let spacing = Spacing::of(&filled, has_dots);
    let length = |row: &&Row| {
        Ok::<_, Message>(
            spacing.cells(row, row.text.trim_end().trim_end_matches(FIELD_ENDS))?.len(),
        )
    };
    let width = filled
        .iter()
        .map(length)
        .try_fold(0, |widest, length| length.map(|length| length.max(widest)))?;
    let is_row = |row: &Row| {
        !row.is_blank()
            || !has_dots
                && !row.text.is_empty()
                && spacing.cells(row, &row.text).is_ok_and(|cells| cells.len() >= width)
    };
    if let Some(line) = second_grid(all, is_row) {
        return Err(message!("maze-at-line", line = line, problem = message!("maze-second-grid")));
    }
    let rows: Vec<_> = all.iter().filter(|row| is_row(row)).collect();

    // Until the legend is known, a cell holds the index of its symbol.
    let (mut draft, mut symbols, mut short) =
        (Draft::new(width, rows.len())?, Vec::<Symbol>::new(), None);
    draft.maze.cells.fill(MISSING);
    for (y, row) in rows.iter().enumerate() {
        let cells = spacing.cells(row, if has_dots { row.text.trim_end() } else { &row.text })?;
        for (x, &(index, letter)) in cells.iter().take(width).enumerate() {
            let known =
                symbols.iter().position(|symbol| symbol.letter == letter).unwrap_or(symbols.len());
            if known == MAX_SYMBOLS {
                return Err(
                    row.fault(index, message!("maze-too-many-characters", most = MAX_SYMBOLS))
                );
            }
            if known == symbols.len() {
                symbols.push(Symbol { letter, count: 0, on_border: 0, places: [[0; 2]; 2] });
            }
            let symbol = &mut symbols[known];
            if let Some(place) = symbol.places.get_mut(symbol.count) {
                *place = [row.number, index + 1];
            }
            symbol.count += 1;
            symbol.on_border +=
                usize::from(x == 0 || y == 0 || x + 1 == width || y + 1 == rows.len());
            draft.maze.cells[y * width + x] = known as u8;
        }
        short = short.or((cells.len() < width).then_some(row.number));
    }
    let has = |letter| symbols.iter().find(|symbol| symbol.letter == letter);
    if let Some(Symbol { places: [[line, column], _], .. }) = has(' ')
        .filter(|_| spacing == Spacing::Fields && (has('0').is_some() || has('1').is_some()))
    {
        return Err(message!(
            "maze-at",
            line = *line,
            column = *column,
            problem = message!("maze-blank-field")
        ));
    }
    let (legend, is_foreign) = marks.legend.choose(&symbols, marks.wall)?;
    let is_binary = legend.cell('1') == Some(WALL)
        && marks.wall.is_none()
        && marks.legend == Default::default();
    draft.notes.extend(is_foreign.then(|| message!("note-maze-legend", legend = legend.write())));
    draft.notes.extend(is_binary.then(|| message!("note-maze-wall")));
    draft.is_binary = is_binary;
    draft.notes.extend(
        matches!(spacing, Spacing::Even { stride: 2, .. }).then(|| message!("note-maze-parted")),
    );
    let is_doubled =
        |row: &&Row| row.text.split(|letter| letter != '█').all(|run| run.chars().count() % 2 == 0);
    draft.notes.extend(
        (has('█').is_some() && rows.iter().all(is_doubled)).then(|| message!("note-maze-doubled")),
    );

    let meanings: Vec<_> =
        symbols.iter().map(|symbol| legend.cell(symbol.letter).unwrap_or(FLOOR)).collect();
    // An editor that trims spaces also trims a gap in the right border, which may be the only exit.
    let is_trimmed = has(' ').is_some()
        && !has_dots
        && marks.exit.is_none()
        && !marks.for_scenarios
        && !meanings.iter().any(|cell| [EXIT, TARGET].contains(cell));
    draft.notes.extend(short.map(|line| match is_trimmed {
        true => message!("note-maze-trimmed", line = line),
        false => message!("note-maze-ragged", line = line),
    }));
    let missing = if is_trimmed { FLOOR } else { WALL };
    let starts = symbols.iter().zip(&meanings).filter(|&(_, &cell)| cell == START);
    let mut starts: Vec<_> =
        starts.flat_map(|(symbol, _)| symbol.places.into_iter().take(symbol.count)).collect();
    starts.sort_unstable();
    if let [[line, column], [again, at], ..] = starts[..] {
        return Err(message!(
            "maze-at",
            line = again,
            column = at,
            problem = message!("maze-two-starts", line = line, column = column)
        ));
    }
    draft
        .maze
        .cells
        .iter_mut()
        .for_each(|cell| *cell = meanings.get(usize::from(*cell)).copied().unwrap_or(missing));
    let start = draft.maze.find([START]).next();
    if let Some(start) = start {
        (draft.maze.start, draft.started) = (start, starts.first().copied());
        draft.maze.set(start, FLOOR);
    }
    Ok(draft)
}
