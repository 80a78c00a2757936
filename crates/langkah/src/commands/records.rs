//! Reading files of games: checking or converting them all, or opening one.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use langkah_core::{Game, Message, Notation, Seat, message};
use langkah_i18n::{Language, Translate};
use langkah_records::{Format, find_format};
use langkah_runtime::DynGame;
use langkah_runtime::record::{Entry, Item, Record};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::shell::quota::Quota;
use crate::{Api, Error, Setup, Source};

/// A file that is all prose must not give a note for every line.
const MAX_NOTES: usize = 10;

/// Asks for every game of a file to be checked, and perhaps converted.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RecordsRequest {
    /// The game's name, with any options.
    pub game: String,
    /// The format to convert to.
    pub to: Option<String>,
}

impl RecordsRequest {
    /// Only checks.
    pub fn new(game: impl Into<String>) -> Self {
        Self { game: game.into(), to: None }
    }
}

/// One game of a file. A bad one shows what came before its fault.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RecordLine {
    /// Its place in the file, from 1.
    pub number: usize,
    /// The line on which it begins, in a text file.
    pub line: Option<usize>,
    /// Its moves, passes included.
    pub moves: Vec<String>,
    /// Its last position.
    pub position: Option<String>,
    /// What is wrong with it.
    pub error: Option<String>,
    /// Its first position.
    pub start: Option<String>,
    /// Its players, date and so on, under PGN's names where PGN has one.
    pub headers: BTreeMap<String, String>,
    /// The names in its headers, in the order of the seats, if it has them all.
    pub names: Vec<String>,
    /// The game in the format asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// A whole file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RecordsSummary {
    /// The games met.
    pub count: usize,
    /// Those with an error.
    pub errors: usize,
    /// What was passed over.
    pub notes: Vec<String>,
}

/// Asks for one game of a file.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OpenRequest {
    /// The game's name, with any options.
    pub game: String,
    /// Its place in the file, from 1; `None` is the first.
    pub number: Option<usize>,
    /// How many of its plies to play, passes included; `None` is all.
    pub ply: Option<usize>,
}

impl OpenRequest {
    /// For the last position of the first game.
    pub fn new(game: impl Into<String>) -> Self {
        Self { game: game.into(), number: None, ply: None }
    }
}

/// A game from a file, ready for other requests.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct OpenReply {
    /// The game, under the rules it was played by.
    #[serde(flatten)]
    pub setup: Setup,
    /// The agent in each seat, for a game that was saved by Langkah.
    pub players: Vec<String>,
    /// Whether tiles are dealt or drawn from the seed, so that the moves fit no other.
    pub dealt: bool,
    /// What was passed over in the file.
    pub notes: Vec<String>,
}

impl Api {
    /// Reads a file, handing each game to `each` as it is read. A bad game does not stop the rest.
    pub fn records(
        &self,
        request: &RecordsRequest,
        source: Source,
        mut each: impl FnMut(RecordLine) -> ControlFlow<()>,
    ) -> Result<RecordsSummary, Error> {
        self.run(&request.game, |game| request.answer(self, game, source, &mut each))
    }

    /// Opens one game of a file.
    pub fn open(&self, request: &OpenRequest, source: Source) -> Result<OpenReply, Error> {
        self.run(&request.game, |game| {
            let (record, notes) = open_record(self, game, source, request.number, request.ply)?;
            Ok(OpenReply {
                setup: Setup::of_record(&record),
                dealt: game.info().hidden_information && record.seed.is_some(),
                players: record.players,
                notes: self.say_all(notes),
            })
        })
    }
}

/// Where a game is in its file.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub number: usize,
    line: Option<usize>,
}

impl Place {
    pub fn of(self, problem: Message) -> Message {
        match self.line {
            Some(line) => {
                // A fault on the game's first line need not name it again.
                let is_named =
                    problem.id() == "on-line" && problem.argument("line") == Some(&line.into());
                let problem = problem
                    .argument("problem")
                    .filter(|_| is_named)
                    .cloned()
                    .unwrap_or_else(|| problem.into());
                message!("in-game-at-line", number = self.number, line = line, problem = problem)
            }
            None => message!("in-game", number = self.number, problem = problem),
        }
    }
}

pub(crate) struct Numbered {
    pub place: Place,
    pub entry: Entry,
}

/// The games of a file, of which there must be at least one.
pub(crate) fn games<'a>(
    api: &'a Api,
    game: &'a DynGame,
    source: &'a mut Source,
    notes: &'a mut Vec<Message>,
) -> Result<impl Iterator<Item = Numbered> + 'a, Message> {
    let entries = langkah_records::read(game, source.open()).filter_map(|item| match item {
        Item::Game(entry) => {
            let plies = entry.record.as_ref().map_or(0, |record| record.moves.len());
            Some(match api.admit(Quota::PLIES, plies) {
                Ok(()) => entry,
                Err(problem) => Entry { line: entry.line, ..Entry::failed(problem) },
            })
        }
        Item::Note(note) => {
            notes.extend((notes.len() < MAX_NOTES).then_some(note));
            None
        }
    });
    let mut games = entries
        .zip(1..)
        .map(|(entry, number)| Numbered { place: Place { number, line: entry.line }, entry })
        .peekable();
    games.peek().ok_or_else(|| message!("no-games", game = game.name()))?;
    Ok(games)
}

impl RecordsRequest {
    fn answer(
        &self,
        api: &Api,
        game: &DynGame,
        mut source: Source,
        each: &mut dyn FnMut(RecordLine) -> ControlFlow<()>,
    ) -> Result<RecordsSummary, Message> {
        let format = self.to.as_deref().map(|name| find_format(game, name)).transpose()?;
        let (mut summary, mut notes, mut results) =
            (RecordsSummary::default(), Vec::new(), Vec::new());
        for mut found in games(api, game, &mut source, &mut notes)? {
            if let Some(record) =
                found.entry.record.as_mut().filter(|_| found.entry.error.is_none())
            {
                let note = reconcile_for(record, format.as_ref());
                results.extend(
                    note.filter(|_| results.len() < MAX_NOTES).map(|note| found.place.of(note)),
                );
            }
            let line = describe(api, game, found, format.as_ref());
            summary.count += 1;
            summary.errors += usize::from(line.error.is_some());
            if each(line).is_break() || api.cancel.is_cancelled() {
                break;
            }
        }
        notes.append(&mut results);
        Ok(RecordsSummary { notes: api.say_all(notes), ..summary })
    }
}

/// Holds a record's count against its result, before it is written in a format.
pub(crate) fn reconcile_for(record: &mut Record, format: Option<&Format>) -> Option<Message> {
    let marked = record.dead.clone();
    let note = record.reconcile_result();
    // Only a saved game needs our judgement to keep its result.
    if format.is_none_or(|format| format.name != "json") {
        record.dead = marked;
    }
    note
}

/// The names in a record's headers, by seat, if it has them all.
pub(crate) fn names_of(record: &Record) -> Vec<String> {
    let name = |seat| record.header(&record.game.seat_name(seat).render(Language::English));
    let names: Option<_> =
        Seat::all(record.game.seats()).map(|seat| name(seat).map(str::to_owned)).collect();
    names.unwrap_or_default()
}

fn describe(
    api: &Api,
    options: &DynGame,
    Numbered { place, entry }: Numbered,
    format: Option<&Format>,
) -> RecordLine {
    let mut line = RecordLine { number: place.number, line: place.line, ..RecordLine::default() };
    if let Some(record) = &entry.record {
        let (moves, end) = record.moves_and_end();
        line.moves = moves;
        line.start = Some(record.game.write_position(&record.start));
        line.position = Some(record.game.write_position(&end));
        line.headers = record.headers.iter().cloned().collect();
        line.names = names_of(record);
    }
    let write = |record: Record| match format {
        // A transcript is read under the options, which may select another start than the record's.
        Some(Format { name: "transcript", .. }) if !options.is_initial_state(&record.start, 0) => {
            Err(message!("transcript-needs-usual-start"))
        }
        _ => format.map(|format| format.write(&record)).transpose(),
    };
    match entry.into_record().and_then(write) {
        Ok(text) => RecordLine { text, ..line },
        Err(problem) => RecordLine { error: Some(api.say(&place.of(problem))), ..line },
    }
}

/// One game of a file, up to a ply, and what was passed over.
pub(crate) fn open_record(
    api: &Api,
    game: &DynGame,
    source: Source,
    number: Option<usize>,
    ply: Option<usize>,
) -> Result<(Record, Vec<Message>), Message> {
    let (mut record, mut notes) = find_record(api, game, source, number, ply)?;
    match ply {
        Some(ply) if ply < record.moves.len() => record.truncate(ply),
        _ => notes.extend(record.reconcile_result()),
    }
    Ok((record, notes))
}

/// One game of a file as it stands there, sound as far as a ply, and what was passed over.
pub(crate) fn find_record(
    api: &Api,
    game: &DynGame,
    mut source: Source,
    number: Option<usize>,
    ply: Option<usize>,
) -> Result<(Record, Vec<Message>), Message> {
    let (mut notes, mut count) = (Vec::new(), 0_usize);
    let mut games = games(api, game, &mut source, &mut notes)?.inspect(|_| count += 1);
    let is_wanted = |found: &Numbered| found.place.number == number.unwrap_or(1);
    let wanted = games.find(|found| is_wanted(found) || api.cancel.is_cancelled());
    if wanted.as_ref().is_some_and(|found| !is_wanted(found)) {
        return Err(message!("halt-cancelled"));
    }
    let has_more = number.is_none() && games.next().is_some();
    drop(games);
    notes.extend(has_more.then(|| message!("note-first-game")));

    let Numbered { place, mut entry } = wanted
        .ok_or_else(|| message!("no-such-game", number = number.unwrap_or(1), count = count))?;
    // The moves before a fault can still be looked at.
    if entry.record.as_ref().zip(ply).is_some_and(|(record, ply)| ply <= record.moves.len()) {
        entry.error = None;
    }
    let record = entry.into_record().map_err(|problem| place.of(problem))?;
    let plies = record.moves.len();
    match ply {
        Some(ply) if ply > plies => {
            Err(place.of(message!("no-such-ply", ply = ply, plies = plies)))
        }
        _ => Ok((record, notes)),
    }
}
