//! What a run is asked to do.

use langkah_core::{Message, message, text};
use langkah_runtime::{DynGame, Options, within};
use serde::{Deserialize, Serialize};

use crate::network::BLOCK;

/// A way to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Method {
    /// A table of the value of each move in each position.
    #[serde(rename = "q-learning")]
    QLearning,
    /// A small network for the value of a position, by TD(λ).
    #[serde(rename = "td")]
    Td,
    /// A network that guides a search, and learns from that search.
    #[serde(rename = "alphazero")]
    AlphaZero,
}

impl Method {
    const NAMES: [&str; 3] = ["q-learning", "td", "alphazero"];

    /// The method with this name.
    pub fn named(typed: &str) -> Result<Self, Message> {
        let index = text::find_name(typed, &Self::NAMES).ok_or_else(|| {
            message!(
                "bad-option-value",
                name = "method",
                value = typed,
                accepts = Self::NAMES.join(", ")
            )
        })?;
        Ok([Self::QLearning, Self::Td, Self::AlphaZero][index])
    }

    /// What users call it.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// All that decides what is learned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The way to learn.
    pub method: Method,
    /// Of all the run's random numbers.
    pub seed: u64,
    /// The learning rate.
    pub rate: f64,
    /// The share of moves that are made at random. In AlphaZero, the share of noise in the root's priors.
    pub exploration: f64,
    /// Q-learning's γ, or else the λ of the targets.
    pub decay: f64,
    /// The hidden layers of a network, and the units of each.
    pub hidden: [usize; 2],
    /// AlphaZero's, for each move of self-play.
    pub simulations: u32,
}

impl Settings {
    /// The usual ones of a method, with any that `options` gives.
    pub fn read(method: Method, seed: u64, options: &mut Options) -> Result<Self, Message> {
        let (rate, exploration, (decay_name, decay), hidden) = match method {
            Method::QLearning => (0.3, 0.3, ("discount", 0.95), [0, 0]),
            Method::Td => (0.03, 0.1, ("lambda", 0.7), [1, 128]),
            Method::AlphaZero => (0.002, 0.25, ("lambda", 0.85), [3, 256]),
        };
        let mut settings = Self {
            method,
            seed,
            rate: options.decimal("rate", 0.0..=1.0, rate)?,
            exploration: options.decimal("exploration", 0.0..=1.0, exploration)?,
            decay: options.decimal(decay_name, 0.0..=1.0, decay)?,
            hidden,
            simulations: 0,
        };
        if method != Method::QLearning {
            settings.hidden[1] = (options.count_or("width", 1..=2048, hidden[1] as u64)? as usize)
                .next_multiple_of(BLOCK);
        }
        if method == Method::AlphaZero {
            settings.hidden[0] = options.count_or("layers", 1..=8, hidden[0] as u64)? as usize;
            settings.simulations = options.count_or("simulations", 2..=100_000, 100)? as u32;
        }
        Ok(settings)
    }

    /// Refuses a game that the method cannot learn.
    pub fn suits(&self, game: &DynGame) -> Result<(), Message> {
        match self.method {
            Method::AlphaZero if game.info().hidden_information => Err(message!("train-hidden")),
            _ => Ok(()),
        }
    }

    /// Refuses what [`read`](Self::read) could not have given.
    pub(crate) fn validate(&self) -> Result<(), Message> {
        let [depth, width] = self.hidden;
        if self.method != Method::QLearning {
            within("layers", depth, 1..=if self.method == Method::Td { 1 } else { 8 })?;
            within("width", width, width.next_multiple_of(BLOCK).max(BLOCK)..=2048)?;
        }
        Ok(())
    }

    /// The method with its options, as a user would give them.
    pub fn describe(&self) -> String {
        let Self { rate, exploration, decay, hidden: [layers, width], simulations, .. } = self;
        let rest = match self.method {
            Method::QLearning => format!("discount={decay}"),
            Method::Td => format!("lambda={decay},width={width}"),
            Method::AlphaZero => {
                format!("lambda={decay},layers={layers},width={width},simulations={simulations}")
            }
        };
        format!("{}:rate={rate},exploration={exploration},{rest}", self.method.name())
    }
}
