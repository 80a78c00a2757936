//! A search on its own thread, and the lines that it reports.

use std::io;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use langkah_chess::{Chess, ChessHeuristics, Move, Position};
use langkah_core::notation::write_line;
use langkah_core::{Cancel, Context, Game, Limits, Line, Turn};
use langkah_runtime::HasEngine;
use langkah_runtime::agents::Handicapped;
use langkah_search::STACK_BYTES;
use langkah_search::tuned::{SearchTables, Tuned};

use super::Event;
use super::budget::{Budget, Stability};
use super::request::Request;
use super::settings::Settings;

/// The answer where there is no move to give.
const NO_MOVE: &str = "bestmove 0000";

/// The answering thread's hold on a search. Dropping it stops the search.
pub struct Search {
    cancel: Cancel,
    budget: Option<Budget>,
    /// When our clock began to run. It does not while we ponder.
    clock: Option<Instant>,
    /// The answer must wait for `stop`.
    infinite: bool,
    is_limited: bool,
    /// The last lines, once the thread has sent them.
    pub answer: Option<String>,
}

impl Search {
    pub fn start(
        request: Request,
        settings: &Settings,
        tables: Option<SearchTables>,
        events: SyncSender<Event>,
    ) -> io::Result<Self> {
        let (cancel, budget) = (Cancel::default(), request.budget(settings.overhead.value));
        let (mut heuristics, level_depth) =
            Handicapped::new(Chess.heuristics(), settings.level.value, Chess::SMALL_ADVANTAGE);
        heuristics.seed = settings.seed;
        if request.seeks_mate() {
            heuristics = heuristics.unpruned();
        }
        let limits = Limits {
            // The search watches the deadline too, in case the answering thread wakes late.
            time: budget.filter(|_| !request.ponder).map(|budget| budget.deadline),
            nodes: request.nodes(),
            depth: request.depth().into_iter().chain(level_depth).min(),
        };
        let search = Self {
            cancel: cancel.clone(),
            budget,
            clock: (!request.ponder).then(Instant::now),
            infinite: request.infinite,
            is_limited: budget.is_some() || limits != Limits::default(),
            answer: None,
        };
        let tuned = Tuned {
            threads: settings.threads.value as usize,
            lines: settings.lines.value as usize,
            memory: usize::try_from(settings.megabytes.value << 20).unwrap_or(usize::MAX),
            ..Tuned::new(heuristics, limits)
        };
        let work = move || {
            // A machine that cannot spare the size asked for gets the largest that it can.
            let sizes = std::iter::successors(Some(tuned.memory), |bytes| Some(bytes / 2)).take(32);
            let mut tables = tables.or_else(|| {
                sizes.into_iter().find_map(|bytes| SearchTables::with_bytes(bytes).ok())
            });
            let mut context = Context::seeded(0).with_cancel(cancel);
            let answer = tables
                .as_mut()
                .and_then(|tables| think(&tuned, &request, tables, &mut context, &events));
            events.send(Event::Done(answer.unwrap_or_else(|| NO_MOVE.to_owned()), tables)).is_ok()
        };
        std::thread::Builder::new().stack_size(STACK_BYTES).spawn(work)?;
        Ok(search)
    }

    pub fn stop(&mut self) {
        self.cancel.cancel();
    }

    /// The move that we pondered on has been played.
    pub fn start_clock(&mut self) {
        self.clock.get_or_insert_with(Instant::now);
    }

    /// Whether only another command can bring its answer.
    pub fn is_endless(&self) -> bool {
        self.infinite || self.clock.is_none() || !self.is_limited
    }

    pub fn time_to_deadline(&self) -> Option<Duration> {
        let left = self.budget?.deadline.saturating_sub(self.clock?.elapsed());
        (!self.cancel.is_cancelled()).then_some(left)
    }

    /// Stops, if it is too late to begin another depth.
    pub fn stop_if_late(&mut self, time_factor: f64) {
        if self
            .budget
            .zip(self.clock)
            .is_some_and(|(budget, clock)| budget.is_late(clock.elapsed(), time_factor))
        {
            self.stop();
        }
    }

    /// The answer, if it has come and may be given.
    pub fn take_answer(&mut self) -> Option<String> {
        let is_due = self.cancel.is_cancelled() || !self.infinite && self.clock.is_some();
        self.answer.take_if(|_| is_due)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Searches, and gives the last lines to say.
fn think(
    tuned: &Tuned<Handicapped<ChessHeuristics>>,
    Request { root, candidates, .. }: &Request,
    tables: &mut SearchTables,
    context: &mut Context,
    events: &SyncSender<Event>,
) -> Option<String> {
    if Chess.turn(root) == Turn::Over {
        let score = if Chess.payoff(root, root.mover()) == 0.0 { "mate" } else { "cp" };
        return Some(format!("info depth 0 score {score} 0\n{NO_MOVE}"));
    }
    let started = Instant::now();
    let effort = |nodes: u64| {
        let time = started.elapsed();
        format!(
            "nodes {nodes} nps {:.0} time {}",
            nodes as f64 / time.as_secs_f64().max(1e-6),
            time.as_millis()
        )
    };
    let mut stability = Stability::default();
    let mut report = |step: langkah_core::Event<'_, Position, Move>| {
        if let langkah_core::Event::Iteration { depth, lines, nodes } = step {
            let describe = |(line, rank): (&Line<Move>, usize)| {
                let moves = write_line(&Chess, root, &line.moves).join(" ");
                format!(
                    "info depth {depth} multipv {rank} score {} {} pv {moves}",
                    score(line),
                    effort(nodes)
                )
            };
            _ = events.send(Event::Depth(
                lines.iter().zip(1..).map(describe).collect::<Vec<_>>().join("\n"),
                stability.time_factor_after(&lines[0]),
            ));
        }
    };
    let mut decision =
        langkah_chess::search(tuned, root, candidates, tables, context, &mut report).ok()?;
    // However soon it was stopped, the move is not a blind one.
    if decision.depth == Some(0) {
        let shallow =
            Tuned { limits: Limits { nodes: Some(100_000), ..Limits::depth(1) }, ..tuned.clone() };
        let mut context = Context::new(context.random.clone());
        decision =
            langkah_chess::search(&shallow, root, candidates, tables, &mut context, &mut report)
                .ok()?;
    }
    let moves = write_line(&Chess, root, &decision.best.moves);
    let expected = moves.get(1).map(|reply| format!(" ponder {reply}")).unwrap_or_default();
    Some(format!("info {}\nbestmove {}{expected}", effort(decision.nodes), moves[0]))
}

fn score(line: &Line<Move>) -> String {
    let value = line.value.unwrap_or_default();
    match line.decided_in.filter(|_| value.is_infinite()) {
        Some(plies) => format!("mate {}", f64::from(plies.div_ceil(2)).copysign(value)),
        None => format!("cp {}", value.round() as i32),
    }
}
