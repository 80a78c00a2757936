//! Langkah's own saved game: one JSON object, for any game. Every later release must open it.

use langkah_core::notation::{MoveReader, write_line};
use langkah_core::{Message, Record, message, text};
use serde::{Deserialize, Serialize};

use super::Entry;
use crate::{Listing, split_spec};

const FORMAT: &str = "langkah-game";
const VERSION: u32 = 1;

/// The part that no version may change.
#[derive(Deserialize)]
struct Label {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Saved {
    format: String,
    version: u32,
    game: String,
    #[serde(default)]
    seed: u64,
    /// Left out for the usual start, which follows from the seed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    headers: Vec<(String, String)>,
}

pub(super) fn write<G: Listing>(record: &Record<G>) -> Result<String, Message> {
    let Record { game, start, .. } = record;
    let seed = record.seed.unwrap_or_default();
    let saved = Saved {
        format: FORMAT.to_owned(),
        version: VERSION,
        game: game.spec(),
        seed,
        position: (!game.is_opening(start, seed)).then(|| game.write_position(start)),
        moves: write_line(game, start, &record.line()),
        players: record.players.clone(),
        headers: record.headers.clone(),
    };
    serde_json::to_string(&saved).map_err(damaged)
}

pub(super) fn read<G: Listing>(json: &str) -> Entry<G> {
    parse(json).and_then(replay).unwrap_or_else(Entry::failed)
}

fn damaged(error: serde_json::Error) -> Message {
    message!("bad-saved-game", reason = error.to_string())
}

fn parse(json: &str) -> Result<Saved, Message> {
    let Label { format, version } = serde_json::from_str(json).map_err(damaged)?;
    if format != FORMAT || version != VERSION {
        return Err(message!(
            "unknown-saved-version",
            format = format,
            version = version,
            known = VERSION
        ));
    }
    serde_json::from_str(json).map_err(damaged)
}

fn replay<G: Listing>(saved: Saved) -> Result<Entry<G>, Message> {
    let (name, options) = split_spec(&saved.game)?;
    if !G::answers_to(&name) {
        return Err(message!("saved-other-game", found = name, asked = G::NAME));
    }
    let game = G::from_options(options)?;
    let start = match &saved.position {
        Some(position) => game.read_position(&text::clean(position))?,
        None => game.opening(saved.seed),
    };
    let mut reader = MoveReader::new(&game, &start);
    let ending = saved.moves.iter().try_for_each(|word| reader.read_word(word));
    let record = Record {
        moves: reader.moves.into_iter().map(Into::into).collect(),
        headers: saved.headers,
        seed: Some(saved.seed),
        players: saved.players,
        ..Record::new(&game, start)
    };
    Ok(Entry::new(record, ending))
}
