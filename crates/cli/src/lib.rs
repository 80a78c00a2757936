//! The `langkah` command: a thin shell over the library's API. It is a library only for the
//! Python package, and promises nothing as one.

mod arena;
mod arguments;
mod commands;
mod console;
mod describe;
mod drawing;
mod input;
mod lab;
mod maze;
mod output;
mod play;
mod serve;
mod tabletop;
mod usage;

use std::ffi::OsString;
use std::{panic, thread};

use langkah_search::STACK_BYTES;

use arguments::{Arguments, Command};
use console::{Console, Failure};

pub use drawing::board as draw;

/// Runs a command line, and gives its exit code.
pub fn main(words: &[OsString]) -> u8 {
    let console = Console::for_words(words);
    let obey = || match usage::parse(&console, words)? {
        Some(arguments) => run(&console, arguments),
        None => Ok(()),
    };
    // A main thread's stack is the system's choice, and on Windows too small for a deep search.
    let result = thread::scope(|scope| {
        match thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, obey) {
            Ok(worker) => worker.join().unwrap_or_else(|fault| panic::resume_unwind(fault)),
            Err(_) => obey(),
        }
    });
    result.map_or_else(|failure| console.fail(failure), |()| 0)
}

fn run(console: &Console, Arguments { command, seed, .. }: Arguments) -> Result<(), Failure> {
    let open = |place| input::open(console, place, seed).map(|opened| opened.setup);
    match command {
        None => serve::run(console, None),
        Some(Command::Serve(arguments)) => serve::run(console, Some(arguments)),
        Some(Command::Games) => commands::games(console),
        Some(Command::Agents { game }) => commands::agents(console, game),
        Some(Command::Show { place, seat }) => {
            let mut setup = open(place)?;
            setup.seat = seat;
            commands::show(console, &setup)
        }
        Some(Command::Arena(command)) => arena::run(console, command, seed),
        Some(Command::Best { place, agent }) => commands::best(console, open(place)?, agent),
        Some(Command::Solve { place, suite: None, effort }) => {
            commands::solve(console, open(place)?, effort)
        }
        Some(Command::Solve { place, suite: Some(path), effort }) => {
            commands::suite(console, place.game, &path, effort)
        }
        Some(Command::Perft { place, depth, divide }) => {
            commands::perft(console, open(place)?, depth, divide)
        }
        Some(Command::Records { game, path, to }) => commands::records(console, game, &path, to),
        Some(Command::Play { place, players, plain }) => {
            play::play(console, place, players, seed, plain)
        }
        Some(Command::Lab(command)) => lab::run(console, command, seed),
        Some(Command::Maze(command)) => maze::run(console, command, seed),
        Some(Command::Uci) => commands::uci(console, seed),
        Some(Command::Gtp { game, agent }) => commands::gtp(console, &game, agent, seed),
        Some(Command::Api) => commands::api(console, seed),
        Some(Command::Bench) => commands::bench(console),
        Some(Command::Completions { shell }) => commands::completions(console, &shell),
        Some(Command::Manual) => commands::manual(console),
    }
}
