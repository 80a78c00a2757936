//! Positions as rows of points from row 9 down, and moves as `c4-c5` or `c6xc4xa4`.

use langkah_core::board::{Board, Cell, Look};
use langkah_core::notation::grid;
use langkah_core::{Game, Message, Notation, Seat, Turn, message};
use langkah_runtime::fields::read_count;

use crate::geometry::{COLUMNS, FAR_ROWS, LINES, OFF, PLACES, POINTS, ROWS, cell};
use crate::moves::{Move, Pieces};
use crate::rules::{Capture, DamDaman, PENALTY, Position};

const MEN: [char; 2] = ['b', 'w'];
const MAX_PIECES: u32 = 16;

fn is_point(place: usize) -> bool {
    POINTS >> place & 1 == 1
}

pub fn name(point: u8) -> String {
    grid::cell_name(usize::from(point) % COLUMNS, usize::from(point) / COLUMNS)
}

fn piece_at(pieces: &Pieces, point: usize) -> Option<(Seat, char)> {
    let seat = Seat::all(2).find(|&seat| pieces.of(seat) >> point & 1 == 1)?;
    let man = MEN[seat.index()];
    Some((seat, if pieces.kings >> point & 1 == 1 { man.to_ascii_uppercase() } else { man }))
}

fn read_side(letter: char) -> Option<Seat> {
    match letter.to_ascii_lowercase() {
        'b' | 'x' | '1' => Some(Seat::FIRST),
        'w' | 'o' | '2' => Some(Seat::SECOND),
        _ => None,
    }
}

/// The position that has these rows of the whole grid, without the places that are no points.
pub fn arranged(rows: &[String], mover: Seat) -> String {
    let points = |(row, text): (usize, &String)| {
        let kept = text.chars().enumerate().filter(|&(column, _)| is_point(row * COLUMNS + column));
        kept.map(|(_, letter)| letter).collect::<String>()
    };
    format!(
        "{} {}",
        rows.iter().enumerate().map(points).collect::<Vec<_>>().join("/"),
        MEN[mover.index()]
    )
}

impl DamDaman {
    /// Each legal move, with the point that it leaves and each that it lands on.
    fn routes(&self, state: &Position) -> Vec<(Move, Vec<u8>)> {
        let mut routes = Vec::new();
        if state.removals == 0 && self.turn(state) != Turn::Over {
            state.pieces.jumps(state.jumpers, self.flying_kings, |choice, route| {
                routes.push((choice, route.to_vec()))
            });
        }
        let others = self.moves(state).into_iter().skip(routes.len());
        routes.extend(others.map(|choice| {
            (choice, [choice.from, choice.to].into_iter().filter(|&point| point != OFF).collect())
        }));
        routes
    }
}

fn write_route(choice: Move, route: &[u8]) -> String {
    let names: Vec<_> = route.iter().copied().map(name).collect();
    match choice.from {
        OFF => format!("x{}", names[0]),
        _ => names.join(if choice.captured == 0 { "-" } else { "x" }),
    }
}

impl Notation for DamDaman {
    fn write_position(&self, state: &Position) -> String {
        let letter =
            |place: usize| piece_at(&state.pieces, cell(place)).map_or('.', |(_, letter)| letter);
        let rows: Vec<String> =
            (0..ROWS).map(|row| (row * COLUMNS..).take(COLUMNS).map(letter).collect()).collect();
        let text = arranged(&rows, state.pieces.mover);
        if state.removals > 0 { format!("{text} {}", state.removals) } else { text }
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        let refusal = || {
            message!("damdaman-bad-position", example = self.write_position(&self.initial_state(0)))
        };
        let mut letters =
            text.chars().filter(|&letter| !letter.is_whitespace() && !"/,\"".contains(letter));
        let (mut sides, mut kings) = ([0_u64; 2], 0);
        for point in (0..PLACES).map(cell).filter(|&point| is_point(point)) {
            let letter = letters.next().ok_or_else(refusal)?;
            if !".-_0".contains(letter) {
                sides[read_side(letter).ok_or_else(refusal)?.index()] |= 1 << point;
                kings |= u64::from(letter.is_uppercase()) << point;
            }
        }
        let mover = letters.next().and_then(read_side).ok_or_else(refusal)?;
        let removals = match letters.collect::<String>() {
            rest if rest.is_empty() => 0,
            rest => read_count(&rest)
                .filter(|&count| count <= PENALTY && self.capture == Capture::Dam)
                .ok_or_else(refusal)?,
        };
        if sides.iter().any(|side| side.count_ones() > MAX_PIECES) || sides == [0; 2] {
            return Err(message!("damdaman-piece-count", most = MAX_PIECES));
        }
        let uncrowned = (sides[0] & FAR_ROWS[0] | sides[1] & FAR_ROWS[1]) & !kings;
        if uncrowned != 0 {
            return Err(message!(
                "damdaman-uncrowned",
                point = name(uncrowned.trailing_zeros() as u8)
            ));
        }
        Ok(self.position(
            Pieces { own: sides[0], theirs: sides[1], kings, mover: Seat::FIRST }.for_seat(mover),
            removals,
        ))
    }

    fn write_move(&self, state: &Position, choice: Move) -> String {
        let mut route: Vec<_> =
            [choice.from, choice.to].into_iter().filter(|&point| point != OFF).collect();
        if choice.captured != 0 && choice.from != OFF {
            state.pieces.jumps(state.jumpers, self.flying_kings, |jump, own| {
                if jump == choice {
                    route = own.to_vec();
                }
            });
        }
        write_route(choice, &route)
    }

    fn read_move(&self, state: &Position, word: &str) -> Option<Move> {
        let readings = self.readings(state, word);
        readings.first().copied().filter(|_| readings.len() == 1)
    }

    /// The ends of a jump are enough, unless they are themselves a whole move.
    fn readings(&self, state: &Position, word: &str) -> Vec<Move> {
        let plain = word.to_lowercase().replace(['x', '×', '-'], "");
        let read = |name| grid::read_cell(name, COLUMNS, ROWS).map(|point| point as u8);
        let Some(named) =
            grid::split_cells(&plain).into_iter().map(read).collect::<Option<Vec<_>>>()
        else {
            return Vec::new();
        };
        let mut routes = self.routes(state);
        let is_whole = routes.iter().any(|(_, route)| *route == named);
        routes.retain(
            |(choice, route)| {
                if is_whole { *route == named } else { named == [choice.from, choice.to] }
            },
        );
        routes.into_iter().map(|(choice, _)| choice).collect()
    }

    fn moves_may_be_numbers(&self, _: &Position) -> bool {
        false
    }

    fn seat_name(&self, seat: Seat) -> Message {
        if seat == Seat::FIRST { message!("seat-black") } else { message!("seat-white") }
    }

    fn tally(&self, state: &Position) -> Option<Vec<u32>> {
        Some(Seat::all(2).map(|seat| state.pieces.of(seat).count_ones()).collect())
    }

    fn ending(&self, end: &Position) -> Option<Message> {
        self.ending_rule(end)
    }

    fn board(&self, state: &Position) -> Board {
        let draw = |point: usize| {
            let mut drawn = piece_at(&state.pieces, point)
                .map_or(Cell::empty(None), |(seat, letter)| Cell::piece(seat, letter, false));
            let is_removable = state.removals > 0 && state.pieces.theirs >> point & 1 == 1;
            drawn.choice = is_removable.then(|| format!("x{}", name(point as u8)));
            drawn
        };
        let describe = |(choice, route): (Move, Vec<u8>)| {
            (write_route(choice, &route), route.iter().map(|&point| cell(point.into())).collect())
        };
        let routes = if state.removals > 0 { Vec::new() } else { self.routes(state) };
        let line = |(first, step, count): (usize, usize, usize)| {
            (0..count).map(|index| cell(first + index * step)).collect()
        };
        let rows = grid::numbers(ROWS).into_iter().rev().collect();
        Board::grid(
            Look::Points,
            grid::letters(COLUMNS),
            rows,
            (0..PLACES).map(cell).map(draw).collect(),
        )
        .with_routes(routes.into_iter().map(describe).collect(), Seat::FIRST)
        .with_lines(LINES.map(line).into())
    }
}
