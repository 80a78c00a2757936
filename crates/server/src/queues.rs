//! How much work is done at once. Each kind has its own queue, so that no search holds up a click.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// The bodies of all the requests in hand.
const BODY_BYTES: usize = 32 << 20;
/// The replies that have not been read yet.
const REPLY_BYTES: usize = 96 << 20;
/// A body or a reply this small needs no room kept for it, so that large ones shut nobody out.
pub const SMALL_BYTES: usize = 128 << 10;

/// Bytes that many requests share.
pub struct Budget(Arc<Semaphore>);

impl Budget {
    /// Room for what `bytes` has beyond [`SMALL_BYTES`], until it is dropped.
    pub fn reserve(&self, bytes: usize) -> Option<OwnedSemaphorePermit> {
        self.0
            .clone()
            .try_acquire_many_owned(bytes.saturating_sub(SMALL_BYTES).try_into().ok()?)
            .ok()
    }
}

pub struct Queue {
    running: Arc<Semaphore>,
    /// Those that run and those that wait.
    places: Arc<Semaphore>,
    /// How long a request may wait to run.
    max_wait: Duration,
    /// How long it may run, if that is less than the server's limit.
    pub time_limit: Duration,
}

/// The right to run, until it is dropped.
pub struct Permit {
    _permits: [OwnedSemaphorePermit; 2],
}

impl Queue {
    fn new(running: usize, waiting: usize, max_wait: u64, time_limit: u64) -> Self {
        Self {
            running: Arc::new(Semaphore::new(running)),
            places: Arc::new(Semaphore::new(running + waiting)),
            max_wait: Duration::from_secs(max_wait),
            time_limit: Duration::from_secs(time_limit),
        }
    }

    /// `None` at once if the queue is full, and otherwise once `max_wait` has passed.
    pub async fn enter(&self) -> Option<Permit> {
        let place = self.places.clone().try_acquire_owned().ok()?;
        let turn = tokio::time::timeout(self.max_wait, self.running.clone().acquire_owned());
        Some(Permit { _permits: [place, turn.await.ok()?.ok()?] })
    }
}

pub struct Queues {
    /// What needs no search.
    quick: Queue,
    /// One move of an agent.
    moves: Queue,
    /// Analysis, reviews, traces and matches.
    analyses: Queue,
    /// Entered first by a request that is not small, since parsed JSON takes many times its text.
    pub large: Queue,
    pub bodies: Budget,
    pub replies: Budget,
}

/// As much of a request as tells whether it searches.
#[derive(Deserialize)]
struct Step<'a> {
    action: &'a str,
}

impl Queues {
    pub fn new() -> Self {
        let width = 2 * std::thread::available_parallelism().map_or(1, usize::from).max(2);
        Self {
            quick: Queue::new(width, 256, 5, 10),
            moves: Queue::new(width, 16 * width, 5, 30),
            analyses: Queue::new(width, 2 * width, 2, u64::MAX),
            large: Queue::new(2, 32, 5, u64::MAX),
            bodies: Budget(Arc::new(Semaphore::new(BODY_BYTES))),
            replies: Budget(Arc::new(Semaphore::new(REPLY_BYTES))),
        }
    }

    pub fn of(&self, command: &str, request: &str) -> &Queue {
        let searches = || {
            serde_json::from_str::<Step>(request)
                .is_ok_and(|step| ["advance", "hint", "solve"].contains(&step.action))
        };
        match command {
            "best" | "why" => &self.moves,
            "play" | "maze_play" if searches() => &self.moves,
            "play" | "maze_play" | "games" | "agents" | "show" | "arrange" | "open" | "save"
            | "flow" | "maze_open" => &self.quick,
            _ => &self.analyses,
        }
    }
}
