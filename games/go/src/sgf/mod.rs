//! SGF: `(;GM[1]SZ[9]KM[7.5];B[ee];W[ce](;B[cd])(;B[cf]))`.

mod replay;
mod tree;
mod write;

use std::io::Read;

use langkah_core::text::{Lines, Parts, Passages};
use langkah_runtime::record::Items;

pub use write::write;

use crate::Go;

/// The properties that describe a game, and the names that records give them.
const HEADERS: [(&str, &str); 22] = [
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RO", "Round"),
    ("PB", "Black"),
    ("PW", "White"),
    ("RE", "Result"),
    ("BR", "BlackRank"),
    ("WR", "WhiteRank"),
    ("BT", "BlackTeam"),
    ("WT", "WhiteTeam"),
    ("HA", "Handicap"),
    ("RU", "Rules"),
    ("TM", "TimeControl"),
    ("OT", "Overtime"),
    ("GN", "Name"),
    ("GC", "Summary"),
    ("ON", "Opening"),
    ("AN", "Annotator"),
    ("SO", "Source"),
    ("CP", "Copyright"),
    ("US", "User"),
];

/// In the order of [`Move::EDITS`](crate::Move::EDITS).
const SETUP: [&str; 3] = ["AE", "AB", "AW"];
/// By seat.
const COLOURS: [&str; 2] = ["B", "W"];
const TERRITORIES: [&str; 2] = ["TB", "TW"];
/// What the file says of itself and of the rules, which is written afresh.
const OF_THE_FILE: [&str; 6] = ["FF", "GM", "CA", "AP", "SZ", "KM"];

/// Whether a bracket and a semicolon come before any saved game, which might hold them in a comment.
pub fn is_sgf(head: &[u8]) -> bool {
    // Some servers pad their files with zeros.
    let padding = head.iter().rev().take_while(|&&byte| byte == 0).count();
    let lines = Lines::new(&head[..head.len() - padding]).filter_map(|(_, line)| line.ok());
    let before_json = lines.take_while(|line| !line.trim_start().starts_with('{'));
    let text = before_json.collect::<String>().replace(char::is_whitespace, "");
    text.contains("(;") || text.contains("(GM[")
}

/// Reads a collection.
pub fn read<'a>(game: &'a Go, bytes: impl Read + 'a) -> Items<'a, Go> {
    let passages = Passages::new(bytes, Parts { opener: b'(', begins: begins_game, label });
    Box::new(tree::Trees::new(passages).flat_map(|tree| replay::read(game, tree)))
}

/// What follows the first `sign`.
fn after<'a>(bytes: &'a [u8], sign: &[u8]) -> Option<&'a [u8]> {
    bytes
        .windows(sign.len())
        .position(|found| found == sign)
        .map(|place| &bytes[place + sign.len()..])
}

fn label(game: &[u8]) -> Option<&[u8]> {
    after(game, b"CA[")?.split(|&byte| byte == b']').next()
}

/// Whether a bracket opens a node that only a root can be. That ends the game before it even if
/// its last comment is still open, since within a comment the `]` would have a backslash.
fn begins_game(piece: &[u8]) -> bool {
    let text = piece.get(1..).unwrap_or_default().trim_ascii_start();
    let Some(nodes) = text.strip_prefix(b";").or(text.starts_with(b"GM[").then_some(text)) else {
        return false;
    };
    let first = nodes.split(|&byte| byte == b';').next().unwrap_or_default();
    let has_number = |name: &[u8]| {
        let value = after(first, name).unwrap_or_default();
        value.iter().find(|byte| !byte.is_ascii_digit()) == Some(&b']')
    };
    [b"GM[", b"FF[", b"SZ["].iter().any(|name| has_number(*name))
}
