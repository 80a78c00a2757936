//! The `langkah` command and its web app, for the games of any registry.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     let registry = langkah::games::registry();
//!     // `registry.add(…)` adds a game of your own.
//!     langkah_cli::run(registry)
//! }
//! ```

mod arena;
mod arguments;
mod commands;
mod console;
mod describe;
mod input;
mod lab;
mod maze;
mod output;
mod play;
mod serve;
mod submissions;
mod train;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;
use std::sync::Arc;
use std::{panic, thread};

use langkah::Registry;
use langkah_core::{fault, message};
use langkah_learn::alphazero::Fitter;
use langkah_render::text as drawing;
use langkah_search::STACK_BYTES;

use arguments::{Arguments, Command};
use console::{Console, Failure};

#[doc(hidden)]
pub use langkah_render::text::board as draw;
#[doc(hidden)]
pub use train::{Training, read_checkpoint};

/// Runs the program's command line. With no arguments it opens the web app.
pub fn run(registry: Registry) -> ExitCode {
    run_words(registry, &std::env::args_os().collect::<Vec<_>>(), None).into()
}

/// Runs a command line with the built-in games, and gives its exit code.
#[doc(hidden)]
pub fn main(words: &[OsString]) -> u8 {
    run_words(langkah::games::registry(), words, None)
}

/// The same, with the games of a registry, and perhaps what fits a network.
#[doc(hidden)]
pub fn run_words(registry: Registry, words: &[OsString], fitter: Option<Arc<dyn Fitter>>) -> u8 {
    let console = Console::for_words(words).with_registry(registry);
    let attempt = || match usage::parse(&console, words)? {
        Some(Arguments { load, .. }) if !load.is_empty() => {
            Err(console.refuse(&message!("load-needs-python")))
        }
        // Requests from other programs name no file.
        Some(arguments @ Arguments { command: Some(Command::Api), .. }) => {
            dispatch(&console, arguments)
        }
        Some(arguments) => dispatch(
            &Console { fitter: fitter.clone(), ..console.clone().with_weight_files() },
            arguments,
        ),
        None => Ok(()),
    };
    let obey = || fault::catch(attempt).unwrap_or_else(|problem| Err(console.refuse(&problem)));
    // A main thread's stack is the system's choice, and on Windows too small for a deep search.
    let result = thread::scope(|scope| {
        match thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, obey) {
            Ok(worker) => worker.join().unwrap_or_else(|fault| panic::resume_unwind(fault)),
            Err(_) => obey(),
        }
    });
    result.map_or_else(|failure| console.fail(failure), |()| 0)
}

fn dispatch(console: &Console, Arguments { command, seed, .. }: Arguments) -> Result<(), Failure> {
    let open = |place| input::open(console, place, seed).map(|opened| opened.setup);
    match command {
        None => serve::run(console, None),
        Some(Command::Serve(arguments)) => serve::run(console, Some(arguments)),
        Some(Command::Games) => commands::games(console),
        Some(Command::Agents { game }) => commands::agents(console, game),
        Some(Command::Show { place, seat, outputs }) => {
            let file = place.file.clone();
            let mut setup = open(place)?;
            setup.seat = seat;
            if lab::draw(console, &setup, outputs, file.as_deref())? {
                Ok(())
            } else {
                commands::show(console, &setup)
            }
        }
        Some(Command::Arena(command)) => arena::run(console, command, seed),
        Some(Command::Best { place, agent, suite: None, .. }) => {
            commands::best(&console.with_programs(&agent)?, open(place)?, agent)
        }
        Some(Command::Best { place, agent, suite: Some(path), time }) => {
            let agent = agent.or(Some("engine".to_owned()));
            commands::suite(
                &console.with_programs(&agent)?,
                place.game,
                &path,
                arguments::Effort { threads: None, time },
                agent,
            )
        }
        Some(Command::Solve { place, suite: None, effort }) => {
            commands::solve(console, open(place)?, effort)
        }
        Some(Command::Solve { place, suite: Some(path), effort }) => {
            commands::suite(console, place.game, &path, effort, None)
        }
        Some(Command::Perft { place, depth, divide }) => {
            commands::perft(console, open(place)?, depth, divide)
        }
        Some(Command::Check { game }) => commands::check(console, &game, seed),
        Some(Command::Records { game, path, to }) => commands::records(console, game, &path, to),
        Some(Command::Play { place, players, plain }) => {
            play::play(&console.with_programs(&players)?, place, players, seed, plain)
        }
        Some(Command::Lab(command)) => lab::run(console, command, seed),
        Some(Command::Maze(command)) => maze::run(console, command, seed),
        Some(Command::Train(training)) => train::run(console, &training, seed),
        Some(Command::Uci) => commands::uci(console, seed),
        Some(Command::Nboard) => commands::nboard(console, seed),
        Some(Command::Gtp { game, agent }) => commands::gtp(console, &game, agent, seed),
        Some(Command::Api) => commands::api(console, seed),
        Some(Command::Bench) => commands::bench(console),
        Some(Command::Completions { shell }) => commands::completions(console, &shell),
        Some(Command::Manual) => commands::manual(console),
    }
}
