//! One thread's simulations: down the tree, a playout, and the result back up.

use langkah_core::observer::Lazy;
use langkah_core::{Event, Game, Observer, Random, Seat, observe};

use super::node::{Node, Tally};
use super::policy::{AmafMap, PlayoutPolicy, Prior, RaveParams};
use super::store::{ROOT, Store};

/// A move in the tree.
struct Step<'a> {
    index: usize,
    node: &'a Node,
    siblings: &'a [Node],
    seat: Seat,
}

pub(super) struct Simulator<'a, G: Game, A> {
    game: &'a G,
    policy: &'a A,
    store: &'a Store,
    params: RaveParams,
    deepest: usize,
    path: Vec<Step<'a>>,
    amaf: AmafMap,
    priors: Vec<(usize, Prior)>,
}

impl<'a, G: Game, A: PlayoutPolicy<G>> Simulator<'a, G, A> {
    pub fn new(game: &'a G, policy: &'a A, store: &'a Store, depth: Option<u32>) -> Self {
        Self {
            game,
            policy,
            store,
            params: policy.params(),
            deepest: depth.map_or(usize::MAX, |depth| depth.max(1) as usize),
            path: Vec::new(),
            amaf: AmafMap::new(A::KEYS),
            priors: Vec::new(),
        }
    }

    /// Gives the number of moves played.
    #[inline(always)]
    pub fn simulate<O: Observer<G::State, G::Move>>(
        &mut self,
        root: &G::State,
        random: &mut Random,
        observer: &mut O,
    ) -> u64 {
        let mut end = root.clone();
        self.descend(&mut end, random, observer);
        // A finished game needs no guess.
        let is_valued = self.policy.value_share() > 0.0 && self.game.turn(&end).seat().is_some();
        let value = is_valued.then(|| self.deepest_value()).flatten();
        self.amaf.clear();
        let plies = self.policy.play_out(self.game, &mut end, random, &mut self.amaf);
        observe!(observer, Event::Simulate { end: &end, plies });
        self.backpropagate(&end, value, observer);
        self.path.len() as u64 + plies
    }

    /// Selection and expansion: follows the highest-valued moves to a leaf.
    #[inline(always)]
    fn descend<O: Observer<G::State, G::Move>>(
        &mut self,
        state: &mut G::State,
        random: &mut Random,
        observer: &mut O,
    ) {
        self.path.clear();
        let (mut parent, mut node) = (ROOT, self.store.node(ROOT));
        node.add_virtual_loss();
        while let Some(seat) = self.game.turn(state).seat() {
            self.evaluate_if_due(node, state);
            if self.path.len() >= self.deepest || !self.has_or_gets_children(node, state, random) {
                return;
            }
            let children = node.children();
            let siblings = self.store.siblings(children.clone());
            let place = select_child(siblings, &self.params);
            let (index, child) = (children.start + place, &siblings[place]);
            let choice = A::choice(child.key());
            self.game.advance(state, choice);
            self.path.push(Step { index, node: child, siblings, seat });
            if child.visits() == 0 {
                child.add_virtual_loss();
                observe!(observer, Event::Expand { node: index, parent, choice, state });
                return;
            }
            let rivals = || siblings.iter().map(|rival| self.describe(rival)).collect();
            observe!(observer, {
                let (choice, mean, exploration) = self.describe(child);
                Event::Select { node: index, choice, mean, exploration, rivals: Lazy(&rivals) }
            });
            child.add_virtual_loss();
            (parent, node) = (index, child);
        }
    }

    /// Whether the node at the end of the path has earned children and a value.
    #[inline(always)]
    fn is_due(&self, node: &Node) -> bool {
        self.path.is_empty() || node.visits() > self.params.expansion_threshold
    }

    #[inline(always)]
    fn evaluate_if_due(&self, node: &Node, state: &G::State) {
        if self.policy.value_share() > 0.0 && node.value().is_none() && self.is_due(node) {
            node.set_value(self.policy.value(self.game, state));
        }
    }

    #[inline(always)]
    fn deepest_value(&self) -> Option<f64> {
        let nodes = self.path.iter().rev().map(|step| step.node);
        nodes.chain([self.store.node(ROOT)]).find_map(Node::value)
    }

    fn describe(&self, node: &Node) -> (G::Move, f64, f64) {
        let (estimate, bonus) = node.estimate_and_bonus(&self.params);
        (A::choice(node.key()), estimate.into(), bonus.into())
    }

    #[inline(always)]
    fn has_or_gets_children(&mut self, node: &Node, state: &G::State, random: &mut Random) -> bool {
        if node.children().is_empty() && self.is_due(node) && !self.store.is_full() {
            self.expand(node, state, random);
        }
        !node.children().is_empty()
    }

    /// Shuffled, so that a tie favours no move.
    fn expand(&mut self, node: &Node, state: &G::State, random: &mut Random) {
        self.priors.clear();
        let offer = |choice, prior| self.priors.push((A::key(choice), prior));
        self.policy.list_priors(self.game, state, offer);
        random.shuffle(&mut self.priors);
        self.store.add_children(node, &self.priors);
    }

    /// At each level the utility goes to the move that was made, and by AMAF to each of its siblings
    /// that the same seat was the first to make afterwards.
    #[inline(always)]
    fn backpropagate<O: Observer<G::State, G::Move>>(
        &mut self,
        end: &G::State,
        value: Option<f64>,
        observer: &mut O,
    ) {
        for &Step { index, node, siblings, seat } in self.path.iter().rev() {
            let reward = self.policy.reward(self.game, end, seat);
            let mut utility = self.policy.utility(self.game, end, seat);
            if let Some(value) = value {
                let value = if seat == Seat::FIRST { value } else { 1.0 - value };
                utility += self.policy.value_share() * (value - utility);
            }
            let tally = Tally::of_reward(utility);
            node.add_result(tally, Tally::of_reward(reward));
            self.amaf.prepend(node.key(), seat);
            for sibling in siblings {
                sibling.update_amaf(tally, self.amaf.is_by(sibling.key(), seat));
            }
            observe!(observer, {
                Event::Backpropagate {
                    node: index,
                    seat: Some(seat),
                    reward,
                    visits: node.visits(),
                }
            });
        }
        observe!(observer, {
            let visits = self.store.node(ROOT).visits();
            Event::Backpropagate { node: ROOT, seat: None, reward: 0.0, visits }
        });
    }
}

#[inline(always)]
fn select_child(siblings: &[Node], params: &RaveParams) -> usize {
    let (mut best, mut highest) = (0, f32::MIN);
    for (place, node) in siblings.iter().enumerate() {
        let (estimate, bonus) = node.estimate_and_bonus(params);
        if estimate + bonus > highest {
            (best, highest) = (place, estimate + bonus);
        }
    }
    best
}
