//! What PGN has that PDN has not.

use langkah_core::record::header;
use langkah_core::{Message, message, text};
use langkah_runtime::records::portable::{Portable, Tags};

use crate::{Chess, Position};

/// What servers call standard chess in the tag `Variant`.
const STANDARD: &[&str] = &["", "?", "standard", "chess", "normal", "classical", "from position"];

impl Portable for Chess {
    const RESULTS: &'static [&'static str] = &["1-0", "0-1", "1/2-1/2"];
    const ROSTER: &'static [(&'static str, Option<&'static str>)] = &[
        ("Event", Some("?")),
        ("Site", Some("?")),
        ("Date", Some("????.??.??")),
        ("Round", Some("?")),
        ("White", Some("?")),
        ("Black", Some("?")),
        ("Result", None),
    ];
    const PLAYER_TAGS: [&str; 2] = ["White", "Black"];
    const WRITES_SIGNS: bool = false;

    fn rules_of(&self, tags: &mut Tags) -> Result<Self, Message> {
        match header(tags, "Variant").filter(|name| text::find_name(name, STANDARD).is_none()) {
            Some(name) => Err(message!("chess-variant", name = name)),
            None => Ok(Self),
        }
    }

    fn plies_before(&self, state: &Position) -> usize {
        2 * usize::from(state.board.fullmove_number() - 1) + state.mover().index()
    }
}
