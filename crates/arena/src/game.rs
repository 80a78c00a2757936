//! One game of a match. It runs no `Referee`, whose record of every step costs more than a move of
//! a fast game does.

use std::hash::{Hash, Hasher};
use std::time::Duration;

use langkah_core::{Cancel, Context, Halt, Random, Stream, Turn, mix};
use langkah_kit::Listing;
use langkah_kit::agents::AnyAgent;
use web_time::Instant;

/// An agent, and what its choices have cost.
pub struct Player<G: Listing> {
    pub agent: Box<dyn AnyAgent<G>>,
    /// The moves that it thought about: those of a thinking agent that had a choice.
    pub choices: u64,
    pub time: Duration,
}

/// Tells games apart by their moves.
struct Fingerprint(u64);

impl Hasher for Fingerprint {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| {
            self.0 = (self.0.rotate_left(23) ^ u64::from(byte)).wrapping_mul(mix(0) | 1)
        });
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub fn key_of(text: &str) -> u64 {
    let mut key = Fingerprint(1);
    text.hash(&mut key);
    mix(key.finish())
}

/// Plays on from `state` to the end, with the first player in seat `turned`. Gives a key of the moves.
pub fn play<G: Listing>(
    game: &G,
    state: &mut G::State,
    players: &mut [Player<G>],
    turned: usize,
    seed: u64,
    cancel: &Cancel,
) -> Result<u64, Halt> {
    let (mut dice, mut moves, seats) =
        (Random::new(seed, Stream::Roll(0)), Fingerprint(1), players.len());
    // Each seat of each game has its own numbers, so that random players do not repeat the round's first game.
    let context = |seat| Context {
        random: Random::new(seed, Stream::Agent(turned * seats + seat)),
        cancel: cancel.clone(),
    };
    let mut contexts: Vec<_> = (0..seats).map(context).collect();
    players.rotate_right(turned);
    let ending = loop {
        let choice = match game.turn(state) {
            Turn::Over => break Ok(moves.finish()),
            Turn::Chance => game.random_move(state, &mut dice),
            Turn::Seat(seat) => {
                let (player, context) = (&mut players[seat.index()], &mut contexts[seat.index()]);
                let chosen = if G::HIDES {
                    player.choose(game, &game.view(state, seat), context)
                } else {
                    player.choose(game, state, context)
                };
                match chosen {
                    Ok(choice) => choice,
                    Err(halt) => break Err(halt),
                }
            }
        };
        choice.hash(&mut moves);
        game.advance(state, choice);
    };
    players.rotate_left(turned);
    ending
}

impl<G: Listing> Player<G> {
    #[inline(always)]
    fn choose(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
    ) -> Result<G::Move, Halt> {
        if let Some(choice) = self.agent.glance(game, view, &mut context.random) {
            return Ok(choice);
        }
        if let [only] = *game.moves(view) {
            return Ok(only);
        }
        let started = Instant::now();
        let decision = self.agent.decide(game, view, context)?;
        (self.choices, self.time) = (self.choices + 1, self.time + started.elapsed());
        if context.cancel.is_cancelled() {
            Err(Halt::Cancelled)
        } else {
            Ok(decision.best.moves[0])
        }
    }
}
