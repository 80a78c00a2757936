//! PGN, and PDN, which is PGN with other moves: tags in brackets, then numbered moves among
//! comments, glyphs and variations, then a result.

mod collection;
mod lexer;
mod replay;
mod words;
mod write;

use std::io::Read;

use langkah_core::Message;
use langkah_core::text::{self, Lines};

pub use words::bare_list;
pub use write::write;

use super::{Entry, Items, first_game, read_plain};
use crate::Listing;

/// Names and values, in the file's order.
pub type Tags = Vec<(String, String)>;

/// What differs between the games that share the format. Their two sides take turns.
pub trait Portable: Listing {
    /// The words that end a game, besides `*`.
    const RESULTS: &'static [&'static str];
    /// The tags that are written first, each with its value for when the record has none, if it
    /// must be written all the same.
    const ROSTER: &'static [(&'static str, Option<&'static str>)];
    /// By seat, the tags that name the players.
    const PLAYER_TAGS: [&str; 2];
    /// The signs within a move, which people put spaces round.
    const JOINERS: &'static [char] = &[];
    /// Whether the glyphs that have signs, such as `!?`, are written so rather than as `$5`.
    const WRITES_SIGNS: bool;

    /// The rules that a game's tags select. It takes out the tags that [`tags`](Self::tags) makes.
    fn rules_of(&self, tags: &mut Tags) -> Result<Self, Message>;

    /// The tags that select these rules.
    fn tags(&self) -> Tags {
        Vec::new()
    }

    /// The plies that move numbers take to have been played before a position.
    fn plies_before(&self, state: &Self::State) -> usize;

    /// What a word shows the game to be, if that is some other game.
    fn other_game(_word: &str) -> Option<Message> {
        None
    }
}

/// Takes out every tag of this name, and gives the first value.
pub fn take_tag(tags: &mut Tags, name: &str) -> Option<String> {
    let taken: Vec<_> = tags.extract_if(.., |(key, _)| key.eq_ignore_ascii_case(name)).collect();
    taken.into_iter().next().map(|(_, value)| value)
}

/// Reads a file that begins with `head` and is in this format, or else is a plain one.
pub fn read<'a, G: Portable>(game: &'a G, head: &[u8], bytes: impl Read + 'a) -> Items<'a, G> {
    if is_portable(game, head) { collection::read(game, bytes) } else { read_plain(game, bytes) }
}

/// Reads text that is no position: a list of moves, or a whole game pasted with its tags.
pub fn read_line<G: Portable>(game: &G, text: &str) -> Entry<G> {
    let pasted = text.contains(['[', '{', '(']).then(|| collection::read(game, text.as_bytes()));
    pasted.and_then(first_game).unwrap_or_else(|| super::read_line(game, text))
}

/// A file with tags is; and so is one with numbered moves or comments and no plain games.
fn is_portable<G: Portable>(game: &G, head: &[u8]) -> bool {
    let lines: Vec<_> =
        Lines::new(head).filter_map(|(_, line)| Some(text::clean(&line.ok()?))).collect();
    let is_plain = |line: &String| line.contains("\"format\"") || game.is_meant_as_position(line);
    lines.iter().any(|line| lexer::begins_with_tag(line))
        || !lines.iter().any(is_plain)
            && lines.iter().any(|line| line.starts_with("1.") || line.contains('{'))
}
