//! What the arena asks of an agent that is another program. It is addressed in the game's
//! notation, and the caller supplies it: nothing here starts a process.

use std::cell::RefCell;

use langkah_core::notation::MoveReader;
use langkah_core::{Game, Message, Notation, Seat, message, text};
use langkah_runtime::exploration::Exploration;
use langkah_runtime::{DynGame, DynMove, DynState, PROTOCOLS};
use serde::{Deserialize, Serialize};

use crate::{Allowance, Clock};

/// Makes the outside agent that a spec names, for the game with a name.
pub type Spawn<'a> = &'a (dyn Fn(&str, &str) -> Result<Box<dyn ExternalAgent>, Message> + Sync);

/// Whether a spec names an outside agent.
pub fn is_outside(spec: &str) -> bool {
    langkah_core::text::find_name(langkah_runtime::agents::name_in(spec), &PROTOCOLS).is_some()
}

/// Another program. Dropping it ends its processes.
pub trait ExternalAgent {
    /// Tries it once before any game, for the mistakes that are the user's and not the program's.
    fn validate(&mut self) -> Result<(), Message>;

    /// Begins a game. No clock is running yet.
    fn begin(&mut self, game_start: &GameStart) -> Result<(), Fault>;

    /// Asks for a move.
    fn choose(&mut self, question: &MoveRequest) -> Result<MoveReply, Fault>;

    /// Tells it how a game ended.
    fn end(&mut self, _moves: &[Step], _payoffs: &[f64]) {}

    /// Ends its processes after a fault. Gives what it was last sent, and its standard error.
    fn terminate(&mut self) -> (String, String);

    /// Whether it passes with dead stones still on the board, as people do.
    fn leaves_dead_stones(&self) -> bool {
        false
    }
}

/// A move that has been played, and by whom unless by chance.
pub type Step = (Option<Seat>, String);

/// What a seat is told before a game.
pub struct GameStart<'a> {
    /// The game, with its options.
    pub game: &'a str,
    /// Its own seat.
    pub seat: Seat,
    /// The number of seats.
    pub seats: usize,
    /// The first position, as the seat sees it.
    pub start: &'a str,
    /// For its own random numbers. The deal and the dice cannot be told from it.
    pub seed: u32,
    /// The time control.
    pub clock: Option<Clock>,
}

/// A seat's turn.
pub struct MoveRequest<'a> {
    /// The position, as the seat sees it.
    pub position: &'a str,
    /// Its moves.
    pub legal: &'a [String],
    /// All the moves since the first position.
    pub moves: &'a [Step],
    /// Its time, if there is a clock.
    pub allowance: Option<Allowance>,
    /// Answers its questions about the game, and keeps them.
    pub exploration: Option<&'a RefCell<Exploration>>,
}

/// A legal move of another program, and what it cost.
pub struct Answer {
    /// The move.
    pub choice: DynMove,
    /// The positions that it asked for, or else that it says it visited.
    pub nodes: u64,
    /// Whether that count is only its word.
    pub are_nodes_claimed: bool,
    /// Its questions.
    pub exploration: Exploration,
}

impl dyn ExternalAgent + '_ {
    /// Asks for a move at the root of an exploration, which the seat sees as `view`.
    pub fn answer(
        &mut self,
        view: &DynState,
        exploration: Exploration,
        moves: &[Step],
        allowance: Option<Allowance>,
    ) -> Result<Answer, Fault> {
        let (game, exploration) = (&exploration.game.clone(), RefCell::new(exploration));
        let legal: Vec<_> =
            game.moves(view).iter().map(|&choice| game.write_move(view, choice)).collect();
        let position = &game.write_position(view);
        let question = MoveRequest {
            position,
            legal: &legal,
            moves,
            allowance,
            exploration: Some(&exploration),
        };
        let reply = self.choose(&question)?;
        let choice = MoveReader::legal_move(game, view, &text::clean(&reply.choice))
            .map_err(|_| Cause::Illegal.with(&reply.choice))?;
        let exploration = exploration.into_inner();
        let nodes =
            if exploration.is_used() { exploration.nodes.len() as u64 } else { reply.nodes };
        Ok(Answer {
            choice,
            nodes,
            are_nodes_claimed: !exploration.is_used() && nodes > 0,
            exploration,
        })
    }
}

/// The moves of a line as other programs are told of them, and the position at its end.
pub fn steps(game: &DynGame, start: &DynState, line: &[DynMove]) -> (Vec<Step>, DynState) {
    let mut state = start.clone();
    let step = |&choice: &DynMove| {
        if let Some(open) = game.played_on(&state) {
            state = open;
        }
        let step = (game.turn(&state).seat(), game.write_move(&state, choice));
        game.advance(&mut state, choice);
        step
    };
    (line.iter().map(step).collect(), state)
}

/// A move, which may not be legal.
pub struct MoveReply {
    /// Its text.
    pub choice: String,
    /// The positions that the program says it visited.
    pub nodes: u64,
}

/// Why a seat lost before the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// Its process ended.
    Crash,
    /// It did not answer, with no clock running.
    Hang,
    /// Its clock ran out.
    Time,
    /// It wrote far too much, or when it had not been asked.
    Flood,
    /// Its answer was not in the protocol.
    Protocol,
    /// Its move was not legal.
    Illegal,
    /// It asked about a node or a move that does not exist, or asked too much.
    Question,
    /// It refused a command.
    Refusal,
    /// It gave up, which is no fault.
    Resignation,
}

/// A cause, with the words or the figure that show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// What went wrong.
    pub cause: Cause,
    /// The exit status, the time allowed, or what the program wrote.
    pub detail: String,
}

impl Cause {
    /// With a detail, which is cut short if it is long.
    pub fn with(self, detail: &str) -> Fault {
        const MAX_DETAIL_CHARS: usize = 200;
        Fault { cause: self, detail: detail.trim().chars().take(MAX_DETAIL_CHARS).collect() }
    }

    /// Its name in a log.
    pub fn name(self) -> &'static str {
        [
            "crash",
            "hang",
            "time",
            "flood",
            "protocol",
            "illegal",
            "question",
            "refusal",
            "resignation",
        ][self as usize]
    }

    fn advice(self) -> Message {
        match self {
            Self::Crash => message!("bot-advice-crash"),
            Self::Hang => message!("bot-advice-hang"),
            Self::Time => message!("bot-advice-time"),
            Self::Flood | Self::Protocol => message!("bot-advice-protocol"),
            Self::Illegal => message!("bot-advice-illegal"),
            Self::Question => message!("bot-advice-question"),
            Self::Refusal | Self::Resignation => message!("bot-advice-refusal"),
        }
    }
}

impl Fault {
    /// What the program's author should look at.
    pub fn advice(&self) -> Message {
        let is_answer = self.detail.starts_with('{') && self.detail.contains("\"move\"");
        if self.cause == Cause::Protocol && is_answer {
            message!("bot-advice-answer")
        } else {
            self.cause.advice()
        }
    }

    /// What happened.
    pub fn reason(&self) -> Message {
        let detail = &self.detail;
        match self.cause {
            Cause::Crash => message!("bot-crash", detail = detail),
            Cause::Hang => message!("bot-hang", detail = detail),
            Cause::Time => message!("bot-time", detail = detail),
            Cause::Flood => message!("bot-flood", detail = detail),
            Cause::Protocol => message!("bot-protocol", detail = detail),
            Cause::Illegal => message!("bot-illegal", detail = detail),
            Cause::Question => message!("bot-question", detail = detail),
            Cause::Refusal => message!("bot-refusal", detail = detail),
            Cause::Resignation => message!("bot-resignation"),
        }
    }
}
