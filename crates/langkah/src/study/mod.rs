//! A whole record, with its tags, comments and variations, for an analysis board to show and change.

mod edit;
mod lines;
mod tree;

use langkah_core::Message;
use langkah_records::{Format, find_format};
use langkah_runtime::DynGame;
use langkah_runtime::record::{Record, Variation};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::commands::records::{find_record, names_of, reconcile_for};
use crate::shell::quota::Quota;
use crate::{Api, Ending, Error, SaveRequest, Setup, Source};
use edit::Edit;
use lines::StudyLine;

/// All that the caller keeps between requests.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Study {
    /// A saved game.
    record: String,
    /// Whether another program wrote it first, so that its own result stands above our count.
    imported: bool,
}

/// Asks for a study: the one in `study`, or else a game of a file, or else the request's own game.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StudyRequest {
    #[serde(flatten)]
    setup: Setup,
    /// The players of the request's own game.
    #[serde(default)]
    players: Vec<String>,
    /// Its ending, where the board does not show it.
    ending: Option<Ending>,
    /// The game's place in the file, from 1; `None` is the first.
    number: Option<usize>,
    /// From an earlier reply.
    study: Option<Study>,
    /// A position: so many plies of the main line, then which variation there from 0, so many of
    /// its plies, and so on. `None` is the end of the main line.
    at: Option<Vec<usize>>,
    /// A change to make there.
    edit: Option<Edit>,
    /// A format to write it in.
    format: Option<String>,
}

/// A study, after any change.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct StudyReply {
    /// To send with the next request.
    study: Study,
    /// The position to show.
    at: Vec<usize>,
    /// The main line, for other requests.
    setup: Setup,
    /// The main line first, and each variation after the line that it leaves.
    lines: Vec<StudyLine>,
    /// Names and values, with PGN's names where PGN has one.
    tags: Vec<(String, String)>,
    /// The names in the tags, by seat, if they have them all.
    names: Vec<String>,
    /// The agent in each seat, for a game that was played here.
    players: Vec<String>,
    /// In the format that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    /// What was passed over in the file.
    notes: Vec<String>,
}

/// The format in which other programs keep whole games of this kind, or else ours.
fn own_format(game: &DynGame) -> Format {
    let formats = langkah_records::formats(game);
    let named = |name| formats.iter().find(|format| format.name == name);
    *["pgn", "pdn", "sgf", "ggf"].into_iter().find_map(named).unwrap_or(&formats[0])
}

impl Study {
    fn of(record: &Record) -> Result<Self, Message> {
        Ok(Self { record: langkah_records::write_saved(record)?, imported: record.seed.is_none() })
    }

    fn open(&self, api: &Api, game: &DynGame) -> Result<Record, Message> {
        let record = langkah_records::read_saved(game, &self.record).into_record()?;
        api.admit(Quota::PLIES, record.moves.len())?;
        Ok(Record { seed: record.seed.filter(|_| !self.imported), ..record })
    }
}

impl Api {
    pub(crate) fn study(
        &self,
        request: &StudyRequest,
        source: Option<Source>,
    ) -> Result<StudyReply, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game, source))
    }
}

impl StudyRequest {
    fn answer(
        &self,
        api: &Api,
        game: &DynGame,
        source: Option<Source>,
    ) -> Result<StudyReply, Message> {
        let (mut record, mut notes) = match (&self.study, source) {
            (Some(study), _) => (study.open(api, game)?, Vec::new()),
            (None, Some(source)) => find_record(api, game, source, self.number, None)?,
            (None, None) => (self.own_game(api, game)?, Vec::new()),
        };
        let mut at = self.at.clone().unwrap_or_else(|| vec![record.moves.len()]);
        let mut main = Variation { opening: record.opening.clone(), moves: record.moves.clone() };
        tree::annotation_at(&mut main, &at)?;
        at = tree::shortest(at);
        if let Some(edit) = &self.edit {
            at = edit.apply(api, &mut record, at)?;
        }
        let study = Study::of(&record)?;
        if self.edit.is_some() {
            // A change that went past a reader's limit would lose all of it.
            study.open(api, &record.game)?;
        }
        let write = |name: &str| {
            let (format, mut record) = (find_format(game, name)?, record.clone());
            reconcile_for(&mut record, Some(&format));
            Ok::<_, Message>(format.write(&record)? + "\n")
        };
        let text = self.format.as_deref().map(write).transpose()?;
        notes.extend(record.reconcile_result());
        Ok(StudyReply {
            study,
            at,
            setup: Setup { seat: self.setup.seat, ..Setup::of_record(&record) },
            lines: lines::list(&record),
            names: names_of(&record),
            tags: record.headers,
            players: record.players,
            text,
            notes: api.say_all(notes),
        })
    }

    fn own_game(&self, api: &Api, game: &DynGame) -> Result<Record, Message> {
        let (players, ending) = (self.players.clone(), self.ending);
        let save = SaveRequest { players, ending, ..SaveRequest::new(self.setup.clone()) };
        let record = save.record(api, game, own_format(game).name)?;
        Ok(if self.setup.seat.is_some() { record } else { self.setup.with_hands_dealt(record) })
    }
}
