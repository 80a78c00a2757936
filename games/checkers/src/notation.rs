//! Positions in PDN's FEN, and moves as square numbers.

use langkah_core::board::{self, Cell, Look};
use langkah_core::cpu::SetBits;
use langkah_core::{Game, Message, Notation, Seat, message};
use langkah_runtime::capabilities::{Portable, pgn_words};

use crate::board::{Board, HOME_ROWS, Move, coordinates};
use crate::moves::route_of;
use crate::rules::{Checkers, Endless, Position};

const SIDES: [char; 2] = ['B', 'W'];
const MAX_PIECES: u32 = 12;
/// The squares of the largest board that PDN's files commonly hold.
const INTERNATIONAL_SQUARES: u8 = 50;

/// What a word names that is written as a move and fits none.
const NO_MOVE: Move = Move { captured: 0, from: 0, to: 0, branch: 0 };

/// The numbers of a word that is written as a move. Either sign may stand for the other.
pub(crate) fn read_numbers(word: &str) -> Option<Vec<u8>> {
    let numbers: Vec<u8> =
        word.split(['-', 'x', 'X', '×', ':']).map(read_number).collect::<Option<_>>()?;
    (numbers.len() > 1).then_some(numbers)
}

fn read_number(digits: &str) -> Option<u8> {
    digits
        .parse()
        .ok()
        .filter(|number| (1..=INTERNATIONAL_SQUARES).contains(number) && !digits.starts_with('+'))
}

/// A FEN as people paste it: perhaps after the word, or in its tag, and with a closing dot.
fn bare_fen(text: &str) -> String {
    let text = text.to_uppercase();
    let text = text.trim_start_matches('[').trim_start();
    let text = text.strip_prefix("FEN").unwrap_or(text);
    text.trim_matches(|letter: char| letter.is_whitespace() || "\".]".contains(letter)).to_owned()
}

/// The pieces and the kings in a list such as `1-4,K9`.
fn read_squares(list: &str, taken: u32) -> Result<(u32, u32), Message> {
    let (mut pieces, mut kings) = (0_u32, 0);
    let list = list.replace("K ", "K");
    for item in list.split([',', ' ', '\n']).filter(|item| !item.is_empty()) {
        let range = item.strip_prefix('K').unwrap_or(item);
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let ends = read_number(first).zip(read_number(last)).filter(|(first, last)| first <= last);
        let (first, last) = ends.ok_or_else(|| message!("bad-checkers-position", text = item))?;
        if last > 32 {
            return Err(message!("checkers-large-board", text = item));
        }
        for square in first..=last {
            if (taken | pieces) >> (square - 1) & 1 == 1 {
                return Err(message!("square-twice", square = u32::from(square)));
            }
            pieces |= 1 << (square - 1);
            kings |= u32::from(item.starts_with('K')) << (square - 1);
        }
    }
    Ok((pieces, kings))
}

/// The side that a field begins with, and the rest of it. Americans call Black red.
fn read_side(field: &str) -> Option<(Seat, &str)> {
    let field = field.trim();
    let black = field.strip_prefix(['B', 'R']).map(|rest| (Seat::FIRST, rest));
    black.or(field.strip_prefix('W').map(|rest| (Seat::SECOND, rest)))
}

impl Checkers {
    /// The moves whose squares `fits` accepts.
    fn moves_where(&self, board: &Board, fits: impl Fn(&[u8]) -> bool) -> Vec<Move> {
        let fits = |&choice: &Move| {
            fits(&route_of(board, choice).iter().map(|square| square + 1).collect::<Vec<_>>())
        };
        Endless(*self).moves(board).into_iter().filter(fits).collect()
    }

    /// The move with exactly these squares; or else those that pass through them, from end to end.
    fn moves_named(&self, board: &Board, numbers: &[u8]) -> Vec<Move> {
        let exact = self.moves_where(board, |route| route == numbers);
        if !exact.is_empty() {
            return exact;
        }
        self.moves_where(board, |route| {
            let mut rest = route.iter();
            (route.first(), route.last()) == (numbers.first(), numbers.last())
                && numbers.iter().all(|number| rest.any(|square| square == number))
        })
    }

    /// A capture by its ends alone, unless another has the same ends.
    pub(crate) fn write_briefly(&self, state: &Position, choice: Move) -> String {
        let (from, to) = (choice.from + 1, choice.to + 1);
        let has_same_ends =
            |route: &[u8]| (route.first(), route.last()) == (Some(&from), Some(&to));
        match self.moves_where(&state.board, has_same_ends).len() {
            1 if choice.captured != 0 => format!("{from}x{to}"),
            _ => self.write_move(state, choice),
        }
    }

    fn write_all(&self, state: &Position, moves: &[Move]) -> String {
        moves.iter().map(|&choice| self.write_move(state, choice)).collect::<Vec<_>>().join(" ")
    }
}

impl Notation for Checkers {
    fn write_position(&self, Position { board, .. }: &Position) -> String {
        let list = |seat| {
            let king = |square| if board.kings >> square & 1 == 1 { "K" } else { "" };
            let squares = SetBits(board.pieces(seat).into());
            squares
                .map(|square: u32| format!("{}{}", king(square), square + 1))
                .collect::<Vec<_>>()
                .join(",")
        };
        format!("{}:W{}:B{}", SIDES[board.mover.index()], list(Seat::SECOND), list(Seat::FIRST))
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        let fen = bare_fen(text);
        let unreadable = |part: &str| message!("bad-checkers-position", text = part);
        let (turn, lists) = fen.split_once(':').ok_or_else(|| unreadable(text))?;
        let Some((mover, "")) = read_side(turn) else { return Err(unreadable(turn)) };
        let (mut sides, mut kings) = ([None; 2], 0);
        // Some programs add the move counters, as H and F.
        let is_counter = |field: &str| {
            field.strip_prefix(['H', 'F']).is_some_and(|count| count.parse::<u32>().is_ok())
        };
        for field in lists.split(':').filter(|field| !is_counter(field)) {
            let side = read_side(field).filter(|(seat, _)| sides[seat.index()].is_none());
            let (seat, list) = side.ok_or_else(|| unreadable(field))?;
            let (pieces, crowned) =
                read_squares(list, sides[seat.opponent().index()].unwrap_or(0))?;
            (sides[seat.index()], kings) = (Some(pieces), kings | crowned);
        }
        let [Some(black), Some(white)] = sides else { return Err(unreadable(text)) };
        for (seat, found) in Seat::all(2).zip([black.count_ones(), white.count_ones()]) {
            if found > MAX_PIECES {
                return Err(message!(
                    "too-many-pieces",
                    seat = self.seat_name(seat),
                    found = found,
                    most = MAX_PIECES
                ));
            }
        }
        if black | white == 0 {
            return Err(message!("no-pieces"));
        }
        let due = (black & HOME_ROWS[1] | white & HOME_ROWS[0]) & !kings;
        let board = Board { own: black, theirs: white, kings: kings | due, mover: Seat::FIRST };
        // A side whose opponent has nothing left has won, whoever is said to be to move.
        let mover = if board.pieces(mover.opponent()) == 0 { mover.opponent() } else { mover };
        Ok(Position::new(board.for_seat(mover), due != 0))
    }

    fn is_meant_as_position(&self, line: &str) -> bool {
        let fen = bare_fen(line);
        let mut fields = fen.split(':');
        fields.next().is_some_and(|turn| turn.trim().chars().count() <= 1)
            && fields.next().is_some_and(|list| read_side(list).is_some())
    }

    fn position_warning(&self, state: &Position) -> Option<Message> {
        state.crowned_on_reading.then(|| message!("note-crowned"))
    }

    fn write_move(&self, state: &Position, choice: Move) -> String {
        let numbers: Vec<_> =
            route_of(&state.board, choice).iter().map(|square| (square + 1).to_string()).collect();
        numbers.join(if choice.captured == 0 { "-" } else { "x" })
    }

    /// Routes that take the same pieces come to the same thing, so the first stands for them all.
    fn read_move(&self, state: &Position, word: &str) -> Option<Move> {
        Some(match self.moves_named(&state.board, &read_numbers(word)?)[..] {
            [first, ref rest @ ..] if rest.iter().all(|other| other.captured == first.captured) => {
                first
            }
            _ => NO_MOVE,
        })
    }

    fn readings(&self, state: &Position, word: &str) -> Vec<Move> {
        let mut named = read_numbers(word)
            .map(|numbers| self.moves_named(&state.board, &numbers))
            .unwrap_or_default();
        named.sort_by_key(|choice| choice.captured);
        named.dedup_by_key(|choice| choice.captured);
        named
    }

    fn objection(&self, state: &Position, word: &str) -> Option<Message> {
        if let Some(other_game) = (Self::DIALECT.other_game)(word) {
            return Some(other_game);
        }
        let (board, numbers) = (&state.board, read_numbers(word)?);
        let named = self.moves_named(board, &numbers);
        let longer = self.moves_where(board, |route| route.starts_with(&numbers));
        let is_step = !Self::new(false).moves_named(board, &numbers).is_empty();
        if named.len() > 1 {
            Some(message!("ambiguous-move", word = word, moves = self.write_all(state, &named)))
        } else if !longer.is_empty() {
            Some(message!("must-jump-on", word = word, moves = self.write_all(state, &longer)))
        } else {
            is_step.then(|| {
                message!(
                    "must-capture",
                    word = word,
                    legal = self.write_all(state, &self.moves(state))
                )
            })
        }
    }

    fn bare_list(&self, list: String) -> String {
        pgn_words::bare_list(Self::DIALECT, &list)
    }

    fn moves_may_be_numbers(&self, _: &Self::State) -> bool {
        false
    }

    fn seat_name(&self, seat: Seat) -> Message {
        if seat == Seat::FIRST { message!("seat-black") } else { message!("seat-white") }
    }

    fn tally(&self, state: &Position) -> Option<Vec<u32>> {
        Some(Seat::all(2).map(|seat| state.board.pieces(seat).count_ones()).collect())
    }

    fn ending(&self, end: &Position) -> Option<Message> {
        end.ending()
    }

    fn board(&self, state: &Position) -> board::Board {
        let place = |square: u8| {
            let (row, column) = coordinates(square.into());
            (8 * row + column) as usize
        };
        let mut cells = vec![Cell::empty(None); 64];
        for square in 0..32 {
            let is_king = state.board.kings >> square & 1 == 1;
            let symbol = |seat: Seat| {
                if is_king { SIDES[seat.index()] } else { SIDES[seat.index()].to_ascii_lowercase() }
            };
            let owner = Seat::all(2).find(|&seat| state.board.pieces(seat) >> square & 1 == 1);
            let cell =
                owner.map_or(Cell::empty(None), |seat| Cell::piece(seat, symbol(seat), false));
            cells[place(square)] = cell.named((square + 1).to_string());
        }
        let describe = |&choice: &Move| {
            (
                self.write_move(state, choice),
                route_of(&state.board, choice).into_iter().map(place).collect(),
            )
        };
        let rows = (0..8).map(|row| format!("{}-{}", 4 * row + 1, 4 * row + 4)).collect();
        board::Board::grid(Look::Checkers, vec![String::new(); 8], rows, cells)
            .with_routes(self.moves(state).iter().map(describe).collect(), Seat::SECOND)
    }
}

/// The FEN of a board's rows. Only the dark squares are read.
pub fn arranged(rows: &[String], mover: Seat) -> String {
    let cells: Vec<_> = rows.concat().chars().collect();
    let list = |side: char| {
        let name = |square: u32| {
            let (row, column) = coordinates(square);
            let symbol = *cells.get((8 * row + column) as usize)?;
            let crown = if symbol == side { "K" } else { "" };
            symbol.eq_ignore_ascii_case(&side).then(|| format!("{crown}{}", square + 1))
        };
        format!("{side}{}", (0..32).filter_map(name).collect::<Vec<_>>().join(","))
    };
    format!("{}:{}:{}", SIDES[mover.index()], list('W'), list('B'))
}
