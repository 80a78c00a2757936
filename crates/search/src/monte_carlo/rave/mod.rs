//! The Monte Carlo search for strong play, in games where a good move is often as good a little
//! later. Beside plain UCT it has RAVE, priors and playouts from a [`PlayoutPolicy`], one tree for
//! all threads, and a tree that lasts from move to move.

mod node;
mod policy;
mod simulation;
mod store;

pub use policy::{AmafMap, PlayoutPolicy, Prior, RaveParams};

use super::is_progress_due;
use langkah_core::cpu::Cpu;
use langkah_core::{
    Context, Decision, Event, Game, Halt, Hashed, Limits, Line, Meter, Observer, Random, Silent,
    Stream, observe,
};

use crate::threads::run_with_helpers;
use node::{Node, Tally};
use simulation::Simulator;
use store::{ROOT, Store};

/// The search's settings. It plays the most visited move, whose value is its mean reward.
#[derive(Clone, Copy, Debug)]
pub struct Rave {
    /// The number of new playouts, unless a limit comes first.
    pub simulations: u32,
    /// Time, nodes and the tree's depth. A node is a position passed in the tree or in a playout.
    pub limits: Limits,
    /// The bytes that the tree may fill. A full tree stops growing, and the search goes on.
    pub memory: usize,
    /// The threads that share the tree.
    pub threads: usize,
    /// How many of the most visited moves to give.
    pub lines: usize,
}

/// What a search has learned about a position.
#[derive(Debug)]
pub struct SearchTree<G: Game> {
    root: G::State,
    store: Store,
}

impl Rave {
    /// Searches `root`. It goes on with the part of an `earlier` tree that is about that position,
    /// if the position is at most two moves on. The rules must be those that the tree was grown by.
    ///
    /// An observer must receive every visit, so it gets a new tree and one thread.
    pub fn search<G: Hashed, A: PlayoutPolicy<G>, O: Observer<G::State, G::Move>>(
        &self,
        (game, policy): (&G, &A),
        root: &G::State,
        earlier: Option<SearchTree<G>>,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<(Decision<G::Move>, SearchTree<G>), Halt> {
        let mut meter = Meter::start(&self.limits, &context.cancel);
        let store = earlier
            .filter(|tree| !O::ACTIVE && tree.store.was_made_for(self.memory))
            .and_then(|tree| tree.reuse_subtree::<A>(game, root))
            .or_else(|| Store::new(self.memory));
        let tree = SearchTree { root: root.clone(), store: store.ok_or(Halt::Memory)? };
        let (inherited, threads) = (tree.visits(), if O::ACTIVE { 1 } else { self.threads });
        let goal = inherited.saturating_add(self.simulations).min(Tally::MAX_GAMES);
        let simulator = || Simulator::new(game, policy, &tree.store, self.limits.depth);
        let seed = context.random.clone().bits();
        let help = |thread: usize, meter: &mut Meter| {
            let mut random = Random::new(seed, Stream::Agent(thread));
            tree.grow(simulator(), (goal, self.lines), &mut random, meter, &mut Silent);
        };
        run_with_helpers(threads, &mut meter, help, |meter| {
            tree.grow(simulator(), (goal, self.lines), &mut context.random, meter, observer)
        });
        let mut lines = tree.most_visited_lines::<A>(self.lines).into_iter();
        let decision = Decision::new(lines.next().ok_or(Halt::Memory)?, meter.nodes());
        let simulations = Some((tree.visits() - inherited).into());
        Ok((Decision { others: lines.collect(), simulations, ..decision }, tree))
    }
}

impl<G: Hashed> SearchTree<G> {
    /// The simulations that it rests on, with those of earlier searches.
    pub fn visits(&self) -> u32 {
        self.store.node(ROOT).visits()
    }

    /// The memory that its nodes take.
    pub fn bytes(&self) -> usize {
        self.store.bytes()
    }

    /// One thread's share of the search, until the root has `goal` visits. An observer receives its best `lines`.
    fn grow<A: PlayoutPolicy<G>, O: Observer<G::State, G::Move>>(
        &self,
        mut simulator: Simulator<G, A>,
        (goal, lines): (u32, usize),
        random: &mut Random,
        meter: &mut Meter,
        observer: &mut O,
    ) {
        Cpu::detect().run(
            #[inline(always)]
            || {
                // The first simulation ignores the limits, so that there is a move to give.
                let _ = meter.visit();
                loop {
                    meter.add(simulator.simulate(&self.root, random, observer));
                    if self.visits() >= goal || meter.visit().is_err() {
                        break;
                    }
                    if O::ACTIVE && is_progress_due(self.visits().into()) {
                        let lines = &self.most_visited_lines::<A>(lines);
                        observe!(observer, Event::Progress { lines, nodes: meter.nodes() });
                    }
                }
            },
        );
    }

    fn visited_children(&self, parent: usize) -> impl Iterator<Item = (usize, &Node)> {
        let children = self.store.node(parent).children();
        children.clone().zip(self.store.siblings(children)).filter(|(_, node)| node.visits() > 0)
    }

    /// Tree reuse: the nodes below the position, if the tree has it within two moves.
    fn reuse_subtree<A: PlayoutPolicy<G>>(mut self, game: &G, target: &G::State) -> Option<Store> {
        let hash = game.hash(target);
        let found = if game.hash(&self.root) == hash {
            ROOT
        } else {
            self.find::<A>(game, (ROOT, &self.root), hash, 2)?
        };
        // A hash need not tell all of the history that makes a move legal.
        let (legal, children) = (game.moves(target), self.store.node(found).children());
        let is_legal = |child: &Node| legal.contains(&A::choice(child.key()));
        self.store.siblings(children).iter().all(is_legal).then(|| {
            if found != ROOT {
                self.store.keep_only(found);
            }
            self.store
        })
    }

    /// The most visited node with this hash, within `plies` below a node and its position.
    fn find<A: PlayoutPolicy<G>>(
        &self,
        game: &G,
        (parent, state): (usize, &G::State),
        hash: u64,
        plies: u32,
    ) -> Option<usize> {
        let look = |(index, child): (usize, &Node)| {
            let next = game.play(state, A::choice(child.key()));
            match plies {
                _ if game.hash(&next) == hash => Some(index),
                ..=1 => None,
                _ => self.find::<A>(game, (index, &next), hash, plies - 1),
            }
        };
        let found = self.visited_children(parent).filter_map(look);
        found.max_by_key(|&index| self.store.node(index).visits())
    }

    fn most_visited_lines<A: PlayoutPolicy<G>>(&self, count: usize) -> Vec<Line<G::Move>> {
        self.visited_lines::<A>(count).into_iter().map(|(_, line)| line).collect()
    }

    /// For each of the `count` most visited first moves, its visits and the line of most visited moves after it.
    pub fn visited_lines<A: PlayoutPolicy<G>>(&self, count: usize) -> Vec<(u32, Line<G::Move>)> {
        let standing = |&(_, node): &(usize, &Node)| (node.visits(), node.mean().to_bits());
        let describe = |first: (usize, &Node)| {
            let line = std::iter::successors(Some(first), |&(index, _)| {
                self.visited_children(index).max_by_key(standing)
            });
            let moves = line.map(|(_, node)| A::choice(node.key())).collect();
            (first.1.visits(), Line { moves, value: Some(first.1.mean()), decided_in: None })
        };
        let mut firsts: Vec<_> = self.visited_children(ROOT).collect();
        firsts.sort_by_key(standing);
        firsts.into_iter().rev().take(count).map(describe).collect()
    }
}
