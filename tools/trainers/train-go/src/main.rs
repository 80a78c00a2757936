//! Learns the Go engine's weights from its own games. The same arguments give the same file.

use std::error::Error;
use std::fs::{File, OpenOptions};
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;

use langkah_core::{Context, Random, Stream};
use langkah_go::SIZES;
use langkah_go::training::{
    Model, Record, balance_playouts, fit_priors, fit_value, imitate_search, play_game,
    playout_error, prior_loss, value_loss,
};

const USAGE: &str = "usage: train-go new SEED MODEL
       train-go play SIZE GAMES PLAYOUTS SEED MODEL RECORDS
       train-go priors|value|imitate|balance PASSES SEED MODEL RECORDS...
new makes a model that knows nothing. play adds games to the end of RECORDS.
priors, value and balance go on from the weights in MODEL.
imitate discards the playouts' shapes in MODEL, and fits new ones.";

/// One game in so many is kept out of the fit, to measure it.
const HELD_OUT_ODDS: usize = 8;
const MEASURED_POSITIONS: usize = 2000;
const COUNTS: RangeInclusive<usize> = 1..=1_000_000;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn number(name: &str, text: &str, range: RangeInclusive<usize>) -> Outcome<usize> {
    let (least, most) = (range.start(), range.end());
    let found = text.parse().ok().filter(|number| range.contains(number));
    Ok(found.ok_or(format!("{name} cannot be {text:?}. It accepts: {least}..{most}"))?)
}

/// No match draws from this stream, whatever its seed.
fn random_from(seed: &str) -> Outcome<Random> {
    Ok(Random::new(number("SEED", seed, 0..=u32::MAX as usize)? as u64, Stream::Training))
}

fn about<T>(path: &str, result: std::io::Result<T>) -> Outcome<T> {
    Ok(result.map_err(|error| format!("{path}: {error}"))?)
}

fn read(path: &str) -> Outcome<Vec<u8>> {
    let bytes = about(path, std::fs::read(path))?;
    if let [b'L', b'G', b'm' | b'o', b'2'..=b'9', ..] = bytes[..] {
        return Err(format!("{path} is from a newer version of Langkah").into());
    }
    Ok(bytes)
}

fn read_model(path: &str) -> Outcome<Model> {
    let bytes = read(path)?;
    Ok(Model::from_bytes(&bytes).ok_or(format!("{path} does not hold a model of Go"))?)
}

fn read_records(path: &str) -> Outcome<Vec<Record>> {
    let bytes = read(path)?;
    let mut rest = &bytes[..];
    let records: Vec<_> = std::iter::from_fn(|| Record::read(&mut rest)).collect();
    match (bytes.len() - rest.len(), records.len()) {
        _ if rest.is_empty() => Ok(records),
        (0, _) => Err(format!("{path} does not hold games of self-play").into()),
        (whole, games) => Err(format!(
            "{path} is damaged after game {games}. To use those games, keep its first {whole} bytes."
        )
        .into()),
    }
}

/// Each game is written as it ends, so a run that is stopped loses only the game in progress.
fn play([size, games, playouts, seed, model, path]: [&str; 6]) -> Outcome<()> {
    let (size, games) = (number("SIZE", size, SIZES)?, number("GAMES", games, COUNTS)?);
    let playouts = number("PLAYOUTS", playouts, COUNTS)? as u32;
    let (mut context, model) = (Context::new(random_from(seed)?), read_model(model)?);
    // Games that were added to any other file would spoil it, and be lost too.
    if Path::new(path).exists() {
        read_records(path)?;
    }
    let mut file = about(path, OpenOptions::new().append(true).create(true).open(path))?;
    for played in 1..=games {
        about(path, file.write_all(&play_game(&model, size, playouts, &mut context).to_bytes()))?;
        eprint!("\rGames added to {path}: {played} of {games}");
    }
    eprintln!();
    Ok(())
}

fn fit([method, passes, seed, path]: [&str; 4], files: &[&str]) -> Outcome<()> {
    let (passes, mut random) = (number("PASSES", passes, COUNTS)?, random_from(seed)?);
    let (mut model, mut fitted, mut held_out) = (read_model(path)?, Vec::new(), Vec::new());
    for file in files {
        for record in read_records(file)? {
            let is_held_out = (fitted.len() + held_out.len() + 1) % HELD_OUT_ODDS == 0;
            if is_held_out { &mut held_out } else { &mut fitted }.push(record);
        }
    }
    if held_out.is_empty() {
        let games = fitted.len();
        return Err(format!("A fit needs {HELD_OUT_ODDS} games, and RECORDS has {games}").into());
    }
    let error = |model: &Model| {
        let measure = match method {
            "priors" => prior_loss,
            "value" => value_loss,
            _ => playout_error,
        };
        measure(model, &held_out, MEASURED_POSITIONS, &mut Random::new(0, Stream::Training))
    };
    let before = error(&model);
    match method {
        "priors" => fit_priors(&mut model, &fitted, passes, &mut random),
        "value" => fit_value(&mut model, &fitted, passes, &mut random),
        "imitate" => imitate_search(&mut model, &fitted, passes, &mut random),
        _ => balance_playouts(&mut model, &fitted, passes, &mut random),
    }
    about(path, std::fs::write(path, model.to_bytes()))?;
    let after = error(&model);
    eprintln!("The error in the games that were kept aside went from {before:.4} to {after:.4}.");
    if after > before {
        eprintln!("That is worse. {path} has the new weights all the same.");
    }
    Ok(())
}

fn run(arguments: &[&str]) -> Outcome<()> {
    match *arguments {
        ["new", seed, path] => {
            let bytes = Model::untrained(&mut random_from(seed)?).to_bytes();
            if Path::new(path).exists() {
                return Err(format!("{path} exists, and new does not overwrite it").into());
            }
            about(path, File::create(path).and_then(|mut file| file.write_all(&bytes)))
        }
        ["play", size, games, playouts, seed, model, path] => {
            play([size, games, playouts, seed, model, path])
        }
        [
            method @ ("priors" | "value" | "imitate" | "balance"),
            passes,
            seed,
            model,
            ref records @ ..,
        ] if !records.is_empty() => fit([method, passes, seed, model], records),
        ["--help" | "-h"] => Ok(writeln!(std::io::stdout(), "{USAGE}")?),
        _ => Err(USAGE.into()),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(2, |()| 0).into()
}
