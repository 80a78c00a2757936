//! The states that this thread has lately reached. One that is reached again, by other moves or in a
//! deeper pass, keeps its turn, moves and payoffs, which Python would take far longer to give again.

use std::cell::RefCell;
use std::collections::HashMap;

use pyo3::prelude::*;

use super::State;

/// A full table starts again.
const MAX_STATES: usize = 1 << 15;

thread_local! {
    static REACHED: RefCell<HashMap<u64, State>> = RefCell::default();
}

/// The state of this value, from `make` unless an equal one has been made in the same `context`.
pub fn state_of<'py>(
    value: Bound<'py, PyAny>,
    context: u64,
    make: impl FnOnce(Bound<'py, PyAny>) -> PyResult<State>,
) -> PyResult<State> {
    let key = langkah_core::mix(context) ^ value.hash()? as u64;
    if let Some(known) = REACHED.with_borrow(|all| all.get(&key).cloned())
        && value.eq(&known.value)?
    {
        return Ok(known);
    }
    let state = make(value)?;
    if REACHED.with_borrow(HashMap::len) == MAX_STATES {
        clear();
    }
    REACHED.with_borrow_mut(|all| all.insert(key, state.clone()));
    Ok(state)
}

pub fn clear() {
    // They are dropped after the table is let go, since that may run Python.
    drop(REACHED.take());
}
