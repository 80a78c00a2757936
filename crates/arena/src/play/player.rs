//! An agent at a table: one of ours, or another program.

use std::time::Duration;

use langkah_core::notation::MoveReader;
use langkah_core::{Context, Decision, Halt, Message, Random, text};
use langkah_runtime::Listing;
use langkah_runtime::agents::{AnyAgent, explain_halt};
use web_time::Instant;

use super::Venue;
use crate::Allowance;
use crate::log::Effort;
use crate::outside::{Cause, Fault, Outsider, Question, Step, is_outside};

pub(super) enum Player<G: Listing> {
    Inside {
        agent: Box<dyn AnyAgent<G>>,
        /// Its spec, ready for a time to be appended, if it takes one and was given none.
        untimed: Option<String>,
    },
    Outside(Box<dyn Outsider>),
}

/// Why a seat gave no move.
pub(super) enum Stop {
    /// It loses the game.
    Forfeit(Fault),
    /// The match cannot go on.
    Error(Message),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Forfeit(fault)
    }
}

pub(super) fn out_of_time(limit: Duration) -> Stop {
    Cause::Time.with(&format!("{limit:.2?}")).into()
}

/// Gives a search the time that is advised. One that has no move by then, such as one to a fixed
/// depth, may try again with all that is left.
fn on_the_clock<G: Listing>(
    venue: &Venue<G>,
    untimed: &str,
    view: &G::State,
    context: &mut Context,
    allowance: Allowance,
) -> Result<Result<Decision<G::Move>, Halt>, Message> {
    let started = Instant::now();
    let mut search = |time: Duration| {
        let mut agent = (venue.build)(&format!("{untimed}{}s", time.as_secs_f64()))?;
        Ok(agent.decide(venue.game, view, context))
    };
    let first = search(allowance.advised)?;
    match allowance.limit.checked_sub(started.elapsed()) {
        Some(left) if !left.is_zero() && matches!(first, Err(Halt::Time)) => search(left),
        _ => Ok(first),
    }
}

impl<G: Listing> Player<G> {
    pub fn new(venue: &Venue<G>, spec: &str) -> Result<Self, Message> {
        if is_outside(spec) {
            return (venue.hire)(G::NAME, spec).map(Self::Outside);
        }
        let untimed = format!("{spec}{}time=", if spec.contains(':') { ',' } else { ':' });
        let takes_time =
            venue.plan.clock.is_some() && (venue.build)(&format!("{untimed}1s")).is_ok();
        Ok(Self::Inside { agent: (venue.build)(spec)?, untimed: takes_time.then_some(untimed) })
    }

    pub fn outsider(&mut self) -> Option<&mut Box<dyn Outsider>> {
        match self {
            Self::Inside { .. } => None,
            Self::Outside(outsider) => Some(outsider),
        }
    }

    /// The move, if it takes no thought.
    #[inline(always)]
    pub fn quick_move(
        &mut self,
        game: &G,
        view: &G::State,
        random: &mut Random,
    ) -> Option<G::Move> {
        let Self::Inside { agent, .. } = self else { return game.forced_pass(view) };
        agent.quick_move(game, view, random).or_else(|| match *game.moves(view) {
            [only] => Some(only),
            _ => None,
        })
    }

    /// The move, and what it cost.
    pub fn think(
        &mut self,
        venue: &Venue<G>,
        view: &G::State,
        context: &mut Context,
        moves: &[Step],
        allowance: Option<Allowance>,
    ) -> Result<(G::Move, Effort), Stop> {
        let started = Instant::now();
        let (choice, nodes) = self.choose(venue, view, context, moves, allowance)?;
        let nanoseconds = started.elapsed().as_nanos() as u64;
        if context.cancel.is_cancelled() {
            return Err(Stop::Error(explain_halt(Halt::Cancelled)));
        }
        Ok((choice, Effort { choices: 1, nodes, nanoseconds }))
    }

    fn choose(
        &mut self,
        venue: &Venue<G>,
        view: &G::State,
        context: &mut Context,
        moves: &[Step],
        allowance: Option<Allowance>,
    ) -> Result<(G::Move, u64), Stop> {
        let game = venue.game;
        match self {
            Self::Inside { agent, untimed } => {
                let decision = match untimed.as_ref().zip(allowance) {
                    Some((spec, allowance)) => {
                        on_the_clock(venue, spec, view, context, allowance).map_err(Stop::Error)?
                    }
                    None => agent.decide(game, view, context),
                };
                match (decision, allowance) {
                    (Ok(Decision { resigns: true, .. }), _) => {
                        Err(Cause::Resignation.with("").into())
                    }
                    (Ok(decision), _) => Ok((decision.best.moves[0], decision.nodes)),
                    (Err(Halt::Time), Some(allowance)) => Err(out_of_time(allowance.limit)),
                    (Err(halt), _) => Err(Stop::Error(explain_halt(halt))),
                }
            }
            Self::Outside(outsider) => {
                let legal: Vec<_> =
                    game.moves(view).iter().map(|&choice| game.write_move(view, choice)).collect();
                let position = &game.write_position(view);
                let answer =
                    outsider.choose(&Question { position, legal: &legal, moves, allowance })?;
                let choice = MoveReader::legal_move(game, view, &text::clean(&answer.choice));
                Ok((choice.map_err(|_| Cause::Illegal.with(&answer.choice))?, answer.nodes))
            }
        }
    }
}
