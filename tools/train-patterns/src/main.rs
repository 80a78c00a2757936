//! `train-patterns GAME GAMES SEED FILE` learns the evaluation of Othello or checkers from nothing,
//! by rounds of self-play and regression. The same arguments give the same file.
//!
//! `train-patterns endings FILE` generates the database of checkers endings.

mod model;
mod play;
mod subjects;
mod teacher;

use std::error::Error;

use langkah_checkers::Checkers;
use langkah_core::{Context, Random, Stream};
use langkah_othello::Othello;

use model::Model;
use subjects::Subject;

const ROUNDS: usize = 60;
/// These are played with shallow searches, since the evaluation knows little yet.
const FIRST_ROUNDS: usize = 15;
/// The earlier rounds that are learned again after each new one.
const REVISIONS: usize = 2;
/// The paces of the closing passes over the later rounds.
const CLOSING_PACES: [f32; 2] = [0.4, 0.12];

fn train<const LANES: usize, S: Subject<LANES>>(game: &S, games: usize, seed: u64) -> Vec<u8> {
    // No match draws from this stream, whatever its seed.
    let mut context = Context::new(Random::new(seed, Stream::Training));
    let (mut model, mut rounds) = (Model::new(S::layout(), S::PHASES), Vec::new());
    for round in 0..ROUNDS {
        // A guide's weights live for ever, as those that are built in do.
        let guide = S::guide_with(model.to_bytes().leak());
        let (depth, mut samples) = (S::DEPTHS[usize::from(round >= FIRST_ROUNDS)], Vec::new());
        for _ in 0..games.div_ceil(ROUNDS) {
            play::play(game, &guide, depth, &mut context, &mut samples);
        }
        context.random.shuffle(&mut samples);
        model.meet(&samples);
        for _ in 0..REVISIONS.min(round / 2) {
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
    for pace in CLOSING_PACES {
        for samples in &rounds[FIRST_ROUNDS..] {
            model.learn(samples, pace, S::error);
        }
    }
    model.to_bytes()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (path, bytes) = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["othello", games, seed, path] => (path, train(&Othello::default(), games.parse()?, seed.parse()?)),
        ["checkers", games, seed, path] => (path, train(&Checkers::default(), games.parse()?, seed.parse()?)),
        ["endings", path] => (path, langkah_checkers::generate_endings()),
        _ => return Err("usage: train-patterns othello|checkers GAMES SEED FILE, or train-patterns endings FILE".into()),
    };
    Ok(std::fs::write(path, bytes)?)
}
