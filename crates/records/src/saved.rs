//! Langkah's own saved game: one JSON object, for any game. Every later release must open it.

use langkah_core::notation::write_line;
use langkah_core::{Game, Message, Notation, message, text};
use langkah_runtime::record::{Entry, Record, too_long};
use langkah_runtime::{DynGame, DynMove, Spec};
use serde::{Deserialize, Serialize};

use super::annotations::{self, Flat, SavedLine, SavedRemark};

const FORMAT: &str = "langkah-game";
/// Version 2 adds `dead`, `variations` and `remarks`, and 3 adds `result` and a remark's `value` and
/// `seconds`. A game is written in the lowest version that holds it.
const VERSION: u32 = 3;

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
    /// Left out for the usual start, unless that is a deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    headers: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dead: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<SavedLine>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    remarks: Vec<SavedRemark>,
}

/// A record as a saved game.
pub fn write(record: &Record) -> Result<String, Message> {
    let Record { game, start, .. } = record;
    let seed = record.seed.unwrap_or_default();
    let mut flat = Flat::default();
    flat.add(game, start, &record.opening, &record.moves);
    let Flat { variations, remarks } = flat;
    if variations.len() > annotations::MAX_VARIATIONS {
        return Err(too_long());
    }
    let is_bare = record.dead.is_none() && variations.is_empty() && remarks.is_empty();
    let name = |&stone: &DynMove| game.write_move(start, stone);
    let result = record.result.clone().filter(|_| record.dead.is_some());
    let needs_third = result.is_some() || remarks.iter().any(SavedRemark::has_figures);
    let saved = Saved {
        format: FORMAT.to_owned(),
        version: 1 + u32::from(!is_bare) + u32::from(needs_third),
        result,
        game: game.spec(),
        seed,
        position: (game.info().hidden_information || !game.is_initial_state(start, seed))
            .then(|| game.write_position(start)),
        moves: write_line(game, start, &record.line()),
        players: record.players.clone(),
        headers: record.headers.clone(),
        dead: record.dead.as_ref().map(|dead| dead.iter().map(name).collect()),
        variations,
        remarks,
    };
    serde_json::to_string(&saved).map_err(damaged)
}

/// Reads a saved game under other options than its own.
pub fn read_as(game: &DynGame, json: &str) -> Entry {
    let saved = parse(json).map(|saved| Saved { game: game.spec(), ..saved });
    saved.and_then(|saved| replay(game, saved)).unwrap_or_else(Entry::failed)
}

/// Reads a saved game.
pub fn read(asked: &DynGame, json: &str) -> Entry {
    parse(json).and_then(|saved| replay(asked, saved)).unwrap_or_else(Entry::failed)
}

fn damaged(error: serde_json::Error) -> Message {
    message!("bad-saved-game", reason = error.to_string())
}

fn parse(json: &str) -> Result<Saved, Message> {
    let is_foreign = |value: serde_json::Value| value.get("format").is_none();
    let label = serde_json::from_str(json);
    if label.is_err() && serde_json::from_str(json).is_ok_and(is_foreign) {
        return Err(message!("foreign-json"));
    }
    let Label { format, version } = label.map_err(damaged)?;
    if format != FORMAT || !(1..=VERSION).contains(&version) {
        return Err(message!(
            "unknown-saved-version",
            format = format,
            version = version,
            known = VERSION
        ));
    }
    serde_json::from_str(json).map_err(damaged)
}

fn replay(asked: &DynGame, saved: Saved) -> Result<Entry, Message> {
    let found = saved.game.split(':').next().unwrap_or_default();
    let spec = Spec::parse(&saved.game)?;
    if !asked.info().answers_to(spec.name()) {
        return Err(message!("saved-other-game", found = found, asked = asked.name()));
    }
    let game = asked.entry().configure(&spec)?;
    let start = match &saved.position {
        Some(position) => game.seeded(game.read_position(&text::clean(position))?, saved.seed),
        None => game.initial_state(saved.seed),
    };
    let game = game.fitted_to(&start);
    let (mut main, ending) = annotations::replay(&game, &start, &saved.moves);
    if ending.is_ok() {
        main = Flat { variations: saved.variations, remarks: saved.remarks }
            .restore(&game, &start, main)?;
    }
    let mut record = Record {
        headers: saved.headers,
        result: saved.result,
        seed: Some(saved.seed),
        players: saved.players,
        ..Record::of_line(&game, start, main)
    };
    let ending = ending.and_then(|()| {
        record.dead = saved.dead.map(|words| game.read_dead(&record.end(), &words)).transpose()?;
        Ok(())
    });
    Ok(Entry::new(record, ending))
}
