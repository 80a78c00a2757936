//! A search on its own thread, and the lines that it reports.

use std::io;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use langkah_chess::{Chess, ChessHeuristics, Move, Position};
use langkah_core::notation::write_line;
use langkah_core::{Cancel, Context, Game, Hashed, Limits, Line, Turn};
use langkah_runtime::HasEngine;
use langkah_runtime::agents::{Handicapped, Strength};
use langkah_search::STACK_BYTES;
use langkah_search::tuned::{SearchTables, Tuned};

use super::Event;
use super::budget::{Budget, Stability};
use super::request::Request;
use super::settings::Settings;

/// The answer where there is no move to give.
pub const NO_MOVE: &str = "bestmove 0000";
/// Both are from `tools/trainers/wdl.py`. A lead of so many centipawns multiplies the
/// odds of its share of the win by e, and so many of the games from a level position are drawn.
const CENTIPAWN_SCALE: f64 = 140.0;
const LEVEL_DRAW_SHARE: f64 = 0.75;

/// The answering thread's hold on a search. Dropping it stops the search.
pub struct Search {
    cancel: Cancel,
    budget: Option<Budget>,
    /// The budget counts from here, so time spent pondering on the right move is time saved.
    started: Instant,
    is_pondering: bool,
    /// That of the last depth, once there is one.
    time_factor: Option<f64>,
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
        kept: &mut Option<SearchTables>,
        events: SyncSender<Event>,
    ) -> io::Result<Self> {
        let (started, seeks_mate) = (Instant::now(), request.seeks_mate());
        // A mate is sought at full strength, with other heuristics and so with tables of its own.
        let strength = if seeks_mate { Strength::FULL } else { settings.strength() };
        let has_own_tables = seeks_mate || strength.is_mixed();
        let mut tables = match has_own_tables {
            true => SearchTables::new().ok(),
            false => kept.take().or_else(|| settings.new_tables()),
        };
        let seed = settings.seed ^ Chess::STANDARD.hash(&request.root);
        let level = strength.draw_level(&mut Context::seeded(seed).random);
        let (cancel, budget) = (Cancel::default(), request.budget(settings.overhead.value));
        let (mut heuristics, level_depth) =
            Handicapped::new(Chess::STANDARD.heuristics(), level, Chess::SMALL_ADVANTAGE);
        heuristics.seed = settings.seed;
        if seeks_mate {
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
            started,
            is_pondering: request.ponder,
            time_factor: None,
            infinite: request.infinite,
            is_limited: budget.is_some() || limits != Limits::default(),
            answer: None,
        };
        let tuned = Tuned {
            threads: settings.threads.value as usize,
            lines: settings.lines.value as usize,
            memory: settings.table_bytes(),
            ..Tuned::new(heuristics, limits)
        };
        let style = (settings.game(), settings.shows_wdl());
        let work = move || {
            let mut context = Context::seeded(0).with_cancel(cancel);
            let answer = tables
                .as_mut()
                .and_then(|tables| think(&tuned, &request, style, tables, &mut context, &events));
            let tables = tables.filter(|_| !has_own_tables);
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
        if std::mem::take(&mut self.is_pondering)
            && let Some(time_factor) = self.time_factor
        {
            self.stop_if_late(time_factor);
        }
    }

    /// Whether only another command can bring its answer.
    pub fn is_endless(&self) -> bool {
        self.infinite || self.is_pondering || !self.is_limited
    }

    pub fn time_to_deadline(&self) -> Option<Duration> {
        let left = self.budget?.deadline.saturating_sub(self.started.elapsed());
        (!self.is_pondering && !self.cancel.is_cancelled()).then_some(left)
    }

    /// Stops, if it is too late to begin another depth.
    pub fn stop_if_late(&mut self, time_factor: f64) {
        self.time_factor = Some(time_factor);
        let is_late = |budget: Budget| budget.is_late(self.started.elapsed(), time_factor);
        if !self.is_pondering && self.budget.is_some_and(is_late) {
            self.stop();
        }
    }

    /// The answer, if it has come and may be given.
    pub fn take_answer(&mut self) -> Option<String> {
        let is_due = self.cancel.is_cancelled() || !self.infinite && !self.is_pondering;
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
    (game, shows_wdl): (Chess, bool),
    tables: &mut SearchTables,
    context: &mut Context,
    events: &SyncSender<Event>,
) -> Option<String> {
    if Chess::STANDARD.turn(root) == Turn::Over {
        let score = if Chess::STANDARD.payoff(root, root.mover()) == 0.0 { "mate" } else { "cp" };
        return Some(format!("info depth 0 score {score} 0\n{NO_MOVE}"));
    }
    let (started, gauges) = (Instant::now(), tables.gauges());
    let effort = |nodes: u64| {
        let time = started.elapsed();
        format!(
            "nodes {nodes} nps {:.0} time {} hashfull {}",
            nodes as f64 / time.as_secs_f64().max(1e-6),
            time.as_millis(),
            gauges.permille_full()
        )
    };
    let mut stability = Stability::default();
    let mut report = |step: langkah_core::Event<'_, Position, Move>| {
        if let langkah_core::Event::Iteration { depth, lines, nodes } = step {
            let describe = |(line, rank): (&Line<Move>, usize)| {
                let moves = write_line(&game, root, &line.moves).join(" ");
                let seldepth = gauges.deepest_ply().max(line.moves.len());
                let wdl = if shows_wdl { format!(" wdl {}", wdl(line)) } else { String::new() };
                format!(
                    "info depth {depth} multipv {rank} score {}{wdl} seldepth {seldepth} {} pv {moves}",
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
    let moves = write_line(&game, root, &decision.best.moves);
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

/// The chances of a win, a draw and a loss, in thousandths.
fn wdl(line: &Line<Move>) -> String {
    let share = 1.0 / (1.0 + (-line.value.unwrap_or_default() / CENTIPAWN_SCALE).exp());
    let draw = match line.decided_in {
        Some(_) if share == 0.5 => 1.0,
        _ => LEVEL_DRAW_SHARE * (4.0 * share * (1.0 - share)).powi(2),
    };
    let [win, loss] =
        [share, 1.0 - share].map(|share| (1000.0 * (share - draw / 2.0)).round() as u32);
    format!("{win} {} {loss}", 1000_u32.saturating_sub(win + loss))
}
