//! Fits a network to the positions of self-play, by Adam on small batches.

use std::array;

use langkah_chess::Chess;
use langkah_chess::training::PLANES;
use langkah_core::cpu::Cpu;
use langkah_core::{Random, Stream};
use langkah_search::network::{ACCUMULATOR_ONE, HasNetwork, PHASES, WEIGHT_ONE, WIDTH};

use crate::play::share_of_win;
use crate::positions::Record;

/// The records of a step.
const BATCH: usize = 4096;
const LEARNING_RATE: f32 = 0.002;
/// Larger steps would trade what the earlier games taught for the luck of the new ones.
const RESUMED_LEARNING_RATE: f32 = 0.0006;
/// Each step takes this share of the rate off every weight, which keeps rare inputs from being
/// learnt by heart.
const WEIGHT_DECAY: f32 = 0.03;
/// One position in this many, from the end, only measures the error.
const HELD_OUT: usize = 100;
/// No position has more inputs set.
const MAX_INPUTS: usize = 256;
/// The lanes of eight vector registers.
const REGISTER_LANES: usize = 64;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

impl Row {
    const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        add(&mut self.0, &other.0);
    }

    #[inline(always)]
    fn parts(&self) -> &[[f32; REGISTER_LANES]] {
        self.0.as_chunks().0
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [[f32; REGISTER_LANES]] {
        self.0.as_chunks_mut().0
    }
}

#[inline(always)]
fn add<const LANES: usize>(sums: &mut [f32; LANES], terms: &[f32; LANES]) {
    for lane in 0..LANES {
        sums[lane] += terms[lane];
    }
}

/// The rows are in the engine's order, followed by a part of the last layer that all phases share,
/// so that a rare phase learns from the others.
struct Model {
    rows: Vec<Row>,
}

impl Model {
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

    /// The inverse of [`to_bytes`](Self::to_bytes). `None` if the bytes are of another size.
    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let row = |(index, weights): (usize, &[[u8; 2]; WIDTH])| {
            let one = if index < Self::LAST { ACCUMULATOR_ONE } else { WEIGHT_ONE };
            Row(weights.map(|weight| f32::from(i16::from_le_bytes(weight)) / f32::from(one)))
        };
        let rows = bytes.as_chunks().0.as_chunks().0.iter().enumerate().map(row);
        let rows = rows.chain([Row::ZERO; 2]).collect();
        (bytes.len() == 2 * WIDTH * Self::SHARED).then_some(Self { rows })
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
    fn backpropagate(&self, record: &Record, last: &[Row], gradients: &mut [Row]) -> f32 {
        let (mut clipped, mut parts) = ([Row::ZERO; 2], [0.0_f32; 16]);
        let seen = record.pieces.inputs();
        let (first, base) = (2 * seen.phase, seen.base as f32 / Chess::SCALE as f32);
        let (mut inputs, mut count) = ([[0; MAX_INPUTS]; 2], 0);
        seen.for_each_set(
            #[inline(always)]
            |input| {
                for (side, rows) in inputs.iter_mut().enumerate() {
                    rows[count] = seen.row(side, input) as u16;
                }
                count += 1;
            },
        );
        for side in 0..2 {
            for (index, part) in clipped[side].parts_mut().iter_mut().enumerate() {
                let mut sums = self.rows[Self::START].parts()[index];
                for &input in &inputs[side][..count] {
                    add(&mut sums, &self.rows[usize::from(input)].parts()[index]);
                }
                *part = sums.map(|sum| sum.clamp(0.0, 1.0));
            }
            let weights = last[first + side].0.as_chunks::<16>().0;
            for (values, weights) in clipped[side].0.as_chunks::<16>().0.iter().zip(weights) {
                for lane in 0..16 {
                    parts[lane] += values[lane] * values[lane] * weights[lane];
                }
            }
        }
        let expected = share_of_win(base + parts.iter().sum::<f32>(), 1.0);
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
            for (index, &part) in of_accumulator.parts().iter().enumerate() {
                for &input in &inputs[side][..count] {
                    add(&mut gradients[usize::from(input)].parts_mut()[index], &part);
                }
            }
        }
        error * error
    }

    /// The gradients over some records, and their mean squared error.
    fn backpropagate_batch(&self, records: &[Record], gradients: &mut [Row]) -> f32 {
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

/// Running means of each weight's gradient, and of its square.
struct Adam {
    means: Vec<Row>,
    squares: Vec<Row>,
}

impl Adam {
    #[inline(always)]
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

/// The weights after so many passes over the records. They begin at random, or as the `earlier`
/// ones. `None` if those are of another size. The rate rises briefly, and then falls to 0.
pub fn fit(
    records: &mut [Record],
    earlier: Option<&[u8]>,
    epochs: usize,
    seed: u64,
) -> Option<Vec<u8>> {
    let mut random = Random::new(seed, Stream::Training);
    let (learnt, held_out) = records.split_at_mut(records.len() - records.len() / HELD_OUT);
    let (mut model, rate) = match earlier {
        Some(bytes) => (Model::from_bytes(bytes)?, RESUMED_LEARNING_RATE),
        None => (Model::new(&mut random), LEARNING_RATE),
    };
    let mut gradients = vec![Row::ZERO; model.rows.len()];
    let mut adam = Adam { means: gradients.clone(), squares: gradients.clone() };
    let (mut step, steps) = (0, epochs * learnt.len().div_ceil(BATCH));
    let unseen = model.backpropagate_batch(held_out, &mut gradients);
    eprintln!("at first, unseen games are missed by {:.5} of a win", unseen.sqrt());
    for pass in 1..=epochs {
        random.shuffle(learnt);
        let mut squares = 0.0;
        for batch in learnt.chunks(BATCH) {
            squares += model.backpropagate_batch(batch, &mut gradients) * batch.len() as f32;
            step += 1;
            let rate_factor = (step as f32 / 400.0).min(1.0 - step as f32 / steps as f32);
            Cpu::detect().run(
                #[inline(always)]
                || adam.step(&mut model.rows, &gradients, rate * rate_factor),
            );
        }
        let (seen, unseen) =
            (squares / learnt.len() as f32, model.backpropagate_batch(held_out, &mut gradients));
        eprintln!(
            "pass {pass}: its lessons missed by {:.5} of a win, and unseen games by {:.5}",
            seen.sqrt(),
            unseen.sqrt()
        );
    }
    Some(model.to_bytes())
}
