//! Writing a game in a file format.

use langkah_arena::Clock;
use langkah_core::{Game, Message, message, text};
use langkah_runtime::record::Record;

use langkah_runtime::{DynGame, fields};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Api, Error, Setup};

/// PGN's `Termination` for a game in which a clock ran out.
pub(crate) const TIME_FORFEIT: &str = "time forfeit";

/// Asks for a game as the text of a file.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SaveRequest {
    /// The game so far.
    #[serde(flatten)]
    pub setup: Setup,
    /// The agent in each seat, to be noted in formats that have room for it.
    #[serde(default)]
    pub players: Vec<String>,
    /// A format's name or its file ending; `None` is `json`, which keeps everything.
    pub format: Option<String>,
    /// How a game for two ended, where the board does not show it.
    pub ending: Option<Ending>,
    /// The day on which it was played, as `YYYY-MM-DD`.
    pub date: Option<String>,
    /// Its time control, such as `5min+3s`.
    pub clock: Option<String>,
}

/// An ending that the players bring about. A seat is from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// This seat resigned.
    Resigned(usize),
    /// This seat's time ran out. That is a draw if the other could no longer win.
    Time(usize),
    /// A draw was agreed.
    Agreed,
}

impl Ending {
    /// The `Result` header, as a format writes it.
    pub(crate) fn result(self, format: &str) -> String {
        let (loser, letter) = match self {
            Self::Resigned(seat) => (usize::from(seat > 1), 'r'),
            Self::Time(seat) => (usize::from(seat > 1), 't'),
            Self::Agreed => {
                return match format {
                    "sgf" => "0",
                    "ggf" => "0:s",
                    _ => "1/2-1/2",
                }
                .to_owned();
            }
        };
        match format {
            "sgf" => format!("{}+{}", ["W", "B"][loser], letter.to_ascii_uppercase()),
            "ggf" => format!("{}64:{letter}", ["-", "+"][loser]),
            _ => ["0-1", "1-0"][loser].to_owned(),
        }
    }
}

impl SaveRequest {
    /// In Langkah's own format.
    pub fn new(setup: Setup) -> Self {
        Self { setup, players: Vec::new(), format: None, ending: None, date: None, clock: None }
    }
}

/// A game as the text of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SaveReply {
    /// The text, with its last line ended.
    pub text: String,
}

impl Api {
    /// Writes a game in a form that [`open`](Self::open) reads.
    pub fn save(&self, request: &SaveRequest) -> Result<SaveReply, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game))
    }
}

impl SaveRequest {
    pub(crate) fn answer(&self, api: &Api, game: &DynGame) -> Result<SaveReply, Message> {
        let format = langkah_records::find_format(game, self.format.as_deref().unwrap_or("json"))?;
        Ok(SaveReply { text: format.write(&self.record(api, game, format.name)?)? + "\n" })
    }

    /// The game, with its headers as a format writes them.
    pub(crate) fn record(
        &self,
        api: &Api,
        game: &DynGame,
        format: &str,
    ) -> Result<Record, Message> {
        let mut record =
            Record { players: self.players.clone(), ..self.setup.replay_as_seen(api, game)? };
        if let Some(date) = self.date.as_deref().filter(|date| !is_date(date)) {
            return Err(message!(
                "bad-option-value",
                name = "date",
                value = date,
                accepts = "YYYY-MM-DD"
            ));
        }
        let clock = self.clock.as_deref().map(|clock| Clock::read(clock, None)).transpose()?;
        note_date_and_clock(&mut record, self.date.as_deref(), clock, format);
        let loser = match self.ending {
            Some(Ending::Resigned(seat) | Ending::Time(seat)) => {
                Some(fields::read_seat(&seat.to_string(), record.game.seats())?)
            }
            _ => None,
        };
        if let Some(mut ending) = self.ending.filter(|_| record.game.seats() == 2) {
            if let (Ending::Time(_), Some(loser)) = (ending, loser) {
                record.set_header("Termination", TIME_FORFEIT.to_owned());
                if !record.game.can_win(&record.end(), loser.opponent()) {
                    ending = Ending::Agreed;
                }
            }
            record.set_header("Result", ending.result(format));
        }
        Ok(record)
    }
}

fn is_date(text: &str) -> bool {
    text.replace(|letter: char| letter.is_ascii_digit(), "0") == "0000-00-00"
}

/// Adds the headers that are known, as a format writes them.
pub(crate) fn note_date_and_clock(
    record: &mut Record,
    date: Option<&str>,
    clock: Option<Clock>,
    format: &str,
) {
    if let Some(date) = date {
        record.set_header(
            "Date",
            if format == "sgf" { date.to_owned() } else { date.replace('-', ".") },
        );
    }
    let Some(Clock { base_ms, move_ms, .. }) = clock else { return };
    let [base, each] =
        [base_ms.unwrap_or(0), move_ms].map(|time| text::write_number(f64::from(time) / 1000.0));
    if format == "sgf" && move_ms > 0 {
        record.set_header(
            "Overtime",
            base_ms.map_or(format!("1x{each} byo-yomi"), |_| format!("{each} fischer")),
        );
    }
    let control = match base_ms {
        _ if format == "sgf" || move_ms == 0 => base,
        Some(_) => format!("{base}+{each}"),
        None => format!("1/{each}"),
    };
    record.set_header("TimeControl", control);
}
