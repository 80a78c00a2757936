//! The game that a request is about.

use langkah_core::notation::{MoveReader, write_line};
use langkah_core::{Message, Record, message, text};
use langkah_kit::{Listing, records};
use serde::{Deserialize, Deserializer, Serialize};

/// A whole game so far: its rules, its seed, its start and the moves since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

impl Setup {
    /// The usual start of a game, with seed 0.
    pub fn new(game: impl Into<String>) -> Self {
        Self { game: game.into(), position: None, moves: Vec::new(), seed: 0 }
    }

    /// Begins at another position.
    pub fn with_position(self, position: impl Into<String>) -> Self {
        Self { position: Some(position.into()), ..self }
    }

    /// Plays on by a list of moves, such as `"f5 d6"`.
    pub fn with_moves(mut self, moves: impl Into<String>) -> Self {
        self.moves.push(moves.into());
        self
    }

    /// Sets the seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The game as a record, with every move checked.
    pub(crate) fn replay<G: Listing>(&self, game: &G) -> Result<Record<G>, Message> {
        let mut record = match &self.position {
            Some(position) => read_position(game, position)
                .map_err(|problem| message!("in-position", problem = problem))?,
            None => Record::new(game, game.opening(self.seed)),
        };
        let mut reader = MoveReader::new(game, &record.end());
        // A move number may be an entry of its own, and then only the whole list shows what it is.
        if self.moves.iter().any(|entry| entry.ends_with('.') && !entry.contains(' ')) {
            reader.read(&self.moves.join(" "))?;
        } else {
            self.moves.iter().try_for_each(|moves| reader.read(moves))?;
        }
        record.moves.extend(reader.moves.into_iter().map(Into::into));
        Ok(Record { seed: Some(self.seed), answer: None, ..record })
    }

    /// The plain form of a record: a move to an entry, passes included.
    pub(crate) fn of_record<G: Listing>(record: &Record<G>) -> Self {
        let (Record { game, start, .. }, seed) = (record, record.seed.unwrap_or_default());
        let position = (!game.is_opening(start, seed)).then(|| game.write_position(start));
        Self { game: game.spec(), position, moves: write_line(game, start, &record.line()), seed }
    }
}

/// People paste whole lines of test suites as positions, so all that such a line can be is read.
fn read_position<G: Listing>(game: &G, position: &str) -> Result<Record<G>, Message> {
    records::read_line(game, &text::clean(position)).into_record()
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
