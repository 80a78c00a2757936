//! `langkah._native`. The package that users see is in `python/langkah`, with this module's stubs.

mod position;
mod work;

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use langkah::{Api, ErrorKind, Language, shell};
use pyo3::prelude::*;

pyo3::import_exception!(langkah._errors, InputError);
pyo3::import_exception!(langkah._errors, LimitError);

static IS_INDONESIAN: AtomicBool = AtomicBool::new(false);

fn api() -> Api {
    let is_indonesian = IS_INDONESIAN.load(Ordering::Relaxed);
    // One for all calls, so that they share their sessions.
    static API: LazyLock<Api> = LazyLock::new(Api::new);
    API.clone().with_language(if is_indonesian { Language::Indonesian } else { Language::English })
}

fn raise(error: langkah::Error) -> PyErr {
    match error.kind() {
        ErrorKind::Input => InputError::new_err(error.to_string()),
        _ => LimitError::new_err(error.to_string()),
    }
}

#[pyfunction]
fn speak_indonesian(wanted: bool) {
    IS_INDONESIAN.store(wanted, Ordering::Relaxed);
}

/// Answers a request in JSON. Its specs may name the `functions`.
#[pyfunction]
fn call(
    python: Python,
    command: &str,
    request: &str,
    functions: HashMap<String, Py<PyAny>>,
) -> PyResult<String> {
    work::run(python, &functions, |api| shell::call(api, command, request, &|_| {}))?.map_err(raise)
}

/// Runs the `langkah` command, and gives its exit code.
#[pyfunction]
fn main(python: Python, words: Vec<OsString>) -> u8 {
    python.detach(|| langkah_cli::main(&words))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<position::Position>()?;
    module.add_function(wrap_pyfunction!(position::open, module)?)?;
    module.add_function(wrap_pyfunction!(speak_indonesian, module)?)?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)
}
