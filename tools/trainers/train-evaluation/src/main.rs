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
use langkah_chess::training::{PLANES, Weights};
use langkah_chess::{Chess, ChessHeuristics};
use langkah_othello::Othello;

const USAGE: &str = "usage: train-evaluation othello|checkers|chess GAMES SEED FILE
       train-evaluation positions chess GAMES SEED DEPTH NETWORK > POSITIONS
       train-evaluation terms|network chess PASSES SEED FILE POSITIONS...
       train-evaluation endings FILE";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (path, bytes) = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["othello", games, seed, path] => {
            (path, patterns::train(&Othello::default(), games.parse()?, seed.parse()?))
        }
        ["checkers", games, seed, path] => {
            (path, patterns::train(&Checkers::default(), games.parse()?, seed.parse()?))
        }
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
            return Ok(positions::write(
                &Chess::STANDARD,
                &heuristics,
                depth,
                games,
                seed,
                &mut output,
            )?);
        }
        ["terms", "chess", epochs, seed, path, ref sources @ ..] if !sources.is_empty() => {
            (path, terms::fit(&positions::read(sources)?, epochs.parse()?, seed.parse()?))
        }
        ["network", "chess", epochs, seed, path, ref sources @ ..] if !sources.is_empty() => {
            let mut records = positions::read::<PLANES>(sources)?;
            (path, network::fit(&mut records, epochs.parse()?, seed.parse()?))
        }
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2)
        }
    };
    Ok(std::fs::write(path, bytes)?)
}
