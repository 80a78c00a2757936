//! Tunes the terms of chess by regression: from nothing in rounds of self-play, or to the files of
//! a longer self-play.

use langkah_chess::training::{FEATURES, Weights, features, first_weights};
use langkah_chess::{Chess, ChessHeuristics};
use langkah_core::{Context, Random, Stream};
use langkah_search::network::HasNetwork;

use crate::play::{Labelled, play, selective_search, share_of_win};
use crate::positions::Record;

const ROUNDS: usize = 12;
/// The depth of the searches.
const DEPTH: u32 = 3;
/// After each round, the passes over the later half of the rounds so far.
const EPOCHS: usize = 2;
const BATCH: usize = 256;
/// The largest step of a weight, in centipawns.
const LEARNING_RATE: f32 = 12.0;

struct Sample {
    features: Vec<(u16, i16)>,
    /// The shares of the middle game and of the ending.
    blend: [f32; 2],
    result: f32,
}

/// The weights while they are learned, by Adagrad: a feature that is seldom seen takes long steps.
struct Model {
    weights: Vec<[f32; 2]>,
    squares: Vec<[f32; 2]>,
}

impl Model {
    fn new() -> Self {
        let weights = first_weights().into_iter().map(|weight| [weight; 2]).collect();
        Self { weights, squares: vec![[1.0; 2]; FEATURES] }
    }

    /// One step. Returns the sum of the squared errors.
    fn learn(&mut self, batch: &[Sample]) -> f32 {
        let (mut gradients, mut missed) = ([[0.0_f32; 2]; FEATURES], 0.0);
        for Sample { features, blend, result } in batch {
            let worth = |&(feature, times): &(u16, i16)| {
                let [middle, ending] = self.weights[usize::from(feature)];
                f32::from(times) * (blend[0] * middle + blend[1] * ending)
            };
            let expected = share_of_win(features.iter().map(worth).sum(), Chess::SCALE as f32);
            let gradient = (result - expected) * (1.0 - expected * expected);
            missed += (result - expected).powi(2);
            for &(feature, times) in features {
                for (sum, share) in gradients[usize::from(feature)].iter_mut().zip(blend) {
                    *sum += gradient * f32::from(times) * share;
                }
            }
        }
        let weights = self.weights.as_flattened_mut().iter_mut();
        for ((weight, square), gradient) in
            weights.zip(self.squares.as_flattened_mut()).zip(gradients.as_flattened())
        {
            *square += gradient * gradient;
            *weight += LEARNING_RATE * gradient / square.sqrt();
        }
        missed
    }

    fn to_bytes(&self) -> Vec<u8> {
        let bytes = |weight: &f32| (weight.round() as i16).to_le_bytes();
        self.weights.as_flattened().iter().flat_map(bytes).collect()
    }
}

fn sample(Labelled { state, result }: Labelled<Chess>) -> Option<Sample> {
    let (counts, share) = features(&state)?;
    let present = (0..).zip(counts).filter(|&(_, times)| times != 0);
    let features = present.map(|(feature, times)| (feature, times as i16)).collect();
    Some(Sample { features, blend: [share, 1.0 - share], result })
}

pub fn train(games: usize, seed: u64) -> Option<Vec<u8>> {
    let mut context = Context::new(Random::new(seed, Stream::Training));
    let (mut model, mut rounds) = (Model::new(), Vec::new());
    for round in 0..ROUNDS {
        let heuristics = ChessHeuristics(Weights::new(model.to_bytes().leak())?);
        let (mut choose_move, mut samples) =
            (selective_search(&Chess::STANDARD, heuristics, DEPTH)?, Vec::new());
        for _ in 0..games.div_ceil(ROUNDS) {
            samples.extend(
                play(&Chess::STANDARD, &heuristics, &mut choose_move, &mut context)
                    .filter_map(sample),
            );
        }
        context.random.shuffle(&mut samples);
        let count = samples.len();
        rounds.push(samples);
        let mut missed = 0.0;
        for samples in (0..EPOCHS).flat_map(|_| &rounds[round.div_ceil(2)..]) {
            missed = samples.chunks(BATCH).map(|batch| model.learn(batch)).sum();
        }
        let error = (missed / count as f32).sqrt();
        eprintln!("round {}: {count} new positions, missed by {error:.4} of a win", round + 1);
    }
    Some(model.to_bytes())
}

/// The weights after so many passes over the records.
pub fn fit(records: &[Record], epochs: usize, seed: u64) -> Vec<u8> {
    let labelled = |record: &Record| {
        sample(Labelled { state: record.pieces.position()?, result: record.result })
    };
    let mut samples: Vec<_> = records.iter().filter_map(labelled).collect();
    let (mut model, mut random) = (Model::new(), Random::new(seed, Stream::Training));
    for pass in 1..=epochs {
        random.shuffle(&mut samples);
        let missed: f32 = samples.chunks(BATCH).map(|batch| model.learn(batch)).sum();
        eprintln!("pass {pass}: missed by {:.4} of a win", (missed / samples.len() as f32).sqrt());
    }
    model.to_bytes()
}
