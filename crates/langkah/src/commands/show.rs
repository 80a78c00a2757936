//! The board and its legal moves.

use std::borrow::Cow;

use langkah_core::board::Board;
use langkah_core::{Game, Message, Notation, Seat};
use langkah_runtime::record::Record;
use langkah_runtime::{DynGame, DynState};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

use crate::{Api, Error, Setup};

/// A position.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ShowReply {
    /// Its text.
    pub position: String,
    /// Who acts next.
    pub turn: Turn,
    /// The legal moves, in the game's listed order.
    pub legal: Vec<String>,
    /// The same moves as people write them, which in chess is SAN.
    pub legal_text: Vec<String>,
    /// How the game ended, such as "stalemate", where the board does not make that plain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<String>,
    /// Each seat's share of the win, once the game is over.
    pub payoffs: Option<Vec<f64>>,
    /// The seats, from 1, that could not win even with help. Running out of time against one is a draw.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cannot_win: Vec<usize>,
    /// What the players call each seat.
    pub seats: Vec<String>,
    /// Each seat's team, from 1, where seats play in teams.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<usize>,
    /// Each seat's running count, such as its discs, in games that keep one.
    pub tally: Option<Vec<u32>>,
    /// What to draw.
    pub board: Board,
    /// Warnings about the position.
    pub notes: Vec<String>,
}

/// Who acts next. In JSON: a seat's number, `"chance"` or `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// The seat with this number, from 1.
    Seat(usize),
    /// A die or a draw.
    Chance,
    /// Nobody: the game is over.
    Over,
}

impl Turn {
    pub(crate) fn of(turn: langkah_core::Turn) -> Self {
        match turn {
            langkah_core::Turn::Seat(seat) => Self::Seat(seat.number()),
            langkah_core::Turn::Chance => Self::Chance,
            langkah_core::Turn::Over => Self::Over,
        }
    }
}

impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Seat(number) => number.serialize(out),
            Self::Chance => out.serialize_str("chance"),
            Self::Over => out.serialize_none(),
        }
    }
}

impl JsonSchema for Turn {
    fn schema_name() -> Cow<'static, str> {
        "Turn".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "integer", "minimum": 1 }, { "enum": ["chance", null] }] })
    }
}

impl Api {
    /// Shows the position at the end of a setup.
    ///
    /// ```
    /// use langkah::{Api, Setup, Turn};
    ///
    /// let reply = Api::new().show(&Setup::new("othello").with_moves("f5"))?;
    /// assert_eq!((reply.turn, reply.legal.len()), (Turn::Seat(2), 3));
    /// # Ok::<(), langkah::Error>(())
    /// ```
    pub fn show(&self, setup: &Setup) -> Result<ShowReply, Error> {
        self.run(&setup.game, |game| show_record(self, setup, &setup.replay(self, game)?))
    }
}

/// The end of a record that began as `setup`.
pub(crate) fn show_record(api: &Api, setup: &Setup, record: &Record) -> Result<ShowReply, Message> {
    let (game, end) = (&record.game, record.end());
    // What the user typed in is no secret from them.
    let mover = game.turn(&end).seat().filter(|_| setup.position.is_none());
    Ok(match setup.viewer(game)?.or(mover) {
        Some(seat) => show_to(api, game, &end, seat),
        None => show(api, game, &end),
    })
}

/// The position as one seat sees it. Another's legal moves would give its hand away.
pub(crate) fn show_to(api: &Api, game: &DynGame, state: &DynState, seat: Seat) -> ShowReply {
    let reply = show(api, game, &game.view(state, seat));
    match game.turn(state).seat() {
        Some(mover) if game.info().hidden_information && mover != seat => {
            ShowReply { legal: Vec::new(), legal_text: Vec::new(), ..reply }
        }
        _ => reply,
    }
}

pub(crate) fn show(api: &Api, game: &DynGame, state: &DynState) -> ShowReply {
    let turn = Turn::of(game.turn(state));
    let seats = || Seat::all(game.seats());
    ShowReply {
        position: game.write_position(state),
        turn,
        legal: game.moves(state).iter().map(|&choice| game.write_move(state, choice)).collect(),
        legal_text: game
            .moves(state)
            .iter()
            .map(|&choice| game.display_move(state, choice))
            .collect(),
        ending: (turn == Turn::Over)
            .then(|| game.ending(state))
            .flatten()
            .map(|ending| api.say(&ending)),
        payoffs: (turn == Turn::Over)
            .then(|| seats().map(|seat| game.payoff(state, seat)).collect()),
        cannot_win: seats()
            .filter(|&seat| turn != Turn::Over && !game.can_win(state, seat))
            .map(Seat::number)
            .collect(),
        seats: api.say_all(seats().map(|seat| game.seat_name(seat))),
        teams: teams(game),
        tally: game.tally(state),
        board: game.board(state),
        notes: api.say_all(game.position_warning(state)),
    }
}

fn teams(game: &DynGame) -> Vec<usize> {
    let seats = || Seat::all(game.seats());
    let leader = |seat| seats().find(|&other| game.are_allies(other, seat)).unwrap_or(seat);
    let leaders: Vec<_> = seats().filter(|&seat| leader(seat) == seat).collect();
    let team = |seat| 1 + leaders.iter().take_while(|&&other| other != leader(seat)).count();
    seats().filter(|_| leaders.len() < game.seats()).map(team).collect()
}
