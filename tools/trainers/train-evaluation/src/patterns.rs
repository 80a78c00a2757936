//! Learns the patterns of Othello or checkers, by rounds of self-play and regression.

use langkah_core::{Agent, Context, Limits, Random, Silent, Stream};
use langkah_search::tuned::Tuned;

use crate::games::TrainablePatterns;
use crate::heuristics::TrainingHeuristics;
use crate::model::{Model, Sample};
use crate::play::{Labelled, play};

const ROUNDS: usize = 60;
/// These are played with shallow searches, since the evaluation knows little yet.
const FIRST_ROUNDS: usize = 15;
/// The earlier rounds that are learned again after each new one.
const REPLAYED_ROUNDS: usize = 2;
/// The learning rate's factors in the closing passes over the later rounds.
const CLOSING_RATE_FACTORS: [f32; 2] = [0.4, 0.12];

/// The weights after so many games. They begin at 0, or as the `earlier` ones. `None` if those are
/// of another size than the game's.
pub fn train<const LANES: usize, S: TrainablePatterns<LANES>>(
    game: &S,
    earlier: Option<&[u8]>,
    games: usize,
    seed: u64,
) -> Option<Vec<u8>> {
    // No match draws from this stream, whatever its seed.
    let mut context = Context::new(Random::new(seed, Stream::Training));
    let (mut model, mut rounds) = (Model::new(S::layout(), S::PHASES), Vec::new());
    if let Some(earlier) = earlier {
        model = model.with_bytes(earlier)?;
    }
    let first_rounds = if earlier.is_some() { 0 } else { FIRST_ROUNDS };
    for round in 0..ROUNDS {
        // The weights live for ever, as those that are built in do.
        let heuristics = S::heuristics_with(model.to_bytes().leak());
        let (depth, mut samples) = (S::DEPTHS[usize::from(round >= first_rounds)], Vec::new());
        let training = TrainingHeuristics { heuristics: heuristics.clone(), margin: S::MARGIN };
        let mut search = Tuned::new(training, Limits::depth(depth));
        let mut choose_move =
            |state: &_, context: &mut _| search.choose(game, state, context, &mut Silent).ok();
        for _ in 0..games.div_ceil(ROUNDS) {
            samples.extend(play(game, &heuristics, &mut choose_move, &mut context).map(
                |Labelled { state, result }| Sample { features: game.features(&state), result },
            ));
        }
        context.random.shuffle(&mut samples);
        // Earlier weights rest on many games, so they take small steps from the start.
        let times = if round == 0 && earlier.is_some() { ROUNDS as u32 } else { 1 };
        model.count_occurrences(&samples, times);
        for _ in 0..REPLAYED_ROUNDS.min(round / 2) {
            let recent: &Vec<_> = &rounds[round - 1 - context.random.below(round / 2)];
            model.learn(recent, 1.0, S::error);
        }
        let error = model.learn(&samples, 1.0, S::error);
        eprintln!(
            "round {}: {} new positions, missed by {error:.2} points",
            round + 1,
            samples.len()
        );
        rounds.push(samples);
    }
    for rate_factor in CLOSING_RATE_FACTORS {
        for samples in &rounds[first_rounds..] {
            model.learn(samples, rate_factor, S::error);
        }
    }
    Some(model.to_bytes())
}
