//! Where a game was won and lost.

use crate::agents::Seating;
use langkah_core::{Message, message};
use langkah_lab::review::{Review, annotate, caveat, review};
use langkah_lab::{Format, Judge, Written};
use langkah_runtime::{DynGame, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::files::{Files, read_formats};
use crate::commands::records::open_record;
use crate::{Api, Error, Setup, Source};
use langkah_records::find_format;

/// A count of nodes gives the same review on every machine. This is about a fifth of a second a move.
const DEFAULT_JUDGE: &str = "engine:nodes=1000000";

/// The formats of records that have room for comments and variations.
const ANNOTATED: [&str; 4] = ["pgn", "pdn", "sgf", "json"];

/// Asks for each move of a game to be set beside the best.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ReviewRequest {
    /// The game: whole, or only its name if it comes in a file.
    #[serde(flatten)]
    pub setup: Setup,
    /// Its place in the file, from 1; `None` is the first.
    pub number: Option<usize>,
    /// The agent that judges; `None` is the engine, with a million nodes a position.
    pub agent: Option<String>,
    /// Any of `text`, `csv`, `svg`, `png`, `tikz`, `html` and `markdown`; and for the annotated game
    /// `json`, or the game's own `pgn`, `pdn` or `sgf`.
    #[serde(default, alias = "format", deserialize_with = "read_formats")]
    pub formats: Vec<String>,
    /// Leaves the caption out of a figure.
    #[serde(default)]
    pub no_caption: bool,
}

impl ReviewRequest {
    /// By the engine.
    pub fn new(setup: Setup) -> Self {
        Self { setup, number: None, agent: None, formats: Vec::new(), no_caption: false }
    }
}

/// A game, reviewed.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewReply {
    /// Its moves, its players and its graph.
    #[serde(flatten)]
    pub review: Review,
    /// In the formats that were asked for.
    #[serde(skip_serializing_if = "Files::is_empty")]
    pub files: Files,
    /// What was passed over in the file, and whether the judge's budget was too small.
    pub notes: Vec<String>,
}

impl Api {
    /// Reviews the game in `source`, or else the request's own. `progress` is given how many plies are
    /// done, and of how many.
    pub fn review(
        &self,
        request: &ReviewRequest,
        source: Option<Source>,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<ReviewReply, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game, source, &mut progress))
    }
}

impl ReviewRequest {
    fn answer(
        &self,
        api: &Api,
        game: &DynGame,
        source: Option<Source>,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<ReviewReply, Message> {
        let ReviewRequest { setup, number, agent, formats, no_caption } = self;
        let records: Vec<_> =
            ANNOTATED.into_iter().filter(|name| find_format(game, name).is_ok()).collect();
        let as_record = |name: &str| {
            find_format(game, name).ok().filter(|format| records.contains(&format.name))
        };
        let as_page = |name: &str| Format::named(name, Review::FORMATS, &records);
        formats
            .iter()
            .filter(|name| as_record(name).is_none())
            .try_for_each(|name| as_page(name).map(drop))?;
        let (mut record, mut notes) = match source {
            Some(_) if setup.position.is_some() || !setup.moves.is_empty() => {
                return Err(message!(
                    "usage-conflict",
                    argument = "position, moves",
                    other = "FILE"
                ));
            }
            Some(source) => open_record(api, game, source, *number, None)?,
            None => (setup.replay_as_seen(api, game)?, Vec::new()),
        };
        let stated_seed = record.seed;
        record.seed = stated_seed.or(Some(setup.seed));
        let agent = agent.as_deref().unwrap_or(DEFAULT_JUDGE);
        let review = api.with_agents(&record, Seating::default(), |factory| {
            let judge = match api.outside_judge(factory, &record, agent)? {
                Some(outside) => outside,
                None => Judge::agent(factory, Spec::parse(agent)?),
            };
            review(&judge, &record, api.language, progress)
        })?;
        record.seed = stated_seed;
        notes.extend(caveat(&review));
        let write = |name: &String| {
            let bytes = match as_record(name) {
                Some(format) => {
                    (format.write(&annotate(&record, &review, format.name == "sgf"))? + "\n").into()
                }
                None => review.write_figure(as_page(name)?, *no_caption)?,
            };
            Ok((name.clone(), bytes))
        };
        let files = Files(formats.iter().map(write).collect::<Result<_, Message>>()?);
        Ok(ReviewReply { review, files, notes: api.say_all(notes) })
    }
}
