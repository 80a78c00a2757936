//! Monte Carlo tree search with UCT, for any number of seats, with or without chance.

mod tree;

use langkah_core::cpu::Cpu;
use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Limits, Line, Meter, Observer, Random, Seat, Turn,
    observe,
};

use tree::{ROOT, Tree};

/// UCT. It plays the most visited move, whose value is its mean share of the win.
#[derive(Clone, Copy, Debug)]
pub struct Mcts {
    /// The number of playouts, unless a limit comes first.
    pub simulations: u32,
    /// The weight of UCB1's exploration term, for rewards from 0 to 1.
    pub exploration: f32,
    /// Time and nodes. A node is a position passed in the tree or in a playout.
    pub limits: Limits,
    /// The bytes that the tree may fill. A full tree stops growing, and the search goes on.
    pub memory: usize,
}

impl Default for Mcts {
    fn default() -> Self {
        let exploration = std::f32::consts::SQRT_2;
        Self { simulations: 10_000, exploration, limits: Limits::default(), memory: 256 << 20 }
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
        let mut search = Search {
            game,
            observer,
            random: context.random.clone(),
            tree: Tree::new(game.moves(view)[0], self.memory, self.exploration),
            path: Vec::new(),
        };
        let mut meter = Meter::start(&self.limits, &context.cancel);
        let mut simulations = 0;
        Cpu::detect().run(
            #[inline(always)]
            || {
                // The first simulation ignores the limits, so that there is a move to give.
                while simulations < self.simulations && (meter.visit().is_ok() || simulations == 0)
                {
                    meter.add(search.simulate(view));
                    simulations += 1;
                }
            },
        );
        context.random = search.random;
        let (moves, value) = search.tree.most_visited_line().ok_or(Halt::Memory)?;
        let line = Line { moves, value: Some(value), decided_in: None };
        Ok(Decision { simulations: Some(simulations.into()), ..Decision::new(line, meter.nodes()) })
    }
}

struct Search<'a, G: Game, O> {
    game: &'a G,
    observer: &'a mut O,
    random: Random,
    tree: Tree<G::Move>,
    /// The nodes of this simulation, each with the seat that moved into it.
    path: Vec<(usize, Option<Seat>)>,
}

impl<G: Game, O: Observer<G::State, G::Move>> Search<'_, G, O> {
    /// The four phases, once. Gives the number of moves played.
    #[inline(always)]
    fn simulate(&mut self, root: &G::State) -> u64 {
        let leaf = self.select_and_expand(root);
        let (end, plies) = self.play_out(leaf);
        observe!(self.observer, Event::Simulate { end: &end, plies });
        self.backpropagate(&end);
        self.path.len() as u64 - 1 + plies
    }

    /// Walks down the tree until it enters a node for the first time.
    #[inline(always)]
    fn select_and_expand(&mut self, root: &G::State) -> G::State {
        let (mut node, mut state) = (ROOT, root.clone());
        self.path.clear();
        self.path.push((ROOT, None));
        loop {
            let turn = self.game.turn(&state);
            if turn == Turn::Over
                || !(self.tree.has_children(node) || self.add_children(node, &state))
            {
                return state;
            }
            let child = match turn {
                Turn::Chance => {
                    self.tree.child_by_move(node, self.game.random_move(&state, &mut self.random))
                }
                _ => self.tree.child_by_bound(node),
            };
            let choice = self.tree.choice(child);
            state = self.game.play(&state, choice);
            self.path.push((child, turn.seat()));
            if self.tree.visits(child) == 0 {
                observe!(
                    self.observer,
                    Event::Expand { node: child, parent: node, choice, state: &state }
                );
                return state;
            }
            observe!(self.observer, {
                let (mean, exploration) = self.tree.bound_terms(node, child);
                Event::Select { node: child, choice, mean, exploration }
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
    fn play_out(&mut self, mut state: G::State) -> (G::State, u64) {
        let mut plies = 0;
        while self.game.turn(&state) != Turn::Over {
            state = self.game.play(&state, self.game.random_move(&state, &mut self.random));
            plies += 1;
        }
        (state, plies)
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
