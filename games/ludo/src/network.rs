//! The learned evaluation. One small network scores each seat from its own side, and the scores
//! are shared out as chances of winning.

use langkah_core::{Evaluation, Game, Random, Seat};

use crate::features::{ActiveFeatures, FEATURES, Field};
use crate::rules::{Ludo, Position};
use crate::track::MAX_PLAYERS;

const HIDDEN: usize = 32;
type Layer = [f32; HIDDEN];

/// Each seat's chance of winning.
pub type Shares = [f32; MAX_PLAYERS];

/// Leaky ReLU: a hidden unit lets a little through below zero, so that none stops learning for
/// good.
const LEAK: f32 = 0.1;

/// Its sums are taken in a fixed order, so it gives the same on every machine.
#[derive(Clone, Debug)]
pub struct Network {
    /// A row for each feature, and then the weights of the hidden units in the score.
    rows: Vec<Layer>,
}

/// One seat's pass through the network.
struct Pass {
    features: ActiveFeatures,
    hidden: Layer,
}

impl Network {
    /// One that knows nothing.
    pub fn untrained(random: &mut Random) -> Self {
        let mut row = |_| std::array::from_fn(|_| (random.below(2001) as f32 - 1000.0) * 1e-4);
        Self { rows: (0..=FEATURES).map(&mut row).collect() }
    }

    /// Reads the weights, if the bytes are as many as they should be.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights: Vec<_> =
            bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        (bytes.len() == (FEATURES + 1) * size_of::<Layer>())
            .then(|| Self { rows: weights.as_chunks().0.to_vec() })
    }

    /// The weights in order, as little-endian singles.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The chances in an unfinished position.
    #[inline(always)]
    pub fn shares(&self, game: &Ludo, state: &Position) -> Shares {
        self.forward(game, state, |_| {})
    }

    #[inline(always)]
    fn forward(&self, game: &Ludo, state: &Position, mut keep: impl FnMut(Pass)) -> Shares {
        let (field, mut shares) = (Field::of(game, state), Shares::default());
        for seat in state.seats() {
            let (features, mut hidden) = (field.features(seat), Layer::default());
            for &feature in &features {
                add_times(&mut hidden, 1.0, &self.rows[usize::from(feature)]);
            }
            // Eight partial sums, which the compiler can keep in one vector.
            let mut sums = [0.0; 8];
            for unit in 0..HIDDEN {
                hidden[unit] = if hidden[unit] > 0.0 { hidden[unit] } else { LEAK * hidden[unit] };
                sums[unit % 8] += hidden[unit] * self.rows[FEATURES][unit];
            }
            shares[seat.index()] = libm::expf(sums.iter().sum::<f32>().clamp(-40.0, 40.0));
            keep(Pass { features, hidden });
        }
        let total: f32 = shares.iter().sum();
        shares.map(|share| share / total)
    }

    /// One step of gradient descent on the cross-entropy between its chances and `target`.
    #[inline(always)]
    pub fn backpropagate(&mut self, game: &Ludo, state: &Position, target: Shares, rate: f32) {
        let mut passes = arrayvec::ArrayVec::<Pass, MAX_PLAYERS>::new();
        let (shares, outputs) =
            (self.forward(game, state, |pass| passes.push(pass)), self.rows[FEATURES]);
        for (seat, Pass { features, hidden }) in passes.iter().enumerate() {
            let step = rate * (target[seat] - shares[seat]);
            let gradients: Layer = std::array::from_fn(|unit| {
                outputs[unit] * if hidden[unit] > 0.0 { 1.0 } else { LEAK }
            });
            for &feature in features {
                add_times(&mut self.rows[usize::from(feature)], step, &gradients);
            }
            // Every position moves these, and only a few move any other row.
            add_times(&mut self.rows[FEATURES], 0.1 * step, hidden);
        }
    }
}

#[inline(always)]
fn add_times(sum: &mut Layer, times: f32, row: &Layer) {
    *sum = std::array::from_fn(|unit| sum[unit] + times * row[unit]);
}

impl Evaluation<Ludo> for &Network {
    fn value(&self, game: &Ludo, state: &Position, seat: Seat) -> f64 {
        self.shares(game, state)[seat.index()].into()
    }

    fn for_each_seat(&self, game: &Ludo, state: &Position, values: &mut [f64]) {
        let shares = langkah_core::cpu::Cpu::detect().run(
            #[inline(always)]
            || self.shares(game, state),
        );
        values.iter_mut().zip(shares).for_each(|(value, share)| *value = share.into());
    }

    fn of_end(&self, game: &Ludo, end: &Position, seat: Seat) -> f64 {
        game.payoff(end, seat)
    }
}
