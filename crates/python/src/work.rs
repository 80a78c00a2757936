//! Runs a request on a thread of its own, while the calling thread waits without the GIL.
//!
//! The calling thread runs the user's functions, since only there can Ctrl-C or a debugger reach them.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender, SyncSender};
use std::time::Duration;

use langkah::{Api, Cancel, shell};
use pyo3::prelude::*;

use crate::position::Position;

/// How long Ctrl-C may wait.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// A call of one of the user's functions.
struct CallbackCall {
    name: String,
    position: shell::Position,
    /// For an evaluation. Without one, the function is an agent.
    seat: Option<usize>,
    answer: SyncSender<f64>,
}

#[derive(Debug)]
struct CallbackProxy {
    names: Vec<String>,
    calls: Sender<CallbackCall>,
}

impl CallbackProxy {
    /// `None` once a function has failed.
    fn ask(&self, name: &str, position: shell::Position, seat: Option<usize>) -> Option<f64> {
        let (answer, answered) = mpsc::sync_channel(1);
        self.calls.send(CallbackCall { name: name.to_owned(), position, seat, answer }).ok()?;
        answered.recv().ok()
    }
}

impl shell::Callbacks for CallbackProxy {
    fn has(&self, name: &str) -> bool {
        self.names.iter().any(|known| known == name)
    }

    fn choose(&self, name: &str, position: shell::Position) -> Option<usize> {
        self.ask(name, position, None).map(|place| place as usize)
    }

    fn evaluate(&self, name: &str, position: shell::Position, seat: usize) -> f64 {
        self.ask(name, position, Some(seat)).unwrap_or_default()
    }
}

pub fn run<R: Send>(
    python: Python,
    functions: &HashMap<String, Py<PyAny>>,
    work: impl FnOnce(&Api) -> R + Send,
) -> PyResult<R> {
    let (cancel, (calls, arriving)) = (Cancel::default(), mpsc::channel());
    let proxy = Arc::new(CallbackProxy { names: functions.keys().cloned().collect(), calls });
    let api = shell::with_callbacks(crate::api().with_cancel(cancel.clone()), proxy);
    python.detach(move || {
        std::thread::scope(|scope| {
            // The channel closes when the work ends, as that drops the API and its proxy.
            let thread = std::thread::Builder::new().stack_size(langkah_search::STACK_BYTES);
            let worker = thread.spawn_scoped(scope, move || work(&api))?;
            let served = serve(&arriving, functions);
            if served.is_err() {
                cancel.cancel();
            }
            drop(arriving);
            let reply = worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            served.map(|()| reply)
        })
    })
}

/// Runs callbacks until the work ends, a function raises or a signal's handler does.
fn serve(
    arriving: &mpsc::Receiver<CallbackCall>,
    functions: &HashMap<String, Py<PyAny>>,
) -> PyResult<()> {
    loop {
        match arriving.recv_timeout(SIGNAL_INTERVAL) {
            Ok(CallbackCall { name, position, seat, answer }) => {
                let arguments = (Position(position), seat);
                let call =
                    |python: Python| functions[&name].call1(python, arguments)?.extract(python);
                _ = answer.send(Python::attach(call)?);
            }
            Err(RecvTimeoutError::Timeout) => Python::attach(|python| python.check_signals())?,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}
