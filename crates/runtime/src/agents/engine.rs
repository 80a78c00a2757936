//! `engine`: the exact solver where the end is within reach, and otherwise the tuned search.

use std::time::Duration;

use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Limits, Line, Message, Meter, Observer, Turn,
    message, observe,
};
use langkah_search::exact::Solver;
use langkah_search::monte_carlo::Rave;
use langkah_search::textbook::Ties;
use langkah_search::tuned::{SearchTables, Tuned};

use super::level::{Handicapped, MAX_LEVEL};
use super::{
    Built, DEFAULT_TIME_LIMIT, MAX_THREADS, Strength, has_budget, or_time, read_budget, read_depth,
    read_memory, read_ties,
};
use crate::{HasEngine, Options};

/// The engine's time for a move, when it is given no limit.
pub const DEFAULT_TIME: Duration = Duration::from_millis(500);

/// The solver's part of the budget. The rest is for the search that follows if it fails.
const SOLVER_SHARE: f64 = 0.85;

/// A solver's rough speed, to weigh a position's effort against a time.
const SOLVER_NODES_PER_SECOND: f64 = 3e7;

pub(crate) fn build<G: HasEngine>(_: &G, options: &mut Options) -> Built<G> {
    let strength = Strength::read(options, G::RATINGS)?;
    let budget = read_budget(options, Some(DEFAULT_TIME))?;
    let depth = read_depth::<G>(options)?;
    let limits = or_time(budget, if depth.is_some() { DEFAULT_TIME_LIMIT } else { DEFAULT_TIME });
    let usual = Tuned::new((), Limits { depth, ..limits });
    let search = Tuned {
        threads: options.count_or("threads", 1..=MAX_THREADS as u64, 1)? as usize,
        lines: options.count_or("lines", 1..=256, 1)? as usize,
        memory: read_memory(options, usual.memory >> 20)?,
        ties: read_ties(options)?,
        ..usual
    };
    // The solver gives one line, in its own order, at full strength.
    let may_solve = strength == Strength::FULL && search.lines == 1 && search.ties == Ties::First;
    Ok(Box::new(Engine {
        search,
        strength,
        may_solve,
        depth_alone: depth.is_some() && !has_budget(&budget),
    }))
}

/// The same options, for a game whose engine is a Monte Carlo search, and the level. Each level
/// has twice the playouts of the one below, and the strongest as many as its budget allows.
pub fn read_monte_carlo<G: Game>(options: &mut Options) -> Result<(Rave, u64), Message> {
    const WEAKEST_SIMULATIONS: u32 = 12;
    const DEFAULT_MEGABYTES: usize = 256;
    let level = options.count_or("level", 1..=MAX_LEVEL, MAX_LEVEL)?;
    let limits = or_time(read_budget(options, Some(DEFAULT_TIME))?, DEFAULT_TIME);
    let search = Rave {
        simulations: if level == MAX_LEVEL { u32::MAX } else { WEAKEST_SIMULATIONS << (level - 1) },
        limits: Limits { depth: read_depth::<G>(options)?, ..limits },
        threads: options.count_or("threads", 1..=MAX_THREADS as u64, 1)? as usize,
        lines: options.count_or("lines", 1..=256, 1)? as usize,
        memory: read_memory(options, DEFAULT_MEGABYTES)?,
    };
    Ok((search, level))
}

struct Engine {
    /// It gets its heuristics only when it searches, since that may fetch weights.
    search: Tuned<()>,
    strength: Strength,
    may_solve: bool,
    /// The user gave a depth and no budget, so the time limit is ours.
    depth_alone: bool,
}

impl Engine {
    /// Tries the solver on a share of the budget, adding its nodes to `spent`.
    fn try_solver<G: HasEngine>(
        &self,
        game: &G,
        view: &G::State,
        candidates: &[G::Move],
        context: &Context,
        spent: &mut Meter,
    ) -> Option<Decision<G::Move>> {
        let Limits { time, nodes, depth } = self.search.limits;
        let in_reach = depth.is_none_or(|depth| depth >= game.plies_left(view));
        let (mut solver, value_of) =
            (self.may_solve && in_reach).then(|| game.endgame_solver())??;
        let share = Limits {
            time: time.map(|time| time.mul_f64(SOLVER_SHARE)),
            nodes: nodes.map(|nodes| (nodes as f64 * SOLVER_SHARE) as u64),
            depth: None,
        };
        let by_time =
            share.time.map_or(f64::MAX, |time| time.as_secs_f64() * SOLVER_NODES_PER_SECOND);
        let affordable = share.nodes.map_or(by_time, |nodes| by_time.min(nodes as f64));

        if solver.effort_to_estimate(game, view) > affordable {
            return None;
        }
        if !candidates.is_empty() {
            let mut meter = Meter::start(&share, &context.cancel);
            let best = self.solve_each(
                &mut *solver,
                (game, view),
                candidates,
                (&share, &mut meter),
                context,
            );
            spent.add(meter.nodes());
            return best.map(|line| {
                Decision::new(Line { value: line.value.map(value_of), ..line }, meter.nodes())
            });
        }
        let attempt = solver.solve(game, view, &share, self.search.threads, &context.cancel);
        spent.add(attempt.nodes);
        let mut line = attempt.result.ok().or_else(|| solver.estimate())?;
        line.value = line.value.map(value_of);
        // An estimate has looked to the end too, which without passes is this far.
        let depth = match solver.lower_bound() {
            Some(proof) if line.decided_in.is_none() => proof.moves.len() as u32,
            _ => line.decided_in.unwrap_or_else(|| game.plies_left(view) / 2),
        };
        Some(Decision { depth: Some(depth), ..Decision::new(line, attempt.nodes) })
    }

    /// The best of some moves, if the position after each can be solved within the limits.
    fn solve_each<G: HasEngine>(
        &self,
        solver: &mut dyn Solver<G>,
        (game, view): (&G, &G::State),
        candidates: &[G::Move],
        (limits, spent): (&Limits, &mut Meter),
        context: &Context,
    ) -> Option<Line<G::Move>> {
        let mut best: Option<Line<G::Move>> = None;
        for &choice in candidates {
            let after = game.play(view, choice);
            let (rest, score) = if game.turn(&after) == Turn::Over {
                (Vec::new(), solver.final_value(game, &after))
            } else {
                let left = spent.what_is_left(limits);
                let attempt =
                    solver.solve(game, &after, &left, self.search.threads, &context.cancel);
                spent.add(attempt.nodes);
                attempt.result.ok().and_then(|line| Some((line.moves, line.value?)))?
            };
            let score = if game.turn(&after) == game.turn(view) { score } else { 0.0 - score };
            if best.as_ref().is_none_or(|best| best.value < Some(score)) {
                let moves = [vec![choice], rest].concat();
                best =
                    Some(Line { decided_in: Some(moves.len() as u32), value: Some(score), moves });
            }
        }
        best
    }
}

impl<G: HasEngine> Agent<G> for Engine {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let limits = self.search.limits;
        let mut spent = Meter::start(&limits, &context.cancel);
        let candidates: Vec<_> =
            context.root_moves.iter().map(|&place| game.moves(view)[place]).collect();
        if let Some(solved) = self.try_solver(game, view, &candidates, context, &mut spent) {
            let (depth, lines) = (solved.depth.unwrap_or(0), std::slice::from_ref(&solved.best));
            observe!(observer, Event::Iteration { depth, lines, nodes: solved.nodes });
            return Ok(solved);
        }
        let level = self.strength.draw_level(&mut context.random);
        let (mut heuristics, level_depth) =
            Handicapped::new(game.heuristics(), level, G::SMALL_ADVANTAGE);
        let limits = Limits { depth: limits.depth.into_iter().chain(level_depth).min(), ..limits };
        heuristics.seed = context.random.bits();
        let Tuned { threads, lines, memory, ties, .. } = self.search;
        let search = Tuned {
            heuristics,
            limits: spent.what_is_left(&limits),
            threads,
            lines,
            memory,
            ties,
            non_exhaustive: (),
        };
        // A level's errors change from move to move, so it shares no tables with another search.
        let is_steady = !search.heuristics.has_noise() && !self.strength.is_mixed();
        let kept = context.take_kept().filter(|_| is_steady);
        let mut tables = kept.map_or_else(SearchTables::new, Ok)?;
        let mut decision =
            search.choose_among(game, view, &candidates, &mut tables, context, observer)?;
        // Outside a session, a search by nodes or depth must repeat exactly.
        let is_timed = limits.nodes.is_none() && limits.depth.is_none();
        if is_steady && (is_timed || context.in_session) {
            let bytes = tables.bytes();
            context.keep(tables, bytes);
        }
        decision.nodes += spent.nodes();
        if self.depth_alone && spent.elapsed() >= DEFAULT_TIME_LIMIT {
            decision
                .notes
                .push(message!("note-depth-not-reached", seconds = DEFAULT_TIME_LIMIT.as_secs()));
        }
        Ok(decision)
    }
}
