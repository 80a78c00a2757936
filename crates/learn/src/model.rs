//! What has been learned, and what it makes of a position.

use langkah_core::{Game, Meter, Random, Seat, Stream};
use langkah_runtime::{DynGame, DynMove, DynState};

use crate::alphazero::puct::{Tree, first_best};
use crate::network::{Batch, Network};
use crate::q_learning::Table;
use crate::td::NetworkValues;
use crate::tensors::Tensors;
use crate::{Encoder, Method, Settings};

/// The deals over which a move is judged, where hands are hidden.
const DEALS: usize = 24;
/// A tree of more nodes would take hundreds of megabytes.
const MAX_TREE_NODES: usize = 200_000;

#[derive(Clone, Debug)]
pub(crate) enum Weights {
    Table(Table),
    Network(Network),
}

/// A table or a network, for one game.
#[derive(Clone, Debug)]
pub struct Model {
    /// The game, and how it is seen.
    pub encoder: Encoder,
    /// How it was trained.
    pub settings: Settings,
    pub(crate) weights: Weights,
}

/// What a model makes of one legal move.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The move.
    pub choice: DynMove,
    /// A table's Q, from -1 to 1, or a network's share of the win. `None` for a move that a search did not try.
    pub value: Option<f32>,
    /// The network's prior and the search's visits, where there is a search.
    pub search: Option<(f32, u32)>,
}

/// What a model makes of a position.
pub(crate) struct Opinion {
    pub estimates: Vec<Estimate>,
    /// It begins with the best move.
    pub line: Vec<DynMove>,
    pub value: f32,
    pub decided_in: Option<u32>,
    pub nodes: u64,
    pub simulations: Option<u64>,
}

impl Model {
    /// One that knows nothing.
    pub fn untrained(game: &DynGame, settings: Settings) -> Self {
        let (encoder, weights) = match settings.method {
            Method::QLearning => {
                (Encoder::with_vocabulary(game, None), Weights::Table(Table::default()))
            }
            method => {
                let (encoder, mut random) =
                    (Encoder::new(game), Random::new(settings.seed, Stream::Training));
                let actions = policy_size(method, &encoder);
                let network = Network::untrained(
                    encoder.inputs(),
                    settings.hidden,
                    game.seats(),
                    actions,
                    &mut random,
                );
                (encoder, Weights::Network(network))
            }
        };
        Self { encoder, settings, weights }
    }

    pub(crate) fn network(&self) -> Option<&Network> {
        if let Weights::Network(network) = &self.weights { Some(network) } else { None }
    }

    /// The entries of its table, if it has one.
    pub fn entries(&self) -> Option<usize> {
        if let Weights::Table(table) = &self.weights { Some(table.len()) } else { None }
    }

    pub(crate) fn to_tensors(&self) -> Tensors {
        match &self.weights {
            Weights::Table(table) => table.to_tensors(),
            Weights::Network(network) => network.to_tensors(),
        }
    }

    /// `None` if the arrays do not fit.
    pub(crate) fn from_tensors(
        tensors: &Tensors,
        encoder: Encoder,
        settings: Settings,
    ) -> Option<Self> {
        let weights = match settings.method {
            Method::QLearning => Weights::Table(Table::from_tensors(tensors)?),
            method => {
                let (seats, actions) = (encoder.game.seats(), policy_size(method, &encoder));
                Weights::Network(Network::from_tensors(
                    tensors,
                    encoder.inputs(),
                    settings.hidden,
                    seats,
                    actions,
                )?)
            }
        };
        Some(Self { encoder, settings, weights })
    }

    /// What it makes of each legal move of a seat's turn, with no search.
    pub fn estimates(&self, view: &DynState) -> Vec<Estimate> {
        self.opinion(
            view,
            (0, &mut Meter::start(&Default::default(), &Default::default())),
            &mut Random::new(0, Stream::Agent(0)),
        )
        .estimates
    }

    pub(crate) fn opinion(
        &self,
        view: &DynState,
        limits: (u32, &mut Meter),
        random: &mut Random,
    ) -> Opinion {
        let (encoder, game) = (&self.encoder, &self.encoder.game);
        let (seat, moves) = (game.turn(view).seat().unwrap_or(Seat::FIRST), game.moves(view));
        let values = match &self.weights {
            Weights::Table(table) => table.values(encoder, view, seat, &moves),
            Weights::Network(network) if self.settings.method == Method::Td => {
                // Every move is tried on the same deals.
                let (mut values, deals) =
                    (NetworkValues::new(encoder, network, DEALS), random.clone());
                moves
                    .iter()
                    .map(|&choice| {
                        values.of_move(view, (seat, choice), &mut deals.clone())[seat.index()]
                    })
                    .collect()
            }
            Weights::Network(network) => return self.search(network, (view, seat), limits, random),
        };
        let (best, nodes) = (first_best(&values), 1 + moves.len() as u64);
        let estimates = moves.iter().zip(&values).map(|(&choice, &value)| Estimate {
            choice,
            value: Some(value),
            search: None,
        });
        Opinion {
            estimates: estimates.collect(),
            line: vec![moves[best]],
            value: values[best],
            decided_in: None,
            nodes,
            simulations: None,
        }
    }

    fn search(
        &self,
        network: &Network,
        (view, seat): (&DynState, Seat),
        (simulations, meter): (u32, &mut Meter),
        random: &mut Random,
    ) -> Opinion {
        let (mut tree, mut batch, mut priors) = (Tree::default(), Batch::default(), Vec::new());
        tree.restart(&self.encoder, view.clone());
        // The root's own evaluation ignores the limits, so that there is a move to give.
        while tree.root().visits == 0
            || tree.root().visits <= simulations
                && tree.root().proof.is_none()
                && tree.len() < MAX_TREE_NODES
                && meter.poll().is_ok()
        {
            meter.add(1);
            batch.rows.clear();
            if tree.descend(&self.encoder, &mut batch, random) {
                network.forward(&mut batch);
                tree.complete(network, &batch.rows, self.encoder.game.seats(), &mut priors);
            }
        }
        let estimates = tree.moves().map(|(edge, child)| Estimate {
            choice: edge.choice,
            value: child.map(|child| child.value()[seat.index()]),
            search: Some((edge.prior, child.map_or(0, |child| child.visits))),
        });
        Opinion {
            estimates: estimates.collect(),
            line: tree.best_line(),
            value: tree.value()[seat.index()],
            decided_in: tree.root().proof.map(|(_, plies)| plies),
            nodes: tree.len() as u64,
            simulations: Some(u64::from(tree.root().visits) - 1),
        }
    }
}

fn policy_size(method: Method, encoder: &Encoder) -> usize {
    if method == Method::AlphaZero { encoder.layout.actions } else { 0 }
}
