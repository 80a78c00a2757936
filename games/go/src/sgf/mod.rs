//! SGF: `(;GM[1]SZ[9]KM[7.5];B[ee];W[ce](;B[cd])(;B[cf]))`.

mod passages;
mod replay;
mod tree;
mod write;

use std::io::Read;

use langkah_core::text::Lines;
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
/// Those that only a root has, and whose value is a number.
const OF_THE_ROOT: [&str; 3] = ["FF", "GM", "SZ"];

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
    let passages = passages::Passages::new(bytes);
    Box::new(tree::Trees::new(passages).flat_map(|tree| replay::read(game, tree)))
}
