//! Fits the value network to how the games went on.

use langkah_core::Random;

use super::optimiser::{Adam, falling_rates};
use super::record::{Record, Sample, Sampler};
use crate::board::Cell;
use crate::engine::model::Model;
use crate::engine::model::graph::{Graph, Messages, SOURCES};
use crate::engine::model::value::{
    CORRECTION_PARTS, LAYERS, LeadDistribution, OUTPUTS, ValueNetwork, WEIGHTS, add_messages,
    layer_rows,
};
use crate::engine::model::vectors::{CHANNELS, Channels, Vectors};
use crate::rules::DEFAULT_KOMI;
use crate::scoring::sign;

const BATCH: usize = 32;
const FIRST_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.08;
/// The part of a label that comes from the later searches.
const LAMBDA: f32 = 0.93;
/// The lead counts for as much as the ownership of so many points.
const LEAD_WEIGHT: f32 = 2.0;
/// Adam's level of noise.
const NOISE: f32 = 0.01;

/// What the searches of a position and of all the later ones found, for its mover. They are
/// weighed as in TD(λ).
struct Label {
    ownership: Vec<f32>,
    /// Each search's lead, and its weight.
    leads: Vec<(f32, f32)>,
}

impl Label {
    fn of(sample: &Sample) -> Self {
        let (plies, size) = (&sample.record.plies[sample.number..], sample.record.size);
        let sign = sign(Cell::of(sample.state.mover));
        let mut label = Self { ownership: vec![0.0; size * size], leads: Vec::new() };
        let mut left = 1.0;
        for (number, ply) in plies.iter().enumerate() {
            let weight = if number + 1 == plies.len() { left } else { (1.0 - LAMBDA) * left };
            for (sum, owner) in label.ownership.iter_mut().zip(ply.ownership()) {
                *sum += weight * sign * owner;
            }
            label.leads.push((sign * ply.lead(), weight));
            left -= weight;
        }
        label
    }
}

/// One position's pass through the network.
#[derive(Default)]
struct Pass {
    active: [Vec<Channels>; LAYERS + 1],
    messages: [Vec<Messages>; LAYERS + 1],
}

impl Pass {
    /// Adds the slopes of the log-likelihood of the label. `turned` is the network [`transposed`].
    #[inline(always)]
    fn learn(
        &mut self,
        vectors: Vectors,
        (network, turned): (&ValueNetwork, &ValueNetwork),
        (graph, label): (&Graph, &Label),
        slopes: &mut [Channels],
    ) {
        let mut layer = 0;
        let outputs = network.forward(vectors, graph, |active, messages| {
            active.clone_into(&mut self.active[layer]);
            messages.clone_into(&mut self.messages[layer]);
            layer += 1;
        });
        let LeadDistribution { lead, scale } = LeadDistribution::of(&outputs);
        let (mut by_lead, mut by_scale) = (0.0, 0.0);
        for &(found, weight) in &label.leads {
            let miss = (found - lead) / scale;
            let pull = libm::tanhf(miss / 2.0);
            by_lead += LEAD_WEIGHT * weight * pull / scale;
            by_scale += LEAD_WEIGHT * weight * (miss * pull - 1.0) / scale;
        }
        let mut by_sums = vec![[0.0; CHANNELS]; outputs.len()];
        let mut by_active = by_sums.clone();
        for (vertex, point) in outputs.iter().enumerate() {
            let (owner, wanted) = (point.ownership, label.ownership[vertex]);
            let by_outputs = [
                (wanted - owner + by_lead * (1.0 - owner * owner)) / 2.0,
                by_lead / CORRECTION_PARTS,
                by_scale * point.doubt / scale,
            ];
            for (row, slope) in (OUTPUTS..).zip(by_outputs) {
                vectors.add_scaled(&mut slopes[row], &self.active[LAYERS][vertex], slope);
                vectors.add_scaled(&mut by_active[vertex], &network.rows[row], slope);
            }
        }
        pass_through_relu(&mut by_active, &self.active[LAYERS], &mut by_sums);
        for layer in (0..LAYERS).rev() {
            let (rows, messages) = (layer_rows(layer), &mut self.messages[layer]);
            let sent = &messages[..];
            vectors.add_product(
                &mut slopes[rows.clone()],
                |place| move |vertex| sent[vertex][place],
                &by_sums,
            );
            graph.gather(vectors, &by_sums, messages);
            let weights = &turned.rows[rows][..SOURCES * CHANNELS];
            add_messages(vectors, &mut by_active, messages, weights);
            pass_through_relu(&mut by_active, &self.active[layer], &mut by_sums);
        }
        for (vertex, slope) in graph.vertices.iter().zip(&by_sums) {
            for &input in &vertex.inputs {
                vectors.add_scaled(&mut slopes[usize::from(input)], slope, 1.0);
            }
        }
    }
}

/// Moves the slopes of the channels that were active to those of their sums.
#[inline(always)]
fn pass_through_relu(by_active: &mut [Channels], active: &[Channels], by_sums: &mut [Channels]) {
    let pairs = by_active.as_flattened_mut().iter_mut().zip(active.as_flattened());
    for (sum, (slope, &active)) in by_sums.as_flattened_mut().iter_mut().zip(pairs) {
        let slope = std::mem::take(slope);
        *sum += if active > 0.0 { slope } else { 0.0 };
    }
}

/// The network with the weights of each source in each layer transposed.
fn transposed(network: &ValueNetwork) -> ValueNetwork {
    let mut turned = network.clone();
    for layer in 0..LAYERS {
        for square in turned.rows[layer_rows(layer)].as_chunks_mut::<CHANNELS>().0 {
            *square = std::array::from_fn(|row| std::array::from_fn(|column| square[column][row]));
        }
    }
    turned
}

/// Goes on from the model's value network, for so many passes over the games.
// Inline, so that it is compiled with the trainer and not with the game.
#[inline]
pub fn fit_value(model: &mut Model, records: &[Record], passes: usize, random: &mut Random) {
    let (network, sampler, mut pass) = (&mut model.value, Sampler::new(records), Pass::default());
    let mut adam = Adam::new(WEIGHTS, NOISE);
    Vectors::run(
        #[inline(always)]
        |vectors| {
            for rate in falling_rates(FIRST_RATE, passes * sampler.len() / BATCH) {
                let turned = transposed(network);
                for _ in 0..BATCH {
                    let sample = sampler.draw(random);
                    let (graph, label) = (Graph::of(&sample.state), Label::of(&sample));
                    pass.learn(
                        vectors,
                        (network, &turned),
                        (&graph, &label),
                        adam.slopes.as_chunks_mut().0,
                    );
                }
                adam.step_with_decay(network.rows.as_flattened_mut(), rate, WEIGHT_DECAY);
            }
        },
    );
}

/// The mean cross-entropy between the network's chance that Black wins and the games' results.
pub fn value_loss(model: &Model, records: &[Record], samples: usize, random: &mut Random) -> f32 {
    let sampler = Sampler::new(records);
    let loss = |_| {
        let (Sample { record, state, .. }, komi) = (sampler.draw(random), DEFAULT_KOMI as f32);
        let for_black = model.value.forecast(&state).chance_above(komi);
        let has_won = record.plies.last().is_some_and(|last| last.lead() > komi);
        -libm::logf(if has_won { for_black } else { 1.0 - for_black }.max(1e-6))
    };
    (0..samples).map(loss).sum::<f32>() / samples as f32
}

#[cfg(test)]
mod tests {
    use langkah_core::{Notation, Stream};

    use super::*;
    use crate::rules::Go;

    fn log_likelihood(network: &ValueNetwork, graph: &Graph, label: &Label) -> f64 {
        let outputs = network.forward(Vectors::Plain, graph, |_, _| {});
        let LeadDistribution { lead, scale } = LeadDistribution::of(&outputs);
        let of_point = |(found, wanted): (f64, f64)| {
            (1.0 + wanted) / 2.0 * (1.0 + found).ln() + (1.0 - wanted) / 2.0 * (1.0 - found).ln()
        };
        let of_lead = |&(found, weight): &(f32, f32)| {
            let miss = f64::from((found - lead) / scale);
            let density = 1.0 / (4.0 * f64::from(scale) * (miss / 2.0).cosh().powi(2));
            f64::from(LEAD_WEIGHT * weight) * density.ln()
        };
        let found = outputs.iter().map(|point| f64::from(point.ownership));
        found.zip(label.ownership.iter().map(|&wanted| wanted.into())).map(of_point).sum::<f64>()
            + label.leads.iter().map(of_lead).sum::<f64>()
    }

    #[test]
    fn the_slopes_are_those_that_finite_differences_give() {
        let random = &mut Random::new(1, Stream::Training);
        let state = Go::default().read_position(".xo../.xoo./..xo./.x.x./..... w").unwrap();
        let (network, graph) = (ValueNetwork::untrained(random), Graph::of(&state));
        let ownership = (0..25).map(|_| 2.0 * random.fraction() as f32 - 1.0).collect();
        let label = Label { ownership, leads: vec![(3.0, 0.25), (-6.0, 0.75)] };
        let mut slopes = vec![[0.0; CHANNELS]; network.rows.len()];
        let networks = (&network, &transposed(&network));
        Pass::default().learn(Vectors::Plain, networks, (&graph, &label), &mut slopes);
        let layers = (0..LAYERS).map(layer_rows);
        for rows in layers.chain([0..layer_rows(0).start, OUTPUTS..slopes.len()]) {
            let squares = slopes[rows.clone()].as_flattened().iter().map(|slope| slope * slope);
            let length = squares.sum::<f32>().sqrt();
            let moved = |step: f32| {
                let mut moved = network.clone();
                for row in rows.clone() {
                    Vectors::Plain.add_scaled(&mut moved.rows[row], &slopes[row], step / length);
                }
                log_likelihood(&moved, &graph, &label)
            };
            let measured = (moved(0.001) - moved(-0.001)) as f32 / 0.002;
            assert!((measured / length - 1.0).abs() < 0.02, "{rows:?}: {measured} for {length}");
        }
    }
}
