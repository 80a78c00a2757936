//! What PGN has that PDN has not.

use langkah_core::{Message, message, text};
use langkah_runtime::capabilities::{Dialect, Portable, Tags, take_tag};
use langkah_runtime::record::header;

use crate::{Chess, Position, fen};

/// What servers call standard chess in the tag `Variant`.
const STANDARD: &[&str] = &["", "?", "standard", "chess", "normal", "classical", "from position"];

const CHESS960: &[&str] = &[
    "Chess960",
    "chess 960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischer random",
    "fischer random chess",
    "frc",
    "freestyle",
    "wild/fr",
];
/// The number that Chess960 gives to the standard start.
const STANDARD_START: u32 = 518;

impl Portable for Chess {
    const DIALECT: &'static Dialect = &Dialect {
        name: "pgn",
        results: &["1-0", "0-1", "1/2-1/2"],
        roster: &[
            ("Event", Some("?")),
            ("Site", Some("?")),
            ("Date", Some("????.??.??")),
            ("Round", Some("?")),
            ("White", Some("?")),
            ("Black", Some("?")),
            ("Result", None),
        ],
        player_tags: ["White", "Black"],
        joiners: &[],
        writes_signs: false,
        other_game: |_| None,
        terminator: None,
        has_line_comments: true,
        export_tag: |tag| tag,
    };

    fn rules_of(&self, tags: &mut Tags) -> Result<Self, Message> {
        match header(tags, "Variant").filter(|name| text::find_name(name, STANDARD).is_none()) {
            None if header(tags, "Variant").is_some() => Ok(Self::STANDARD),
            None if header(tags, "FEN").is_some() || self.start.is_some() => Ok(*self),
            None => Ok(Self::STANDARD),
            Some(name) if text::find_name(name, CHESS960).is_some() => {
                take_tag(tags, "Variant");
                Ok(Self {
                    start: header(tags, "FEN").is_none().then_some(STANDARD_START),
                    ..Self::CHESS960
                })
            }
            Some(name) => Err(message!("chess-variant", name = name)),
        }
    }

    fn tags(&self) -> Tags {
        Vec::from_iter(self.is_960.then(|| ("Variant".to_owned(), CHESS960[0].to_owned())))
    }

    /// Editors often leave `KQkq` on a position that was set up.
    fn read_start(&self, text: &str) -> Result<(Position, Option<Message>), Message> {
        fen::read_leniently(self.is_960.then_some(true), text)?.whole()
    }

    fn plies_before(&self, state: &Position) -> usize {
        2 * usize::from(state.board.fullmove_number() - 1) + state.mover().index()
    }
}
