//! An agent at a table: one of ours, or another program.

use std::time::Duration;

use langkah_core::{Context, Decision, Game, Halt, Message, Random};
use langkah_runtime::agents::explain_halt;
use langkah_runtime::exploration::Exploration;
use langkah_runtime::{DynAgent, DynGame, DynMove, DynState, Spec};
use web_time::Instant;

use super::MatchRunner;
use crate::Allowance;
use crate::log::Effort;
use crate::outside::{Cause, ExternalAgent, Fault, Step, is_outside};

pub(super) enum Player {
    Inside {
        agent: Box<dyn DynAgent>,
        /// Its spec, if it takes a time from the clock.
        untimed: Option<Spec>,
    },
    Outside(Box<dyn ExternalAgent>),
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
fn on_the_clock(
    runner: &MatchRunner,
    untimed: &Spec,
    view: &DynState,
    context: &mut Context,
    allowance: Allowance,
) -> Result<Result<Decision<DynMove>, Halt>, Message> {
    let started = Instant::now();
    let mut search = |time: Duration| {
        let mut agent = (runner.build)(runner.game, &untimed.clone().with_time(time))?;
        Ok(agent.decide(view, context, None))
    };
    let first = search(allowance.advised)?;
    match allowance.limit.checked_sub(started.elapsed()) {
        Some(left) if !left.is_zero() && matches!(first, Err(Halt::Time)) => search(left),
        _ => Ok(first),
    }
}

impl Player {
    pub fn new(runner: &MatchRunner, spec: &str) -> Result<Self, Message> {
        if is_outside(spec) {
            return (runner.spawn)(runner.game.name(), spec).map(Self::Outside);
        }
        let spec = Spec::parse(spec)?;
        let takes_time = runner.plan.clock.is_some()
            && !spec.has("time")
            && (runner.build)(runner.game, &spec.clone().with_time(Duration::from_secs(1))).is_ok();
        Ok(Self::Inside {
            agent: (runner.build)(runner.game, &spec)?,
            untimed: takes_time.then_some(spec),
        })
    }

    pub fn external(&mut self) -> Option<&mut Box<dyn ExternalAgent>> {
        match self {
            Self::Inside { .. } => None,
            Self::Outside(external) => Some(external),
        }
    }

    /// The move, if it takes no thought.
    #[inline(always)]
    pub fn quick_move(
        &mut self,
        game: &DynGame,
        view: &DynState,
        random: &mut Random,
    ) -> Option<DynMove> {
        let Self::Inside { agent, .. } = self else { return game.forced_pass(view) };
        agent
            .quick_move(view, random)
            .or_else(|| (game.count_moves(view) == 1).then(|| game.moves(view)[0]))
    }

    /// The move, and what it cost.
    pub fn think(
        &mut self,
        runner: &MatchRunner,
        view: &DynState,
        context: &mut Context,
        moves: &[Step],
        allowance: Option<Allowance>,
    ) -> Result<(DynMove, Effort), Stop> {
        let started = Instant::now();
        let (choice, nodes, are_claimed) = self.choose(runner, view, context, moves, allowance)?;
        let nanoseconds = started.elapsed().as_nanos() as u64;
        if context.cancel.is_cancelled() {
            return Err(Stop::Error(explain_halt(Halt::Cancelled)));
        }
        Ok((choice, Effort { choices: 1, nodes, nanoseconds, are_nodes_claimed: are_claimed }))
    }

    fn choose(
        &mut self,
        runner: &MatchRunner,
        view: &DynState,
        context: &mut Context,
        moves: &[Step],
        allowance: Option<Allowance>,
    ) -> Result<(DynMove, u64, bool), Stop> {
        let game = runner.game;
        match self {
            Self::Inside { agent, untimed } => {
                let decision = match untimed.as_ref().zip(allowance) {
                    Some((spec, allowance)) => {
                        on_the_clock(runner, spec, view, context, allowance).map_err(Stop::Error)?
                    }
                    None => agent.decide(view, context, None),
                };
                match (decision, allowance) {
                    (Ok(Decision { resigns: true, .. }), _) => {
                        Err(Cause::Resignation.with("").into())
                    }
                    (Ok(decision), _) => Ok((decision.best.moves[0], decision.nodes, false)),
                    (Err(Halt::Time), Some(allowance)) => Err(out_of_time(allowance.limit)),
                    (Err(halt), _) => Err(Stop::Error(explain_halt(halt))),
                }
            }
            Self::Outside(external) => {
                let exploration = Exploration::new(game, view, None, context.random.bits());
                let answer = external.answer(view, exploration, moves, allowance)?;
                Ok((answer.choice, answer.nodes, answer.are_nodes_claimed))
            }
        }
    }
}
