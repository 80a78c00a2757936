//! `play`: the whole screen on a terminal, and plain lines anywhere else.

mod board_view;
mod choices;
mod controls;
mod plain;
mod saving;
mod screen;
mod session;
#[cfg(test)]
mod tests;
mod view;

use std::hash::{BuildHasher, RandomState};
use std::io::{IsTerminal, stdin, stdout};

use langkah_core::message;

use crate::arguments::Place;
use crate::console::{Console, Failure};
use crate::input;
use session::PlaySession;

pub fn play(
    console: &Console,
    place: Place,
    players: Vec<String>,
    seed: Option<u64>,
    plain: bool,
) -> Result<(), Failure> {
    let input_is_taken = place.reads_standard_input();
    let mut opened = input::open(console, place, seed)?;
    // Moves that were given may fit no other deal.
    let fresh = opened.setup.clone().with_seed(fresh_seed());
    if seed.is_none()
        && opened.players.is_empty()
        && !opened.dealt
        && console.api.show(&fresh).is_ok()
    {
        opened.setup = fresh;
    }
    let session = PlaySession::new(
        console,
        opened.setup,
        if players.is_empty() { opened.players } else { players },
    )?;
    if input_is_taken && session.has_person() {
        return Err(console.refuse(&message!("play-needs-keyboard")));
    }
    if has_screen(console, plain) { screen::run(session) } else { plain::run(session) }
}

/// Whether a game is to take the whole screen.
pub fn has_screen(console: &Console, plain: bool) -> bool {
    let is_terminal = stdin().is_terminal()
        && stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    is_terminal && !plain && !console.json
}

/// Small enough for JavaScript to hold exactly when it reads a saved game.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) >> 32
}
