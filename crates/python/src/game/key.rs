//! The key of a state for tables. Python's own hash will not do: that of -1 is that of -2, and a string's differs in each run.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyFrozenSet, PyInt, PyString, PyTuple};

/// Whether a state is made of nothing that can be changed.
pub fn is_frozen(value: &Bound<PyAny>) -> bool {
    match value.cast::<PyTuple>() {
        Ok(items) => items.iter_borrowed().all(|item| is_frozen(&item)),
        Err(_) => {
            value.is_instance_of::<PyInt>()
                || value.is_instance_of::<PyString>()
                || value.is_none()
                || value.is_instance_of::<PyFloat>()
                || value.is_instance_of::<PyFrozenSet>()
                || is_frozen_record(value)
        }
    }
}

/// Whether every state that equals this one behaves as it does. Equal sets may list their members in
/// other orders, and a class may leave a field out of its comparison.
pub fn is_plain(value: &Bound<PyAny>) -> bool {
    match value.cast::<PyTuple>() {
        Ok(items) => items.iter_borrowed().all(|item| is_plain(&item)),
        Err(_) => {
            value.is_instance_of::<PyInt>() || value.is_instance_of::<PyString>() || value.is_none()
        }
    }
}

/// A frozen dataclass can be hashed only if its fields can.
fn is_frozen_record(value: &Bound<PyAny>) -> bool {
    let python = value.py();
    let frozen = || {
        value
            .getattr(pyo3::intern!(python, "__dataclass_params__"))?
            .getattr(pyo3::intern!(python, "frozen"))?
            .is_truthy()
    };
    frozen().unwrap_or(false) && value.hash().is_ok()
}

type Write<'a> = &'a dyn Fn(&Bound<PyAny>) -> PyResult<String>;

fn feed(value: &Bound<PyAny>, hasher: &mut DefaultHasher, write: Write) -> PyResult<()> {
    if let Ok(items) = value.cast::<PyTuple>() {
        (0_u8, items.len()).hash(hasher);
        return items.iter_borrowed().try_for_each(|item| feed(&item, hasher, write));
    }
    if let Some(number) = value.cast::<PyInt>().ok().and_then(|number| number.extract::<i64>().ok())
    {
        (1_u8, number).hash(hasher);
    } else if let Ok(text) = value.cast::<PyString>() {
        (2_u8, text.to_str()?).hash(hasher);
    } else if let Ok(members) = value.cast::<PyFrozenSet>() {
        let sum = members
            .iter()
            .try_fold(0_u64, |sum, member| Ok::<_, PyErr>(sum.wrapping_add(of(&member, write)?)));
        (3_u8, sum?).hash(hasher);
    } else if value.is_none() {
        4_u8.hash(hasher);
    } else {
        (5_u8, write(value)?).hash(hasher);
    }
    Ok(())
}

/// `write` gives a text that tells any other kind of value from the rest.
pub fn of(value: &Bound<PyAny>, write: Write) -> PyResult<u64> {
    let mut hasher = DefaultHasher::new();
    feed(value, &mut hasher, write).map(|()| hasher.finish())
}
