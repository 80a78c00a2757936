//! Monte Carlo tree search by PUCT. A network gives each new node its value and its moves' priors.
//!
//! A simulation stops at a new node and waits, so that the nodes of many trees are evaluated in one batch.

use std::ops::Range;

use langkah_core::{Game, Random, Seat, Turn};
use langkah_runtime::{DynGame, DynMove, DynState};

use crate::network::{Batch, Network, softmax};
use crate::{Encoder, Shares, payoffs};

/// The weight of the priors, for values from 0 to 1.
const EXPLORATION: f32 = 1.0;
/// A move that has not been tried is taken to be this much worse than its position.
const FIRST_PLAY_PENALTY: f32 = 0.1;
const NONE: usize = usize::MAX;

pub struct Edge {
    pub choice: DynMove,
    pub action: usize,
    /// At a node of chance, its odds.
    pub prior: f32,
    child: usize,
}

pub struct Node {
    state: DynState,
    turn: Turn,
    edges: Range<usize>,
    pub visits: u32,
    total: Shares,
    /// Its value for certain, with the plies to the end.
    pub proof: Option<(Shares, u32)>,
}

impl Node {
    pub fn value(&self) -> Shares {
        self.proof.map_or_else(
            || self.total.map(|total| total / self.visits.max(1) as f32),
            |(shares, _)| shares,
        )
    }

    fn share(&self, seat: Seat) -> f32 {
        self.proof.map_or(self.total[seat.index()] / self.visits.max(1) as f32, |(shares, _)| {
            shares[seat.index()]
        })
    }
}

/// The root is node 0, and is a seat's turn.
#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The way to the node that waits for the network.
    path: Vec<usize>,
}

impl Tree {
    pub fn restart(&mut self, encoder: &Encoder, root: DynState) {
        self.nodes.clear();
        self.edges.clear();
        self.add(encoder, root);
    }

    pub fn root(&self) -> &Node {
        &self.nodes[0]
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The root's moves, each with its node if it has been tried.
    pub fn moves(&self) -> impl Iterator<Item = (&Edge, Option<&Node>)> + Clone {
        self.moves_of(0)
    }

    fn moves_of(&self, node: usize) -> impl Iterator<Item = (&Edge, Option<&Node>)> + Clone {
        self.edges[self.nodes[node].edges.clone()]
            .iter()
            .map(|edge| (edge, self.nodes.get(edge.child)))
    }

    fn add(&mut self, encoder: &Encoder, state: DynState) -> usize {
        let (game, first) = (&encoder.game, self.edges.len());
        let turn = game.turn(&state);
        let edge = |choice| match turn {
            Turn::Chance => {
                Edge { choice, action: 0, prior: game.odds(&state, choice) as f32, child: NONE }
            }
            _ => Edge { choice, action: encoder.action(&state, choice), prior: 0.0, child: NONE },
        };
        self.edges.extend(game.moves(&state).into_iter().map(edge));
        let proof = (turn == Turn::Over).then(|| (payoffs(game, &state), 0));
        self.nodes.push(Node {
            state,
            turn,
            edges: first..self.edges.len(),
            visits: 0,
            total: Shares::default(),
            proof,
        });
        self.nodes.len() - 1
    }

    fn select(&self, node: usize, seat: Seat) -> usize {
        let own = &self.nodes[node];
        let (untried, urge) =
            (own.share(seat) - FIRST_PLAY_PENALTY, EXPLORATION * (own.visits as f32).sqrt());
        let mut best = (f32::MIN, 0);
        for (place, (edge, child)) in self.moves_of(node).enumerate() {
            let score = match child {
                Some(child) if child.proof.is_some() && child.share(seat) == 0.0 => -1.0,
                Some(child) => child.share(seat) + urge * edge.prior / (1 + child.visits) as f32,
                None => untried + urge * edge.prior,
            };
            if score > best.0 {
                best = (score, place);
            }
        }
        own.edges.start + best.1
    }

    fn roll(&self, node: usize, random: &mut Random) -> usize {
        let (edges, mut left) = (self.nodes[node].edges.clone(), random.fraction() as f32);
        let is_drawn = |&edge: &usize| {
            left -= self.edges[edge].prior;
            left < 0.0
        };
        edges.clone().find(is_drawn).unwrap_or(edges.end - 1)
    }

    /// Begins a simulation. If it needs the network, it adds a row to the batch and says so.
    pub fn descend(&mut self, encoder: &Encoder, batch: &mut Batch, random: &mut Random) -> bool {
        let mut at = 0;
        self.path.clear();
        loop {
            self.path.push(at);
            let node = &self.nodes[at];
            let edge = match (node.proof, node.turn) {
                (Some((shares, _)), _) => {
                    self.back_up(shares);
                    return false;
                }
                // A win in one needs no network. The root always gets its priors.
                (_, Turn::Seat(seat)) if node.visits == 0 => {
                    let mut edges = node.edges.clone().filter(|_| at != 0);
                    let wins = |&edge: &usize| {
                        wins_at_once(&encoder.game, &node.state, self.edges[edge].choice)
                    };
                    let Some(edge) = edges.find(wins) else {
                        encoder.write_inputs(&node.state, seat, batch.push(encoder.inputs()));
                        return true;
                    };
                    edge
                }
                (_, Turn::Seat(seat)) => self.select(at, seat),
                _ => self.roll(at, random),
            };
            if self.edges[edge].child == NONE {
                let next = encoder.game.play(&node.state, self.edges[edge].choice);
                self.edges[edge].child = self.add(encoder, next);
            }
            at = self.edges[edge].child;
        }
    }

    /// Ends the simulation that waits, given its row of the last hidden layer.
    pub fn complete(
        &mut self,
        network: &Network,
        hidden: &[f32],
        seats: usize,
        priors: &mut Vec<f32>,
    ) {
        let node = &self.nodes[self.path[self.path.len() - 1]];
        let (edges, seat) =
            (&mut self.edges[node.edges.clone()], node.turn.seat().unwrap_or(Seat::FIRST));
        priors.clear();
        priors.extend(edges.iter().map(|edge| network.policy.output(edge.action, hidden)));
        softmax(priors);
        edges.iter_mut().zip(priors).for_each(|(edge, prior)| edge.prior = *prior);
        self.back_up(network.shares(hidden, seat, seats));
    }

    fn back_up(&mut self, mut shares: Shares) {
        let mut is_child_proven = false;
        for place in (0..self.path.len()).rev() {
            let at = self.path[place];
            if is_child_proven {
                self.nodes[at].proof = self.prove(at);
                shares = self.nodes[at].proof.map_or(shares, |(proven, _)| proven);
            }
            let node = &mut self.nodes[at];
            node.visits += 1;
            node.total = std::array::from_fn(|seat| node.total[seat] + shares[seat]);
            is_child_proven = node.proof.is_some();
        }
    }

    /// A choice is proven by a move that takes the whole win, or when all of its moves are.
    fn prove(&self, node: usize) -> Option<(Shares, u32)> {
        let seat = self.nodes[node].turn.seat()?;
        let proofs = self.moves_of(node).map(|(_, child)| child?.proof);
        let (shares, plies) = proofs
            .clone()
            .flatten()
            .max_by(|&one, &other| rank(one, seat).total_cmp(&rank(other, seat)))?;
        (shares[seat.index()] == 1.0 || proofs.clone().all(|proof| proof.is_some()))
            .then_some((shares, plies + 1))
    }

    /// Mixes noise into the root's priors, so that self-play tries moves that the network would not.
    pub fn add_noise(&mut self, share: f32, random: &mut Random) {
        let edges = &mut self.edges[self.nodes[0].edges.clone()];
        // The more moves there are, the fewer of them get most of it.
        let power = edges.len() as f32 / 7.0;
        let mut draw = || 1.0 - random.fraction() as f32 + f32::MIN_POSITIVE;
        let noise: Vec<_> = edges
            .iter()
            .map(|_| -libm::logf(draw()) * libm::powf(draw(), (power - 1.0).max(0.0)) + 1e-9)
            .collect();
        let total: f32 = noise.iter().sum();
        edges
            .iter_mut()
            .zip(noise)
            .for_each(|(edge, noise)| edge.prior += share * (noise / total - edge.prior));
    }

    /// How much the search favours each of a node's moves: by its visits, unless a result is proven.
    fn weights_of(&self, node: usize) -> Vec<f32> {
        let own = &self.nodes[node];
        let seat = own.turn.seat().unwrap_or(Seat::FIRST);
        let weight = |(edge, child): (&Edge, Option<&Node>)| match (
            own.proof,
            child.and_then(|child| child.proof),
        ) {
            (Some((shares, plies)), proof) => f32::from(proof == Some((shares, plies - 1))),
            (None, Some((shares, _))) if shares[seat.index()] == 0.0 => 0.0,
            _ => child.map_or(0, |child| child.visits) as f32 + 1e-3 * (edge.prior + 1e-6),
        };
        self.moves_of(node).map(weight).collect()
    }

    /// The same for the root, as shares of 1.
    pub fn policy(&self) -> Vec<f32> {
        let weights = self.weights_of(0);
        let total: f32 = weights.iter().sum();
        weights.into_iter().map(|weight| weight / total).collect()
    }

    /// The moves that it favours most, as far as a seat has the turn and has searched.
    pub fn best_line(&self) -> Vec<DynMove> {
        let (mut line, mut at) = (Vec::new(), 0);
        while let Some(node) = self
            .nodes
            .get(at)
            .filter(|node| node.turn.seat().is_some() && (at == 0 || node.visits > 1))
        {
            let edge = &self.edges[node.edges.start + first_best(&self.weights_of(at))];
            line.push(edge.choice);
            at = edge.child;
        }
        line
    }

    /// The value of the move that it favours.
    pub fn value(&self) -> Shares {
        let best = self.moves().nth(first_best(&self.weights_of(0))).and_then(|(_, child)| child);
        best.filter(|_| self.root().proof.is_none()).unwrap_or(self.root()).value()
    }
}

/// Whether a move ends the game, and gives its player the whole win.
pub fn wins_at_once(game: &DynGame, state: &DynState, choice: DynMove) -> bool {
    game.turn(state).seat().is_some_and(|seat| {
        let next = game.play(state, choice);
        game.turn(&next) == Turn::Over && game.payoff(&next, seat) == 1.0
    })
}

/// A quick win is better than a slow one, and a slow loss than a quick one.
fn rank((shares, plies): (Shares, u32), seat: Seat) -> f32 {
    let share = shares[seat.index()];
    share + 1e-5 * plies as f32 * if share > 0.5 { -1.0 } else { 1.0 }
}

/// The place of the first of the greatest.
pub fn first_best(values: &[f32]) -> usize {
    (0..values.len())
        .rev()
        .max_by(|&one, &other| values[one].total_cmp(&values[other]))
        .unwrap_or(0)
}
