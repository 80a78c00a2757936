//! How much work is done at once. Each kind has its own lane, so that no search holds up a click.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// The bodies of all the requests in hand.
const BODY_BYTES: usize = 32 << 20;

pub struct Lane {
    running: Arc<Semaphore>,
    /// Those that run and those that wait.
    places: Arc<Semaphore>,
    /// How long a request may wait to run.
    patience: Duration,
    /// How long it may run, if that is less than the server's limit.
    pub time_limit: Duration,
}

/// The right to run, until it is dropped.
pub struct Ticket {
    _permits: [OwnedSemaphorePermit; 2],
}

impl Lane {
    fn new(running: usize, waiting: usize, patience: u64, time_limit: u64) -> Self {
        Self {
            running: Arc::new(Semaphore::new(running)),
            places: Arc::new(Semaphore::new(running + waiting)),
            patience: Duration::from_secs(patience),
            time_limit: Duration::from_secs(time_limit),
        }
    }

    /// `None` at once if the queue is full, and otherwise once its patience has run out.
    pub async fn enter(&self) -> Option<Ticket> {
        let place = self.places.clone().try_acquire_owned().ok()?;
        let turn = tokio::time::timeout(self.patience, self.running.clone().acquire_owned());
        Some(Ticket { _permits: [place, turn.await.ok()?.ok()?] })
    }
}

pub struct Lanes {
    /// What needs no search.
    clicks: Lane,
    /// One move of an agent.
    moves: Lane,
    /// Analysis, reviews, traces and matches.
    studies: Lane,
    bytes: Arc<Semaphore>,
}

/// As much of a request as tells whether it searches.
#[derive(Deserialize)]
struct Step<'a> {
    action: &'a str,
}

impl Lanes {
    pub fn new() -> Self {
        let width = 2 * std::thread::available_parallelism().map_or(1, usize::from).max(2);
        Self {
            clicks: Lane::new(width, 256, 5, 10),
            moves: Lane::new(width, 16 * width, 5, 30),
            studies: Lane::new(width, 2 * width, 2, u64::MAX),
            bytes: Arc::new(Semaphore::new(BODY_BYTES)),
        }
    }

    pub fn room_for(&self, bytes: usize) -> Option<OwnedSemaphorePermit> {
        self.bytes.clone().try_acquire_many_owned(bytes.try_into().ok()?).ok()
    }

    pub fn of(&self, command: &str, request: &str) -> &Lane {
        let searches = || {
            serde_json::from_str::<Step>(request)
                .is_ok_and(|step| ["advance", "hint", "solve"].contains(&step.action))
        };
        match command {
            "best" => &self.moves,
            "play" | "maze_play" if searches() => &self.moves,
            "play" | "maze_play" | "games" | "agents" | "show" | "arrange" | "open" | "save"
            | "flow" | "maze_open" => &self.clicks,
            _ => &self.studies,
        }
    }
}
