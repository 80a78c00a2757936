//! A fault in a user's code that runs inside a search: a game in Python, or a bot.
//!
//! The methods of [`Game`](crate::Game) cannot fail, which keeps the searches fast and plain. So such a
//! fault unwinds the stack, without the report of a panic, to where the request is answered.

use std::panic::{self, AssertUnwindSafe};

use crate::Message;

struct Fault(Message);

/// Ends the work in progress.
pub fn raise(problem: Message) -> ! {
    panic::resume_unwind(Box::new(Fault(problem)))
}

/// The result of some work, or the fault that ended it. A panic passes through.
pub fn catch<R>(work: impl FnOnce() -> R) -> Result<R, Message> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| match payload.downcast() {
        Ok(fault) => {
            let Fault(problem) = *fault;
            problem
        }
        Err(other) => panic::resume_unwind(other),
    })
}
