//! Simulation balancing (Silver and Tesauro): the playouts are changed so that their mean result
//! foretells how the game went on, however well or badly each one is played. The result here is who
//! owns each point, which says far more than who won.

use langkah_core::{Random, Stream};

use super::optimiser::{Adam, falling_rates};
use super::record::{Record, Sample, Sampler};
use crate::engine::model::Model;
use crate::engine::model::features::Feature;
use crate::engine::model::inputs::OwnershipMap;
use crate::engine::model::playout::{FEATURES, PlayoutWeights, TENUKI, Trace};
use crate::point::{Point, SIZES, SLOTS, coordinates, point_at, points};
use crate::scoring::{owners, sign};

/// Positions in a batch, and playouts from each.
const BATCH: usize = 16;
const PLAYOUTS: usize = 16;

const FIRST_RATE: f32 = 0.03;
/// Adam's level of noise, and the pull towards the weights that it began with.
const NOISE: f32 = 80.0;
const PULL: f32 = 0.2;
/// What it costs to turn a tenuki down, since another must then be drawn.
const REFUSAL_COST: f32 = 0.05;

/// The part of the target that is left to the searches after each one that counts.
const LAMBDA: f32 = 0.4;
/// A draw answers for the points within so many lines of it, which takes out much noise.
const REACH: usize = 2;

/// A playout's draws.
impl Trace for &mut Vec<(Feature, u16, f32)> {
    #[inline(always)]
    fn slope(&mut self, feature: Feature, point: Point, slope: f32) {
        self.push((feature, point as u16, slope));
    }
}

/// The λ-return: the ownership that the later searches of the game found, the sooner counting more.
fn target(sample: &Sample, lambda: f32) -> OwnershipMap {
    let (record, last) = (sample.record, sample.record.plies.len() - 1);
    let (mut target, mut left) = ([0.0; SLOTS], 1.0);
    // Every fourth is enough, since they are much alike.
    for ply in (sample.number..last).step_by(4).chain([last]) {
        let weight = if ply == last { left } else { left * (1.0 - lambda) };
        let later = record.ownership(ply);
        target.iter_mut().zip(later).for_each(|(sum, owner)| *sum += weight * owner);
        left -= weight;
    }
    target
}

/// For each point, the sum of the values that are within `REACH` lines of it.
#[inline(always)]
fn local_sums(size: usize, value: impl Fn(Point) -> f32) -> OwnershipMap {
    // The sum of all that are below and to the left of each corner.
    let mut before = [[0.0; *SIZES.end() + 1]; *SIZES.end() + 1];
    for row in 0..size {
        let mut in_row = 0.0;
        for column in 0..size {
            in_row += value(point_at(column, row));
            before[row + 1][column + 1] = before[row][column + 1] + in_row;
        }
    }
    let (mut sums, span) =
        ([0.0; SLOTS], |line: usize| (line.saturating_sub(REACH), size.min(line + REACH + 1)));
    for point in points(size) {
        let (column, row) = coordinates(point);
        let ((left, right), (bottom, top)) = (span(column), span(row));
        sums[point] =
            before[top][right] - before[top][left] - before[bottom][right] + before[bottom][left];
    }
    sums
}

/// Plays from a position, and adds the slopes of the fall in the squared error of the ownership.
fn add_slopes(weights: &PlayoutWeights, sample: &Sample, slopes: &mut [f32], random: &mut Random) {
    let playouts: [_; PLAYOUTS] = std::array::from_fn(|_| {
        let (mut end, mut draws) = (sample.state.clone(), Vec::with_capacity(4 * SLOTS));
        weights.play_out(&mut end, random, &mut draws);
        (owners(&end.board).map(sign), draws)
    });
    let (target, mut total) = (target(sample, LAMBDA), [0.0; SLOTS]);
    for (owned, _) in &playouts {
        total.iter_mut().zip(owned).for_each(|(sum, owner)| *sum += owner);
    }
    for (owned, draws) in &playouts {
        // A playout is rewarded where it departs from the others' mean towards the target.
        let rewards = local_sums(sample.state.size(), |point| {
            let others = (total[point] - owned[point]) / (PLAYOUTS - 1) as f32;
            (target[point] - others) * (owned[point] - others)
        });
        for &(feature, point, slope) in draws {
            let is_refusal = slope < 0.0 && TENUKI.all().contains(&feature.into());
            let cost = if is_refusal { REFUSAL_COST } else { 0.0 };
            slopes[usize::from(feature)] += slope * (rewards[usize::from(point)] - cost);
        }
    }
}

/// Goes on from the model's playouts, for so many passes over the games.
pub fn balance_playouts(model: &mut Model, records: &[Record], passes: usize, random: &mut Random) {
    let (sampler, weights) = (Sampler::new(records), &mut model.playouts);
    let (start, mut adam) = (weights.clone(), Adam::new(FEATURES, NOISE));
    for rate in falling_rates(FIRST_RATE, passes * sampler.len() / BATCH) {
        for _ in 0..BATCH {
            add_slopes(weights, &sampler.draw(random), &mut adam.slopes, random);
        }
        adam.step_playouts(weights, (&start, PULL), rate);
    }
}

/// The mean squared error, for a point, of the playouts' ownership as a forecast of the game's end.
/// The part that more playouts would take away is left out.
pub fn playout_error(
    model: &Model,
    records: &[Record],
    samples: usize,
    random: &mut Random,
) -> f32 {
    let (sampler, mut total) = (Sampler::new(records), 0.0);
    // Apart from the draws of positions, so that any two models are given the same ones.
    let mut for_playouts = Random::new(random.bits(), Stream::Training);
    for _ in 0..samples {
        let sample = sampler.draw(random);
        let mut errors = [target(&sample, 1.0); 2];
        for playout in 0..2 * PLAYOUTS {
            let mut end = sample.state.clone();
            model.playouts.play_out(&mut end, &mut for_playouts, ());
            let half = errors[playout % 2].iter_mut().zip(owners(&end.board).map(sign));
            half.for_each(|(error, owner)| *error -= owner / PLAYOUTS as f32);
        }
        // The halves' noise is independent, so it drops out of their product.
        let squares: f32 = errors[0].iter().zip(errors[1]).map(|(one, other)| one * other).sum();
        total += squares / sample.state.size().pow(2) as f32;
    }
    total / samples as f32
}
