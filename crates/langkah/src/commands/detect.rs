//! Which game a file holds.

use langkah_core::Game;
use langkah_runtime::DynGame;
use langkah_runtime::record::{Entry, Record};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::records::games;
use crate::{Api, Error, Source};

/// So many of a file's games are read as each kind.
const SAMPLED: usize = 8;

/// Asks which game a file holds.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DetectRequest {
    /// The game that is expected, with any options. It is the answer unless another fits better.
    game: String,
    /// The file's name, whose extension decides between games that its contents fit equally.
    file_name: Option<String>,
}

/// The game that fits a file best.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct DetectReply {
    /// Its name, with any options.
    game: String,
}

/// How well a file reads as one game. The first field counts most.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// Its tags were understood, and then some of its play.
    has_tags: bool,
    clean_percent: usize,
    /// How far the reading came, if no game is clean.
    plies: usize,
    has_extension: bool,
}

impl Api {
    pub(crate) fn detect(
        &self,
        request: &DetectRequest,
        bytes: &[u8],
    ) -> Result<DetectReply, Error> {
        self.run(&request.game, |expected| {
            let name = request.file_name.as_deref().unwrap_or_default();
            let extension = name.rsplit_once('.').unwrap_or_default().1;
            let mut best = (self.fit(expected, bytes, extension), request.game.clone());
            for name in self.registry.listed().map(|entry| &entry.info().name) {
                let game = self.game(name)?;
                // Any list of numbers is a typed-in tree.
                if game.as_node(&game.initial_state(0)).is_none() {
                    let fit = self.fit(&game, bytes, extension);
                    if fit > best.0 {
                        best = (fit, name.clone());
                    }
                }
            }
            Ok(DetectReply { game: best.1 })
        })
    }

    fn fit(&self, game: &DynGame, bytes: &[u8], extension: &str) -> Fit {
        let (mut source, mut notes) = (Source::new(bytes), Vec::new());
        let Ok(found) = games(self, game, &mut source, &mut notes) else { return Fit::default() };
        let entries: Vec<_> = found.take(SAMPLED).map(|found| found.entry).collect();
        let plies = |entry: &Entry| entry.record.as_ref().map_or(0, |record| record.moves.len());
        let has_tags = |entry: &Entry| {
            entry.record.as_ref().is_some_and(|Record { headers, .. }| !headers.is_empty())
                && (entry.error.is_none() || plies(entry) > 0)
        };
        let clean = entries.iter().filter(|entry| entry.error.is_none()).count();
        Fit {
            has_tags: entries.iter().any(has_tags),
            clean_percent: 100 * clean / entries.len(),
            plies: if clean == 0 { entries.iter().map(plies).sum() } else { 0 },
            has_extension: langkah_records::formats(game)
                .iter()
                .any(|format| format.name.eq_ignore_ascii_case(extension)),
        }
    }
}
