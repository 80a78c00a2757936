//! Learns the Go engine's weights from its own games. The same arguments give the same file.

use std::error::Error;
use std::fs::OpenOptions;
use std::io::Write;

use langkah_core::{Context, Random, Stream};
use langkah_go::SIZES;
use langkah_go::training::{
    Model, Record, balance_playouts, fit_priors, imitate_search, play_game, playout_error,
    prior_loss,
};

const USAGE: &str = "usage: train-go new SEED MODEL
       train-go play SIZE GAMES PLAYOUTS SEED MODEL RECORDS
       train-go priors|imitate|balance PASSES SEED MODEL RECORDS...
new makes a model that knows nothing. play adds games to the end of RECORDS.
priors and balance go on from the weights in MODEL. imitate makes its playouts anew.";

/// One game in so many is kept out of the fit, to measure it.
const HELD_OUT_ODDS: usize = 8;
const MEASURED_POSITIONS: usize = 2000;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// No match draws from this stream, whatever its seed.
fn random_from(seed: &str) -> Outcome<Random> {
    Ok(Random::new(seed.parse()?, Stream::Training))
}

fn read(path: &str) -> Outcome<Vec<u8>> {
    Ok(std::fs::read(path).map_err(|error| format!("{path}: {error}"))?)
}

fn read_model(path: &str) -> Outcome<Model> {
    Ok(Model::from_bytes(&read(path)?).ok_or(format!("{path} does not hold a model of Go"))?)
}

/// The games to fit, and those that are held out.
fn read_records(paths: &[&str]) -> Outcome<[Vec<Record>; 2]> {
    let (mut records, mut count) = ([Vec::new(), Vec::new()], 0);
    for path in paths {
        let bytes = read(path)?;
        let mut rest = &bytes[..];
        while !rest.is_empty() {
            let place = bytes.len() - rest.len();
            let record = Record::read(&mut rest)
                .ok_or_else(|| format!("{path} has no whole game of self-play at byte {place}"))?;
            count += 1;
            records[usize::from(count % HELD_OUT_ODDS == 0)].push(record);
        }
    }
    if count < HELD_OUT_ODDS {
        return Err(format!("a fit needs {HELD_OUT_ODDS} games at least, and has {count}").into());
    }
    Ok(records)
}

/// Each game is written as it ends, so a run that is stopped loses only the game in progress.
fn play([size, games, playouts, seed, model, path]: [&str; 6]) -> Outcome<()> {
    let (size, playouts, model) = (size.parse()?, playouts.parse()?, read_model(model)?);
    if !SIZES.contains(&size) {
        return Err(format!("SIZE must be from {} to {}", SIZES.start(), SIZES.end()).into());
    }
    let mut context = Context::new(random_from(seed)?);
    let mut file = OpenOptions::new().append(true).create(true).open(path)?;
    for _ in 0..games.parse::<usize>()? {
        file.write_all(&play_game(&model, size, playouts, &mut context).to_bytes())?;
    }
    Ok(())
}

fn fit([method, passes, seed, path]: [&str; 4], records: &[&str]) -> Outcome<()> {
    let (mut model, [fitted, held_out]) = (read_model(path)?, read_records(records)?);
    let (passes, mut random) = (passes.parse()?, random_from(seed)?);
    let error = |model: &Model| {
        let measure = if method == "priors" { prior_loss } else { playout_error };
        measure(model, &held_out, MEASURED_POSITIONS, &mut Random::new(0, Stream::Training))
    };
    let before = error(&model);
    match method {
        "priors" => fit_priors(&mut model, &fitted, passes, &mut random),
        "imitate" => imitate_search(&mut model, &fitted, passes, &mut random),
        _ => balance_playouts(&mut model, &fitted, passes, &mut random),
    }
    eprintln!("The error in the held-out games went from {before:.4} to {:.4}.", error(&model));
    Ok(std::fs::write(path, model.to_bytes())?)
}

fn run(arguments: &[&str]) -> Outcome<()> {
    match *arguments {
        ["new", seed, path] => {
            let bytes = Model::untrained(&mut random_from(seed)?).to_bytes();
            let file = std::fs::File::create_new(path).map_err(|error| format!("{path}: {error}"));
            Ok(file?.write_all(&bytes)?)
        }
        ["play", size, games, playouts, seed, model, path] => {
            play([size, games, playouts, seed, model, path])
        }
        [method @ ("priors" | "imitate" | "balance"), passes, seed, model, ref records @ ..] => {
            fit([method, passes, seed, model], records)
        }
        _ => Err(USAGE.into()),
    }
}

fn main() -> std::process::ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(1, |()| 0).into()
}
