//! Iterative deepening: the root is searched to depth 1, 2, 3 and so on, by all the threads.

use std::sync::PoisonError;

use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Hashed, Line, Meter, Observer, Score, Turn,
    ZeroSum, observe,
};

use super::node::Worker;
use super::quickest::WinProver;
use super::root::{Root, RootMove, move_to_front};
use super::{MAX_DEPTH, SearchHeuristics, SearchTables, Tuned};
use crate::textbook::mover;
use crate::threads::run_with_helpers;

/// Until the search has this many nodes, an iteration is over before a thread could start.
const MIN_SHARED_NODES: u64 = 1000;

/// Small enough to stay in a core's own cache.
const LEAF_TABLE_BYTES: usize = 512 << 10;

/// With no win in sight, a search this large gives a small share of its nodes to looking for a short one.
const MIN_NODES_TO_LOOK: u64 = 50_000;
const SHORT_WIN_PLIES: u32 = 5;
/// The most nodes for proving a win the quickest, in a search that has a depth to stop at.
const MAX_PROOF_NODES: u64 = 2_000_000;

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Agent<G> for Tuned<U> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        self.choose_among(game, view, &[], &mut SearchTables::new()?, context, observer)
    }
}

impl<U> Tuned<U> {
    /// Chooses among `candidates`, which are legal, or among all the moves if there are none. The
    /// tables may come from an earlier search with the same heuristics.
    ///
    /// Only a completed depth changes the answer, except that a selective search also takes a move
    /// which has beaten the last answer at the next depth. If there is neither, the answer is the
    /// first move, with no value.
    #[doc(hidden)]
    pub fn choose_among<G: ZeroSum + Hashed, O: Observer<G::State, G::Move>>(
        &self,
        game: &G,
        view: &G::State,
        candidates: &[G::Move],
        tables: &mut SearchTables,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt>
    where
        U: SearchHeuristics<G>,
    {
        let mut meter = Meter::start(&self.limits, &context.cancel);
        tables.new_search::<G, U>(self.threads)?;
        let mut search = Deepening::new(self, game, view, tables);
        if !candidates.is_empty() {
            search.moves = candidates.to_vec();
        }
        self.ties.arrange(&mut search.tie_order, &mut context.random);
        self.ties.arrange(&mut search.moves, &mut context.random);
        let mut decision =
            Decision { depth: Some(0), ..Decision::of_move(search.moves[0], None, 0) };
        // Evaluations swing with the side that moved last, so the best predictor of a set depth is
        // the depth two below it. With none set, any depth may be the last, and none is skipped.
        // Nor does a selective search skip any, since it leans on the table of the depth before.
        let step =
            if self.limits.depth.is_some() && !self.heuristics.uses_tactics() { 2 } else { 1 };
        for depth in (1..search.deepest + 1).rev().step_by(step).rev() {
            let Ok((mut best, is_complete)) = search.iterate(depth, &mut meter) else { break };
            let selects = U::HAS_TACTICS && self.heuristics.uses_tactics();
            let may_be_quicker =
                selects && !search.put_quickest_win_first(&mut best, &mut meter)?;
            let settled = !may_be_quicker
                && best.iter().all(|root_move| {
                    search.is_final(root_move.score, depth)
                        || self.heuristics.is_good_enough(root_move.score)
                });
            let mut lines: Vec<_> =
                best.into_iter().map(|root_move| search.report(root_move, depth)).collect();
            observe!(observer, Event::Iteration { depth, lines: &lines, nodes: meter.nodes() });
            decision.best = lines.remove(0);
            (decision.others, decision.depth) = (lines, Some(depth));
            if settled || !is_complete {
                break;
            }
        }
        Ok(Decision { nodes: meter.nodes(), ..decision })
    }
}

/// The best lines of an iteration, and whether every move was searched.
type Found<M> = (Vec<RootMove<M>>, bool);

/// What is kept from one iteration to the next.
struct Deepening<'a, G: Game, U> {
    settings: &'a Tuned<U>,
    game: &'a G,
    root: &'a G::State,
    deepest: u32,
    /// The root's moves, the best so far first.
    moves: Vec<G::Move>,
    /// The order in which equal moves are preferred.
    tie_order: Vec<G::Move>,
    /// The last iteration's score.
    expected: Option<Score>,
    tables: &'a mut SearchTables,
    prover: Option<WinProver<'a, G, U>>,
    /// A win that the prover found, and the selective search had not.
    quickest: Option<RootMove<G::Move>>,
}

impl<'a, G: ZeroSum + Hashed, U: SearchHeuristics<G>> Deepening<'a, G, U> {
    fn new(
        settings: &'a Tuned<U>,
        game: &'a G,
        root: &'a G::State,
        tables: &'a mut SearchTables,
    ) -> Self {
        let mut listed = G::Moves::default();
        settings.heuristics.list_moves(game, root, &mut listed);
        let mut moves = listed.to_vec();
        // The moves that the heuristics leave out are still needed to make up the lines.
        if moves.len() < settings.lines {
            moves.extend(game.moves(root).iter().filter(|choice| !listed.contains(choice)));
        }
        Self {
            settings,
            game,
            root,
            deepest: settings.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH),
            moves,
            tie_order: game.moves(root).to_vec(),
            expected: None,
            tables,
            prover: None,
            quickest: None,
        }
    }

    /// Gives the prover a turn, as long as all the search so far if a win is in sight. Says whether
    /// that leaves no quicker win to look for.
    fn put_quickest_win_first(
        &mut self,
        best: &mut Vec<RootMove<G::Move>>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let (settings, score) = (self.settings, best[0].score);
        let (plies, nodes) = match score.plies_to_end() {
            Some(plies) if !score.is_loss() => (plies.min(MAX_DEPTH), meter.nodes()),
            None if settings.limits.depth.is_none() && meter.nodes() >= MIN_NODES_TO_LOOK => {
                (SHORT_WIN_PLIES + 1, meter.nodes() / 8)
            }
            _ => (0, 0),
        };
        let mut is_proven = true;
        if self.quickest.is_none() && plies > 1 {
            let prover = match &mut self.prover {
                Some(prover) => prover,
                none => none.insert(WinProver::new(
                    self.game,
                    &settings.heuristics,
                    self.root,
                    mover(self.game, self.root),
                )?),
            };
            // The depth may be the last, so then the turn is as long as it may be.
            let nodes = settings
                .limits
                .depth
                .map_or(nodes, |_| MAX_PROOF_NODES.saturating_sub(prover.nodes));
            if nodes > 0 {
                let moves: Vec<_> = self
                    .tie_order
                    .iter()
                    .copied()
                    .filter(|choice| self.moves.contains(choice))
                    .collect();
                self.quickest = prover.search(&moves, plies, nodes, meter);
                is_proven = self.quickest.is_some() || prover.at_least >= plies;
            }
        }
        if let Some(quickest) = self.quickest.as_ref().filter(|quickest| quickest.score > score) {
            best.retain(|other| other.line[0] != quickest.line[0]);
            best.insert(0, quickest.clone());
            best.truncate(settings.lines);
        }
        Ok(is_proven)
    }

    fn iterate(&mut self, depth: u32, meter: &mut Meter) -> Result<Found<G::Move>, Halt> {
        self.grow_tables(meter)?;
        // Lazy SMP: helpers only fill the table. To keep out of the others' way, each begins with a
        // different move, and goes a ply deeper if it finishes first.
        let help = |thread: usize, meter: &mut Meter| {
            let mut moves = self.moves.clone();
            moves.rotate_left(thread % self.moves.len());
            _ = (depth..=self.deepest.min(depth + 1))
                .try_for_each(|depth| self.search(thread, &mut moves, depth, meter).map(drop));
        };
        let threads = if meter.nodes() < MIN_SHARED_NODES { 1 } else { self.settings.threads };
        let (best, is_complete) = run_with_helpers(threads, meter, help, |meter| {
            self.search(0, &mut self.moves.clone(), depth, meter)
        })?;
        best.iter().rev().for_each(|ranked| move_to_front(&mut self.moves, ranked.line[0]));
        self.expected = Some(best[0].score);
        self.tables.gauges.note_table(&self.tables.table);
        Ok((best, is_complete))
    }

    /// The next iteration is several times all the earlier ones, and stores about one position
    /// in three, nearly all of them near the leaves. A selective search has only the one table.
    fn grow_tables(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let nodes = usize::try_from(meter.nodes()).unwrap_or(usize::MAX);
        let SearchTables { table, thread_data, .. } = &mut *self.tables;
        if self.settings.heuristics.uses_tactics() {
            return table.grow(nodes.saturating_mul(48).min(self.settings.memory), meter);
        }
        for thread_data in thread_data {
            let thread_data = thread_data.get_mut().unwrap_or_else(PoisonError::into_inner);
            thread_data.leaf_table.grow(nodes.saturating_mul(48).min(LEAF_TABLE_BYTES), meter)?;
        }
        table.grow(nodes.saturating_mul(4).min(self.settings.memory), meter)
    }

    fn search(
        &self,
        thread: usize,
        moves: &mut [G::Move],
        depth: u32,
        meter: &mut Meter,
    ) -> Result<Found<G::Move>, Halt> {
        let SearchTables { table, thread_data, gauges } = &*self.tables;
        let mut thread_data = thread_data[thread].lock().unwrap_or_else(PoisonError::into_inner);
        let mut worker = Worker::new(
            self.game,
            &self.settings.heuristics,
            table,
            &mut thread_data,
            meter.clone(),
        );
        let root = Root {
            state: self.root,
            tie_order: &self.tie_order,
            previous_best: self.moves[0],
            lines: self.settings.lines,
        };
        let best = worker.search_root(&root, moves, self.expected, depth);
        *meter = worker.meter;
        gauges.note_ply(worker.deepest_ply);
        best.map(|best| (best, true))
            .or_else(|halt| worker.new_best.map(|line| (vec![line], false)).ok_or(halt))
    }

    /// Whether no deeper search can change the score. A win that quiescence found beyond the
    /// depth is not final, since a quicker one may lie between. A selective search looks twice as
    /// far, since it may have passed over a move.
    fn is_final(&self, score: Score, depth: u32) -> bool {
        let selects = self.settings.heuristics.uses_tactics();
        !selects && depth >= self.game.plies_left(self.root)
            || score.plies_to_end().is_some_and(|plies| plies << u32::from(selects) <= depth)
    }

    fn report(&self, RootMove { score, line }: RootMove<G::Move>, depth: u32) -> Line<G::Move> {
        let (game, heuristics) = (self.game, &self.settings.heuristics);
        let to_the_end = self.is_final(score, depth)
            && game.turn(&game.play_line(self.root, &line)) == Turn::Over;
        let (value, decided_in) = match score.plies_to_end() {
            Some(plies) => (f64::INFINITY.copysign(score.points().into()), Some(plies)),
            None => (heuristics.value(self.root, score), to_the_end.then_some(line.len() as u32)),
        };
        Line {
            moves: line,
            value: Some(value),
            decided_in: decided_in.filter(|_| !heuristics.is_selective(game)),
        }
    }
}
