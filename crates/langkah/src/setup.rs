//! The game that a request is about.

use langkah_core::notation::{MoveReader, write_line};
use langkah_core::{Game, Message, Notation, Random, Seat, Stream, Turn, message, text};
use langkah_runtime::record::Record;
use langkah_runtime::{DynGame, DynMove, fields};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::Api;
use crate::shell::quota::Quota;

/// A whole game so far: its rules, its seed, its start and the moves since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Setup {
    /// The game's name, with any options.
    pub game: String,
    /// Where play began; `None` is the game's usual start.
    #[serde(default)]
    pub position: Option<String>,
    /// The moves since. An entry may hold several, and forced passes may be left out.
    #[serde(default, deserialize_with = "read_moves")]
    pub moves: Vec<String>,
    /// The source of all randomness.
    #[serde(default)]
    pub seed: u64,
    /// How many entries of `moves` come from a record, and so are followed even where only other
    /// rules allow them, as with a suicide in Go. [`Api::open`](crate::Api::open) sets it.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub recorded: usize,
    /// In a finished game of Go, a stone of each group that is dead. `None` until it is counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dead: Option<Vec<String>>,
    /// Beside `dead`, a record's result that stands in the place of the count, such as `W+0.5`.
    /// [`Api::open`](crate::Api::open) sets it where the two differ.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// Where hands are hidden, the seat from 1 through whose eyes the position is shown. `None` is
    /// the seat to move, or in play a person's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Setup {
    /// The usual start of a game, with seed 0.
    pub fn new(game: impl Into<String>) -> Self {
        Self {
            game: game.into(),
            position: None,
            moves: Vec::new(),
            seed: 0,
            recorded: 0,
            dead: None,
            result: None,
            seat: None,
        }
    }

    /// Begins at another position.
    pub fn with_position(self, position: impl Into<String>) -> Self {
        Self { position: Some(position.into()), ..self }
    }

    /// Plays on by a list of moves, such as `"f5 d6"`.
    pub fn with_moves(mut self, moves: impl Into<String>) -> Self {
        self.moves.push(moves.into());
        Self { dead: None, result: None, ..self }
    }

    /// Sets the seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The game as a record, with every move checked. A position that is a whole record brings
    /// its own rules, so the record's are the ones to use.
    pub(crate) fn replay(&self, api: &Api, game: &DynGame) -> Result<Record, Message> {
        let mut record = match &self.position {
            Some(position) => read_position(game, position)
                .map_err(|problem| message!("in-position", problem = problem))?,
            None => Record::new(game, game.initial_state(self.seed)),
        };
        let words = self.moves.iter().map(|entry| text::words(entry).count());
        api.admit(Quota::PLIES, record.moves.len() + words.sum::<usize>())?;
        let game = record.game.clone();
        record.start = game.seeded(record.start, self.seed);
        let mut reader = MoveReader::new(&game, &record.end());
        if let Err(problem) = self.read_moves(&mut reader) {
            // The usual refusal lists the legal moves, which would give another's hand away.
            return Err(match (self.viewer(&game)?, game.turn(&reader.state).seat()) {
                (Some(viewer), Some(mover))
                    if game.info().hidden_information && viewer != mover =>
                {
                    message!(
                        "illegal-hidden-move",
                        number = reader.moves.len() + 1,
                        seat = game.seat_name(mover)
                    )
                }
                _ => problem,
            });
        }
        if let Some(words) = &self.dead {
            record.dead = Some(record.game.read_dead(&reader.state, words)?);
            record.result.clone_from(&self.result);
        } else if !reader.moves.is_empty() {
            (record.dead, record.result) = (None, None);
        }
        record.moves.extend(reader.moves.into_iter().map(Into::into));
        Ok(Record { seed: Some(self.seed), answer: None, ..record })
    }

    fn read_moves(&self, reader: &mut MoveReader<DynGame>) -> Result<(), Message> {
        let (recorded, typed) = self.moves.split_at(self.recorded.min(self.moves.len()));
        reader.recorded = true;
        recorded.iter().try_for_each(|moves| reader.read(moves))?;
        reader.recorded = false;
        // A move number may be an entry of its own, and then only the whole list shows what it is.
        if typed.iter().any(|entry| entry.ends_with('.') && !entry.contains(' ')) {
            return reader.read(&typed.join(" "));
        }
        typed.iter().try_for_each(|moves| reader.read(moves))
    }

    /// The seat that was asked for, if one was.
    pub(crate) fn viewer(&self, game: &DynGame) -> Result<Option<Seat>, Message> {
        self.seat.map(|number| fields::read_seat(&number.to_string(), game.seats())).transpose()
    }

    /// As [`replay`](Self::replay), but refuses to reason for a seat whose hand the seat that was
    /// asked for may not see.
    pub(crate) fn replay_for_mover(&self, api: &Api, game: &DynGame) -> Result<Record, Message> {
        let record = self.replay(api, game)?;
        let game = &record.game;
        match (self.viewer(game)?, game.turn(&record.end()).seat()) {
            (Some(viewer), Some(mover)) if game.info().hidden_information && viewer != mover => {
                Err(message!("mover-is-hidden", seat = game.seat_name(mover)))
            }
            _ => Ok(record),
        }
    }

    /// As [`replay`](Self::replay), for work on the whole deal. While a game is running, the seat
    /// that was asked for has only what it sees now: the deal and the seed would give the rest away.
    pub(crate) fn replay_as_seen(&self, api: &Api, game: &DynGame) -> Result<Record, Message> {
        let record = self.replay(api, game)?;
        let (game, end) = (&record.game, record.end());
        Ok(match self.viewer(game)? {
            Some(seat) if game.info().hidden_information && game.turn(&end) != Turn::Over => {
                Record { seed: Some(0), ..Record::new(game, game.view(&end, seat)) }
            }
            _ => record,
        })
    }

    /// Hands that a position leaves out are dealt, and the game begins there.
    pub(crate) fn with_hands_dealt(&self, record: Record) -> Record {
        let game = &record.game;
        match game.determinize(&record.end(), &mut Random::new(self.seed, Stream::Deal)) {
            Some(whole) => {
                Record { seed: record.seed, ..Record::new(game, game.seeded(whole, self.seed)) }
            }
            None => record,
        }
    }

    /// The plain form of a record: a move to an entry, passes included.
    pub(crate) fn of_record(record: &Record) -> Self {
        let (Record { game, start, .. }, seed) = (record, record.seed.unwrap_or_default());
        let position = (!game.is_initial_state(start, seed)).then(|| game.write_position(start));
        let name = |&stone: &DynMove| game.write_move(start, stone);
        let dead = record.dead.as_ref().map(|dead| dead.iter().map(name).collect());
        let (moves, mut state, mut recorded) =
            (write_line(game, start, &record.line()), start.clone(), 0);
        for ((word, played), count) in moves.iter().zip(&record.moves).zip(1..) {
            if MoveReader::next_move(game, &state, word, false).ok()
                != Some((Vec::new(), played.choice))
            {
                recorded = count;
            }
            game.advance(&mut state, played.choice);
        }
        let result = record.result.clone().filter(|_| record.dead.is_some());
        Self { game: game.spec(), position, moves, seed, recorded, dead, result, seat: None }
    }
}

/// People paste whole lines of test suites as positions, so all that such a line can be is read.
fn read_position(game: &DynGame, position: &str) -> Result<Record, Message> {
    let mut record = langkah_records::read_line(game, &text::clean(position)).into_record()?;
    record.reconcile_result();
    Ok(record)
}

/// One string, or a list of strings and numbers.
fn read_moves<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    use serde_json::Value;
    let word = |value| match value {
        Value::String(word) => Ok(word),
        Value::Number(number) if number.is_u64() => Ok(number.to_string()),
        other => Err(serde::de::Error::custom(format!("moves: {other}"))),
    };
    match Value::deserialize(input)? {
        Value::Null => Ok(Vec::new()),
        Value::Array(words) => words.into_iter().map(word).collect(),
        one => Ok(vec![word(one)?]),
    }
}
