//! Learning from the rules alone: Q-learning, TD(λ) and AlphaZero, for any game.
//!
//! An [`Encoder`] describes a game to all of them. A [`Run`] trains a [`Model`] round by round, and
//! writes it as a checkpoint. Nothing here opens a file.

mod agent;
pub mod alphazero;
mod checkpoint;
pub mod curve;
mod encoding;
pub mod environment;
mod model;
mod network;
pub mod q_learning;
mod run;
mod sample_games;
mod settings;
pub mod td;
mod tensors;

pub use agent::LearnedAgent;
pub use encoding::Encoder;
pub use model::{Estimate, Model};
pub use run::{BuildAgent, Run, Tools};
pub use settings::{Method, Settings};

use langkah_core::{Game, MAX_SEATS, Seat};

/// Each seat's share of the win.
pub type Shares = [f32; MAX_SEATS];

/// The payoffs of a finished game.
pub fn payoffs<G: Game>(game: &G, end: &G::State) -> Shares {
    std::array::from_fn(|seat| {
        if seat < game.seats() { game.payoff(end, Seat::from_index(seat)) as f32 } else { 0.0 }
    })
}

/// A share of the win as a reward: 1 for the whole win, and 0 for an even share.
pub fn reward(share: f32, seats: usize) -> f32 {
    let even = 1.0 / seats.max(2) as f32;
    (share - even) / (1.0 - even)
}

/// A game that has lasted this many plies is given up, so that a weak policy cannot hold up a round.
const MAX_GAME_PLIES: usize = 2000;
