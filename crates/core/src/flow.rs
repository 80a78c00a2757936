//! The state machine of a game in play. Every shell runs on [`TRANSITIONS`].

use serde::Serialize;

use crate::{Game, Random, Seat, Stream, Turn};

/// Where a game in play stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The board is set up or the tiles are dealt.
    Deal,
    /// The referee looks at whose turn it is, and whether the game has ended.
    Check,
    /// The referee rolls.
    Roll,
    /// A person is to move.
    Person,
    /// An agent is to move.
    Agent,
    /// The seat to move can only pass.
    Pass,
    /// The game has ended.
    Over,
}

/// What takes a game from one phase to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// The start is ready.
    Dealt,
    /// It is chance's turn.
    ChanceToMove,
    /// A person has a choice to make.
    PersonToMove,
    /// An agent has a choice to make.
    AgentToMove,
    /// The seat to move has no move but a pass.
    NoMove,
    /// The rules say that the game has ended.
    Finished,
    /// A move, a roll or a pass has been played.
    Played,
}

/// The machine: a phase, a signal, and the phase that follows.
pub const TRANSITIONS: &[(Phase, Signal, Phase)] = &[
    (Phase::Deal, Signal::Dealt, Phase::Check),
    (Phase::Check, Signal::ChanceToMove, Phase::Roll),
    (Phase::Check, Signal::PersonToMove, Phase::Person),
    (Phase::Check, Signal::AgentToMove, Phase::Agent),
    (Phase::Check, Signal::NoMove, Phase::Pass),
    (Phase::Check, Signal::Finished, Phase::Over),
    (Phase::Roll, Signal::Played, Phase::Check),
    (Phase::Person, Signal::Played, Phase::Check),
    (Phase::Agent, Signal::Played, Phase::Check),
    (Phase::Pass, Signal::Played, Phase::Check),
];

/// A move of a game in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<M> {
    /// The phase in which it was played.
    pub phase: Phase,
    /// Who played it; nobody, for a roll.
    pub seat: Option<Seat>,
    /// The move.
    pub choice: M,
}

/// Runs a game on the machine. It holds the whole state and the dice; agents get neither.
#[derive(Clone, Debug)]
pub struct Referee<'a, G: Game> {
    game: &'a G,
    state: G::State,
    seed: u64,
    people: &'a [Seat],
    phase: Phase,
    steps: Vec<Step<G::Move>>,
    rolls: usize,
}

impl<'a, G: Game> Referee<'a, G> {
    /// Begins at `start`, with people in the given seats and agents in the rest.
    pub fn new(game: &'a G, start: G::State, seed: u64, people: &'a [Seat]) -> Self {
        let phase = Phase::Deal;
        let mut referee =
            Self { game, state: start, seed, people, phase, steps: Vec::new(), rolls: 0 };
        referee.signal(Signal::Dealt);
        referee.check();
        referee
    }

    /// The phase. `Deal` and `Check` need nobody, so the referee never rests in them.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The whole position.
    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// The moves so far.
    pub fn steps(&self) -> &[Step<G::Move>] {
        &self.steps
    }

    /// The roll or the forced pass, in the phases where nobody chooses. A roll depends only on
    /// the seed and its number, so taking moves back does not change the dice.
    pub fn automatic_move(&self) -> Option<G::Move> {
        match self.phase {
            Phase::Roll => {
                let mut dice = Random::new(self.seed, Stream::Roll(self.rolls));
                Some(self.game.random_move(&self.state, &mut dice))
            }
            Phase::Pass => self.game.forced_pass(&self.state),
            _ => None,
        }
    }

    /// Plays a legal move of an unfinished game.
    pub fn play(&mut self, choice: G::Move) {
        let seat = self.game.turn(&self.state).seat();
        self.steps.push(Step { phase: self.phase, seat, choice });
        self.rolls += usize::from(self.phase == Phase::Roll);
        self.state = self.game.play(&self.state, choice);
        self.signal(Signal::Played);
        self.check();
    }

    fn check(&mut self) {
        self.signal(match self.game.turn(&self.state) {
            Turn::Over => Signal::Finished,
            Turn::Chance => Signal::ChanceToMove,
            Turn::Seat(_) if self.game.forced_pass(&self.state).is_some() => Signal::NoMove,
            Turn::Seat(seat) if self.people.contains(&seat) => Signal::PersonToMove,
            Turn::Seat(_) => Signal::AgentToMove,
        });
    }

    fn signal(&mut self, signal: Signal) {
        let row = TRANSITIONS.iter().find(|&&(from, on, _)| (from, on) == (self.phase, signal));
        self.phase = row.expect("a finished game has no legal move to play").2;
    }
}
