//! The candidate moves of a position, with their scores.

use crate::agents::Seating;
use langkah_core::Message;
use langkah_lab::analysis::{Analysis, analyse};
use langkah_runtime::{DynGame, duration};
use schemars::JsonSchema;
use serde::Deserialize;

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
    /// How long to take at most, as in `500ms`; `None` is `2s`.
    pub time: Option<String>,
    /// Any name of up to 64 characters. Requests with the same name share their engine's tables, and so
    /// are answered sooner or better. Without one, the same request gets the same reply.
    pub session: Option<String>,
}

impl AnalyseRequest {
    /// For five moves, in two seconds.
    pub fn new(setup: Setup) -> Self {
        Self { setup, lines: None, time: None, session: None }
    }
}

impl Api {
    /// Runs one search that goes deeper and deeper. `progress` receives its best lines on the way.
    pub fn analyse(
        &self,
        request: &AnalyseRequest,
        mut progress: impl FnMut(&Analysis),
    ) -> Result<Analysis, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game, &mut progress))
    }
}

impl AnalyseRequest {
    fn answer(
        &self,
        api: &Api,
        game: &DynGame,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Analysis, Message> {
        let (record, time) = (
            self.setup.replay_for_mover(api, game)?,
            duration("time", self.time.as_deref().unwrap_or("2s"))?,
        );
        let (lines, lease) =
            (self.lines.unwrap_or(5), api.sessions.lease(self.session.as_deref())?);
        api.with_agents(&record, Seating { open_hands: false, cache: lease.cache() }, |factory| {
            analyse(factory, (&record.end(), record.moves.len()), lines, time, progress)
        })
    }
}
