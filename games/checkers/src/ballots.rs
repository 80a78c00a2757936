//! A list of three-move openings in JSON: `{"all": {"001 09-13 21-17 05-09": FEN, …}, …}`.

use std::io::Read;

use langkah_core::notation::MoveReader;
use langkah_core::{Game, Message, Notation, message, text};
use langkah_runtime::record::{Entry, Item, Items, Record};
use serde_json::{Map, Value};

use crate::Checkers;

const DECK: &str = "all";

pub fn is_deck(head: &[u8]) -> bool {
    let text = text::whole(head).unwrap_or_default();
    text.trim_start()
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with(&format!("\"{DECK}\"")))
}

pub fn read<'a>(game: &'a Checkers, bytes: impl Read) -> Items<'a, Checkers> {
    let parsed = text::whole(bytes).and_then(|whole| {
        serde_json::from_str::<Value>(&whole)
            .and_then(|mut file| serde_json::from_value::<Map<_, _>>(file[DECK].take()))
            .map_err(|error| message!("read-failed", reason = error.to_string()))
    });
    match parsed {
        Ok(deck) => {
            Box::new(deck.into_iter().map(|(name, fen)| Item::Game(read_ballot(game, &name, &fen))))
        }
        Err(problem) => Box::new(std::iter::once(Item::Game(Entry::failed(problem)))),
    }
}

fn read_ballot(game: &Checkers, name: &str, fen: &Value) -> Entry<Checkers> {
    let (number, moves) = name.split_once(' ').unwrap_or((name, ""));
    let mut record = Record::new(game, game.initial_state(0));
    let mut reader = MoveReader::new(game, &record.start);
    let ending = reader.read(moves).and_then(|()| -> Result<(), Message> {
        let stated = game.read_position(&text::clean(fen.as_str().unwrap_or_default()))?;
        if stated.board == reader.state.board {
            Ok(())
        } else {
            Err(message!("ballot-mismatch", name = name))
        }
    });
    record.moves.extend(reader.moves.into_iter().map(Into::into));
    record.headers.push(("Event".to_owned(), number.to_owned()));
    Entry::new(record, ending)
}
