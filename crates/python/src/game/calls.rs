//! A call of the user's code: what it raises becomes a fault, and one that never returns can be found.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use langkah_core::{Message, fault, message};
use pyo3::prelude::*;
use send_wrapper::SendWrapper;

/// A thread that calls Python.
struct Caller {
    /// Python's number for it.
    ident: u64,
    /// The calls that it has begun, and how many of them are open.
    begun: AtomicU64,
    open: AtomicU64,
}

static CALLERS: Mutex<Vec<Weak<Caller>>> = Mutex::new(Vec::new());
static LAST_ERROR: Mutex<Option<PyErr>> = Mutex::new(None);

thread_local! {
    static CALLER: Arc<Caller> = {
        let ident = Python::attach(|python| python.import("threading")?.call_method0("get_ident")?.extract());
        let caller = Arc::new(Caller { ident: ident.unwrap_or_default(), begun: 0.into(), open: 0.into() });
        let mut callers = CALLERS.lock().unwrap_or_else(PoisonError::into_inner);
        callers.retain(|other| other.strong_count() > 0);
        callers.push(Arc::downgrade(&caller));
        caller
    };
}

/// Counts a call as open until it is dropped. Only its own thread writes the counts.
struct Open<'a>(&'a Caller);

fn add(count: &AtomicU64, step: i64) {
    count.store(count.load(Ordering::Relaxed).wrapping_add_signed(step), Ordering::Relaxed);
}

impl Drop for Open<'_> {
    fn drop(&mut self) {
        add(&self.0.open, -1);
    }
}

/// Each thread that is inside a call, with that call's number.
#[pyfunction]
pub fn stuck_threads() -> Vec<(u64, u64)> {
    let callers = CALLERS.lock().unwrap_or_else(PoisonError::into_inner);
    let inside = callers
        .iter()
        .filter_map(Weak::upgrade)
        .filter(|caller| caller.open.load(Ordering::Relaxed) > 0);
    inside.map(|caller| (caller.ident, caller.begun.load(Ordering::Relaxed))).collect()
}

/// What a game last raised, which a script gets as the cause of its error.
pub fn take_last_error() -> Option<PyErr> {
    LAST_ERROR.lock().unwrap_or_else(PoisonError::into_inner).take()
}

/// Names the user's own line.
fn describe(python: Python, error: &PyErr) -> Message {
    let parts = || {
        let locate = python.import("langkah._loading")?.getattr("locate")?;
        locate
            .call1((error.value(python), error.traceback(python)))?
            .extract::<(String, Option<(String, u64, String, String)>)>()
    };
    match parts() {
        Ok((what, Some((file, line, method, code)))) => {
            message!(
                "game-raised-at",
                file = file,
                number = line.to_string(),
                method = method,
                code = code,
                error = what
            )
        }
        Ok((what, None)) => message!("game-raised", error = what),
        Err(_) => message!("game-raised", error = error.to_string()),
    }
}

pub fn call<T>(work: impl for<'py> FnOnce(Python<'py>) -> PyResult<T>) -> T {
    CALLER.with(|caller| {
        Python::attach(|python| {
            let result = {
                add(&caller.begun, 1);
                add(&caller.open, 1);
                let _open = Open(caller);
                work(python)
            };
            result.unwrap_or_else(|error| {
                let problem = describe(python, &error);
                let earlier =
                    LAST_ERROR.lock().unwrap_or_else(PoisonError::into_inner).replace(error);
                drop(earlier);
                fault::raise(problem)
            })
        })
    })
}

/// Does work while Python keeps its record of this thread. It would otherwise make one for each call,
/// which costs more than most calls do. The GIL is held only during a call.
pub fn with_thread_state(work: &mut dyn FnMut()) {
    let work = SendWrapper::new(work);
    Python::attach(|python| {
        python.detach(move || work.take()());
        super::transpositions::clear();
    });
}
