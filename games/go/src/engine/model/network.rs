//! The policy network, which gives the priors. It scores each move apart, from that move's inputs,
//! with one hidden layer. Its sums are taken in a fixed order, so it gives the same on every machine.

use langkah_core::Random;

use super::features::Feature;
use super::inputs::INPUTS;

pub const HIDDEN: usize = 64;
pub type Layer = [f32; HIDDEN];

/// The row of the hidden units' weights in the score. The inputs' rows come before it.
pub const OUTPUT: usize = INPUTS;
pub const WEIGHTS: usize = (OUTPUT + 1) * HIDDEN;

#[derive(Clone, Debug)]
pub struct Network {
    pub rows: Vec<Layer>,
}

impl Network {
    pub fn untrained(random: &mut Random) -> Self {
        let mut row = |_| std::array::from_fn(|_| (random.fraction() as f32 - 0.5) / 8.0);
        Self { rows: (0..=OUTPUT).map(&mut row).collect() }
    }

    pub fn from_weights(weights: &[f32]) -> Self {
        Self { rows: weights.as_chunks().0.to_vec() }
    }

    /// The hidden layer, after its ReLU.
    #[inline(always)]
    pub fn hidden(&self, inputs: &[Feature]) -> Layer {
        let mut sum = [0.0; HIDDEN];
        for &input in inputs {
            let row = &self.rows[usize::from(input)];
            for unit in 0..HIDDEN {
                sum[unit] += row[unit];
            }
        }
        for value in &mut sum {
            *value = if *value > 0.0 { *value } else { 0.0 };
        }
        sum
    }

    /// The move's logit.
    #[inline(always)]
    pub fn score(&self, hidden: &Layer) -> f32 {
        dot(hidden, &self.rows[OUTPUT])
    }
}

/// The dot product, summed in eight lanes. `COUNT` is a multiple of that.
#[inline(always)]
pub fn dot<const COUNT: usize>(values: &[f32; COUNT], weights: &[f32; COUNT]) -> f32 {
    let mut sums = [0.0; 8];
    for (values, weights) in values.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += values[lane] * weights[lane];
        }
    }
    sums.iter().sum()
}

/// Turns logits into chances.
#[inline(always)]
pub fn softmax(logits: &mut [f32]) {
    let highest = logits.iter().fold(f32::MIN, |highest, &logit| highest.max(logit));
    logits.iter_mut().for_each(|logit| *logit = libm::expf(*logit - highest));
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|share| *share /= total);
}
