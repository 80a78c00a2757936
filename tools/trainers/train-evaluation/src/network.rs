//! Fits a network to the positions of self-play, by Adam on small batches.

use std::array;

use langkah_core::cpu::{Cpu, SetBits};
use langkah_core::{Random, Stream};
use langkah_search::network::{ACCUMULATOR_ONE, PHASES, WEIGHT_ONE, WIDTH};

use crate::play::share_of_win;
use crate::positions::Record;

/// The records of a step.
const BATCH: usize = 4096;
const LEARNING_RATE: f32 = 0.002;
/// Each step takes this share of the rate off every weight, which keeps rare inputs from being
/// learnt by heart.
const WEIGHT_DECAY: f32 = 0.03;
/// One position in this many, from the end, only measures the error.
const HELD_OUT: usize = 200;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

impl Row {
    const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for lane in 0..WIDTH {
            self.0[lane] += other.0[lane];
        }
    }
}

/// The rows are in the engine's order, followed by a part of the last layer that all phases share,
/// so that a rare phase learns from the others.
struct Model<const PLANES: usize> {
    rows: Vec<Row>,
}

impl<const PLANES: usize> Model<PLANES> {
    const START: usize = 64 * PLANES;
    const LAST: usize = Self::START + 1;
    const SHARED: usize = Self::LAST + 2 * PHASES;
    const ROWS: usize = Self::SHARED + 2;

    fn new(random: &mut Random) -> Self {
        let row = |index| {
            let (middle, spread) = match index {
                _ if index < Self::START => (0.0, 0.06),
                _ if index == Self::START => (0.25, 0.0),
                _ if index < Self::SHARED => (0.0, 0.0),
                _ => (0.0, 0.05),
            };
            Row(array::from_fn(|_| middle + spread * (random.below(2001) as f32 / 1000.0 - 1.0)))
        };
        Self { rows: (0..Self::ROWS).map(row).collect() }
    }

    /// The last layers as the engine will have them: rounded, though the gradient does not see it.
    fn last_layers(&self) -> Vec<Row> {
        let (one, rows) = (f32::from(WEIGHT_ONE), &self.rows);
        let layer = |index: usize| {
            let (own, shared) = (&rows[Self::LAST + index].0, &rows[Self::SHARED + index % 2].0);
            Row(array::from_fn(|lane| {
                ((own[lane] + shared[lane]) * one).round().clamp(1.0 - one, one - 1.0) / one
            }))
        };
        (0..2 * PHASES).map(layer).collect()
    }

    /// Adds the gradients of the error to `gradients`, and gives its square.
    #[inline(always)]
    fn backpropagate(&self, record: &Record<PLANES>, last: &[Row], gradients: &mut [Row]) -> f32 {
        let (mut clipped, mut parts) = ([Row::ZERO; 2], [0.0_f32; 16]);
        let first = 2 * record.phase as usize;
        let mut inputs = [[0_u16; 64]; 2];
        let counts = [0, 1].map(|side| list_inputs(&record.views[side], &mut inputs[side]));
        for side in 0..2 {
            let mut accumulator = self.rows[Self::START];
            for &input in &inputs[side][..counts[side]] {
                accumulator.add(&self.rows[usize::from(input)]);
            }
            for (lane, sum) in accumulator.0.into_iter().enumerate() {
                clipped[side].0[lane] = sum.clamp(0.0, 1.0);
            }
            let weights = last[first + side].0.as_chunks::<16>().0;
            for (values, weights) in clipped[side].0.as_chunks::<16>().0.iter().zip(weights) {
                for lane in 0..16 {
                    parts[lane] += values[lane] * values[lane] * weights[lane];
                }
            }
        }
        let expected = share_of_win(record.base + parts.iter().sum::<f32>(), 1.0);
        let (error, flatness) = (record.result - expected, 1.0 - expected * expected);
        let gradient = error * flatness * flatness.sqrt();
        for side in 0..2 {
            let (mut of_accumulator, mut of_last) = (Row::ZERO, Row::ZERO);
            for lane in 0..WIDTH {
                let value = clipped[side].0[lane];
                let through = 2.0 * gradient * value * last[first + side].0[lane];
                of_accumulator.0[lane] = if value < 1.0 { through } else { 0.0 };
                of_last.0[lane] = gradient * value * value;
            }
            gradients[Self::LAST + first + side].add(&of_last);
            gradients[Self::SHARED + side].add(&of_last);
            gradients[Self::START].add(&of_accumulator);
            for &input in &inputs[side][..counts[side]] {
                gradients[usize::from(input)].add(&of_accumulator);
            }
        }
        error * error
    }

    /// The gradients over some records, and their mean squared error.
    fn backpropagate_batch(&self, records: &[Record<PLANES>], gradients: &mut [Row]) -> f32 {
        let (last, mut squares) = (self.last_layers(), 0.0);
        gradients.fill(Row::ZERO);
        Cpu::detect().run(
            #[inline(always)]
            || {
                for record in records {
                    squares += self.backpropagate(record, &last, gradients);
                }
            },
        );
        squares / records.len() as f32
    }

    fn to_bytes(&self) -> Vec<u8> {
        let scaled =
            |row: &Row, one: i16| row.0.map(|weight| (weight * f32::from(one)).round() as i16);
        let first = self.rows[..Self::LAST].iter().flat_map(|row| scaled(row, ACCUMULATOR_ONE));
        let last = self.last_layers().into_iter().flat_map(|row| scaled(&row, WEIGHT_ONE));
        first.chain(last).flat_map(i16::to_le_bytes).collect()
    }
}

/// Writes the numbers of the set bits, of which no board has over 64, and gives their count.
#[inline(always)]
fn list_inputs(planes: &[u64], inputs: &mut [u16; 64]) -> usize {
    let mut count = 0;
    for (plane, &bits) in planes.iter().enumerate() {
        for bit in SetBits(bits) {
            inputs[count % 64] = 64 * plane as u16 + bit as u16;
            count += 1;
        }
    }
    count.min(64)
}

/// Running means of each weight's gradient, and of its square.
struct Adam {
    means: Vec<Row>,
    squares: Vec<Row>,
}

impl Adam {
    fn step(&mut self, rows: &mut [Row], gradients: &[Row], rate: f32) {
        for (index, (row, gradient)) in rows.iter_mut().zip(gradients).enumerate() {
            let (mean, square) = (&mut self.means[index].0, &mut self.squares[index].0);
            for lane in 0..WIDTH {
                // The small number keeps an input that is never set clear of slow subnormal floats.
                let gradient = gradient.0[lane] + 1e-12;
                mean[lane] += 0.1 * (gradient - mean[lane]);
                square[lane] += 0.002 * (gradient * gradient - square[lane]);
                let step = mean[lane] / (square[lane].sqrt() + 1e-4);
                row.0[lane] += rate * (step - WEIGHT_DECAY * row.0[lane]);
            }
        }
    }
}

/// The weights after so many passes over the records. The rate rises briefly, and then falls to 0.
pub fn fit<const PLANES: usize>(
    records: &mut [Record<PLANES>],
    epochs: usize,
    seed: u64,
) -> Vec<u8> {
    let mut random = Random::new(seed, Stream::Training);
    let (learnt, held_out) = records.split_at_mut(records.len() - records.len() / HELD_OUT);
    let mut model = Model::<PLANES>::new(&mut random);
    let mut gradients = vec![Row::ZERO; model.rows.len()];
    let mut adam = Adam { means: gradients.clone(), squares: gradients.clone() };
    let (mut step, steps) = (0, epochs * learnt.len().div_ceil(BATCH));
    for pass in 1..=epochs {
        random.shuffle(learnt);
        let mut squares = 0.0;
        for batch in learnt.chunks(BATCH) {
            squares += model.backpropagate_batch(batch, &mut gradients) * batch.len() as f32;
            step += 1;
            let rate_factor = (step as f32 / 400.0).min(1.0 - step as f32 / steps as f32);
            adam.step(&mut model.rows, &gradients, LEARNING_RATE * rate_factor);
        }
        let (seen, unseen) =
            (squares / learnt.len() as f32, model.backpropagate_batch(held_out, &mut gradients));
        eprintln!(
            "pass {pass}: its lessons missed by {:.4} of a win, and unseen games by {:.4}",
            seen.sqrt(),
            unseen.sqrt()
        );
    }
    model.to_bytes()
}
