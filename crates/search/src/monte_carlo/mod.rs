//! Monte Carlo tree search with UCT, for any number of seats, with or without chance.

mod ismcts;
mod rave;
mod tree;

pub use ismcts::Ismcts;
pub use rave::{AmafMap, PlayoutPolicy, Prior, Rave, RaveParams, SearchTree};

use std::sync::{Mutex, PoisonError};

use langkah_core::cpu::Cpu;
use langkah_core::observer::Lazy;
use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Limits, Line, Meter, Observer, Random, Seat,
    Silent, Stream, Turn, observe,
};

use crate::threads::run_with_helpers;
use tree::{ROOT, Tree};

/// UCT. It plays the most visited move, whose value is its mean share of the win.
#[derive(Clone, Copy, Debug)]
pub struct Mcts {
    /// The number of playouts, unless a limit comes first.
    pub simulations: u32,
    /// The weight of UCB1's exploration term, for rewards from 0 to 1.
    pub exploration: f32,
    /// Time, nodes and the tree's depth. A node is a position passed in the tree or in a playout.
    pub limits: Limits,
    /// The bytes that the trees may fill. A full tree stops growing, and the search goes on.
    pub memory: usize,
    /// Each thread grows a tree of its own, and the visits of the first moves are added up.
    pub threads: usize,
    /// How many of the most visited moves to give.
    pub lines: usize,
    /// See [`Decision::non_exhaustive`](langkah_core::Decision::non_exhaustive).
    #[doc(hidden)]
    pub non_exhaustive: (),
}

impl Default for Mcts {
    fn default() -> Self {
        Self {
            simulations: 10_000,
            exploration: std::f32::consts::SQRT_2,
            limits: Limits::default(),
            memory: 256 << 20,
            threads: 1,
            lines: 1,
            non_exhaustive: (),
        }
    }
}

impl<G: Game> Agent<G> for Mcts {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut meter = Meter::start(&self.limits, &context.cancel);
        let (helped, seed) = (Mutex::new(Vec::new()), context.random.clone().bits());
        let help = |thread: usize, meter: &mut Meter| {
            let mut random = Random::new(seed, Stream::Agent(thread));
            let tree = self.grow(game, view, &mut random, meter, &mut Silent);
            helped.lock().unwrap_or_else(PoisonError::into_inner).push(tree);
        };
        let mut tree = run_with_helpers(self.threads, &mut meter, help, |meter| {
            self.grow(game, view, &mut context.random, meter, observer)
        });
        for other in helped.into_inner().unwrap_or_else(PoisonError::into_inner) {
            tree.add_first_moves(&other);
        }
        let mut lines = best_lines(&tree, self.lines).into_iter();
        let decision = Decision::new(lines.next().ok_or(Halt::Memory)?, meter.nodes());
        let simulations = Some(tree.visits(ROOT).into());
        Ok(Decision { others: lines.collect(), simulations, ..decision })
    }
}

impl Mcts {
    /// One thread's share of the search.
    fn grow<G: Game, O: Observer<G::State, G::Move>>(
        &self,
        game: &G,
        root: &G::State,
        random: &mut Random,
        meter: &mut Meter,
        observer: &mut O,
    ) -> Tree<G::Move> {
        let mut search = Search {
            game,
            observer,
            random: random.clone(),
            tree: Tree::new(game.moves(root)[0], self.memory / self.threads, self.exploration),
            deepest: self.limits.depth.map_or(usize::MAX, |depth| depth as usize),
            path: Vec::new(),
        };
        Cpu::detect().run(
            #[inline(always)]
            || {
                for done in 0..(self.simulations / self.threads as u32).max(1) {
                    // The first simulation ignores the limits, so that there is a move to give.
                    if meter.visit().is_err() && done > 0 {
                        break;
                    }
                    meter.add(search.simulate(root));
                    if O::ACTIVE && is_progress_due(u64::from(done) + 1) {
                        let lines = &best_lines(&search.tree, self.lines);
                        observe!(search.observer, Event::Progress { lines, nodes: meter.nodes() });
                    }
                }
            },
        );
        *random = search.random;
        search.tree
    }
}

/// Whether an observer is to receive the best lines, after this many samples.
#[doc(hidden)]
pub fn is_progress_due(samples: u64) -> bool {
    samples >= 256 && samples.is_power_of_two()
}

fn best_lines<M: Copy + Eq>(tree: &Tree<M>, count: usize) -> Vec<Line<M>> {
    let line = |(moves, value)| Line { moves, value: Some(value), decided_in: None };
    tree.most_visited_lines(count).into_iter().map(line).collect()
}

struct Search<'a, G: Game, O> {
    game: &'a G,
    observer: &'a mut O,
    random: Random,
    tree: Tree<G::Move>,
    deepest: usize,
    /// The nodes of this simulation, each with the seat that moved into it.
    path: Vec<(usize, Option<Seat>)>,
}

impl<G: Game, O: Observer<G::State, G::Move>> Search<'_, G, O> {
    /// The four phases, once. Gives the number of moves played.
    #[inline(always)]
    fn simulate(&mut self, root: &G::State) -> u64 {
        let mut end = root.clone();
        self.select_and_expand(&mut end);
        let plies = self.game.play_out(&mut end, &mut self.random);
        observe!(self.observer, Event::Simulate { end: &end, plies });
        self.backpropagate(&end);
        self.path.len() as u64 - 1 + plies
    }

    /// Walks down the tree until it enters a node for the first time.
    #[inline(always)]
    fn select_and_expand(&mut self, state: &mut G::State) {
        let mut node = ROOT;
        self.path.clear();
        self.path.push((ROOT, None));
        loop {
            let turn = self.game.turn(state);
            if turn == Turn::Over
                || self.path.len() > self.deepest
                || !(self.tree.has_children(node) || self.add_children(node, state))
            {
                return;
            }
            let child = match turn {
                Turn::Chance => {
                    self.tree.child_by_move(node, self.game.random_move(state, &mut self.random))
                }
                _ => self.tree.child_by_ucb(node),
            };
            let choice = self.tree.choice(child);
            self.game.advance(state, choice);
            self.path.push((child, turn.seat()));
            if self.tree.visits(child) == 0 {
                observe!(self.observer, Event::Expand { node: child, parent: node, choice, state });
                return;
            }
            let rivals = || self.tree.rivals(node);
            observe!(self.observer, {
                let (mean, exploration) = self.tree.ucb_terms(node, child);
                Event::Select { node: child, choice, mean, exploration, rivals: Lazy(&rivals) }
            });
            node = child;
        }
    }

    /// Shuffled, so that the order in which untried moves are tried favours none.
    #[inline(always)]
    fn add_children(&mut self, node: usize, state: &G::State) -> bool {
        let mut moves = G::Moves::default();
        self.game.list_moves(state, &mut moves);
        self.random.shuffle(&mut moves);
        self.tree.add_children(node, &moves)
    }

    #[inline(always)]
    fn backpropagate(&mut self, end: &G::State) {
        for &(node, seat) in self.path.iter().rev() {
            let reward = match seat {
                Some(seat) => self.game.reward(end, seat),
                None => 0.0,
            };
            self.tree.record(node, reward);
            observe!(
                self.observer,
                Event::Backpropagate { node, seat, reward, visits: self.tree.visits(node) }
            );
        }
    }
}
