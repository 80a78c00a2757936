//! The commands that make the program an engine for someone else's.

use std::io::{BufReader, stdin, stdout};

use langkah_protocols::{gtp, uci};

use crate::console::{Console, Failure};

pub fn uci(console: &Console, seed: Option<u64>) -> Result<(), Failure> {
    Ok(uci::serve(BufReader::new(stdin()), stdout(), console.language, seed.unwrap_or(0))?)
}

pub fn gtp(
    console: &Console,
    game: &str,
    agent: Option<String>,
    seed: Option<u64>,
) -> Result<(), Failure> {
    let engine = gtp::Engine::new(game, agent.as_deref().unwrap_or("engine"), seed.unwrap_or(0));
    Ok(engine.map_err(|problem| console.refuse(&problem))?.serve(stdin().lock(), stdout())?)
}
