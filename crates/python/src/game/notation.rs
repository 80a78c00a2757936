//! A Python game's states and moves as text, and its picture.

use langkah_core::board::{Board, Picture};
use langkah_core::{Game, Message, Notation, Seat, fault, message, text};
use pyo3::prelude::*;

use super::calls::call;
use super::moves::word_of;
use super::{PythonGame, State};

/// A cell as `langkah.Picture` keeps it: its shape, one or two points, a seat and a label.
type Cell = (String, Vec<[f64; 2]>, Option<usize>, String);
/// The cells, and each move with the cells to click.
type Drawn = (Vec<Cell>, Vec<(String, Vec<usize>)>);

impl PythonGame {
    fn picture(&self, state: &State, (cells, routes): Drawn) -> Picture {
        let mut picture = Picture::default();
        for (shape, points, seat, label) in cells {
            let cell = match (&*shape, &points[..]) {
                ("square", &[at]) => picture.square(at),
                (_, &[from, to]) => picture.line(from, to),
                _ => picture.point(points.first().copied().unwrap_or_default()),
            };
            match seat {
                Some(seat @ 1..) if seat <= self.seats() => {
                    picture.place(cell, Seat::from_index(seat - 1))
                }
                Some(seat) => fault::raise(message!(
                    "no-such-seat",
                    seat = seat.to_string(),
                    seats = self.seats()
                )),
                None => {}
            }
            picture.label(cell, label);
        }
        // A game may give every move that it ever has.
        let legal: Vec<_> =
            self.moves(state).into_iter().map(|choice| self.rules.table.word(choice)).collect();
        for (word, cells) in routes.into_iter().map(|(shown, cells)| (word_of(&shown), cells)) {
            if legal.contains(&word) && state.turn.seat().is_some() {
                picture.offer(word, cells);
            }
        }
        picture
    }
}

impl Notation for PythonGame {
    fn write_position(&self, state: &State) -> String {
        self.ask("write", state)
    }

    fn read_position(&self, typed: &str) -> Result<State, Message> {
        let read = || {
            let (whole, view) = call(|python| {
                let (whole, view): (Bound<PyAny>, Option<Py<PyAny>>) =
                    self.rules.adapter.bind(python).call_method1("read", (typed,))?.extract()?;
                Ok((self.node(whole, Seat::FIRST, 0)?, view))
            });
            // What is no state of this game mostly shows at once.
            self.listed(&whole);
            match view {
                Some(view) => self.as_view(&whole, view, whole.mover),
                None => whole,
            }
        };
        fault::catch(read).map_err(|problem| {
            let example = text::printable(&self.write_position(&self.initial_state(0)), 200);
            message!("game-bad-position", problem = problem, example = example)
        })
    }

    fn write_move(&self, _: &State, choice: u32) -> String {
        self.rules.table.word(choice)
    }

    fn display_move(&self, _: &State, choice: u32) -> String {
        self.rules.table.shown(choice)
    }

    fn read_move(&self, state: &State, typed: &str) -> Option<u32> {
        let word = word_of(typed);
        let words =
            || self.moves(state).into_iter().map(|choice| (choice, self.rules.table.word(choice)));
        let exact = words().find(|(_, own)| *own == word);
        Some(exact.or_else(|| words().find(|(_, own)| own.eq_ignore_ascii_case(&word)))?.0)
    }

    fn bare_list(&self, list: String) -> String {
        self.rules.table.as_words(&list)
    }

    fn board(&self, state: &State) -> Board {
        match self.ask::<Option<Drawn>>("picture", state) {
            Some(drawn) => self.picture(state, drawn).into(),
            None => Board::labels(self.ask("rows", state)),
        }
    }
}
