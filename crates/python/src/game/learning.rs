//! A Python game's own observations and actions.

use langkah_core::{Seat, fault, message};
use langkah_runtime::capabilities::{Layout, Learnable};
use pyo3::prelude::*;

use super::calls::call;
use super::{PythonGame, State, cached};

impl PythonGame {
    /// By the number of each of the game's moves, its action.
    fn actions(&self) -> &[(u32, usize)] {
        cached::<Vec<_>>(&self.rules.actions, || {
            let number = |(choice, action): (PyResult<Bound<PyAny>>, usize)| {
                Ok((self.rules.table.number(&choice?)?, action))
            };
            let mut actions: Vec<_> = call(|python| {
                self.rules
                    .adapter
                    .bind(python)
                    .call_method0("all_moves")?
                    .try_iter()?
                    .zip(0..)
                    .map(number)
                    .collect()
            });
            actions.sort_unstable();
            actions
        })
    }

    fn observation(&self, view: &State, seat: Seat) -> Vec<f32> {
        call(|python| {
            let given = self
                .rules
                .adapter
                .bind(python)
                .call_method1("observe", (&view.value, seat.number()))?;
            let numbers = given.extract::<Vec<f32>>().ok().filter(|all| {
                !all.is_empty() && all.iter().all(|number| (0.0..=1.0).contains(number))
            });
            Ok(numbers.unwrap_or_else(|| {
                Self::misfit("observe", &given, message!("game-wants-observation"))
            }))
        })
    }
}

impl Learnable for PythonGame {
    fn layout(&self) -> Layout {
        use langkah_core::Game;
        let size =
            self.observation(&self.view(&self.initial_state(0), Seat::FIRST), Seat::FIRST).len();
        Layout::new([1, 1, size], self.actions().len())
    }

    fn observe(&self, view: &State, seat: Seat, planes: &mut [f32]) {
        let numbers = self.observation(view, seat);
        if numbers.len() != planes.len() {
            fault::raise(message!(
                "game-observation-size",
                size = numbers.len(),
                usual = planes.len()
            ));
        }
        planes.copy_from_slice(&numbers);
    }

    fn action(&self, _: &State, choice: u32) -> usize {
        match self.actions().binary_search_by_key(&choice, |&(number, _)| number) {
            Ok(place) => self.actions()[place].1,
            Err(_) => fault::raise(message!(
                "game-move-unlisted",
                choice = self.rules.table.shown(choice)
            )),
        }
    }
}
