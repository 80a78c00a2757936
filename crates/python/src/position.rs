//! A position, as Python holds it.

use langkah::{Setup, Turn, shell};
use pyo3::prelude::*;

use crate::{InputError, api, guarded, raise};

#[pyclass(frozen, module = "langkah._native")]
pub struct Position(pub shell::Position);

/// The position at the end of a setup in JSON.
#[pyfunction]
pub fn open(setup: &str) -> PyResult<Position> {
    let setup: Setup =
        serde_json::from_str(setup).map_err(|error| InputError::new_err(error.to_string()))?;
    shell::Position::open(&api(), &setup).map(Position).map_err(raise)
}

#[pymethods]
impl Position {
    fn game(&self) -> String {
        self.0.game()
    }

    fn seat(&self) -> Option<usize> {
        match self.0.turn() {
            Turn::Seat(number) => Some(number),
            _ => None,
        }
    }

    fn is_over(&self) -> bool {
        self.0.turn() == Turn::Over
    }

    fn legal(&self) -> PyResult<Vec<String>> {
        guarded(|| self.0.legal())
    }

    fn odds(&self) -> PyResult<Option<Vec<f64>>> {
        guarded(|| self.0.odds())
    }

    fn text(&self) -> PyResult<String> {
        guarded(|| self.0.text())
    }

    fn show(&self) -> PyResult<String> {
        guarded(|| serde_json::json!(self.0.show(&api())).to_string())
    }

    fn drawing(&self) -> PyResult<String> {
        guarded(|| langkah_cli::draw(&self.0.show(&api()).board).join("\n"))
    }

    /// `None` for a tree, which has no picture.
    fn svg(&self) -> PyResult<Option<String>> {
        let scene =
            guarded(|| langkah_render::draw_labelled_board(&self.0.show(&api()).board, &[]))?;
        Ok((scene.width > 0.0).then(|| scene.svg()))
    }

    fn play(&self, moves: &str) -> PyResult<(Self, Vec<String>)> {
        let (position, moves) = guarded(|| self.0.play(&api(), moves))?.map_err(raise)?;
        Ok((Self(position), moves))
    }

    fn find(&self, word: &str) -> PyResult<usize> {
        guarded(|| self.0.find(&api(), word))?.map_err(raise)
    }

    fn evaluate(&self, sum: &str, seat: usize) -> PyResult<f64> {
        guarded(|| self.0.evaluate(&api(), sum, seat))?.map_err(raise)
    }

    fn value(&self) -> PyResult<f64> {
        guarded(|| self.0.value())
    }

    fn depth(&self) -> Option<u32> {
        self.0.depth()
    }

    fn note_evaluation(&self) {
        self.0.note_evaluation();
    }

    fn claim(&self, value: f64) {
        self.0.claim(value);
    }
}
