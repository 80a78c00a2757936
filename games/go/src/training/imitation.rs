//! Fits the playouts' shapes to the search's visits, which gives balancing a good start.

use langkah_core::Random;

use super::optimiser::{Adam, falling_rates};
use super::record::{Record, Sample, Sampler};
use crate::board::Cell;
use crate::engine::model::Model;
use crate::engine::model::playout::{FEATURES, LearnedShapes, NO_REPLY, PlayoutWeights, REPLY};
use crate::point::{Point, SLOTS, ring};

const BATCH: usize = 64;
const FIRST_RATE: f32 = 0.05;
/// Adam's level of noise, and the pull towards zero, both of which keep rare shapes' weights small.
const NOISE: f32 = 0.02;
const WEIGHT_DECAY: f32 = 2e-3;
/// What a draw for a tenuki costs beside a better fit. With no cost, nearly all would be refused.
const DRAW_COST: f32 = 0.35;

// A playout does better to reply more often than the search does, and by the best shapes alone.
const REPLY_SHARPNESS: f32 = 2.0;
const NO_REPLY_LOGIT: f32 = -0.7;

/// Adds the slopes of the log chance of the search's moves round the last stone, and of leaving it.
fn add_reply_slopes(weights: &PlayoutWeights, sample: &Sample, shares: &[f32], slopes: &mut [f32]) {
    let (board, last) = (&sample.state.board, sample.state.last);
    let mut choices = vec![(NO_REPLY.at([]), shares.iter().sum::<f32>())];
    LearnedShapes::new(weights, ()).for_each_reply(
        board,
        last,
        sample.state.mover,
        |place, feature| {
            choices.push((feature, shares[ring(last)[place]]));
            choices[0].1 -= shares[ring(last)[place]];
        },
    );
    let total: f32 = choices.iter().map(|&(feature, _)| weights.rate(feature)).sum();
    for (feature, share) in choices {
        slopes[usize::from(feature)] += share - weights.rate(feature) / total;
    }
}

/// The same for its other moves. A tenuki's chance is taken to be its rate over the sum of all.
fn add_tenuki_slopes(
    weights: &PlayoutWeights,
    sample: &Sample,
    shares: &[f32],
    slopes: &mut [f32],
) {
    let (state, shapes) = (&sample.state, LearnedShapes::new(weights, ()));
    let empty = state.board.empty_points().iter().map(|&point| Point::from(point));
    let choices: Vec<_> = empty
        .filter(|point| !ring(*point).contains(&state.last))
        .map(|point| (shapes.tenuki_feature(&state.board, point, state.mover), shares[point]))
        .collect();
    let total: f32 = choices.iter().map(|&(feature, _)| weights.rate(feature)).sum();
    let elsewhere: f32 = choices.iter().map(|&(_, share)| share).sum();
    for (feature, share) in choices {
        let rate = weights.rate(feature);
        let expected = (1.0 - DRAW_COST) * elsewhere * rate / total;
        slopes[usize::from(feature)] += (1.0 - rate) * (share - expected);
    }
}

/// Makes the model's playouts anew, in so many passes over the games.
pub fn imitate_search(model: &mut Model, records: &[Record], passes: usize, random: &mut Random) {
    let (sampler, mut weights) = (Sampler::new(records), PlayoutWeights::untrained());
    let (start, mut adam) = (weights.clone(), Adam::new(FEATURES, NOISE));
    for rate in falling_rates(FIRST_RATE, passes * sampler.len() / BATCH) {
        for _ in 0..BATCH {
            let sample = sampler.draw(random);
            let shares: [f32; SLOTS] = sample.ply().shares();
            if sample.state.board.cell(sample.state.last) != Cell::Border {
                add_reply_slopes(&weights, &sample, &shares, &mut adam.slopes);
                add_tenuki_slopes(&weights, &sample, &shares, &mut adam.slopes);
            }
        }
        adam.step_playouts(&mut weights, (&start, WEIGHT_DECAY), rate);
    }
    let mut logits = weights.logits().to_vec();
    logits[REPLY.all()].iter_mut().for_each(|logit| *logit *= REPLY_SHARPNESS);
    logits[NO_REPLY.all()].fill(NO_REPLY_LOGIT);
    model.playouts = PlayoutWeights::new(logits);
}
