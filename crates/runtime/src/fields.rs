//! The parts that the positions of several games have in common.

use std::ops::RangeInclusive;
use std::str::FromStr;

use langkah_core::{Message, Seat, message};

/// The text with no space beside a comma or a slash, so that spaces part only its fields.
pub fn normalise_separators(text: &str) -> String {
    let words = text.trim_matches(['"', ',', ';']).split_whitespace().collect::<Vec<_>>().join(" ");
    words
        .replace(';', ",")
        .replace(", ", ",")
        .replace(" ,", ",")
        .replace("/ ", "/")
        .replace(" /", "/")
}

/// A number with no sign. A signed one after a position is its score, and no field of it.
pub fn read_count<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok().filter(|_| !word.starts_with(['+', '-']))
}

/// A seat's number, from 1.
pub fn read_seat(word: &str, seats: usize) -> Result<Seat, Message> {
    let number = read_count(word).filter(|number| (1..=seats).contains(number));
    number
        .map(|number: usize| Seat::from_index(number - 1))
        .ok_or_else(|| message!("no-such-seat", seat = word, seats = seats))
}

/// Refuses a position that has a number of players which the rules or the options do not allow.
pub fn check_players(found: usize, allowed: RangeInclusive<usize>) -> Result<(), Message> {
    if allowed.contains(&found) {
        return Ok(());
    }
    let allowed: Vec<_> = allowed.map(|count| count.to_string()).collect();
    Err(message!("wrong-player-count", found = found, allowed = allowed.join(", ")))
}
