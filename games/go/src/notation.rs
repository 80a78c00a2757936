//! Positions as rows of stones, and moves as GTP's vertices.

use langkah_core::board::{self, Cell, Look};
use langkah_core::notation::grid;
use langkah_core::{Message, Notation, Seat, message, text};

use crate::board::Board;
use crate::point::{Point, SIZES, SLOTS, coordinates, point_at, points_from_top};
use crate::rules::{Foul, Go, Move, Position};
use crate::scoring::for_each_territory;

/// There is no column i.
const COLUMNS: &str = "abcdefghjklmnopqrst";
const PASS_WORDS: [&str; 2] = ["pass", "lewat"];
const SIDE_WORDS: [&str; 6] = ["b", "w", "black", "white", "hitam", "putih"];
/// What follows `=` in a change to the board, in the order of [`Move::EDITS`].
const EDIT_SIGNS: [&str; 3] = ["-", "x", "o"];

pub(crate) fn vertex(point: Point) -> String {
    let (column, row) = coordinates(point);
    format!("{}{}", &COLUMNS[column..=column], row + 1)
}

/// A point of the largest board.
pub(crate) fn read_vertex(word: &str) -> Option<Point> {
    let (letter, digits) = word.split_at_checked(1)?;
    let row = digits.parse::<usize>().ok().filter(|_| !digits.starts_with('+'))?.checked_sub(1)?;
    (row < COLUMNS.len())
        .then_some(point_at(COLUMNS.find(&letter.to_lowercase())?, row % COLUMNS.len()))
}

/// The rows, and the side to move if it is there.
fn split_side(text: &str) -> (&str, Option<Seat>) {
    let (rows, last) = text.rsplit_once([' ', '\n', '/', ',']).unwrap_or(("", text));
    match text::find_name(last, &SIDE_WORDS) {
        Some(index) => (rows, Some(Seat::from_index(index % 2))),
        None => (text, None),
    }
}

fn cells_in(row: &str) -> Option<usize> {
    let mut cells = row.chars().filter(|letter| !" ,|\"".contains(*letter));
    cells
        .clone()
        .all(|letter| letter == '+' || grid::read_piece(letter).is_some())
        .then(|| cells.by_ref().count())
}

/// The position, unless a group in it has no liberty.
pub(crate) fn checked(state: Position) -> Result<Position, Message> {
    match state.board.smothered_stone() {
        Some(stone) => Err(message!("go-no-liberty", point = vertex(stone))),
        None => Ok(state),
    }
}

pub(crate) fn bad_size(size: &str) -> Message {
    message!("go-bad-size", size = size, least = *SIZES.start(), most = *SIZES.end())
}

impl Foul {
    pub(crate) fn explain(self, word: &str, size: usize) -> Message {
        match self {
            Self::OffBoard => {
                message!("go-off-board", word = word, last = vertex(point_at(size - 1, size - 1)))
            }
            Self::Occupied => message!("go-occupied", word = word),
            Self::Suicide => message!("go-suicide", word = word),
            Self::Repetition => message!("go-repetition", word = word),
        }
    }
}

impl Notation for Go {
    fn write_position(&self, state: &Position) -> String {
        let stones = points_from_top(state.size()).map(|point| state.board.cell(point).owner());
        format!("{} {}", grid::write_rows(stones, state.size()), SIDE_WORDS[state.mover.index()])
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        let (rows, mover) = split_side(text);
        let count = rows.split(['/', '\n']).filter(|row| !row.trim().is_empty()).count();
        let size = self.size.unwrap_or(if count > 1 { count } else { self.size() });
        if !SIZES.contains(&size) {
            return Err(bad_size(&size.to_string()));
        }
        // Diagrams mark the star points with a plus.
        let stones = grid::read_rows(&rows.replace('+', "."), size, size)?;
        let owner = |point| {
            let (column, row) = coordinates(point);
            stones[(size - 1 - row) * size + column]
        };
        checked(Position::new(
            Board::with_stones(size, owner),
            mover.ok_or_else(|| message!("go-missing-side"))?,
        ))
    }

    fn is_meant_as_position(&self, line: &str) -> bool {
        line.split_once(['/', '\n'])
            .and_then(|(row, _)| cells_in(row))
            .is_some_and(|cells| cells > 2)
    }

    /// As many rows as the first has points, and then the side to move.
    fn still_open(&self, line: &str, open: usize) -> usize {
        match open {
            0 => cells_in(line).filter(|cells| SIZES.contains(cells)).unwrap_or(0),
            _ if split_side(line).1.is_some() => 0,
            _ => open - 1,
        }
    }

    fn write_move(&self, _: &Position, choice: Move) -> String {
        match choice.edit_kind() {
            _ if choice == Move::PASS => PASS_WORDS[0].to_owned(),
            Some(kind) => format!("{}={}", vertex(choice.point()), EDIT_SIGNS[kind]),
            None => vertex(choice.point()),
        }
    }

    fn read_move(&self, _: &Position, word: &str) -> Option<Move> {
        match word.split_once('=') {
            Some((point, sign)) => Some(Move::edit(
                read_vertex(point)?,
                EDIT_SIGNS.iter().position(|&known| known == sign)?,
            )),
            None if PASS_WORDS.iter().any(|pass| word.eq_ignore_ascii_case(pass)) => {
                Some(Move::PASS)
            }
            None => read_vertex(word).map(Move::at),
        }
    }

    fn objection(&self, state: &Position, word: &str) -> Option<Message> {
        let is_column_i =
            word.strip_prefix(['i', 'I']).is_some_and(|row| row.parse::<u8>().is_ok());
        let foul = if is_column_i { Foul::OffBoard } else { state.foul(read_vertex(word)?)? };
        Some(foul.explain(word, state.size()))
    }

    /// Other rules allow suicide, or forbid only the shortest repetition.
    fn tolerates(&self, state: &Position, choice: Move, recorded: bool) -> bool {
        recorded
            && match state.foul(choice.point()) {
                Some(Foul::OffBoard) => false,
                Some(Foul::Occupied) => !choice.is_play(),
                _ => true,
            }
    }

    fn moves_may_be_numbers(&self, _: &Self::State) -> bool {
        false
    }

    fn seat_name(&self, seat: Seat) -> Message {
        if seat == Seat::FIRST { message!("seat-black") } else { message!("seat-white") }
    }

    fn tally(&self, state: &Position) -> Option<Vec<u32>> {
        state.is_over().then(|| self.points(state).into())
    }

    fn ending(&self, end: &Position) -> Option<Message> {
        Some(self.describe_count(end))
    }

    fn position_warning(&self, state: &Position) -> Option<Message> {
        let (doubtful, mut groups) = (state.doubtful(), Vec::new());
        state.board.for_each_group(|stone, _| {
            groups.extend(doubtful.contains(stone).then(|| vertex(stone)))
        });
        (!groups.is_empty()).then(|| message!("go-doubtful", groups = groups.join(", ")))
    }

    fn board(&self, state: &Position) -> board::Board {
        let draw = |point| match state.board.cell(point).owner() {
            Some(seat) => Cell::piece(seat, grid::symbol(seat), false)
                .marked_if(state.dead.contains(point))
                .named(vertex(point)),
            None => Cell::empty(
                (!state.is_over() && state.foul(point).is_none()).then(|| vertex(point)),
            ),
        };
        let mut owners = [None; SLOTS];
        if state.is_over() {
            let uncounted = self.uncounted(state);
            for_each_territory(&state.board, &state.dead, |point, seat| {
                owners[point] = (!uncounted.contains(point)).then(|| seat.number())
            });
        }
        let doubtful = state.doubtful();
        let draw = |point: Point| {
            let mut cell: Cell = draw(point);
            (cell.territory, cell.doubtful) = (owners[point], doubtful.contains(point));
            cell
        };
        let columns = COLUMNS.chars().take(state.size()).map(String::from).collect();
        let rows = grid::numbers(state.size()).into_iter().rev().collect();
        board::Board::grid(
            Look::Stones,
            columns,
            rows,
            points_from_top(state.size()).map(draw).collect(),
        )
    }
}
