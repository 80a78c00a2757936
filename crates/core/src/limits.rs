//! How long a search may go on, and the meter that holds it to that.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks every search that holds this flag to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Bounds on a search; `None` is no bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Time on the wall clock.
    pub time: Option<Duration>,
    /// Positions visited.
    pub nodes: Option<u64>,
    /// Plies below the root.
    pub depth: Option<u32>,
}

impl Limits {
    /// A bound on depth alone.
    pub fn depth(plies: u32) -> Self {
        Self { depth: Some(plies), ..Self::default() }
    }
}

/// Why a search stopped short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// Its time ran out.
    Time,
    /// It visited all the positions it was allowed.
    Nodes,
    /// It needed more memory than it was allowed, or than there is.
    Memory,
    /// It was cancelled.
    Cancelled,
}

/// Nodes between looks at the clock and the flags: well under a millisecond of search.
const POLL_INTERVAL: u64 = 512;

/// Counts one thread's nodes and says when to stop.
#[derive(Clone, Debug)]
pub struct Meter {
    nodes: u64,
    next_poll: u64,
    node_limit: u64,
    started: Instant,
    time_limit: Option<Duration>,
    cancel: Cancel,
    team_done: Option<Cancel>,
}

impl Meter {
    /// Starts the clock.
    pub fn start(limits: &Limits, cancel: &Cancel) -> Self {
        Self {
            nodes: 0,
            next_poll: 0,
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            started: Instant::now(),
            time_limit: limits.time,
            cancel: cancel.clone(),
            team_done: None,
        }
    }

    /// A meter for one of `threads` threads, with its share of the nodes left. It also stops
    /// when `done` is set.
    pub fn share(&self, threads: usize, done: &Cancel) -> Self {
        Self {
            nodes: 0,
            next_poll: 0,
            node_limit: self.node_limit.saturating_sub(self.nodes) / threads as u64,
            team_done: Some(done.clone()),
            ..self.clone()
        }
    }

    /// Counts a position, unless a limit forbids visiting it.
    #[inline(always)]
    pub fn visit(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Counts positions of work too short to interrupt. The next visit checks the limits.
    #[inline(always)]
    pub fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Positions counted so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Time since the start.
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// What remains of the limits that it was started with.
    pub fn what_is_left(&self, limits: &Limits) -> Limits {
        Limits {
            time: limits.time.map(|time| time.saturating_sub(self.elapsed())),
            nodes: limits.nodes.map(|nodes| nodes.saturating_sub(self.nodes)),
            depth: limits.depth,
        }
    }

    /// Checks the limits now, for work that visits no positions.
    #[cold]
    pub fn poll(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.node_limit {
            return Err(Halt::Nodes);
        }
        if self.cancel.is_cancelled() || self.team_done.as_ref().is_some_and(Cancel::is_cancelled) {
            return Err(Halt::Cancelled);
        }
        if self.time_limit.is_some_and(|limit| self.elapsed() >= limit) {
            return Err(Halt::Time);
        }
        self.next_poll = self.node_limit.min(self.nodes + POLL_INTERVAL);
        Ok(())
    }
}
