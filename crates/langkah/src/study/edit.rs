//! What a person can change in a study.

use langkah_core::notation::MoveReader;
use langkah_core::{Game, Message, message};
use langkah_records::Format;
use langkah_runtime::record::{Record, Source, Variation, first_game};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{own_format, tree};
use crate::Api;

/// A change at the position `at`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    /// Follows a move, and adds it if it is new.
    Move(String),
    /// Makes this variation change places with the line that it leaves.
    Promote,
    /// Takes out the last move, and all that follows it.
    Delete,
    /// Replaces the comments. An empty text removes them.
    Comment(String),
    /// Replaces the last move's verdict: 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`, and 0 is none.
    Verdict(u8),
    /// Replaces the tags, which are pairs of a name and a value.
    Tags(Vec<(String, String)>),
    /// Takes the same moves under other options, given as the game's name with them.
    Rules(String),
    /// Adds the annotations of a saved game that has the same moves, such as a review.
    Merge(String),
}

impl Edit {
    /// Gives the path of the position to show next.
    pub(super) fn apply(
        &self,
        api: &Api,
        record: &mut Record,
        at: Vec<usize>,
    ) -> Result<Vec<usize>, Message> {
        let has_properties = own_format(&record.game).name == "sgf";
        let has_result =
            record.header("Result").is_some_and(|result| !["", "*", "?"].contains(&result));
        let mut main = Variation { opening: record.opening.clone(), moves: record.moves.clone() };
        let mut next = at.clone();
        match self {
            Self::Move(typed) => {
                let state = record.game.play_line(&record.start, &tree::moves_to(&mut main, &at)?);
                let mut reader = MoveReader::new(&record.game, &state);
                reader.read(typed)?;
                for choice in reader.moves {
                    next =
                        tree::play(&mut main, &next, choice, has_result || record.dead.is_some())?;
                }
            }
            Self::Promote => next = tree::promote(&mut main, &at)?,
            Self::Delete => next = tree::delete(&mut main, &at)?,
            Self::Comment(text) => {
                let text = Some(text.trim()).filter(|text| !text.is_empty());
                tree::annotation_at(&mut main, &at)?.comments =
                    Vec::from_iter(text.map(Into::into));
            }
            Self::Verdict(glyph) => {
                tree::annotation_at(&mut main, &at)?.set_verdict(*glyph, has_properties);
            }
            Self::Merge(saved) => {
                let Record { opening, moves, game, .. } =
                    langkah_records::read_saved(&record.game, saved).into_record()?;
                if game.spec() == record.game.spec() {
                    tree::merge(&mut main, Variation { opening, moves }, has_properties);
                }
            }
            Self::Tags(tags) => return set_tags(record, tags).map(|()| at),
            Self::Rules(spec) => return set_rules(api, record, spec).map(|()| at),
        }
        if !main.moves.iter().map(|played| played.choice).eq(record.line()) {
            (record.dead, record.result) = (None, None);
        }
        (record.opening, record.moves) = (main.opening, main.moves);
        Ok(next)
    }
}

/// The record as it would be after a download in a format, and opening that.
fn reopened(record: &Record, format: Format) -> Result<Record, Message> {
    let text = format.write(record)?;
    let source = Source { bytes: Box::new(text.as_bytes()), companion: &|_| None };
    let entry = first_game(langkah_records::read(&record.game, source));
    entry.ok_or_else(|| message!("no-games", game = record.game.name()))?.into_record()
}

/// A new tag that the game's own format would drop is refused.
fn set_tags(record: &mut Record, tags: &[(String, String)]) -> Result<(), Message> {
    let trimmed =
        tags.iter().map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned()));
    let headers = trimmed.filter(|(_, value)| !value.is_empty()).collect();
    let old = std::mem::replace(&mut record.headers, headers);
    let format = own_format(&record.game);
    let written = reopened(record, format)?;
    let is_lost = |tag: &&(String, String)| {
        !old.contains(tag) && !["?", "*"].contains(&&*tag.1) && written.header(&tag.0).is_none()
    };
    record.headers.iter().find(is_lost).map_or(Ok(()), |(name, _)| {
        Err(message!("study-tag-not-kept", name = name, format = format.name.to_uppercase()))
    })
}

fn set_rules(api: &Api, record: &mut Record, spec: &str) -> Result<(), Message> {
    let game = api.game(spec)?;
    let saved = langkah_records::write_saved(record)?;
    let other = langkah_records::read_saved_as(&game, &saved).into_record()?;
    *record = Record { seed: record.seed, result: None, ..other };
    // A tag that names the old rules would bring them back.
    let rules_read =
        |record: &Record| reopened(record, own_format(&game)).map(|read| read.game.spec()).ok();
    let wanted = rules_read(&Record { headers: Vec::new(), ..record.clone() });
    let keeps_rules = |record: &Record| rules_read(record) == wanted;
    if !keeps_rules(record) {
        let without = |index| {
            let mut other = record.clone();
            other.headers.remove(index);
            other
        };
        if let Some(other) = (0..record.headers.len()).map(without).find(keeps_rules) {
            *record = other;
        }
    }
    Ok(())
}
