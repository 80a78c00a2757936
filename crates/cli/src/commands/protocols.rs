//! The commands that make the program an engine for someone else's.

use std::io::{BufReader, stdin, stdout};

use langkah_protocols::{gtp, nboard, uci};
use langkah_runtime::Spec;

use crate::console::{Console, Failure};
use crate::play::fresh_seed;

pub fn uci(console: &Console, seed: Option<u64>) -> Result<(), Failure> {
    Ok(uci::serve(
        BufReader::new(stdin()),
        stdout(),
        console.language,
        seed.unwrap_or_else(fresh_seed),
    )?)
}

pub fn nboard(console: &Console, seed: Option<u64>) -> Result<(), Failure> {
    Ok(nboard::serve(BufReader::new(stdin()), stdout(), console.language, seed.unwrap_or(0))?)
}

pub fn gtp(
    console: &Console,
    game: &str,
    agent: Option<String>,
    seed: Option<u64>,
) -> Result<(), Failure> {
    let agent = agent.as_deref().unwrap_or("engine");
    // A level would otherwise make the same mistakes in each new process.
    let has_level = Spec::parse(agent).is_ok_and(|spec| spec.has("level"));
    let engine = gtp::Engine::new(game, agent, seed.or(has_level.then(fresh_seed)).unwrap_or(0));
    Ok(engine.map_err(|problem| console.refuse(&problem))?.serve(stdin().lock(), stdout())?)
}
