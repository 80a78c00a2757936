//! Writing a game in a file format.

use langkah_core::{Message, Record, message, text};
use langkah_kit::Listing;
use langkah_kit::records::Format;
use serde::{Deserialize, Serialize};

use crate::catalogue::Job;
use crate::{Api, Error, Setup};

/// Asks for a game as the text of a file.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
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
}

impl SaveRequest {
    /// In Langkah's own format.
    pub fn new(setup: Setup) -> Self {
        Self { setup, players: Vec::new(), format: None }
    }
}

/// A game as the text of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SaveReply {
    /// The text, with its last line ended.
    pub text: String,
}

impl Api {
    /// Writes a game in a form that [`open`](Self::open) reads.
    pub fn save(&self, request: &SaveRequest) -> Result<SaveReply, Error> {
        self.run(&request.setup.game, request)
    }
}

impl Job for &SaveRequest {
    type Reply = SaveReply;

    fn run<G: Listing>(self, _: &Api, game: &G) -> Result<SaveReply, Message> {
        let format = find_format::<G>(self.format.as_deref().unwrap_or("json"))?;
        let record = Record { players: self.players.clone(), ..self.setup.replay(game)? };
        Ok(SaveReply { text: (format.write)(&record)? + "\n" })
    }
}

pub(crate) fn find_format<G: Listing>(name: &str) -> Result<Format<G>, Message> {
    let fits =
        |format: &Format<G>| text::find_name(name, &[format.name, format.extension]).is_some();
    G::formats().into_iter().find(fits).ok_or_else(|| {
        let describe = |format: &Format<G>| format!("{} (.{})", format.name, format.extension);
        let names: Vec<_> = G::formats().iter().map(describe).collect();
        message!("unknown-format", name = name, game = G::NAME, names = names.join(", "))
    })
}
