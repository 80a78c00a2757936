//! Writing a game in a file format.

use langkah_core::{Game, Message};
use langkah_runtime::record::Record;

use langkah_runtime::{DynGame, fields};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Api, Error, Setup};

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
}

/// An ending that the players bring about. A seat is from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// This seat resigned.
    Resigned(usize),
    /// This seat's time ran out.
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
        Self { setup, players: Vec::new(), format: None, ending: None }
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
        self.run(&request.setup.game, |game| request.answer(game))
    }
}

impl SaveRequest {
    pub(crate) fn answer(&self, game: &DynGame) -> Result<SaveReply, Message> {
        let format = langkah_records::find_format(game, self.format.as_deref().unwrap_or("json"))?;
        let mut record = Record { players: self.players.clone(), ..self.setup.replay(game)? };
        if let Some(Ending::Resigned(seat) | Ending::Time(seat)) = self.ending {
            fields::read_seat(&seat.to_string(), record.game.seats())?;
        }
        if let Some(ending) = self.ending.filter(|_| record.game.seats() == 2) {
            record.headers.retain(|(name, _)| name != "Result");
            record.headers.push(("Result".to_owned(), ending.result(format.name)));
        }
        Ok(SaveReply { text: format.write(&record)? + "\n" })
    }
}
