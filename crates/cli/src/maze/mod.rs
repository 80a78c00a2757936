//! `maze`: generate, solve, explain and play.

pub mod arguments;
mod plain;
mod player;
mod screen;
mod solve;

use langkah::maze::GenerateRequest;
use langkah_core::message;

use crate::console::{Console, Failure};
use crate::output;
use arguments::{Generate, MazeCommand, read_size};

pub fn run(console: &Console, command: MazeCommand, seed: Option<u64>) -> Result<(), Failure> {
    match command {
        MazeCommand::Generate(given) => generate(console, given, seed),
        MazeCommand::Solve(given) => solve::solve(console, given),
        MazeCommand::Explain(given) => crate::lab::explain_maze(console, given),
        MazeCommand::Play(given) => {
            let is_on_screen = crate::play::has_screen(console, given.plain);
            let player = player::Player::new(console, given, seed)?;
            if is_on_screen { screen::run(player) } else { plain::run(player) }
        }
    }
}

fn generate(console: &Console, given: Generate, seed: Option<u64>) -> Result<(), Failure> {
    let ending = given.out.as_ref().and_then(|path| path.extension());
    if ending.is_some_and(|ending| {
        ["png", "svg"].iter().any(|picture| ending.eq_ignore_ascii_case(picture))
    }) {
        return Err(console.refuse(&message!("maze-generate-writes-text")));
    }
    let mut request = GenerateRequest::default();
    request.size = given.size.map(|size| read_size(console, &size)).transpose()?;
    (request.seed, request.level, request.generator) =
        (seed.unwrap_or(0), given.level, given.generator);
    (request.loops, request.obstacles, request.slow) = (given.loops, given.obstacles, given.slow);
    (request.points, request.extras, request.portals) = (given.points, given.extras, given.portals);
    request.spare = given.spare;
    let reply = console.busy(|api| api.maze_generate(&request))?;
    match given.out {
        Some(path) => output::write(console, &path, reply.text.as_bytes()),
        None if console.json => console.reply(&reply, String::new),
        None => console.data(reply.text.trim_end()),
    }
}
