//! `langkah._native`. The package that users see is in `python/langkah`, with this module's stubs.

mod game;
mod learning;
mod position;
mod work;

use std::collections::HashMap;
use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, PoisonError, RwLock};

use langkah::{Api, ErrorKind, Language, Registry, shell};
use langkah_core::fault;
use pyo3::prelude::*;

pyo3::import_exception!(langkah._errors, InputError);
pyo3::import_exception!(langkah._errors, LimitError);

static IS_INDONESIAN: AtomicBool = AtomicBool::new(false);

/// The games, and one API for all calls, so that they share their sessions.
static GAMES: LazyLock<RwLock<(Registry, Api)>> =
    LazyLock::new(|| RwLock::new((langkah::games::registry(), Api::new())));

fn api() -> Api {
    let is_indonesian = IS_INDONESIAN.load(Ordering::Relaxed);
    let api = GAMES.read().unwrap_or_else(PoisonError::into_inner).1.clone();
    shell::with_checkpoints(api, langkah_cli::read_checkpoint).with_language(if is_indonesian {
        Language::Indonesian
    } else {
        Language::English
    })
}

fn raise(error: langkah::Error) -> PyErr {
    let raised = match error.kind() {
        ErrorKind::Input => InputError::new_err(error.to_string()),
        _ => LimitError::new_err(error.to_string()),
    };
    Python::attach(|python| raised.set_cause(python, game::take_last_error()));
    raised
}

/// Does work that may call a game in Python.
fn guarded<R>(work: impl FnOnce() -> R) -> PyResult<R> {
    fault::catch(work).map_err(|problem| raise(shell::refusal(&api(), problem)))
}

/// Adds the game of a `langkah._game.Adapter`.
#[pyfunction]
fn register(adapter: &Bound<PyAny>) -> PyResult<()> {
    let entry = game::entry(adapter)?;
    let (registry, api) = &mut *GAMES.write().unwrap_or_else(PoisonError::into_inner);
    registry.add(entry);
    *api = Api::new().with_registry(registry.clone());
    Ok(())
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
    let registry = GAMES.read().unwrap_or_else(PoisonError::into_inner).0.clone();
    python.detach(|| {
        langkah_cli::run_words(
            registry,
            &words,
            Some(std::sync::Arc::new(learning::Torch::default())),
        )
    })
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<position::Position>()?;
    module.add_function(wrap_pyfunction!(position::open, module)?)?;
    module.add_function(wrap_pyfunction!(speak_indonesian, module)?)?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(register, module)?)?;
    module.add_class::<learning::Environments>()?;
    module.add_function(wrap_pyfunction!(learning::train, module)?)?;
    module.add_function(wrap_pyfunction!(learning::self_play, module)?)?;
    module.add_function(wrap_pyfunction!(game::stuck_threads, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)
}
