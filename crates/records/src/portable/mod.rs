//! PGN, and PDN, which is PGN with other moves: tags in brackets, then numbered moves among
//! comments, glyphs and variations, then a result.

mod collection;
mod lexer;
mod replay;
mod write;

pub use collection::read;
use langkah_core::Notation;
use langkah_core::text::{self, Lines};
use langkah_runtime::DynGame;
use langkah_runtime::capabilities::{DynPortable, Tags, pgn_words as words, take_tag};
use langkah_runtime::record::{Entry, first_game};
pub use write::write;

fn portable(game: &DynGame) -> &dyn DynPortable {
    game.portable().expect("only a game that has the format is read or written in it")
}

/// Reads a whole game that was pasted with its tags or comments, if the text is one.
pub fn read_pasted(game: &DynGame, text: &str) -> Option<Entry> {
    let may_be_game = game.portable().is_some() && text.contains(['[', '{', '(']);
    may_be_game.then(|| read(game, text.as_bytes())).and_then(first_game)
}

/// A file with tags is in the format; and so is one with numbered moves or comments and no plain games.
pub fn recognises(game: &DynGame, head: &[u8]) -> bool {
    if game.portable().is_none() {
        return false;
    }
    let lines: Vec<_> =
        Lines::new(head).filter_map(|(_, line)| Some(text::clean(&line.ok()?))).collect();
    let is_plain = |line: &String| line.contains("\"format\"") || game.is_meant_as_position(line);
    lines.iter().any(|line| lexer::begins_with_tag(line))
        || !lines.iter().any(is_plain)
            && lines.iter().any(|line| line.starts_with("1.") || line.contains('{'))
}
