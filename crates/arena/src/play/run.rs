//! The games of a plan, shared out among threads.

use std::io::Write;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::MatchRunner;
use langkah_core::{Message, message};
use langkah_search::STACK_BYTES;
use web_time::Instant;

use crate::Scoreboard;
use crate::log::Played;

/// Games that are quicker than a write are written together, once they have taken this long.
const BATCH_TIME: Duration = Duration::from_millis(2);

/// How to play the games that a scoreboard lacks.
pub struct Run<'a> {
    /// At least one.
    pub threads: usize,
    /// Where the games are appended, and its name.
    pub log: Option<(&'a mut (dyn Write + Send), &'a str)>,
    /// Is called with the games that have just been added. Play ends when it answers no.
    pub watch: &'a (dyn Fn(&Scoreboard, &[Played]) -> bool + Sync),
}

/// Gathers the games of all threads, behind a lock.
struct Collector<'a, 'b> {
    scoreboard: &'b mut Scoreboard,
    run: Run<'a>,
    /// Nothing may follow a line that was written in part.
    failure: Option<Message>,
}

impl Collector<'_, '_> {
    /// Takes in some games, and says whether to go on.
    fn submit(&mut self, games: &[Played], lines: &[u8]) -> Result<bool, Message> {
        if let (Some((log, path)), None) = (&mut self.run.log, &self.failure) {
            self.failure = log.write_all(lines).err().map(|error| {
                message!("arena-log-failed", path = *path, reason = error.to_string())
            });
        }
        self.failure.clone().map_or(Ok(()), Err)?;
        games.iter().for_each(|played| self.scoreboard.add(played));
        Ok((self.run.watch)(self.scoreboard, games) && !self.scoreboard.is_decided())
    }
}

impl Run<'_> {
    /// Plays until the plan or its part is done, or its test is decided.
    pub fn play(self, runner: &MatchRunner, scoreboard: &mut Scoreboard) -> Result<(), Message> {
        let (schedule, shard) = (scoreboard.schedule.clone(), scoreboard.plan.shard);
        let (total, done) = (schedule.total(&scoreboard.plan), scoreboard.seen.clone());
        let (next, is_over) = (AtomicU64::new(0), AtomicBool::new(scoreboard.is_decided()));
        let (threads, is_logged) = (self.threads, self.log.is_some());
        let collector = Mutex::new(Collector { scoreboard, run: self, failure: None });
        let submit = |games: &mut Vec<Played>, lines: &mut Vec<u8>| {
            let goes_on =
                collector.lock().unwrap_or_else(PoisonError::into_inner).submit(games, lines);
            is_over.fetch_or(goes_on != Ok(true), Ordering::Relaxed);
            games.clear();
            lines.clear();
            goes_on.map(drop)
        };
        let play_all = |games: &mut Vec<Played>, lines: &mut Vec<u8>| {
            let (mut worker, mut since, mut claim) = (runner.worker(), Instant::now(), 1);
            loop {
                let first = next.fetch_add(claim, Ordering::Relaxed);
                if first >= total {
                    return Ok(());
                }
                let claimed = first..total.min(first + claim);
                for index in
                    claimed.filter(|&index| !done.has(index) && schedule.is_in(shard, index))
                {
                    if is_over.load(Ordering::Relaxed) {
                        return Ok(());
                    }
                    let played = worker.play(&schedule.fixture(index), is_logged)?;
                    if is_logged {
                        played.write(lines);
                    }
                    games.push(played);
                    if since.elapsed() >= BATCH_TIME {
                        // Quick games are claimed several at a time, or the threads would queue for them.
                        claim = games.len() as u64 / 8 + 1;
                        submit(games, lines)?;
                        since = Instant::now();
                    }
                }
            }
        };
        let work = || {
            let (mut games, mut lines) = (Vec::new(), Vec::new());
            let ending: Result<(), Message> =
                runner.game.guarded(|| play_all(&mut games, &mut lines));
            is_over.fetch_or(ending.is_err(), Ordering::Relaxed);
            ending.and(submit(&mut games, &mut lines))
        };
        std::thread::scope(|scope| {
            // Where no thread can be had, as in WebAssembly, this one plays every game.
            let spawn = |_| {
                std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok()
            };
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            let join = |other: std::thread::ScopedJoinHandle<_>| {
                other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            let own = work();
            others.into_iter().map(join).fold(own, Result::and)
        })
    }
}
