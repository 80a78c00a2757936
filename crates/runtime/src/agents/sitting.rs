//! An agent at a position, shown only what its seat may see.

use langkah_core::{Cancel, Context, Decision, Message, Random, Seat, Stream, Turn, message};
use web_time::Instant;

use super::{AnyAgent, Built, Watcher, explain_halt};
use crate::Listing;

/// Seats agents at the positions of one game.
pub struct Panel<'a, G: Listing> {
    /// The rules.
    pub game: &'a G,
    /// The game's seed.
    pub seed: u64,
    /// Stops every search.
    pub cancel: &'a Cancel,
    /// Makes the agent that a spec names.
    pub build: &'a dyn Fn(&str) -> Built<G>,
    /// Whether the searches that can use them are shown the hands that the user typed in.
    pub analysis: bool,
}

/// An agent with a move to choose. It draws the same random numbers each time that it is asked.
pub struct Sitting<'a, G: Listing> {
    game: &'a G,
    agent: Box<dyn AnyAgent<G>>,
    context: Context,
    /// The agent that was seated, which may stand in for the one that was named.
    pub spec: String,
    /// The seat to move.
    pub seat: Seat,
    /// What it is shown.
    pub view: G::State,
    /// What the user should know about that.
    pub caveats: Vec<Message>,
}

impl<'a, G: Listing> Panel<'a, G> {
    /// Seats an agent at the position after `plies` moves of the game.
    pub fn seat(
        &self,
        spec: &str,
        state: &G::State,
        plies: usize,
    ) -> Result<Sitting<'a, G>, Message> {
        let (game, mut agent) = (self.game, (self.build)(spec)?);
        let seat = match game.turn(state) {
            Turn::Seat(seat) => seat,
            Turn::Chance => {
                let results: Vec<_> = game
                    .moves(state)
                    .iter()
                    .map(|&choice| game.write_move(state, choice))
                    .collect();
                return Err(message!("chance-to-move", results = results.join(" ")));
            }
            Turn::Over => return Err(message!("nobody-to-move")),
        };
        let view = game.view(state, seat);
        let suited = game.agent_for(&view, spec)?;
        if suited != spec {
            agent = (self.build)(&suited)?;
        }
        let (view, caveats) = match game.laid_open(state).filter(|_| self.analysis) {
            Some(open) if agent.uses_open_hands() => {
                (open, game.solver().map(|solver| solver.caveats(game, state)).unwrap_or_default())
            }
            Some(_) => (view, vec![message!("note-own-hand-only")]),
            None => (view, Vec::new()),
        };
        let random = Random::new(self.seed, Stream::Agent(plies));
        let context = Context { random, cancel: self.cancel.clone(), kept: None };
        let caveats = game.position_warning(state).into_iter().chain(caveats).collect();
        Ok(Sitting { game, agent, context, spec: suited, seat, view, caveats })
    }
}

impl<G: Listing> Sitting<'_, G> {
    /// The agent's answer, and its time in seconds.
    pub fn decide(
        &mut self,
        watcher: Option<Watcher<G>>,
    ) -> Result<(Decision<G::Move>, f64), Message> {
        let (context, started) = (&mut self.context.clone(), Instant::now());
        let decision = match watcher {
            Some(watcher) => self.agent.decide_watched(self.game, &self.view, context, watcher),
            None => self.agent.decide(self.game, &self.view, context),
        };
        Ok((decision.map_err(explain_halt)?, started.elapsed().as_secs_f64()))
    }
}
