//! The candidate moves of a position, with their scores.

use langkah_core::Message;
use langkah_lab::analysis::{Analysis, analyse};
use langkah_runtime::{Listing, duration};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::catalogue::Job;
use crate::commands::best::with_panel;
use crate::{Api, Error, Setup};

/// Asks the engine for its best moves.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AnalyseRequest {
    /// The game so far.
    #[serde(flatten)]
    pub setup: Setup,
    /// How many moves to score; `None` is 5. In Ludo and dominoes all are scored.
    pub lines: Option<usize>,
    /// About how long to take, as in `500ms`; `None` is `2s`.
    pub time: Option<String>,
}

impl AnalyseRequest {
    /// For five moves, in two seconds.
    pub fn new(setup: Setup) -> Self {
        Self { setup, lines: None, time: None }
    }
}

impl Api {
    /// Searches for longer and longer. `progress` hears of every search but the last.
    pub fn analyse(
        &self,
        request: &AnalyseRequest,
        mut progress: impl FnMut(&Analysis),
    ) -> Result<Analysis, Error> {
        self.run(&request.setup.game, Analyse(request, &mut progress))
    }
}

struct Analyse<'a>(&'a AnalyseRequest, &'a mut dyn FnMut(&Analysis));

impl Job for Analyse<'_> {
    type Reply = Analysis;

    fn run<G: Listing>(self, api: &Api, game: &G) -> Result<Analysis, Message> {
        let Self(AnalyseRequest { setup, lines, time }, progress) = self;
        let (record, typed) = (setup.replay(game)?, time.as_deref().unwrap_or("2s"));
        let time = duration("time", typed)?;
        with_panel(api, &record, false, |panel| {
            analyse(panel, (&record.end(), record.moves.len()), lines.unwrap_or(5), time, progress)
        })
    }
}
