//! What the engine has learned from its own games: which moves to try, how to finish a game, and who
//! is ahead.

pub mod features;
pub mod graph;
pub mod inputs;
pub mod network;
pub mod playout;
pub mod shapes;
pub mod value;
pub mod vectors;

use std::sync::LazyLock;

use langkah_core::{Random, weights};

use network::Network;
use playout::PlayoutWeights;
use value::ValueNetwork;

/// All of the engine's weights.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) priors: Network,
    pub(crate) playouts: PlayoutWeights,
    pub(crate) value: ValueNetwork,
}

impl Model {
    /// How the bytes begin. The digit is their version.
    const HEADER: &[u8] = b"LGm1";

    pub(crate) fn shipped() -> &'static Self {
        static MODEL: LazyLock<Model> = LazyLock::new(|| {
            Model::from_bytes(weights!("go", "model.bin")).expect("a test loads the weights")
        });
        &MODEL
    }

    /// One that knows nothing.
    pub fn untrained(random: &mut Random) -> Self {
        Self {
            priors: Network::untrained(random),
            playouts: PlayoutWeights::untrained(),
            value: ValueNetwork::untrained(random),
        }
    }

    /// Reads the weights, if the bytes are as many as they should be. Bytes with no header may also
    /// lack the value network, and then they get the shipped one.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let body = bytes.strip_prefix(Self::HEADER);
        let (singles, []) = body.unwrap_or(bytes).as_chunks() else { return None };
        let weights: Vec<_> = singles.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let (playouts, networks) = weights.split_at_checked(playout::FEATURES)?;
        let (priors, value) = networks.split_at_checked(network::WEIGHTS)?;
        Some(Self {
            priors: Network::from_weights(priors),
            playouts: PlayoutWeights::new(playouts.to_vec()),
            value: match (body, value) {
                (None, []) => Self::shipped().value.clone(),
                _ => ValueNetwork::from_weights(value)?,
            },
        })
    }

    /// The header, the playouts' weights and then the two networks', as little-endian singles.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.playouts.logits().iter().chain(self.priors.rows.as_flattened());
        let weights = weights.chain(self.value.rows.as_flattened());
        Self::HEADER
            .iter()
            .copied()
            .chain(weights.flat_map(|weight| weight.to_le_bytes()))
            .collect()
    }
}
