//! Learns the engines' evaluations from self-play. The same arguments give the same output.

mod games;
mod heuristics;
mod model;
mod network;
mod patterns;
mod play;
mod positions;
mod terms;

use std::error::Error;
use std::io::{BufWriter, stdout};

use langkah_checkers::Checkers;
use langkah_chess::ChessHeuristics;
use langkah_chess::training::Weights;
use langkah_othello::Othello;

const USAGE: &str = "usage: train-evaluation [resume] othello|checkers GAMES SEED FILE
       train-evaluation chess GAMES SEED FILE
       train-evaluation positions chess GAMES SEED DEPTH NETWORK > POSITIONS
       train-evaluation terms chess PASSES SEED FILE POSITIONS...
       train-evaluation [resume] network chess PASSES SEED FILE POSITIONS...
       train-evaluation endings FILE
With resume, training goes on from the weights in FILE.";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments: Vec<_> = std::env::args().skip(1).collect();
    let resumes = arguments.first().is_some_and(|first| first == "resume");
    arguments.drain(..usize::from(resumes));
    let earlier = |path| resumes.then(|| std::fs::read(path)).transpose();
    let misfit = |path| format!("{path} does not hold weights of this kind");
    let (path, bytes) = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [game @ ("othello" | "checkers"), games, seed, path] => {
            let (earlier, games, seed) = (earlier(path)?, games.parse()?, seed.parse()?);
            let bytes = match game {
                "othello" => patterns::train(&Othello::default(), earlier.as_deref(), games, seed),
                _ => patterns::train(&Checkers::default(), earlier.as_deref(), games, seed),
            };
            (path, bytes.ok_or_else(|| misfit(path))?)
        }
        ["network", "chess", epochs, seed, path, ref sources @ ..] if !sources.is_empty() => {
            let (earlier, mut records) = (earlier(path)?, positions::read(sources)?);
            let bytes =
                network::fit(&mut records, earlier.as_deref(), epochs.parse()?, seed.parse()?);
            (path, bytes.ok_or_else(|| misfit(path))?)
        }
        _ if resumes => refuse(),
        ["chess", games, seed, path] => {
            (path, terms::train(games.parse()?, seed.parse()?).ok_or("out of memory")?)
        }
        ["endings", path] => (path, langkah_checkers::generate_endings()),
        // An empty file stands for no network.
        ["positions", "chess", games, seed, depth, network] => {
            let heuristics =
                ChessHeuristics(Weights::default().with_network(std::fs::read(network)?.leak()));
            let (depth, games, seed) = (depth.parse()?, games.parse()?, seed.parse()?);
            let mut output = BufWriter::new(stdout().lock());
            return Ok(positions::write(heuristics, depth, games, seed, &mut output)?);
        }
        ["terms", "chess", epochs, seed, path, ref sources @ ..] if !sources.is_empty() => {
            (path, terms::fit(&positions::read(sources)?, epochs.parse()?, seed.parse()?))
        }
        _ => refuse(),
    };
    Ok(std::fs::write(path, bytes)?)
}

fn refuse() -> ! {
    eprintln!("{USAGE}");
    std::process::exit(2)
}
