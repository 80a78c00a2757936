//! What PDN has of its own. The rest of the format is PGN's.

use langkah_core::{Message, message, text};
use langkah_runtime::capabilities::{Dialect, Portable, Tags, take_tag};

use crate::board::Move;
use crate::entry::CAPTURE_RULES;
use crate::notation::read_numbers;
use crate::{Checkers, Position};

const ENGLISH: &str = "21";

/// The other kinds that files commonly hold.
const KINDS: [(&str, &str); 11] = [
    ("20", "International draughts (10×10)"),
    ("22", "Italian draughts"),
    ("23", "American pool checkers"),
    ("24", "Spanish draughts"),
    ("25", "Russian draughts"),
    ("26", "Brazilian draughts"),
    ("27", "Canadian draughts (12×12)"),
    ("28", "Portuguese draughts"),
    ("29", "Czech draughts"),
    ("30", "Turkish draughts"),
    ("40", "Frisian draughts (10×10)"),
];

impl Portable for Checkers {
    const DIALECT: &'static Dialect = &Dialect {
        name: "pdn",
        results: &["1-0", "0-1", "1/2-1/2", "2-0", "0-2", "1-1", "0-0"],
        roster: &[
            ("Event", Some("?")),
            ("Site", None),
            ("Date", None),
            ("Round", None),
            ("Black", None),
            ("White", None),
            ("Result", None),
        ],
        player_tags: ["Black", "White"],
        joiners: &['-', 'x', 'X', '×'],
        writes_signs: true,
        other_game,
        terminator: Some("*"),
        has_line_comments: false,
        export_tag,
    };

    /// PDN has no tag for the house rule, so `Capture` is our own.
    fn rules_of(&self, tags: &mut Tags) -> Result<Self, Message> {
        let kind = take_tag(tags, "GameType").unwrap_or_default();
        let number = kind.split(',').next().unwrap_or_default().trim();
        if text::find_name(number, &["", ENGLISH, "English", "American"]).is_none() {
            let name =
                KINDS.iter().find(|&&(known, _)| known == number).map_or("?", |&(_, name)| name);
            return Err(message!("checkers-other-kind", number = number, name = name));
        }
        let Some(rule) = take_tag(tags, "Capture") else { return Ok(*self) };
        let found = CAPTURE_RULES.iter().find(|(name, _)| text::same_name(&rule, name));
        found.map(|&(_, must_capture)| Self::new(must_capture)).ok_or_else(|| {
            message!(
                "bad-option-value",
                name = "Capture",
                value = rule,
                accepts = "compulsory|optional"
            )
        })
    }

    fn tags(&self) -> Tags {
        let house_rule = (!self.must_capture).then_some(("Capture", CAPTURE_RULES[1].0));
        let tags = [("GameType", ENGLISH)].into_iter().chain(house_rule);
        tags.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
    }

    fn export_move(&self, state: &Position, choice: Move) -> String {
        self.write_briefly(state, choice)
    }

    fn plies_before(&self, state: &Position) -> usize {
        state.board.mover.index()
    }
}

/// In PDN 3 a name begins with a capital, and English draughts has only the results of chess.
fn export_tag((name, value): (String, String)) -> (String, String) {
    let value = match (name.as_str(), value.as_str()) {
        ("Result", "2-0") => "1-0".to_owned(),
        ("Result", "0-2") => "0-1".to_owned(),
        ("Result", "1-1") => "1/2-1/2".to_owned(),
        _ => value,
    };
    let mut name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    if !name.starts_with(char::is_alphabetic) {
        name.insert(0, 'X');
    }
    name[..1].make_ascii_uppercase();
    (name, value)
}

fn other_game(word: &str) -> Option<Message> {
    let is_square = |square: &str| matches!(square.as_bytes(), [b'a'..=b'h', b'1'..=b'8']);
    if word.len() > 2 && word.split(['-', 'x', ':']).all(is_square) {
        return Some(message!("checkers-lettered-squares", text = word));
    }
    let is_beyond = read_numbers(word)?.iter().any(|&number| number > 32);
    is_beyond.then(|| message!("checkers-large-board", text = word))
}
