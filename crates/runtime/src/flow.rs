//! The state machine of a game in play. Every shell runs on [`TRANSITIONS`].

use schemars::JsonSchema;
use serde::Serialize;

use langkah_core::{Game, Random, Seat, Stream, Turn};

use crate::record::Record;
use crate::{DynGame, DynMove, DynState};

/// Where a game in play stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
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
    /// Play has ended with a person at the board, and the engine is to propose the dead stones.
    Count,
}

/// What takes a game from one phase to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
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
    /// Play has ended, and a person may want dead stones taken off.
    CountDue,
    /// The dead stones have been proposed.
    Counted,
    /// The players go on past an ending that they may waive.
    PlayedOn,
}

/// The machine: a phase, a signal, and the phase that follows.
pub const TRANSITIONS: &[(Phase, Signal, Phase)] = &[
    (Phase::Deal, Signal::Dealt, Phase::Check),
    (Phase::Check, Signal::ChanceToMove, Phase::Roll),
    (Phase::Check, Signal::PersonToMove, Phase::Person),
    (Phase::Check, Signal::AgentToMove, Phase::Agent),
    (Phase::Check, Signal::NoMove, Phase::Pass),
    (Phase::Check, Signal::Finished, Phase::Over),
    (Phase::Check, Signal::CountDue, Phase::Count),
    (Phase::Count, Signal::Counted, Phase::Over),
    (Phase::Count, Signal::PlayedOn, Phase::Check),
    (Phase::Over, Signal::PlayedOn, Phase::Check),
    (Phase::Roll, Signal::Played, Phase::Check),
    (Phase::Person, Signal::Played, Phase::Check),
    (Phase::Agent, Signal::Played, Phase::Check),
    (Phase::Pass, Signal::Played, Phase::Check),
];

/// A move of a game in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The phase in which it was played.
    pub phase: Phase,
    /// Who played it; nobody, for a roll.
    pub seat: Option<Seat>,
    /// The move.
    pub choice: DynMove,
}

/// Runs a game on the machine. It holds the whole state and the dice; agents get neither.
#[derive(Clone, Debug)]
pub struct Referee<'a> {
    game: &'a DynGame,
    state: DynState,
    seed: u64,
    people: &'a [Seat],
    phase: Phase,
    steps: Vec<Step>,
    rolls: usize,
}

impl<'a> Referee<'a> {
    /// Begins at `start`, with people in the given seats and agents in the rest.
    pub fn new(game: &'a DynGame, start: DynState, seed: u64, people: &'a [Seat]) -> Self {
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
    pub fn state(&self) -> &DynState {
        &self.state
    }

    /// The moves so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The roll or the forced pass, in the phases where nobody chooses. A roll depends only on
    /// the seed and its number, so taking moves back does not change the dice.
    pub fn automatic_move(&self) -> Option<DynMove> {
        match self.phase {
            Phase::Roll => {
                let mut dice = Random::new(self.seed, Stream::Roll(self.rolls));
                Some(self.game.random_move(&self.state, &mut dice))
            }
            Phase::Pass => self.game.forced_pass(&self.state),
            _ => None,
        }
    }

    /// Plays a move that a record may hold.
    pub fn play(&mut self, choice: DynMove) {
        let open = self.game.played_on(&self.state);
        if let Some(open) = &open {
            self.signal(Signal::PlayedOn);
            self.signal(self.verdict(open));
        }
        let seat = self.game.turn(open.as_ref().unwrap_or(&self.state)).seat();
        self.steps.push(Step { phase: self.phase, seat, choice });
        self.rolls += usize::from(self.phase == Phase::Roll);
        self.game.advance(&mut self.state, choice);
        self.signal(Signal::Played);
        self.check();
    }

    /// Takes the count of a game that has ended from its record.
    pub fn count(&mut self, record: &Record) {
        self.state = record.counted(self.state.clone());
        if self.phase == Phase::Count {
            self.signal(Signal::Counted);
        }
    }

    fn check(&mut self) {
        self.signal(self.verdict(&self.state));
    }

    fn verdict(&self, state: &DynState) -> Signal {
        match self.game.turn(state) {
            Turn::Over if self.game.ends_in_count() && !self.people.is_empty() => Signal::CountDue,
            Turn::Over if self.game.leaves_dead_stones() => Signal::CountDue,
            Turn::Over => Signal::Finished,
            Turn::Chance => Signal::ChanceToMove,
            Turn::Seat(_) if self.game.forced_pass(state).is_some() => Signal::NoMove,
            Turn::Seat(seat) if self.people.contains(&seat) => Signal::PersonToMove,
            Turn::Seat(_) => Signal::AgentToMove,
        }
    }

    fn signal(&mut self, signal: Signal) {
        let row = TRANSITIONS.iter().find(|&&(from, on, _)| (from, on) == (self.phase, signal));
        self.phase = row.expect("a finished game has no legal move to play").2;
    }
}
