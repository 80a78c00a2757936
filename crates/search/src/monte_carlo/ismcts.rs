//! Information-set MCTS (ISMCTS): one tree for all the determinizations, which are the deals that
//! agree with what has been seen.

use langkah_core::observer::Lazy;
use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Hidden, Line, Meter, Observer, Random, Seat, Turn,
    observe,
};

use super::Mcts;

/// Each simulation deals the unseen pieces afresh, and keeps to the moves which that deal allows.
/// It has the settings of [`Mcts`], but for threads and lines.
#[derive(Clone, Copy, Debug)]
pub struct Ismcts(pub Mcts);

const ROOT: usize = 0;

struct Node<M> {
    choice: M,
    visits: u32,
    /// How often the move could have been chosen, which stands for the parent's visits in UCB1.
    available: u32,
    total: f64,
    /// The root is nobody's child or sibling, so it ends a list.
    first_child: usize,
    next_sibling: usize,
}

impl<M> Node<M> {
    /// The mean and the exploration term of UCB1.
    #[inline(always)]
    fn ucb_terms(&self, weight: f32) -> (f64, f64) {
        let visits = f64::from(self.visits);
        (
            self.total / visits,
            f64::from(weight) * (libm::log(self.available.into()) / visits).sqrt(),
        )
    }
}

impl<G: Hidden> Agent<G> for Ismcts {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        if let Some(choice) = game.forced_pass(view) {
            observe!(observer, Event::Pick { choice });
            return Ok(Decision::of_move(choice, None, 1));
        }
        let (dealer, mut meter) =
            (game.dealer(view), Meter::start(&self.0.limits, &context.cancel));
        let mut search = Search { game, settings: self.0, nodes: Vec::new(), path: Vec::new() };
        search.add(game.moves(view)[0], ROOT);
        // The first simulation ignores the limits, so that there is a move to give.
        for done in 0..self.0.simulations {
            if meter.visit().is_err() && done > 0 {
                break;
            }
            let state = game.deal(&dealer, &mut context.random);
            observe!(observer, Event::Deal { state: &state });
            meter.add(search.simulate(state, &mut context.random, observer));
        }
        let most_visited =
            search.children(ROOT).map(|child| &search.nodes[child]).max_by_key(|node| node.visits);
        let Node { choice, visits, total, .. } = *most_visited.ok_or(Halt::Memory)?;
        let line =
            Line { moves: vec![choice], value: Some(total / f64::from(visits)), decided_in: None };
        Ok(Decision {
            simulations: Some(search.nodes[ROOT].visits.into()),
            ..Decision::new(line, meter.nodes())
        })
    }
}

struct Search<'a, G: Game> {
    game: &'a G,
    settings: Mcts,
    nodes: Vec<Node<G::Move>>,
    /// The nodes of this simulation, each with the seat that moved into it.
    path: Vec<(usize, Option<Seat>)>,
}

impl<G: Game> Search<'_, G> {
    fn add(&mut self, choice: G::Move, next_sibling: usize) -> usize {
        self.nodes.push(Node {
            choice,
            visits: 0,
            available: 1,
            total: 0.0,
            first_child: ROOT,
            next_sibling,
        });
        self.nodes.len() - 1
    }

    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let list = std::iter::successors(Some(self.nodes[parent].first_child), |&child| {
            Some(self.nodes[child].next_sibling)
        });
        list.take_while(|&child| child != ROOT)
    }

    /// The children whose moves are `allowed`, each with the two terms of its bound.
    fn rivals(&self, parent: usize, allowed: &[G::Move]) -> Vec<(G::Move, f64, f64)> {
        let describe = |node: &Node<G::Move>| {
            let (mean, exploration) = node.ucb_terms(self.settings.exploration);
            (node.choice, mean, exploration)
        };
        let children = self.children(parent).map(|child| &self.nodes[child]);
        children.filter(|node| allowed.contains(&node.choice)).map(describe).collect()
    }

    /// The four phases, once. Gives the number of moves played.
    fn simulate(
        &mut self,
        mut state: G::State,
        random: &mut Random,
        observer: &mut impl Observer<G::State, G::Move>,
    ) -> u64 {
        self.path.clear();
        self.path.push((ROOT, None));
        while self.descend(&mut state, random, observer) {}
        let plies = self.game.play_out(&mut state, random);
        observe!(observer, Event::Simulate { end: &state, plies });
        for &(node, seat) in self.path.iter().rev() {
            let reward = seat.map_or(0.0, |seat| self.game.reward(&state, seat));
            self.nodes[node].visits += 1;
            self.nodes[node].total += reward;
            observe!(
                observer,
                Event::Backpropagate { node, seat, reward, visits: self.nodes[node].visits }
            );
        }
        self.path.len() as u64 - 1 + plies
    }

    /// Goes one step down the tree, and says whether there may be another.
    fn descend(
        &mut self,
        state: &mut G::State,
        random: &mut Random,
        observer: &mut impl Observer<G::State, G::Move>,
    ) -> bool {
        let (parent, turn) = (self.path[self.path.len() - 1].0, self.game.turn(state));
        let mut untried = G::Moves::default();
        match turn {
            Turn::Over => return false,
            Turn::Chance => untried.extend([self.game.random_move(state, random)]),
            Turn::Seat(_) => self.game.list_moves(state, &mut untried),
        }
        let (mut open, mut best, mut child) =
            (untried.len(), None::<(usize, f64, f64)>, self.nodes[parent].first_child);
        while child != ROOT {
            let node = &mut self.nodes[child];
            if let Some(place) = untried[..open].iter().position(|&choice| choice == node.choice) {
                open -= 1;
                untried.swap(place, open);
                node.available += 1;
                let (mean, exploration) = node.ucb_terms(self.settings.exploration);
                if best.is_none_or(|(_, best_mean, best_exploration)| {
                    mean + exploration > best_mean + best_exploration
                }) {
                    best = Some((child, mean, exploration));
                }
            }
            child = node.next_sibling;
        }
        if let Some((node, mean, exploration)) = best.filter(|_| open == 0) {
            let choice = self.nodes[node].choice;
            self.game.advance(state, choice);
            self.path.push((node, turn.seat()));
            let rivals = || self.rivals(parent, &untried);
            observe!(
                observer,
                Event::Select { node, choice, mean, exploration, rivals: Lazy(&rivals) }
            );
            return true;
        }
        if self.nodes.len() < self.settings.memory / size_of::<Node<G::Move>>() {
            let choice = untried[random.below(open)];
            let node = self.add(choice, self.nodes[parent].first_child);
            self.nodes[parent].first_child = node;
            self.game.advance(state, choice);
            self.path.push((node, turn.seat()));
            observe!(observer, Event::Expand { node, parent, choice, state });
        }
        false
    }
}
